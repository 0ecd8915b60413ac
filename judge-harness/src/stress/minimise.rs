//! Lets the shrinker drive the real programs, within a time bound.

use super::shrink::{shrink, Roll, Subject};
use super::{Found, Recipe, Tester, Trial};
use crate::error::{Error, Result};
use crate::{process, rig::Slot};
use std::fs;
use std::time::{Duration, Instant};

pub enum Shrunk {
    Fully,
    /// By the time bound or by Ctrl-C.
    UntilStopped,
    NotWithoutDice,
}

/// The smallest trial found with the same verdict. A helper's fault only rules out the input that
/// it happened on, and the first one is returned too. `progress` hears the input's size.
pub fn minimise(
    tester: &Tester,
    slot: &mut Slot,
    Found { recipe, trial }: Found,
    allowed: Duration,
    mut progress: impl FnMut(usize),
) -> (Trial, Shrunk, Option<Error>) {
    progress(trial.input.len());
    let (seed, deadline) = (recipe.seed, Instant::now() + allowed);
    let mut programs = Programs {
        tester,
        slot,
        seed,
        deadline,
        progress,
        best: trial,
        input: vec![],
        fault: None,
    };
    let shrunk = match programs.generate(&recipe.choices) {
        Some(rolls) if rolls.is_empty() => Shrunk::NotWithoutDice,
        Some(rolls) => {
            shrink(rolls, &mut programs).map_or(Shrunk::UntilStopped, |()| Shrunk::Fully)
        }
        None => Shrunk::UntilStopped,
    };
    (programs.best, shrunk, programs.fault)
}

struct Programs<'a, Progress> {
    tester: &'a Tester,
    slot: &'a mut Slot,
    seed: u64,
    deadline: Instant,
    progress: Progress,
    best: Trial,
    /// The input last generated.
    input: Vec<u8>,
    fault: Option<Error>,
}

impl<Progress> Programs<'_, Progress> {
    fn despite_fault<T>(&mut self, result: Result<T>) -> Option<T> {
        let note = |error| {
            self.fault = self.fault.take().or(Some(error).filter(|_| !process::interrupted()))
        };
        result.map_err(note).ok()
    }
}

impl<Progress: FnMut(usize)> Subject for Programs<'_, Progress> {
    fn generate(&mut self, choices: &[u64]) -> Option<Vec<Roll>> {
        let (log, recipe) =
            (self.slot.file("log"), Recipe { seed: self.seed, choices: choices.to_vec() });
        let _ = fs::remove_file(&log);
        let input = self.tester.generate(self.slot, &recipe, Some(&log));
        self.input = self.despite_fault(input)??;
        let roll = |(line, choice): (&str, &u64)| {
            let sides = line.parse().ok()?;
            Some(Roll { choice: choice.checked_rem(sides)?, sides })
        };
        fs::read_to_string(&log).unwrap_or_default().lines().zip(choices).map(roll).collect()
    }

    fn still_fails(&mut self) -> bool {
        let input = std::mem::take(&mut self.input);
        if input == self.best.input {
            return true;
        }
        let (verdict, trial) = (self.best.outcome.verdict, self.tester.test(self.slot, input));
        let trial = self.despite_fault(trial).filter(|trial| trial.outcome.verdict == verdict);
        let Some(trial) = trial else { return false };
        (self.progress)(trial.input.len());
        self.best = trial;
        true
    }

    fn must_stop(&self) -> bool {
        process::interrupted() || Instant::now() >= self.deadline
    }
}
