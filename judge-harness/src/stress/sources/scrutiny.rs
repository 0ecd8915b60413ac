//! Asks the validator what growing cannot take for granted: whether it reads all of an input, and
//! whether it allows more than was reached.

use super::source::Gap;
use crate::error::Result;
use crate::exec::Slot;
use crate::judge::Validator;
use crate::stress::measures::{words, Number};

/// No format has this word.
const JUNK: &[u8] = b"\x01?\x7f";
/// It fits every integer type that a validator reads a size into, and is above every bound on one.
const TOO_LARGE: i128 = 2_000_000_000;
const MOST_SIZES: usize = 4;

pub fn ignores_rest(validator: &Validator, slot: &mut Slot, valid: &[u8]) -> Result<bool> {
    let extended = [&valid[..end_of_words(valid)], b"\n", JUNK, b"\n"].concat();
    Ok(validator.accepts_edited(slot, &extended)? == Some(true))
}

/// Whether the validator notices if the last word is spoiled, or else if it is gone.
pub fn reads_to_the_end(validator: &Validator, slot: &mut Slot, valid: &[u8]) -> Result<bool> {
    let last_word = valid[..end_of_words(valid)].iter().rposition(u8::is_ascii_whitespace);
    let before = &valid[..last_word.map_or(0, |space| space + 1)];
    let spoiled = [before, JUNK, b"\n"].concat();
    let shortened = [&before[..end_of_words(before)], b"\n"].concat();
    Ok(validator.accepts_edited(slot, &spoiled)? != Some(true)
        || validator.accepts_edited(slot, &shortened)? != Some(true))
}

fn end_of_words(text: &[u8]) -> usize {
    text.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1)
}

/// A larger size is refused in any case, since its list is now too short. But if it is within its
/// bound, the validator complains of something else than it does of a size that is far too large.
pub fn numbers_not_reached(
    validator: &Validator,
    slot: &mut Slot,
    valid: &[u8],
    reached: &[i128],
) -> Result<Vec<Gap>> {
    let line_end = valid.iter().position(|&byte| byte == b'\n').unwrap_or(valid.len());
    let first_line: Vec<&[u8]> = words(&valid[..line_end]).collect();
    if first_line.len() > MOST_SIZES || first_line.iter().any(|word| Number::parse(word).is_none())
    {
        return Ok(Vec::new());
    }

    let mut complaint = |place: usize, number: i128| {
        let number = number.to_string();
        let mut line = first_line.clone();
        line[place] = number.as_bytes();
        validator.complaint(slot, &[&line.join(&b' '), &valid[line_end..]].concat())
    };
    let mut gaps = Vec::new();
    for (place, &reached) in reached.iter().enumerate().take(first_line.len()) {
        if !(1..TOO_LARGE / 2).contains(&reached) {
            continue;
        }
        let complaints = complaint(place, 2 * reached)?.zip(complaint(place, TOO_LARGE)?);
        if complaints.is_some_and(|(of_double, of_too_large)| of_double != of_too_large) {
            gaps.push(Gap::NumberNotReached { place, reached });
        }
    }
    Ok(gaps)
}
