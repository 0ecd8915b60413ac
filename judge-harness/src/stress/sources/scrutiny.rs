//! Asks the validator what growing cannot take for granted: whether it reads all of an input.

use crate::error::Result;
use crate::exec::Slot;
use crate::judge::Validator;

/// No format has this word.
const JUNK: &[u8] = b"\x01?\x7f";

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
