//! Makes a failing input simpler without knowing anything of its format.
//!
//! A generator builds its input from rolls of dice, and we choose how each roll falls. Suppose
//! that it rolls a length from 1 up and then that many digits, and that the solution fails on any 7:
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
//! A *pass* tries one kind of edit in many places. Every attempt starts three programs, so the
//! passes that usually help come first, and nothing is tried twice.

mod delete;
mod lists;
mod reroll;
mod shrinker;
#[cfg(test)]
mod tests;
mod values;

use shrinker::Shrinker;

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

/// The subject asked to stop before the passes were done.
pub struct Stopped;

type Step<T = ()> = Result<T, Stopped>;

const PASSES: [fn(&mut Shrinker) -> Step; 7] = [
    delete::shorten_lists,
    delete::delete_runs,
    values::lower_each,
    values::lower_equals,
    delete::delete_anywhere,
    values::adjust_pairs,
    reroll::roll_shorter_lists,
];

/// Runs the passes until none helps. The subject keeps the result: the last input that failed.
pub fn shrink(failing: Vec<Roll>, subject: &mut dyn Subject) -> Result<(), Stopped> {
    let mut shrinker = Shrinker::new(failing, subject);
    let mut next = 0;

    while let Some(pass) = PASSES.get(next) {
        let before = shrinker.best.clone();
        pass(&mut shrinker)?;

        // Any gain may have opened the way for an earlier pass.
        next = if shrinker.best == before { next + 1 } else { 0 };
    }
    Ok(())
}
