//! The problem's saved inputs that have no answer.

use super::source::{Fate, Gap, Lane, Request, Source};
use crate::error::Result;
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::judge::Text;
use crate::random::Random;
use crate::stress::input::{Input, Origin, Priority};
use crate::stress::text::MOST_BYTES_TO_GROW_FROM;
use crate::workspace::Case;
use std::sync::Mutex;

pub struct Saved<'a> {
    cases: Vec<&'a Case>,
    samples: Vec<&'a Case>,
    refused: Mutex<Vec<String>>,
}

impl<'a> Saved<'a> {
    pub fn new(all: &'a [Case]) -> Saved<'a> {
        let is_short =
            |case: &Case| Text::Saved(&case.input).length() <= MOST_BYTES_TO_GROW_FROM as u64;
        Saved {
            cases: all.iter().filter(|case| case.answer.is_none()).collect(),
            // What an earlier search found must not change what the same seed tries.
            samples: all.iter().filter(|case| !case.is_found() && is_short(case)).collect(),
            refused: Mutex::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.cases.len()
    }
}

impl Source for Saved<'_> {
    fn has_input(&self, lane: Lane, number: usize) -> bool {
        lane == Lane::Given && number < self.cases.len()
    }

    fn make(&self, _: &mut Slot, request: &mut Request) -> Result<Option<Input>> {
        read(self.cases[request.number]).map(Some)
    }

    fn hear(&self, input: &Input, fate: Fate) -> Result<()> {
        if let (Origin::Saved(case), Fate::Refused(_)) = (&input.origin, fate) {
            lock(&self.refused).push(case.clone());
        }
        Ok(())
    }

    fn gaps(&self, _: &mut Slot) -> Result<Vec<Gap>> {
        let refused = lock(&self.refused).clone();
        Ok(Vec::from_iter((!refused.is_empty()).then_some(Gap::RefusedCases(refused))))
    }

    fn sample(&self, _: &mut Slot, _: usize, random: &mut Random) -> Result<Option<Input>> {
        (!self.samples.is_empty()).then(|| read(random.pick(&self.samples))).transpose()
    }
}

fn read(case: &Case) -> Result<Input> {
    let text = Text::Saved(&case.input).read()?;
    Ok(Input::new(text, Origin::Saved(case.name.clone()), Priority::Key))
}
