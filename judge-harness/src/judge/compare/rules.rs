//! What a blank is, and when two gaps or two numbers count as the same.

use super::cursor::LOOKAHEAD;
use super::scan::run_length;
use super::Mode;
use crate::random::scramble;

/// As `is_ascii_whitespace`, which would cost a call for each byte.
#[inline(always)]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\x0c' | b'\r')
}

#[inline(always)]
pub fn is_in_token(byte: u8) -> bool {
    !is_blank(byte)
}

/// A gap may be of any length, so only a fingerprint of it is kept.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    whole: u64,
    to_last_newline: u64,
}

impl Gap {
    #[inline(always)]
    pub fn extend(&mut self, blanks: &[u8], mode: Mode) {
        for &blank in blanks {
            if blank == b'\n' && mode == Mode::Boj {
                // The blanks that end this line are forgotten, and its newline counts as a space.
                self.to_last_newline = scramble(self.to_last_newline ^ u64::from(b' '));
                self.whole = self.to_last_newline;
            } else {
                self.whole = scramble(self.whole ^ u64::from(blank));
            }
        }
    }

    pub fn matches(self, other: Gap) -> bool {
        self.whole == other.whole
    }
}

/// The finite number that `text` starts with. A token too long to see whole is just text.
pub fn leading_number(text: &[u8]) -> Option<f64> {
    let length = run_length(text, is_in_token);
    if length >= LOOKAHEAD {
        return None;
    }

    let token = std::str::from_utf8(&text[..length]).ok()?;
    let number: f64 = token.parse().ok()?;
    number.is_finite().then_some(number)
}

/// Two numbers that may stand for each other.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    pub output: f64,
    pub answer: f64,
    pub tolerance: f64,
}

impl Numbers {
    /// What an error is measured against. So the smaller of the absolute and the relative one counts.
    fn scale(self) -> f64 {
        self.answer.abs().max(1.0)
    }

    pub fn error(self) -> f64 {
        (self.output - self.answer).abs() / self.scale()
    }

    pub fn error_is_relative(self) -> bool {
        self.scale() > 1.0
    }

    pub(super) fn are_close(self) -> bool {
        // An error of exactly the tolerance passes, though its decimals round on the way to binary.
        let rounding = f64::EPSILON * self.output.abs().max(self.answer.abs());
        (self.output - self.answer).abs() <= self.tolerance * self.scale() + rounding
    }
}
