use std::io::{self, BufRead, BufWriter, Write};
use std::{any::type_name, str::FromStr};

fn solve(input: &mut Reader<impl BufRead>, output: &mut impl Write) -> io::Result<()> {
    let count: usize = input.int();
    writeln!(output, "{count}")
}

fn main() -> io::Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    solve(&mut Reader::new(io::BufReader::with_capacity(1 << 16, io::stdin())), &mut output)?;
    output.flush()
}

/// Reads the input as it comes, in constant memory.
struct Reader<R> {
    source: R,
    mid_line: bool,
}

#[allow(dead_code)]
impl<R: BufRead> Reader<R> {
    fn new(source: R) -> Self {
        let mut reader = Reader { source, mid_line: false };
        if reader.buffer().starts_with(b"\xef\xbb\xbf") {
            reader.source.consume(3);
        }
        reader
    }

    fn buffer(&mut self) -> &[u8] {
        self.source.fill_buf().unwrap_or_else(|_| bad_input("it cannot be read"))
    }

    /// Skips whitespace, and tells whether a word follows.
    fn has_more(&mut self) -> bool {
        while self.buffer().first().is_some_and(|&byte| byte <= b' ') {
            self.source.consume(1);
        }
        !self.buffer().is_empty()
    }

    /// Any integer type. One that is long, or cut by the buffer's end, is left to `parse`.
    #[inline]
    fn int<T: std::convert::TryFrom<i64> + FromStr>(&mut self) -> T {
        self.mid_line = true;
        let bytes = self.buffer();
        let (mut start, mut negative) = (0, false);
        while let (false, Some(&byte @ (0..=b' ' | b'-'))) = (negative, bytes.get(start)) {
            (start, negative) = (start + 1, byte == b'-');
        }
        let (mut end, mut size) = (start, 0i64);
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            (end, size) = (end + 1, size.wrapping_mul(10).wrapping_add(i64::from(digit - b'0')));
        }
        let whole = (1..=18).contains(&(end - start)) && matches!(bytes.get(end), Some(0..=b' '));
        match T::try_from(if negative { size.wrapping_neg() } else { size }) {
            Ok(value) if whole => {
                self.source.consume(end);
                value
            }
            _ => self.parse(),
        }
    }

    fn float(&mut self) -> f64 {
        self.parse()
    }

    fn parse<T: FromStr>(&mut self) -> T {
        let word = self.word();
        word.parse().unwrap_or_else(|_| bad_input(&format!("{word:?} is no {}", type_name::<T>())))
    }

    fn word(&mut self) -> String {
        if !self.has_more() {
            bad_input("it ends too soon");
        }
        let mut word = Vec::new();
        while let bytes @ [b'!'..=u8::MAX, ..] = self.buffer() {
            let count = bytes.iter().take_while(|&&byte| byte > b' ').count();
            word.extend_from_slice(&bytes[..count]);
            self.source.consume(count);
        }
        self.mid_line = true;
        String::from_utf8(word).unwrap_or_else(|_| bad_input("it is not UTF-8"))
    }

    /// The next line without its ending. After a word it is the rest of that line, unless blank.
    fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        let length =
            self.source.read_line(&mut line).unwrap_or_else(|_| bad_input("it is not UTF-8"));
        if std::mem::take(&mut self.mid_line) && line.trim().is_empty() {
            return self.line();
        }
        line.truncate(line.trim_end_matches(['\r', '\n']).len());
        (length > 0).then_some(line)
    }
}

fn bad_input(cause: &str) -> ! {
    eprintln!("bad input: {cause}");
    std::process::exit(1)
}
