use std::io::{self, BufRead, BufWriter, Write};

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
    fn new(mut source: R) -> Self {
        if source.fill_buf().is_ok_and(|start| start.starts_with(b"\xef\xbb\xbf")) {
            source.consume(3);
        }
        Reader { source, mid_line: false }
    }

    /// Consumes bytes while `take` accepts them, and returns the first that it does not.
    fn scan(&mut self, mut take: impl FnMut(u8) -> bool) -> Option<u8> {
        loop {
            let bytes = self.source.fill_buf().unwrap_or_else(|_| bad_input("a read failed"));
            let count = bytes.iter().position(|&byte| !take(byte)).unwrap_or(bytes.len());
            let next = bytes.get(count).copied();
            self.source.consume(count);
            if next.is_some() || count == 0 {
                return next;
            }
        }
    }

    /// Skips whitespace, and tells whether a word follows.
    fn has_more(&mut self) -> bool {
        self.scan(|byte| byte <= b' ').is_some()
    }

    fn start_word(&mut self) -> u8 {
        self.mid_line = true;
        self.scan(|byte| byte <= b' ').unwrap_or_else(|| bad_input("it ends too soon"))
    }

    /// Any integer type, for values of up to 64 bits. Wider ones are `word().parse()`.
    fn int<T: std::convert::TryFrom<i128>>(&mut self) -> T {
        let sign = self.start_word();
        self.source.consume(usize::from(sign == b'-' || sign == b'+'));
        let (mut size, mut digits) = (0u64, 0);
        let next = self.scan(|byte| {
            let digit = u64::from(byte.wrapping_sub(b'0'));
            let fits = digit < 10 && (size < u64::MAX / 10 || size <= (u64::MAX - digit) / 10);
            fits && {
                (size, digits) = (size * 10 + digit, digits + 1);
                true
            }
        });
        let value = if sign == b'-' { -i128::from(size) } else { i128::from(size) };
        let whole = digits > 0 && next.unwrap_or(b' ') <= b' ';
        T::try_from(value)
            .ok()
            .filter(|_| whole)
            .unwrap_or_else(|| bad_input("not an integer of this type"))
    }

    fn float(&mut self) -> f64 {
        self.word().parse().unwrap_or_else(|_| bad_input("not a number"))
    }

    fn word(&mut self) -> String {
        self.start_word();
        let mut word = Vec::new();
        self.scan(|byte| {
            byte > b' ' && {
                word.push(byte);
                true
            }
        });
        String::from_utf8(word).unwrap_or_else(|_| bad_input("not UTF-8"))
    }

    /// The next line without its ending. After a word it is the rest of that line, unless blank.
    fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        let length = self.source.read_line(&mut line).unwrap_or_else(|_| bad_input("not UTF-8"));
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
