//! An input on its way from a source to a verdict.

use super::dice::generator::Generator;
use super::dice::protocol::Recipe;
use super::measures::Measures;
use crate::workspace::Case;
use std::sync::Arc;

/// An input up to this long costs little more than starting the programs.
pub const CHEAP_BYTES: usize = 32 << 10;

pub struct Input {
    pub text: Vec<u8>,
    pub measures: Measures,
    pub origin: Origin,
    pub priority: Priority,
}

#[derive(Clone)]
pub enum Origin {
    /// With the text of its answer, if it has one.
    Saved {
        case: Case,
        answer: Option<Vec<u8>>,
    },
    /// A call of a generator with these arguments, and with no dice.
    Listed {
        generator: Arc<Generator>,
        arguments: Vec<String>,
    },
    Generated {
        generator: Arc<Generator>,
        recipe: Recipe,
    },
    /// An edit of another input, which the validator has accepted.
    Grown,
    /// A candidate while shrinking.
    Shrunk,
}

/// How long its answer is worth waiting for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// One input of many.
    Routine,
    /// One of the few that the hidden tests are most likely to have, or one that is known to fail.
    Key,
    /// One of the contest's own tests.
    Official,
}

impl Input {
    pub fn new(text: Vec<u8>, origin: Origin, priority: Priority) -> Input {
        Input { measures: Measures::of(&text), text, origin, priority }
    }

    pub fn saved_answer(&self) -> Option<&[u8]> {
        match &self.origin {
            Origin::Saved { answer, .. } => answer.as_deref(),
            _ => None,
        }
    }
}
