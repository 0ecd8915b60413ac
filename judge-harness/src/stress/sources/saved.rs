//! The problem's saved cases: first those that have an answer, the shortest first, and then the others.

use super::source::{Lane, MustStop, Source, Turn};
use crate::error::Result;
use crate::exec::Slot;
use crate::judge::Text;
use crate::random::Random;
use crate::sorting;
use crate::stress::input::{Input, Origin};
use crate::stress::text::MOST_BYTES_TO_GROW_FROM;
use crate::workspace::Case;

pub struct Saved<'a> {
    cases: Vec<&'a Case>,
    samples: Vec<&'a Case>,
}

impl<'a> Saved<'a> {
    pub fn new(all: &'a [Case]) -> Saved<'a> {
        let is_short =
            |case: &Case| Text::Saved(&case.input).length() <= MOST_BYTES_TO_GROW_FROM as u64;
        let mut cases: Vec<&Case> = all.iter().collect();
        sorting::sort_by_key(&mut cases, |case| match case.answer {
            Some(_) => Text::Saved(&case.input).length(),
            None => u64::MAX,
        });
        Saved {
            cases,
            // What an earlier search found must not change what the same seed tries.
            samples: all.iter().filter(|case| !case.is_found() && is_short(case)).collect(),
        }
    }
}

impl Source for Saved<'_> {
    fn has_input(&self, lane: Lane, rounds: usize) -> bool {
        lane == Lane::Given && rounds < self.cases.len()
    }

    fn make(&self, _: &mut Slot, turn: Turn, _: MustStop) -> Result<Option<Input>> {
        read(self.cases[turn.round]).map(Some)
    }

    fn sample(&self, _: &mut Slot, random: &mut Random) -> Result<Option<Input>> {
        (!self.samples.is_empty()).then(|| read(random.pick(&self.samples))).transpose()
    }
}

fn read(case: &Case) -> Result<Input> {
    let text = Text::Saved(&case.input).read()?;
    let answer = case.answer.as_deref().map(|path| Text::Saved(path).read()).transpose()?;
    Ok(Input { is_key: true, ..Input::new(text, Origin::Saved { case: case.clone(), answer }) })
}
