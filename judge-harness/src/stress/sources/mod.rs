//! Where an input comes from: `saved` cases, `listed` calls, `plain` runs of a generator, and the
//! variants of an `engine`, which are steered `dice` or `grown` text.
//!
//! Each is a `Source`. A new one gets a file here, and a place in `Sources::survey`. In each lane,
//! the sources that have something to give take turns.

mod dice;
mod engine;
mod grown;
mod listed;
mod plain;
mod saved;
pub mod source;

use super::dice::generator::Generator;
use super::input::Input;
use crate::error::Result;
use crate::exec::Slot;
use crate::judge::Validator;
use crate::random::{fingerprint, Random};
use crate::workspace::Case;
use engine::Scheduled;
use grown::Grown;
use listed::Listed;
use plain::Plain;
use saved::Saved;
use source::{Lane, Shortfall, Source, Turn, NEVER_STOP};
use std::sync::Arc;

pub struct Sources<'a> {
    pub all: Vec<Arc<dyn Source + 'a>>,
    saved_cases: usize,
    answered_cases: usize,
}

impl<'a> Sources<'a> {
    pub fn survey(
        slot: &mut Slot,
        cases: &'a [Case],
        generators: &[Arc<Generator>],
        validator: Option<&'a Validator>,
    ) -> Result<Sources<'a>> {
        let mut all: Vec<Arc<dyn Source>> = Vec::new();
        let mut with_dice = Vec::new();
        let mut without_dice = Vec::new();
        for generator in generators.iter().filter(|generator| generator.listed_calls.is_empty()) {
            generator.survey(slot)?;
            if generator.steering().is_none() {
                without_dice.push(generator.clone());
                continue;
            }
            let source = Scheduled::new(Box::new(generator.clone()), true);
            source.learn(slot, &mut Random(0), NEVER_STOP)?;
            all.push(Arc::new(source));
            with_dice.push(generator.clone());
        }
        all.push(Arc::new(Plain::new(without_dice, Lane::Small)));
        all.push(Arc::new(Plain::new(with_dice, Lane::Chance)));
        all.push(Arc::new(Saved::new(cases)));
        all.push(Arc::new(Listed::new(generators, validator.is_some())));

        if let Some(validator) = validator {
            let first = Grown::new(validator, all.clone(), 0);
            // One sample may mislead, as when two of its sizes are equal. So another follows if there is time.
            let second = Grown::new(validator, all.clone(), 1);
            all.push(Arc::new(Scheduled::new(Box::new(first), true)));
            all.push(Arc::new(Scheduled::new(Box::new(second), false)));
        }
        let answered_cases = cases.iter().filter(|case| case.answer.is_some()).count();
        Ok(Sources { all, saved_cases: cases.len(), answered_cases })
    }

    /// The given lane starts with the saved cases.
    pub fn is_saved_case(&self, turn: Turn) -> bool {
        turn.lane == Lane::Given && turn.number < self.saved_cases
    }

    /// Of the saved cases, those that have an answer come first. `judge` compares them too.
    pub fn is_answered_case(&self, turn: Turn) -> bool {
        turn.lane == Lane::Given && turn.number < self.answered_cases
    }

    pub fn shortfalls(&self) -> Vec<Shortfall> {
        let mut shortfalls: Vec<Shortfall> =
            self.all.iter().flat_map(|source| source.shortfalls()).collect();

        let has_large = self.all.iter().any(|source| source.has_input(Lane::Large, 0));
        let is_explained = shortfalls.iter().any(|shortfall| {
            matches!(shortfall, Shortfall::NothingToGrow | Shortfall::CallsWithNoSeed)
        });
        if !has_large && !is_explained {
            shortfalls.push(Shortfall::NothingLarge);
        }
        shortfalls
    }

    /// A few of each source, which may not be valid.
    pub fn samples(&self, slot: &mut Slot, count: usize) -> Result<Vec<Input>> {
        let mut samples = Vec::new();
        for source in &self.all {
            for number in 0..count {
                samples.extend(source.sample(slot, &mut Random(fingerprint(number)))?);
            }
        }
        Ok(samples)
    }
}
