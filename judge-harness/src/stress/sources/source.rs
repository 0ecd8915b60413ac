//! The one interface of every source of inputs.

use crate::error::Result;
use crate::exec::Slot;
use crate::random::{fingerprint, Random};
use crate::stress::dice::SizeName;
use crate::stress::input::Input;

/// The search shares its time between these lanes, so that none can starve another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lane {
    /// Inputs that a person chose: saved ones, and those of listed calls.
    Given,
    /// Inputs that a brute force can mostly answer.
    Small,
    Large,
    /// What a generator with dice prints when nothing steers it.
    Chance,
}

impl Lane {
    pub const ALL: [Lane; 4] = [Lane::Given, Lane::Small, Lane::Large, Lane::Chance];
}

/// One input that a source is asked for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    pub lane: Lane,
    /// From 0, in its lane.
    pub number: usize,
    /// The place of its source among all.
    pub source: usize,
    /// How often that source has been asked before in this lane.
    pub round: usize,
    /// That of the whole search.
    pub seed: u64,
}

impl Turn {
    /// They do not depend on how the other sources fared, so a seed gives the same inputs again.
    pub fn random_numbers(self) -> Random {
        Random(fingerprint((self.seed, self.source, self.lane, self.round)))
    }
}

/// Long work asks this often, and then ends with `Error::Interrupted`.
pub type MustStop<'a> = &'a dyn Fn() -> bool;
pub const NEVER_STOP: MustStop = &|| false;

/// What a source did not reach, and more time would not help with.
pub enum Shortfall {
    /// Listed calls were each made once, as nothing tells where a seed may go.
    CallsWithNoSeed,
    SizeNotReached {
        generator: String,
        size: SizeName,
    },
    NothingToGrow,
    ValidatorIgnoresRest,
    /// There are neither dice, nor listed calls, nor a validator.
    NothingLarge,
}

pub trait Source: Send + Sync {
    /// Whether it is worth asking in this lane, after it has been asked there for so many `rounds`.
    fn has_input(&self, lane: Lane, rounds: usize) -> bool;

    /// A search is not finished until it has tried so many of this source's first inputs.
    fn planned(&self, _: Lane) -> usize {
        0
    }

    /// `None` if nothing came of this turn.
    fn make(&self, slot: &mut Slot, turn: Turn, must_stop: MustStop) -> Result<Option<Input>>;

    /// Asked once, at the end of a search that found nothing.
    fn shortfalls(&self) -> Vec<Shortfall> {
        Vec::new()
    }

    /// An ordinary short input, to grow or to try a special judge on. It may not be valid.
    fn sample(&self, _: &mut Slot, _: &mut Random) -> Result<Option<Input>> {
        Ok(None)
    }
}
