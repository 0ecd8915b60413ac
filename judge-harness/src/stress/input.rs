//! An input on its way from a source to a verdict.

use super::dice::generator::Generator;
use super::dice::protocol::Recipe;
use super::measures::Measures;
use super::variant::schedule::CHEAP_BYTES;
use super::variant::ticket::Ticket;
use crate::workspace::Case;
use std::sync::Arc;

pub struct Input {
    pub text: Vec<u8>,
    pub measures: Measures,
    pub origin: Origin,
    pub priority: Priority,
    /// If a schedule ordered it.
    pub ticket: Option<Ticket>,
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
    /// A key input that may be quick for a brute force, although shorter ones were too slow.
    Lopsided,
    /// One of the contest's own tests.
    Official,
}

impl Input {
    pub fn new(text: Vec<u8>, origin: Origin, priority: Priority) -> Input {
        Input { measures: Measures::of(&text), text, origin, priority, ticket: None }
    }

    pub fn saved_answer(&self) -> Option<&[u8]> {
        match &self.origin {
            Origin::Saved { answer, .. } => answer.as_deref(),
            _ => None,
        }
    }

    /// A large input that a schedule has ordered.
    pub fn ordered(text: Vec<u8>, origin: Origin, ticket: Ticket) -> Input {
        let is_key = ticket.order.step.is_some() || text.len() > CHEAP_BYTES;
        let priority = match ticket.order.is_lopsided {
            true => Priority::Lopsided,
            false if is_key => Priority::Key,
            false => Priority::Routine,
        };
        Input { ticket: Some(ticket), ..Input::new(text, origin, priority) }
    }
}
