//! What a blank is, and when two gaps or two numbers count as the same.

use super::cursor::LOOKAHEAD;
use super::decimal::{is_sum_negative, Decimal};
use super::scan::run_length;
use super::Mode;
use crate::random::scramble;
use crate::workspace::Tolerance;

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
    pub newlines: isize,
    /// The blanks since the last newline or token.
    pub padding: Padding,
}

/// The blanks that end a line, but for CR.
#[derive(Clone, Copy, Default)]
pub struct Padding {
    spaces: usize,
    others: usize,
}

impl Padding {
    /// BOJ allows one space more or one fewer.
    pub fn passes_for(self, other: Padding) -> bool {
        self.spaces.abs_diff(other.spaces) <= 1 && self.others == other.others
    }
}

impl Gap {
    #[inline(always)]
    pub fn extend(&mut self, blanks: &[u8], mode: Mode) {
        for &blank in blanks {
            match blank {
                b'\n' => {
                    self.newlines += 1;
                    self.padding = Padding::default();
                }
                b'\r' => {}
                b' ' => self.padding.spaces += 1,
                _ => self.padding.others += 1,
            }

            if blank == b'\n' && mode == Mode::Boj {
                // The blanks that end this line are left out, and its newline counts as a space.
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

/// The token that `text` starts with, if it is a finite number. One too long to see whole is just text.
fn leading_number(text: &[u8]) -> Option<(&str, f64)> {
    let length = run_length(text, is_in_token);
    if length >= LOOKAHEAD {
        return None;
    }

    let token = std::str::from_utf8(&text[..length]).ok()?;
    let number: f64 = token.parse().ok()?;
    number.is_finite().then_some((token, number))
}

/// Two numbers that may stand for each other.
#[derive(Clone, Copy, Debug)]
pub struct Numbers {
    pub output: f64,
    pub answer: f64,
    pub tolerance: Tolerance,
    pub are_close: bool,
}

impl Numbers {
    /// From the first token of each text.
    pub(super) fn read(output: &[u8], answer: &[u8], tolerance: Tolerance) -> Option<Numbers> {
        let (output_text, output) = leading_number(output)?;
        let (answer_text, answer) = leading_number(answer)?;

        let error = (output - answer).abs();
        let allowed = tolerance.absolute.max(tolerance.relative * answer.abs());
        let rounding =
            4.0 * f64::EPSILON * output.abs().max(answer.abs()).max(allowed).max(f64::MIN_POSITIVE);
        let are_close = match (error - allowed).abs() > rounding {
            true => error < allowed,
            false => {
                output_text == answer_text || are_exactly_close(output_text, answer_text, tolerance)
            }
        };
        Some(Numbers { output, answer, tolerance, are_close })
    }

    /// Whether the relative tolerance allows more than the absolute one.
    pub fn error_is_relative(self) -> bool {
        self.tolerance.relative * self.answer.abs() > self.tolerance.absolute
    }
}

fn are_exactly_close(output: &str, answer: &str, tolerance: Tolerance) -> bool {
    let Some((output, answer)) = Decimal::parse(output).zip(Decimal::parse(answer)) else {
        return false;
    };
    let allows = |error: &Decimal| {
        !is_sum_negative([error, &output, &answer.negated()])
            && !is_sum_negative([error, &answer, &output.negated()])
    };
    allows(&Decimal::of(tolerance.absolute)) || allows(&answer.magnitude_times(tolerance.relative))
}
