//! Makes a failing input simpler without knowing anything of its format.
//!
//! A generator builds its input from rolls of dice, and we choose how each roll falls. Suppose
//! it rolls a length from 1 up and then that many digits, and the solution fails on any 7:
//!
//! ```text
//! choices    input
//! 3 5 9 7 2  [5, 9, 7, 2]  fails
//! 2 5 9 7    [5, 9, 7]     the length lowered: still fails, so it is kept
//! 1 5 9      [5, 9]        lowered again: passes, so it is forgotten
//! 0 7        [7]           the length lowered and two rolls deleted: kept
//! ```
//!
//! We edit the choices and never the text, so whatever we try is an input that the generator can
//! make, and thus a valid one. An edit is kept if the input still fails and the rolls are
//! *simpler*: fewer, or as many and lower at the first difference. That cannot go on for ever.
//!
//! A *pass* tries one kind of edit in many places. Every attempt starts several programs, so
//! the passes that usually help come first, and nothing is tried twice. On a long input, where
//! attempts are slow and places are many, a pass that keeps missing gives up.

mod cut;
mod delete;
mod lists;
mod pairs;
mod shrinker;
#[cfg(test)]
mod tests;
mod values;

use crate::stress::reduce::Halt;
use crate::stress::reduce::Stopped;
use shrinker::{Shrinker, Step};

/// One throw of a die.
#[derive(Clone, Copy, PartialEq)]
pub struct Roll {
    /// Below `sides`.
    pub choice: u64,
    pub sides: u64,
}

/// The generator and the faulty solution.
pub trait Subject {
    /// The rolls that the generator makes from `choices`, if it makes an input of them.
    fn generate(&mut self, choices: &[u64]) -> Option<Vec<Roll>>;
    /// Whether the input last generated fails as the first did. If so, it is the best so far.
    fn still_fails(&mut self) -> bool;
    fn must_stop(&self) -> bool;
}

type Pass = fn(&mut Shrinker) -> Step;

/// The first eight can change much of a long input in a few attempts. The others take several for
/// each roll.
const PASSES: [Pass; 11] = [
    cut::keep_beginnings,
    cut::cut_ends,
    cut::fill_lists,
    values::tidy_kinds,
    delete::delete_long_runs,
    delete::delete_elements,
    delete::delete_columns,
    values::zero_runs,
    delete::delete_short_runs,
    values::lower_each,
    pairs::adjust_pairs,
];

/// Runs the passes until none helps. The subject keeps the result: the last input that failed.
pub fn shrink(failing: Vec<Roll>, subject: &mut dyn Subject) -> Result<(), Stopped> {
    let mut shrinker = Shrinker::new(failing, subject);

    loop {
        let before = shrinker.best.clone();
        for pass in PASSES {
            shrinker.start_pass();
            Halt::unless_giving_up(pass(&mut shrinker))?;
        }

        if shrinker.best == before {
            return Ok(());
        }
    }
}
