//! The engine that grows a sample of the other sources as far as the validator allows.
//!
//! It makes small variants too: a generator for stress testing often has small values only, and the
//! validator knows the real ones.

use super::engine::Engine;
use super::source::{MustStop, Shortfall, Source};
use crate::error::{Error, Result};
use crate::exec::Slot;
use crate::judge::{Validator, Validity};
use crate::random::Random;
use crate::sorting;
use crate::stress::input::{Input, Origin};
use crate::stress::reduce::Stopped;
use crate::stress::text::{self, Ask, InputFormat, GROWTH_CEILING, MOST_BYTES_TO_GROW_FROM};
use crate::stress::variant::{Dimensions, Variant};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

/// A sample is the longest of this many, since a short one has more coincidences.
const SAMPLES_TO_CHOOSE_FROM: usize = 4;

pub struct Grown<'a> {
    validator: &'a Validator,
    others: Vec<Arc<dyn Source + 'a>>,
    /// Among the engines of this kind. It picks the source of the sample, and the list that grows first.
    number: usize,
    /// What was learnt from the sample. `None` if there is no sample.
    grown: OnceLock<Option<InputFormat>>,
    /// Then junk at the end of a text must not pass for a longer list.
    validator_ignores_rest: AtomicBool,
}

impl<'a> Grown<'a> {
    pub fn new(
        validator: &'a Validator,
        others: Vec<Arc<dyn Source + 'a>>,
        number: usize,
    ) -> Grown<'a> {
        Grown {
            validator,
            others,
            number,
            grown: OnceLock::new(),
            validator_ignores_rest: AtomicBool::new(false),
        }
    }

    fn valid_sample(&self, slot: &mut Slot, random: &mut Random) -> Result<Option<Vec<u8>>> {
        let mut longest_of_each = Vec::new();
        for source in &self.others {
            let mut samples = Vec::new();
            for _ in 0..SAMPLES_TO_CHOOSE_FROM {
                samples.extend(
                    source
                        .sample(slot, random)?
                        .filter(|input| input.crash.is_none())
                        .map(|input| input.text),
                );
            }
            samples.retain(|text| (1..=MOST_BYTES_TO_GROW_FROM).contains(&text.len()));
            sorting::sort_by_key(&mut samples, Vec::len);

            while let Some(text) = samples.pop() {
                if matches!(self.validator.validity(slot, &text, "a sample")?, Validity::Valid) {
                    longest_of_each.push(text);
                    break;
                }
            }
        }
        Ok(longest_of_each.get(self.number % longest_of_each.len().max(1)).cloned())
    }

    /// Lets the text engine do its `work` under the validator. The second result tells whether the
    /// validator had a yes or a no for every text.
    fn edit<T>(
        &self,
        slot: &mut Slot,
        must_stop: MustStop,
        work: impl FnOnce(Ask) -> std::result::Result<T, Stopped>,
    ) -> Result<(T, bool)> {
        let mut cause = Error::Interrupted;
        let mut has_always_told = true;
        let done = work(&mut |text| {
            if must_stop() {
                return Err(Stopped);
            }
            let told = self.is_valid(slot, text).map_err(|error| {
                cause = error;
                Stopped
            })?;
            // A validator that breaks must not hide an input. The oracle then asks it again.
            has_always_told &= told.is_some();
            Ok(told.unwrap_or(true))
        });
        Ok((done.map_err(|Stopped| cause)?, has_always_told))
    }

    fn is_valid(&self, slot: &mut Slot, text: &[u8]) -> Result<Option<bool>> {
        let is_accepted = self.validator.accepts_edited(slot, text)?;
        if is_accepted == Some(true) && self.validator_ignores_rest.load(Relaxed) {
            return reads_to_the_end(self.validator, slot, text).map(Some);
        }
        Ok(is_accepted)
    }
}

impl Engine for Grown<'_> {
    fn dimensions(
        &self,
        slot: &mut Slot,
        random: &mut Random,
        must_stop: MustStop,
    ) -> Result<Option<Dimensions>> {
        let Some(sample) = self.valid_sample(slot, random)? else {
            let _ = self.grown.set(None);
            return Ok(None);
        };
        let ignores_rest = ignores_rest(self.validator, slot, &sample)?;
        self.validator_ignores_rest.store(ignores_rest, Relaxed);

        let (format, _) = self.edit(slot, must_stop, |is_valid| {
            text::grow(&sample, GROWTH_CEILING, self.number as u64, is_valid)
        })?;
        let dimensions = format.dimensions();
        let _ = self.grown.set(Some(format));
        Ok(Some(dimensions))
    }

    fn make(
        &self,
        slot: &mut Slot,
        variant: &Variant,
        must_stop: MustStop,
    ) -> Result<Option<Input>> {
        let Some(Some(format)) = self.grown.get() else { return Ok(None) };
        let (text, is_validated) =
            self.edit(slot, must_stop, |is_valid| format.vary(variant, is_valid))?;
        Ok(text.map(|text| Input::new(text, Origin::Grown { is_validated })))
    }

    fn shortfalls(&self) -> Vec<Shortfall> {
        match self.grown.get() {
            Some(None) => vec![Shortfall::NothingToGrow],
            _ if self.validator_ignores_rest.load(Relaxed) => vec![Shortfall::ValidatorIgnoresRest],
            _ => Vec::new(),
        }
    }
}

/// No format has this word.
const JUNK: &[u8] = b"\x01?\x7f";

/// Growing cannot take for granted that a validator reads all of an input.
fn ignores_rest(validator: &Validator, slot: &mut Slot, valid: &[u8]) -> Result<bool> {
    let extended = [&valid[..end_of_words(valid)], b"\n", JUNK, b"\n"].concat();
    Ok(validator.accepts_edited(slot, &extended)? == Some(true))
}

/// Whether the validator notices if the last word is spoiled, or else if it is gone.
fn reads_to_the_end(validator: &Validator, slot: &mut Slot, valid: &[u8]) -> Result<bool> {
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
