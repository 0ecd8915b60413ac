//! An input on its way from a source to a verdict.

use super::dice::generator::Generator;
use super::dice::protocol::{Generated, Recipe};
use super::measures::Measures;
use crate::exec::Run;
use crate::workspace::Case;
use std::sync::Arc;

/// An input up to this long costs little more than starting the programs.
const CHEAP_BYTES: usize = 32 << 10;

pub struct Input {
    pub text: Vec<u8>,
    pub measures: Measures,
    pub origin: Origin,
    /// Whether it is one of the few that matter most: a row of a table, one that a person chose, or one
    /// that is known to fail.
    pub is_key: bool,
    /// The generator's run, if that did not end well. The input is then not valid.
    pub crash: Option<Run>,
}

#[derive(Clone)]
pub enum Origin {
    /// With the text of its answer, if it has one.
    Saved { case: Case, answer: Option<Vec<u8>> },
    /// A call of a generator with these arguments, and with no dice.
    Listed { generator: Arc<Generator>, arguments: Vec<String> },
    Generated {
        generator: Arc<Generator>,
        recipe: Recipe,
        /// If not, its rolls were left to chance.
        is_steered: bool,
    },
    /// An edit of another input, which the validator has not refused.
    Grown {
        /// If not, the validator broke on it.
        is_validated: bool,
    },
    /// A candidate while shrinking.
    Shrunk,
}

impl Input {
    pub fn new(text: Vec<u8>, origin: Origin) -> Input {
        Input { measures: Measures::of(&text), text, origin, is_key: false, crash: None }
    }

    pub fn generated(generated: Generated, origin: Origin) -> Input {
        Input { crash: generated.crash, ..Input::new(generated.input, origin) }
    }

    pub fn generator(&self) -> Option<&Generator> {
        match &self.origin {
            Origin::Listed { generator, .. } | Origin::Generated { generator, .. } => {
                Some(generator)
            }
            _ => None,
        }
    }

    /// Who made it, for a message.
    pub fn maker(&self) -> &str {
        match &self.origin {
            Origin::Grown { .. } | Origin::Shrunk => "`stress`",
            Origin::Saved { case, .. } => &case.name,
            Origin::Listed { generator, .. } | Origin::Generated { generator, .. } => {
                &generator.helper.name
            }
        }
    }

    pub fn is_grown(&self) -> bool {
        matches!(self.origin, Origin::Grown { .. })
    }

    /// Whether a person has put it into the test data.
    pub fn is_the_users(&self) -> bool {
        matches!(&self.origin, Origin::Saved { case, .. } if !case.is_found())
    }

    pub fn is_long(&self) -> bool {
        self.text.len() > CHEAP_BYTES
    }

    pub fn saved_answer(&self) -> Option<&[u8]> {
        match &self.origin {
            Origin::Saved { answer, .. } => answer.as_deref(),
            _ => None,
        }
    }
}
