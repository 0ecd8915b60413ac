//! An input that is offered for a turn, and where it came from.

use super::dice::protocol::Recipe;
use super::oracle::brute::Priority;
use super::variant::schedule::{Order, Schedule, CHEAP_BYTES};
use super::variant::Variant;
use std::sync::Arc;

pub enum Origin {
    Saved(String),
    /// With a recipe if it can be shrunk by its rolls.
    Generated {
        generator: usize,
        recipe: Option<Recipe>,
    },
    Grown,
}

pub struct Candidate {
    pub input: Vec<u8>,
    pub origin: Origin,
    pub is_validated: bool,
    pub priority: Priority,
    /// The schedule that wants to hear how hard this variant was.
    pub asked_by: Option<(Arc<Schedule>, Variant)>,
}

pub enum Offer {
    Input(Candidate),
    /// The name of a saved case that the validator refuses.
    Refused(String),
    Nothing,
}

impl Candidate {
    pub fn new(input: Vec<u8>, origin: Origin) -> Candidate {
        Candidate { input, origin, is_validated: true, priority: Priority::Routine, asked_by: None }
    }
}

impl Offer {
    /// Marks it as one of the few inputs that the hidden tests are most likely to have.
    pub fn weighty(mut self) -> Offer {
        if let Offer::Input(candidate) = &mut self {
            candidate.priority = Priority::Key;
        }
        self
    }

    pub fn asked_by(mut self, schedule: &Arc<Schedule>, order: &Order) -> Offer {
        let Offer::Input(candidate) = &mut self else { return self };
        candidate.asked_by = Some((schedule.clone(), order.variant));
        if order.is_swept || candidate.input.len() > CHEAP_BYTES {
            return self.weighty();
        }
        self
    }
}
