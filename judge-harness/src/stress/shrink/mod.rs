//! Makes a failing sequence of rolls simpler: shorter, or as long and lower at the first difference.
//!
//! It knows nothing of the input's shape. A roll is taken for a list's length if the generator
//! rolls less often when it is one lower; the rest is trial and error. Every attempt starts three
//! programs, so the passes that usually help come first, and nothing is tried twice.

mod lists;
#[cfg(test)]
mod tests;
mod values;

use crate::random::{scramble, Random};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, PartialEq)]
pub struct Roll {
    /// Below `sides`.
    pub choice: u64,
    pub sides: u64,
}

pub trait Subject {
    /// The rolls that the generator makes from `choices`, if it makes an input of them.
    fn generate(&mut self, choices: &[u64]) -> Option<Vec<Roll>>;
    /// Whether the input last generated fails as the first did. If so, it is the best so far.
    fn still_fails(&mut self) -> bool;
    fn must_stop(&self) -> bool;
}

pub struct Stopped;
type Step<T = ()> = Result<T, Stopped>;

pub fn shrink(failing: Vec<Roll>, subject: &mut dyn Subject) -> Step {
    let mut shrinker = Shrinker {
        best: failing,
        subject,
        tried: HashSet::new(),
        lengths: HashMap::new(),
        random: Random(0),
    };
    let passes = [
        Shrinker::shorten_lists,
        Shrinker::delete_runs,
        Shrinker::lower_each,
        Shrinker::lower_equals,
        Shrinker::delete_anywhere,
        Shrinker::adjust_pairs,
        Shrinker::roll_shorter_lists,
    ];
    let mut next = 0;
    while let Some(pass) = passes.get(next) {
        let before = shrinker.best.clone();
        pass(&mut shrinker)?;
        next = if shrinker.best == before { next + 1 } else { 0 };
    }
    Ok(())
}

struct Shrinker<'a> {
    best: Vec<Roll>,
    subject: &'a mut dyn Subject,
    tried: HashSet<u64>,
    /// How many rolls the generator made from the choices that were only measured.
    lengths: HashMap<u64, usize>,
    random: Random,
}

fn choices_of(rolls: &[Roll]) -> Vec<u64> {
    rolls.iter().map(|roll| roll.choice).collect()
}

/// Zeros at the end change nothing, since choices are padded with them.
fn fingerprint(choices: &[u64]) -> u64 {
    let significant = choices.iter().rev().skip_while(|&&choice| choice == 0);
    significant.fold(0, |hash, &choice| scramble(hash ^ choice))
}

impl Shrinker<'_> {
    fn choices(&self) -> Vec<u64> {
        choices_of(&self.best)
    }

    /// 0 past the end, since a success in the middle of a pass may shorten `best`.
    fn choice(&self, place: usize) -> u64 {
        self.best.get(place).map_or(0, |roll| roll.choice)
    }

    fn generate(&mut self, mut choices: Vec<u64>) -> Step<Option<Vec<Roll>>> {
        if self.subject.must_stop() {
            return Err(Stopped);
        }
        // Whatever needs more choices than this is not simpler.
        choices.resize(self.best.len(), 0);
        Ok(self.subject.generate(&choices))
    }

    /// Keeps `choices` if they are simpler and still fail.
    fn attempt(&mut self, choices: Vec<u64>) -> Step<bool> {
        let given = fingerprint(&choices);
        if !self.tried.insert(given) {
            return Ok(false);
        }
        let Some(rolls) = self.generate(choices)? else { return Ok(false) };
        let used = choices_of(&rolls);
        let is_new = fingerprint(&used) == given || self.tried.insert(fingerprint(&used));
        let better = is_new
            && (rolls.len(), used) < (self.best.len(), self.choices())
            && self.subject.still_fails();
        if better {
            self.best = rolls;
        }
        Ok(better)
    }
}
