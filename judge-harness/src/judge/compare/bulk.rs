//! The fast path. Most outputs equal their answer, at least but for a space or a CR that ends a
//! line, so they need not be taken apart into tokens.

use super::rules::{is_blank, is_in_token};
use super::scan::common_prefix;
use super::Mode;

/// Texts that share this many bytes are probably equal throughout.
const LONG_BYTES: usize = 32;

/// A number of bytes in each text.
pub struct Lengths {
    pub output: usize,
    pub answer: usize,
}

/// How much of each text surely holds no difference. It ends where a gap starts, since a token or a
/// gap can only be judged whole.
#[inline]
pub fn skippable(mode: Mode, output: &[u8], answer: &[u8]) -> Lengths {
    let same = same_lines(mode, output, answer);
    Lengths {
        output: start_of_last_gap(&output[..same.output]),
        answer: start_of_last_gap(&answer[..same.answer]),
    }
}

/// How far the texts are the same, but for line endings that the mode allows.
fn same_lines(mode: Mode, output: &[u8], answer: &[u8]) -> Lengths {
    let shorter = output.len().min(answer.len());
    if are_long_and_equal(&output[..shorter], &answer[..shorter]) {
        return Lengths { output: shorter, answer: shorter };
    }

    let mut same = Lengths { output: 0, answer: 0 };
    loop {
        let shared = common_prefix(&output[same.output..], &answer[same.answer..]);
        same.output += shared;
        same.answer += shared;

        if mode == Mode::Exact {
            return same;
        }

        let Some(output_ending) = line_ending(&output[same.output..]) else { return same };
        let Some(answer_ending) = line_ending(&answer[same.answer..]) else { return same };
        same.output += output_ending;
        same.answer += answer_ending;
    }
}

/// `==` on whole slices is quicker than `common_prefix`, but costs a call. A look at the start
/// spares that call where the texts differ at every token.
fn are_long_and_equal(one: &[u8], other: &[u8]) -> bool {
    one.len() >= LONG_BYTES
        && common_prefix(&one[..LONG_BYTES], other) == LONG_BYTES
        && one == other
}

/// The length of the newline that the text starts with, with one space and one CR before it at most.
#[inline(always)]
fn line_ending(text: &[u8]) -> Option<usize> {
    match text {
        [b'\n', ..] => Some(1),
        [b' ' | b'\r', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}

/// Where the last gap that follows a token starts, or else 0.
#[inline(always)]
fn start_of_last_gap(text: &[u8]) -> usize {
    let mut start = text.len().saturating_sub(1);
    while start > 0 && !(is_in_token(text[start - 1]) && is_blank(text[start])) {
        start -= 1;
    }
    start
}
