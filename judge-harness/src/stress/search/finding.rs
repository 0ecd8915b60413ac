//! An input that the solution fails on, and how much that says.

use crate::error::Error;
use crate::stress::input::Input;
use crate::stress::oracle::Judgement;
use crate::stress::sources::source::Turn;

pub enum TurnResult {
    NoValidInput,
    Passed,
    Failed(Box<Finding>),
    /// By a fault, or because the search has ended.
    CutShort(Error),
}

/// The better kinds come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It ends the search.
    Clear,
    /// An overflow with no wrong answer. The first small inputs may still show that it is on purpose.
    OnlyOverflow,
    /// A saved case that `judge` fails too. The user knows it, and wants a smaller one if there is any.
    Known,
    /// It has no rolls to shrink. Steering may yet find the same mistake in an input that has.
    Unsteered,
    /// It is over a limit by so little that it may pass on another run. It counts if no better one is found.
    Close,
}

pub struct Finding {
    pub input: Input,
    pub judgement: Judgement,
    pub standing: Standing,
    pub turn: Turn,
    /// A helper's fault that ended the search for a better finding.
    pub fault: Option<Error>,
}

/// Findings that have not been handed on. They count if a better one turns out to be harmless.
#[derive(Default)]
pub struct Findings(Vec<Finding>);

impl Findings {
    /// Each holds a whole input, so of those that are alike only the first is kept.
    pub fn add(&mut self, new: Finding) {
        let line = |finding: &Finding| finding.judgement.overflow().map(|overflow| overflow.line);
        match self.0.iter_mut().find(|old| old.standing == new.standing && line(old) == line(&new))
        {
            Some(old) if new.turn < old.turn => *old = new,
            Some(_) => {}
            None => self.0.push(new),
        }
    }

    pub fn first(&self, standing: Standing) -> Option<Turn> {
        self.0
            .iter()
            .filter(|finding| finding.standing == standing)
            .map(|finding| finding.turn)
            .min()
    }

    pub fn take_best(&mut self) -> Option<Finding> {
        let best =
            (0..self.0.len()).min_by_key(|&index| (self.0[index].standing, self.0[index].turn))?;
        Some(self.0.swap_remove(best))
    }
}
