//! Compares an output with its answer as both stream by, in constant memory.
//!
//! A text is tokens with gaps of whitespace around them. Every mode wants the tokens to match; the
//! modes differ in which gaps and which numbers count as the same.

mod cursor;
#[cfg(test)]
mod tests;

use crate::random::scramble;
pub use cursor::Spot;
use cursor::{Cursor, LOOKAHEAD};
use std::io::{self, Read};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// Blanks at the end of a line or of the text are ignored, and a newline equals a space.
    Boj,
    Tokens,
    Exact,
    /// As `Tokens`, and numbers may be off by `tolerance`, absolute or relative.
    Float {
        tolerance: f64,
    },
}

/// The first wrong token, or if there is none, the first wrong gap.
#[derive(Debug)]
pub struct Difference {
    pub spacing_only: bool,
    pub output: Spot,
    pub answer: Spot,
    /// Whether another difference of the same kind follows.
    pub more: bool,
}

pub fn compare(
    mode: Mode,
    output: &mut dyn Read,
    answer: &mut dyn Read,
) -> io::Result<Option<Difference>> {
    let mut pair = Pair { output: Cursor::new(output), answer: Cursor::new(answer), first: None };
    if pair.answer.ahead()?.starts_with("\u{feff}".as_bytes()) {
        pair.answer.forget(3);
    }
    loop {
        pair.skip_same_lines(mode)?;
        let gaps_match = pair.pass_gaps(mode)?;
        let ended = [pair.output.ahead()?.is_empty(), pair.answer.ahead()?.is_empty()];
        if !gaps_match && (mode == Mode::Exact || mode == Mode::Boj && ended == [false; 2]) {
            pair.record(true);
        }
        if ended == [true; 2] || !pair.pass_tokens(mode)? && pair.record(false) {
            return Ok(pair.first);
        }
    }
}

struct Pair<'a> {
    output: Cursor<'a>,
    answer: Cursor<'a>,
    first: Option<Difference>,
}

impl Pair<'_> {
    fn mark(&mut self) {
        self.output.mark();
        self.answer.mark();
    }

    /// Notes a difference at the marks, and tells whether it is the second of its kind.
    fn record(&mut self, spacing_only: bool) -> bool {
        match &mut self.first {
            Some(first) if first.spacing_only == spacing_only => first.more = true,
            Some(_) if spacing_only => {}
            first => {
                let (output, answer) = (self.output.marked(), self.answer.marked());
                *first = Some(Difference { spacing_only, output, answer, more: false });
            }
        }
        self.first.as_ref().is_some_and(|first| first.more)
    }

    /// The fast path: moves in bulk over text that is the same but for blanks at line ends, to the
    /// start of the last gap in it.
    fn skip_same_lines(&mut self, mode: Mode) -> io::Result<()> {
        let (output, answer) = (self.output.ahead()?, self.answer.ahead()?);
        let (mut ours, mut theirs) = (0, 0);
        loop {
            let shared = common_prefix(&output[ours..], &answer[theirs..]);
            (ours, theirs) = (ours + shared, theirs + shared);
            match (blank_line(&output[ours..]), blank_line(&answer[theirs..])) {
                (Some(one), Some(other)) if mode != Mode::Exact => {
                    (ours, theirs) = (ours + one, theirs + other)
                }
                _ => break,
            }
        }
        let (ours, theirs) = (last_gap(&output[..ours]), last_gap(&answer[..theirs]));
        self.output.advance(ours);
        self.answer.advance(theirs);
        Ok(())
    }

    /// Moves over the bytes that both texts share and `take` accepts, and marks where they end.
    fn pass_shared(&mut self, mut take: impl FnMut(u8) -> bool) -> io::Result<()> {
        loop {
            let (output, answer) = (self.output.ahead()?, self.answer.ahead()?);
            let count = output.iter().zip(answer).take_while(|(a, b)| a == b && take(**a)).count();
            self.output.advance(count);
            self.answer.advance(count);
            if count < LOOKAHEAD {
                self.mark();
                return Ok(());
            }
        }
    }

    fn pass_gaps(&mut self, mode: Mode) -> io::Result<bool> {
        let mut output = Gap::default();
        self.pass_shared(|byte| output.take(byte, mode))?;
        let mut answer = output;
        self.output.pass_while(|byte| output.take(byte, mode))?;
        self.answer.pass_while(|byte| answer.take(byte, mode))?;
        Ok(output.whole == answer.whole)
    }

    fn pass_tokens(&mut self, mode: Mode) -> io::Result<bool> {
        let mut close = None;
        if let Mode::Float { tolerance } = mode {
            let numbers = number(self.output.ahead()?).zip(number(self.answer.ahead()?));
            close = numbers.map(|(output, answer)| is_close(output, answer, tolerance));
        }
        self.pass_shared(|byte| !is_blank(byte))?;
        let output_left = self.output.pass_while(|byte| !is_blank(byte))?;
        let answer_left = self.answer.pass_while(|byte| !is_blank(byte))?;
        Ok(close.unwrap_or(output_left + answer_left == 0))
    }
}

/// A fingerprint of a gap, which may be of any length.
#[derive(Clone, Copy, Default)]
struct Gap {
    whole: u64,
    to_last_newline: u64,
}

impl Gap {
    /// Adds `byte` if it belongs in a gap.
    fn take(&mut self, byte: u8, mode: Mode) -> bool {
        if byte == b'\n' && mode == Mode::Boj {
            self.to_last_newline = scramble(self.to_last_newline ^ u64::from(b' '));
            self.whole = self.to_last_newline;
        } else if is_blank(byte) {
            self.whole = scramble(self.whole ^ u64::from(byte));
        }
        is_blank(byte)
    }
}

fn is_blank(byte: u8) -> bool {
    byte.is_ascii_whitespace()
}

fn common_prefix(one: &[u8], other: &[u8]) -> usize {
    let blocks = one.chunks_exact(32).zip(other.chunks_exact(32));
    let bulk = 32 * blocks.take_while(|(left, right)| left == right).count();
    bulk + one[bulk..].iter().zip(&other[bulk..]).take_while(|(left, right)| left == right).count()
}

/// The length of the first line with its newline, if it holds only blanks.
fn blank_line(text: &[u8]) -> Option<usize> {
    let end = text.iter().position(|&byte| byte == b'\n' || !is_blank(byte))?;
    (text[end] == b'\n').then_some(end + 1)
}

/// Where the last gap starts that follows a token, or else 0.
fn last_gap(text: &[u8]) -> usize {
    let before = text.windows(2).rposition(|bytes| !is_blank(bytes[0]) && is_blank(bytes[1]));
    before.map_or(0, |before| before + 1)
}

/// The finite number that `text` starts with. A token too long to see whole is just text.
fn number(text: &[u8]) -> Option<f64> {
    let length = text.iter().take(LOOKAHEAD).take_while(|&&byte| !is_blank(byte)).count();
    let number: f64 = std::str::from_utf8(&text[..length]).ok()?.parse().ok()?;
    (length < LOOKAHEAD && number.is_finite()).then_some(number)
}

fn is_close(output: f64, answer: f64, tolerance: f64) -> bool {
    // An error of exactly the tolerance passes, though its decimals round on the way to binary.
    let rounding = f64::EPSILON * output.abs().max(answer.abs());
    (output - answer).abs() <= tolerance * answer.abs().max(1.0) + rounding
}
