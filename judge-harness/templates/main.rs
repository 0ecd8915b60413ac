use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::str::FromStr;

fn solve(input: &mut Reader<impl Read>, output: &mut impl Write) -> std::io::Result<()> {
    let count: usize = input.int();
    writeln!(output, "{count}")
}

fn main() -> std::io::Result<()> {
    let mut output = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    solve(&mut Reader::new(std::io::stdin()), &mut output)?;
    output.flush()
}

/// No call waits for more input than it needs, so an interactive solution only has to flush.
struct Reader<R> {
    source: BufReader<R>,
    has_ended: bool,
    /// Whether a word or a number was read last, rather than a line.
    mid_line: bool,
}

#[allow(dead_code)] // Few solutions need every call.
impl<R: Read> Reader<R> {
    fn new(source: R) -> Self {
        let source = BufReader::with_capacity(1 << 16, source);
        Reader { source, has_ended: false, mid_line: false }
    }

    /// The next word, as any integer type.
    fn int<T: std::convert::TryFrom<i64> + FromStr>(&mut self) -> T {
        self.quick_int().unwrap_or_else(|| self.parse())
    }

    fn float(&mut self) -> f64 {
        self.parse()
    }

    fn parse<T: FromStr>(&mut self) -> T {
        let word = self.word();
        let wanted = std::any::type_name::<T>();
        word.parse().unwrap_or_else(|_| panic!("bad input: {:?} is no {}", word, wanted))
    }

    fn word(&mut self) -> String {
        String::from_utf8(self.bytes()).expect("bad input: it is not UTF-8")
    }

    /// The next word as bytes, such as one row of a grid: `row[column] == b'#'`.
    fn bytes(&mut self) -> Vec<u8> {
        assert!(self.has_more(), "bad input: it ends too soon");
        self.mid_line = true;
        self.take_while(|byte| byte > b' ')
    }

    /// The next line, or `None` at the end. After a word it is the rest of that line, unless that is blank.
    fn line(&mut self) -> Option<String> {
        self.unread().first()?;
        let line = self.take_while(|byte| byte != b'\n');
        let line = String::from_utf8(line).expect("bad input: it is not UTF-8");
        self.source.consume(1);

        if std::mem::take(&mut self.mid_line) && line.trim().is_empty() {
            return self.line();
        }
        Some(line.trim_end_matches('\r').to_owned())
    }

    /// Skips white space, and tells whether a word follows.
    fn has_more(&mut self) -> bool {
        while self.unread().first().is_some_and(|&byte| byte <= b' ') {
            self.source.consume(1);
        }
        !self.has_ended
    }

    /// An integer of up to 18 digits that has arrived in full. Anything else is left to `parse`.
    fn quick_int<T: std::convert::TryFrom<i64>>(&mut self) -> Option<T> {
        let bytes = self.source.buffer();
        let sign = bytes.iter().position(|&byte| byte > b' ')?;
        let is_negative = bytes[sign] == b'-';
        let start = sign + usize::from(is_negative);

        let mut end = start;
        let mut magnitude: i64 = 0;
        while bytes.get(end)?.is_ascii_digit() {
            magnitude = magnitude.wrapping_mul(10).wrapping_add(i64::from(bytes[end] - b'0'));
            end += 1;
        }
        if end == start || end - start > 18 || bytes[end] > b' ' {
            return None;
        }

        let value = T::try_from(if is_negative { -magnitude } else { magnitude }).ok()?;
        self.source.consume(end);
        self.mid_line = true;
        Some(value)
    }

    fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> Vec<u8> {
        let mut taken = Vec::new();
        while self.unread().first().is_some_and(|&byte| is_wanted(byte)) {
            let bytes = self.source.buffer();
            let length = bytes.iter().take_while(|&&byte| is_wanted(byte)).count();
            taken.extend_from_slice(&bytes[..length]);
            self.source.consume(length);
        }
        taken
    }

    /// It waits only if nothing is left, and is empty only at the end of the input.
    fn unread(&mut self) -> &[u8] {
        self.has_ended = self.has_ended || self.source.fill_buf().unwrap().is_empty();
        self.source.buffer()
    }
}
