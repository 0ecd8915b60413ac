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
use super::dice::Steering;
use super::input::Input;
use crate::error::Result;
use crate::exec::Slot;
use crate::judge::Validator;
use crate::random::{fingerprint, Random};
use crate::workspace::Case;
use dice::Steered;
use engine::Scheduled;
use grown::Grown;
use listed::Listed;
use plain::Plain;
use saved::Saved;
use source::{Lane, Request, Shortfall, Source};
use std::sync::Arc;

pub struct Sources<'a> {
    pub all: Vec<Arc<dyn Source + 'a>>,
    /// The first turns of the given lane are these.
    pub saved_count: usize,
    /// The first of those have an answer.
    pub answered_count: usize,
}

impl<'a> Sources<'a> {
    /// Runs each generator a few times, to see whether it has dice.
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
            let Some(steering) =
                Steering::survey(&mut |recipe, log| generator.steer(slot, recipe, log))?
            else {
                without_dice.push(generator.clone());
                continue;
            };
            let source =
                Scheduled::new(Box::new(Steered { generator: generator.clone(), steering }), true);
            source.learn(slot, &mut Request::at_leisure())?;
            all.push(Arc::new(source));
            with_dice.push(generator.clone());
        }
        all.push(Arc::new(Plain::new(without_dice, Lane::Small)));
        all.push(Arc::new(Plain::new(with_dice, Lane::Chance)));
        all.push(Arc::new(Saved::new(cases)));
        all.push(Arc::new(Listed::new(generators, validator.is_some())));

        // One sample may mislead, as when two of its sizes are equal. So another follows if there is time.
        let others = all.clone();
        for (validator, number) in validator.into_iter().cycle().zip(0..2) {
            let grown = Grown::new(validator, others.clone(), number);
            all.push(Arc::new(Scheduled::new(Box::new(grown), number == 0)));
        }
        let answered_count = cases.iter().filter(|case| case.answer.is_some()).count();
        Ok(Sources { all, saved_count: cases.len(), answered_count })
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
