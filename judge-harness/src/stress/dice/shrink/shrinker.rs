//! Holds the simplest failing rolls so far, and tries edits against them.

use super::{Roll, Subject};
use crate::random::fingerprint;
use crate::stress::reduce::{self, Halt};
use std::collections::{HashMap, HashSet};

const MOST_SHORT_ROLLS: usize = 300;
/// A pass gives up when its misses in a row, times the input's rolls, come to this.
const PATIENCE: usize = 100_000;
/// However long the input, a pass may miss this often in a row.
const MIN_MISSES: usize = 12;

/// Every attempt can end its pass, so a pass needs only `?` to obey.
pub type Step<T = ()> = Result<T, Halt>;

pub struct Shrinker<'a> {
    pub best: Vec<Roll>,
    subject: &'a mut dyn Subject,
    /// The fingerprints of all that was attempted.
    tried: HashSet<u64>,
    /// The answers of `probe` since `best` last changed, by fingerprint.
    probed: HashMap<u64, Option<Vec<u64>>>,
    /// The attempts in a row that were not kept.
    misses: usize,
}

impl<'a> Shrinker<'a> {
    pub fn new(failing: Vec<Roll>, subject: &'a mut dyn Subject) -> Self {
        Shrinker {
            best: failing,
            subject,
            tried: HashSet::new(),
            probed: HashMap::new(),
            misses: 0,
        }
    }

    pub fn start_pass(&mut self) {
        self.misses = 0;
    }

    pub fn is_long(&self) -> bool {
        self.best.len() > MOST_SHORT_ROLLS
    }

    /// A copy of the best choices, to edit.
    pub fn choices(&self) -> Vec<u64> {
        choices_of(&self.best)
    }

    /// 0 past the end, since a success in the middle of a pass may shorten `best`.
    pub fn choice(&self, place: usize) -> u64 {
        self.best.get(place).map_or(0, |roll| roll.choice)
    }

    /// The sides of each of the best rolls.
    pub fn sides(&self) -> Vec<u64> {
        sides_of(&self.best)
    }

    /// Keeps `choices` if they are simpler and still fail, and says whether it did.
    pub fn attempt(&mut self, choices: Vec<u64>) -> Step<bool> {
        if self.misses >= MIN_MISSES && self.misses * self.best.len() >= PATIENCE {
            return Err(Halt::GiveUp);
        }
        self.misses += 1;

        let Some(rolls) = self.generate_untried(choices)? else { return Ok(false) };
        if !is_simpler(&rolls, &self.best) {
            return Ok(false);
        }

        let fails = self.subject.still_fails();
        if fails {
            self.best = rolls;
            self.probed.clear();
            self.misses = 0;
        }
        Ok(fails)
    }

    /// Attempts each in turn until one is kept, and says whether one was.
    pub fn attempt_any(&mut self, edits: impl IntoIterator<Item = Vec<u64>>) -> Step<bool> {
        for choices in edits {
            let kept = self.attempt(choices)?;
            if kept {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Looks for the largest amount, up to `most`, for which the choices from `edit` still fail.
    pub fn take_most(&mut self, most: u64, edit: &dyn Fn(u64) -> Vec<u64>) -> Step {
        reduce::lower(most.into(), &mut |left| self.attempt(edit(most - left as u64)))
    }

    /// The sides of each roll that the generator makes from `choices`. The solution is not run.
    pub fn probe(&mut self, choices: Vec<u64>) -> Step<Option<Vec<u64>>> {
        if choices == self.choices() {
            return Ok(Some(self.sides()));
        }

        let key = fingerprint(without_padding(&choices));
        if let Some(sides) = self.probed.get(&key) {
            return Ok(sides.clone());
        }

        let sides = self.generate(choices)?.map(|rolls| sides_of(&rolls));
        self.probed.insert(key, sides.clone());
        Ok(sides)
    }

    fn generate_untried(&mut self, choices: Vec<u64>) -> Step<Option<Vec<Roll>>> {
        let given = fingerprint(without_padding(&choices));
        let is_new = self.tried.insert(given);
        if !is_new {
            return Ok(None);
        }

        let Some(rolls) = self.generate(choices)? else { return Ok(None) };

        // The generator may leave choices unread or wrap them, and so arrive at an old attempt.
        let used = fingerprint(without_padding(&choices_of(&rolls)));
        let is_new = self.tried.insert(used);
        Ok((is_new || used == given).then_some(rolls))
    }

    fn generate(&mut self, mut choices: Vec<u64>) -> Step<Option<Vec<Roll>>> {
        if self.subject.must_stop() {
            return Err(Halt::Stopped);
        }

        // Whatever needs more choices than this is not simpler.
        choices.resize(self.best.len(), 0);
        Ok(self.subject.generate(&choices))
    }
}

fn choices_of(rolls: &[Roll]) -> Vec<u64> {
    rolls.iter().map(|roll| roll.choice).collect()
}

fn sides_of(rolls: &[Roll]) -> Vec<u64> {
    rolls.iter().map(|roll| roll.sides).collect()
}

fn is_simpler(rolls: &[Roll], than: &[Roll]) -> bool {
    if rolls.len() == than.len() {
        choices_of(rolls) < choices_of(than)
    } else {
        rolls.len() < than.len()
    }
}

/// Zeros at the end change nothing, since choices are padded with them.
fn without_padding(choices: &[u64]) -> &[u64] {
    &choices[..choices.iter().rposition(|&choice| choice != 0).map_or(0, |last| last + 1)]
}
