//! Puts patterns to the validator. It never asks about the same text twice.

use std::collections::HashMap;

use super::pattern::Pattern;
use super::write::write;
use super::{fingerprint, Ask, Stopped};

/// Reading this much takes a validator far longer than starting up.
const SLOW_BYTES: usize = 200_000;

pub struct CachedValidator<'a> {
    is_valid: Ask<'a>,
    answers: HashMap<u64, bool>,
    pub ceiling: usize,
    /// The bytes in the text that was accepted last.
    pub length: usize,
}

impl<'a> CachedValidator<'a> {
    pub fn new(ceiling: usize, is_valid: Ask<'a>) -> CachedValidator<'a> {
        CachedValidator { is_valid, answers: HashMap::new(), ceiling, length: 0 }
    }

    /// Whether the pattern's text is valid and within the ceiling.
    pub fn accepts(&mut self, pattern: &Pattern) -> Result<bool, Stopped> {
        match write(pattern, self.ceiling) {
            Some(text) => self.accepts_text(&text),
            None => Ok(false),
        }
    }

    pub fn accepts_text(&mut self, text: &[u8]) -> Result<bool, Stopped> {
        let key = fingerprint(text);
        let is_valid = match self.answers.get(&key) {
            Some(&known) => known,
            None => (self.is_valid)(text)?,
        };
        self.answers.insert(key, is_valid);

        if is_valid {
            self.length = text.len();
        }
        Ok(is_valid)
    }

    /// Replaces `pattern` with `changed` if that is accepted.
    pub fn adopt(&mut self, pattern: &mut Pattern, changed: Pattern) -> Result<bool, Stopped> {
        let is_valid = self.accepts(&changed)?;
        if is_valid {
            *pattern = changed;
        }
        Ok(is_valid)
    }

    pub fn calls(&self) -> usize {
        self.answers.len()
    }

    pub fn is_slow(&self) -> bool {
        self.length > SLOW_BYTES
    }

    pub fn is_full(&self) -> bool {
        self.is_slow() && self.length > self.ceiling / 4 * 3
    }
}
