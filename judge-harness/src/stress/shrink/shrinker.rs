//! Holds the simplest failing rolls so far, and tries edits against them.

use super::{Roll, Step, Stopped, Subject};
use crate::random::{scramble, Random};
use std::collections::{HashMap, HashSet};

pub struct Shrinker<'a> {
    pub best: Vec<Roll>,
    pub random: Random,
    subject: &'a mut dyn Subject,
    /// The fingerprints of all that was attempted.
    tried: HashSet<u64>,
    /// The answers of `count_rolls`, by fingerprint.
    counts: HashMap<u64, Option<usize>>,
}

impl<'a> Shrinker<'a> {
    pub fn new(failing: Vec<Roll>, subject: &'a mut dyn Subject) -> Self {
        Shrinker {
            best: failing,
            random: Random(0),
            subject,
            tried: HashSet::new(),
            counts: HashMap::new(),
        }
    }

    /// A copy of the best choices, to edit.
    pub fn choices(&self) -> Vec<u64> {
        choices_of(&self.best)
    }

    /// 0 past the end, since a success in the middle of a pass may shorten `best`.
    pub fn choice(&self, place: usize) -> u64 {
        self.best.get(place).map_or(0, |roll| roll.choice)
    }

    /// Keeps `choices` if they are simpler and still fail, and says whether it did.
    pub fn attempt(&mut self, choices: Vec<u64>) -> Step<bool> {
        let given = fingerprint(&choices);
        if self.tried.contains(&given) {
            return Ok(false);
        }
        self.tried.insert(given);

        let Some(rolls) = self.generate(choices)? else { return Ok(false) };

        // The generator may leave choices unread or wrap them, and so arrive at an old attempt.
        let used = fingerprint(&choices_of(&rolls));
        if used != given && self.tried.contains(&used) {
            return Ok(false);
        }
        self.tried.insert(used);

        if !is_simpler(&rolls, &self.best) {
            return Ok(false);
        }

        let fails = self.subject.still_fails();
        if fails {
            self.best = rolls;
        }
        Ok(fails)
    }

    /// How often the generator rolls on `choices`. The solution is not run.
    pub fn count_rolls(&mut self, choices: Vec<u64>) -> Step<Option<usize>> {
        let key = fingerprint(&choices);
        if let Some(&count) = self.counts.get(&key) {
            return Ok(count);
        }

        let count = self.generate(choices)?.map(|rolls| rolls.len());
        self.counts.insert(key, count);
        Ok(count)
    }

    fn generate(&mut self, mut choices: Vec<u64>) -> Step<Option<Vec<Roll>>> {
        if self.subject.must_stop() {
            return Err(Stopped);
        }

        // Whatever needs more choices than this is not simpler.
        choices.resize(self.best.len(), 0);
        Ok(self.subject.generate(&choices))
    }
}

fn choices_of(rolls: &[Roll]) -> Vec<u64> {
    rolls.iter().map(|roll| roll.choice).collect()
}

fn is_simpler(rolls: &[Roll], than: &[Roll]) -> bool {
    if rolls.len() == than.len() {
        choices_of(rolls) < choices_of(than)
    } else {
        rolls.len() < than.len()
    }
}

/// Zeros at the end change nothing, since choices are padded with them.
fn fingerprint(choices: &[u64]) -> u64 {
    let significant = choices.iter().rev().skip_while(|&&choice| choice == 0);
    significant.fold(0, |hash, &choice| scramble(hash ^ choice))
}
