//! Where an input comes from: `saved` cases, `listed` calls, `seeded` generators, steered `dice`, and
//! `grown` text.
//!
//! Each is a `Source`. A new one gets a file here, and a place in `Sources::survey`. In each lane,
//! the sources that have something to give take turns.

mod dice;
mod grown;
mod listed;
mod saved;
mod scrutiny;
mod seeded;
pub mod source;

use super::dice::generator::Generator;
use super::dice::Steering;
use super::input::Input;
use crate::error::Result;
use crate::exec::Slot;
use crate::judge::Validator;
use crate::random::{fingerprint, Random};
use crate::workspace::Case;
use dice::Dice;
use grown::Grown;
use listed::Listed;
use saved::Saved;
use seeded::{Seeded, SeededGenerator};
use source::{Gap, Lane, Missing, Source};
use std::sync::Arc;

pub struct Sources<'a> {
    all: Vec<Arc<dyn Source + 'a>>,
    /// The first turns of the given lane are these.
    pub saved_count: usize,
    /// The first of those have an answer.
    pub answered_count: usize,
}

/// How often each source has been asked in one lane.
#[derive(Default)]
pub struct Rota {
    counts: Vec<usize>,
    next: usize,
}

/// A source's turn.
#[derive(Clone, Copy)]
pub struct Claim {
    pub source: usize,
    /// In the source's own count.
    pub number: usize,
}

impl<'a> Sources<'a> {
    /// Runs each generator a few times, to see whether it has dice.
    pub fn survey(
        slot: &mut Slot,
        cases: &'a [Case],
        generators: &[Arc<Generator>],
        validator: Option<&'a Validator>,
    ) -> Result<Sources<'a>> {
        let mut seeded = Vec::new();
        let mut steered = Vec::new();
        for generator in generators.iter().filter(|generator| generator.listed_calls.is_empty()) {
            let steering = Steering::survey(&mut |recipe, log| generator.run(slot, recipe, log))?;
            seeded.push(SeededGenerator {
                generator: generator.clone(),
                has_dice: steering.is_some(),
            });
            if steering.is_none() {
                generator.stop_steering();
            }
            steered.extend(steering.map(|steering| (generator.clone(), steering)));
        }

        let mut all: Vec<Arc<dyn Source>> = vec![
            Arc::new(Seeded::new(seeded)),
            Arc::new(Dice { generators: steered }),
            Arc::new(Saved::new(cases)),
            Arc::new(Listed::new(generators, validator.is_some())),
        ];
        if let Some(validator) = validator {
            all.push(Arc::new(Grown::new(validator, all.clone())));
        }
        let answered_count = cases.iter().filter(|case| case.answer.is_some()).count();
        Ok(Sources { all, saved_count: cases.len(), answered_count })
    }

    pub fn get(&self, claim: Claim) -> &dyn Source {
        &*self.all[claim.source]
    }

    /// Whose turn it is in this lane, if any source has something to give.
    pub fn peek(&self, lane: Lane, rota: &Rota) -> Option<Claim> {
        // Given inputs come to an end, so there one source can finish before the next starts.
        let first = if lane == Lane::Given { 0 } else { rota.next };
        let sources = (0..self.all.len()).map(|step| (first + step) % self.all.len());
        let claim =
            |source| Claim { source, number: rota.counts.get(source).map_or(0, |&count| count) };
        sources.map(claim).find(|&claim| self.get(claim).has_input(lane, claim.number))
    }

    pub fn missing(&self) -> Vec<Missing> {
        self.all.iter().filter_map(|source| source.missing()).collect()
    }

    pub fn gaps(&self, slot: &mut Slot, reached: &[i128]) -> Result<Vec<Gap>> {
        let mut gaps = Vec::new();
        for source in &self.all {
            gaps.extend(source.gaps(slot, reached)?);
        }

        let has_large = self.peek(Lane::Large, &Rota::default()).is_some();
        let is_explained =
            gaps.iter().any(|gap| matches!(gap, Gap::NothingToGrow | Gap::CallsWithNoSeed));
        if !has_large && !is_explained {
            gaps.push(Gap::NothingLarge);
        }
        Ok(gaps)
    }

    /// A few of each source, which may not be valid.
    pub fn samples(&self, slot: &mut Slot, count: usize) -> Result<Vec<Input>> {
        let mut samples = Vec::new();
        for source in &self.all {
            for number in 0..count {
                samples.extend(source.sample(slot, number, &mut Random(fingerprint(number)))?);
            }
        }
        Ok(samples)
    }
}

impl Rota {
    pub fn take(&mut self, claim: Claim) {
        self.counts.resize(self.counts.len().max(claim.source + 1), 0);
        self.counts[claim.source] += 1;
        self.next = claim.source + 1;
    }
}
