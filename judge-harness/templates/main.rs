use std::io::{BufRead, BufWriter, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::str::FromStr;

fn solve(input: &mut Reader<impl Read>, output: &mut impl Write) -> std::io::Result<()> {
    let count: usize = input.int();
    writeln!(output, "{count}")
}

fn main() -> std::io::Result<()> {
    let mut input = Reader::new(std::io::stdin());
    let mut output = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());

    // However `solve` ends, what it has written must reach stdout.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| solve(&mut input, &mut output)));
    output.flush()?;

    match outcome {
        Ok(result) => result,
        Err(cause) if cause.is::<BadInput>() => std::process::exit(1),
        Err(cause) => panic::resume_unwind(cause),
    }
}

struct BadInput;

/// Leaves `solve` as a panic would, so that reading needs no `?` or `unwrap`.
fn bad_input(cause: &str) -> ! {
    eprintln!("bad input: {cause}");
    panic::resume_unwind(Box::new(BadInput))
}

/// Reads the input as it comes, in constant memory. No call waits for more input than it needs,
/// so an interactive solution only has to call `output.flush()?` before it reads a reply.
struct Reader<R> {
    source: R,
    /// `buffer[start..end]` has arrived and is not yet read.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    source_begun: bool,
    source_ended: bool,
    /// Whether a word or a number was read last, rather than a line.
    mid_line: bool,
}

#[allow(dead_code)] // Few solutions need every call.
impl<R: Read> Reader<R> {
    fn new(source: R) -> Self {
        Reader {
            source,
            buffer: vec![0; 1 << 16],
            start: 0,
            end: 0,
            source_begun: false,
            source_ended: false,
            mid_line: false,
        }
    }

    /// The next word, as any integer type.
    #[inline]
    fn int<T: std::convert::TryFrom<i64> + FromStr>(&mut self) -> T {
        let quick = self.quick_int();
        match quick {
            Some(value) => value,
            None => self.parse(),
        }
    }

    fn float(&mut self) -> f64 {
        self.parse()
    }

    /// The next word, as any type that `str::parse` can give.
    fn parse<T: FromStr>(&mut self) -> T {
        let word = self.word();
        match word.parse() {
            Ok(value) => value,
            Err(_) => bad_input(&format!("{word:?} is no {}", std::any::type_name::<T>())),
        }
    }

    fn word(&mut self) -> String {
        Self::decode(self.bytes())
    }

    /// The next word as bytes, such as one row of a grid: `row[column] == b'#'`.
    fn bytes(&mut self) -> Vec<u8> {
        let word_follows = self.has_more();
        if !word_follows {
            bad_input("it ends too soon");
        }

        // A word may arrive in several pieces.
        let mut word = Vec::new();
        loop {
            let bytes = self.wait_for_bytes();
            let length = bytes.iter().take_while(|&&byte| !Self::is_blank(byte)).count();
            if length == 0 {
                break;
            }
            word.extend_from_slice(&bytes[..length]);
            self.start += length;
        }

        self.mid_line = true;
        word
    }

    /// The next line without its ending, or `None` at the end of the input. After a word it is the
    /// rest of that line, unless that is blank.
    fn line(&mut self) -> Option<String> {
        let mut line = self.rest_of_line();
        if self.mid_line && line.trim().is_empty() {
            line = self.rest_of_line();
        }
        self.mid_line = false;

        if line.is_empty() {
            return None;
        }
        let length = line.trim_end_matches(['\r', '\n']).len();
        line.truncate(length);
        Some(line)
    }

    /// Skips whitespace, and tells whether a word follows.
    fn has_more(&mut self) -> bool {
        loop {
            let bytes = self.wait_for_bytes();
            match bytes.first() {
                Some(&byte) if Self::is_blank(byte) => self.start += 1,
                Some(_) => return true,
                None => return false,
            }
        }
    }

    // The rest serves the calls above.

    /// The usual integer, straight from the buffer. For one that is long, malformed, out of range
    /// or not yet here in full, this reads nothing and leaves it to `parse`.
    #[inline]
    fn quick_int<T: std::convert::TryFrom<i64>>(&mut self) -> Option<T> {
        const DIGITS_THAT_FIT_I64: usize = 18;

        let bytes = &self.buffer[..self.end];
        let mut index = self.start;
        while Self::is_blank(*bytes.get(index)?) {
            index += 1;
        }

        let negative = bytes[index] == b'-';
        index += usize::from(negative);

        let first_digit = index;
        let mut magnitude: i64 = 0;
        while bytes.get(index)?.is_ascii_digit() {
            let digit = i64::from(bytes[index] - b'0');
            magnitude = magnitude.wrapping_mul(10).wrapping_add(digit);
            index += 1;
        }

        let digits = index - first_digit;
        if digits == 0 || digits > DIGITS_THAT_FIT_I64 || !Self::is_blank(bytes[index]) {
            return None;
        }

        let value = T::try_from(if negative { -magnitude } else { magnitude }).ok()?;
        self.start = index;
        self.mid_line = true;
        Some(value)
    }

    /// Includes the newline, so it is empty only at the end of the input.
    fn rest_of_line(&mut self) -> String {
        let mut line = Vec::new();
        while line.last() != Some(&b'\n') {
            let mut bytes = self.wait_for_bytes();
            if bytes.is_empty() {
                break;
            }
            let length = bytes.read_until(b'\n', &mut line).expect("a slice can always be read");
            self.start += length;
        }
        Self::decode(line)
    }

    /// The unread bytes. It waits only if there are none, and gives none only at the end.
    fn wait_for_bytes(&mut self) -> &[u8] {
        while self.start == self.end && !self.source_ended {
            self.refill();
        }
        &self.buffer[self.start..self.end]
    }

    #[cold]
    fn refill(&mut self) {
        self.start = 0;
        self.end = 0;
        self.receive();

        if !self.source_begun {
            self.source_begun = true;
            self.skip_byte_order_mark();
        }
    }

    /// Some editors start a file with this mark.
    fn skip_byte_order_mark(&mut self) {
        let mark = "\u{feff}".as_bytes();

        // Wait for more only while what has come could still be the mark.
        while mark.starts_with(&self.buffer[..self.end]) && !self.source_ended {
            self.receive();
        }
        if self.buffer[..self.end].starts_with(mark) {
            self.start = mark.len();
        }
    }

    fn receive(&mut self) {
        let received = self.source.read(&mut self.buffer[self.end..]);
        match received {
            Ok(0) => self.source_ended = true,
            Ok(count) => self.end += count,
            Err(_) => bad_input("it cannot be read"),
        }
    }

    fn is_blank(byte: u8) -> bool {
        byte <= b' '
    }

    fn decode(bytes: Vec<u8>) -> String {
        match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(_) => bad_input("it is not UTF-8"),
        }
    }
}
