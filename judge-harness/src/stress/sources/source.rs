//! The one interface of every source of inputs.

use crate::error::{Error, Result};
use crate::exec::Slot;
use crate::judge::FailureCount;
use crate::random::Random;
use crate::stress::dice::SizeName;
use crate::stress::input::Input;

/// The search shares its time between three lanes, so that none can starve another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lane {
    /// Inputs that a person chose: saved ones, and those of listed calls.
    Given,
    /// Inputs that a brute force can mostly answer.
    Small,
    Large,
}

pub struct Request<'a> {
    pub lane: Lane,
    /// How often this source has been asked before in this lane.
    pub number: usize,
    /// It depends only on the search's seed, the source, the lane and the number.
    pub random: Random,
    /// Long work asks this often, and then ends with `Error::Interrupted`.
    pub must_stop: &'a dyn Fn() -> bool,
}

/// What became of an input.
pub enum Fate {
    Passed,
    Failed,
    /// It is not valid, for this reason.
    Refused(Error),
}

/// What a search must not end without.
pub enum Missing {
    ListedCalls(usize),
    /// So many steps of a schedule's sweep.
    LargestShapes(usize),
    /// No input has been grown yet.
    Growing,
    SmallInputs(usize),
}

/// What a source did not reach, and more time would not help with.
pub enum Gap {
    /// Steered inputs on which a Python generator crashed, or that are not valid.
    SkippedInputs(FailureCount),
    RefusedCases(Vec<String>),
    FailedCalls(FailureCount),
    /// Listed calls were each made once, as nothing tells where a seed may go.
    CallsWithNoSeed,
    SizeNotReached {
        generator: String,
        size: SizeName,
    },
    /// So many of the large shapes gave no valid input.
    RefusedShapes(usize),
    NothingToGrow,
    /// The validator seems to allow more than was `reached` at this place of the first line, from 0.
    NumberNotReached {
        place: usize,
        reached: i128,
    },
    ValidatorIgnoresRest,
    /// There are neither dice, nor listed calls, nor a validator.
    NothingLarge,
    ValidatorTimeOuts(FailureCount),
    GeneratorIgnoresSeed,
}

pub trait Source: Send + Sync {
    /// Whether it is worth asking in this lane, after it has been asked there `number` times.
    fn has_input(&self, lane: Lane, number: usize) -> bool;

    /// `None` if nothing came of this request.
    fn make(&self, slot: &mut Slot, request: &mut Request) -> Result<Option<Input>>;

    /// An error ends the search.
    fn hear(&self, input: &Input, fate: Fate) -> Result<()>;

    fn missing(&self) -> Option<Missing> {
        None
    }

    /// Asked once, at the end of a search that found nothing. `reached` has the highest number at
    /// each place of the first line, in the inputs of all sources.
    fn gaps(&self, slot: &mut Slot, reached: &[i128]) -> Result<Vec<Gap>>;

    /// An ordinary short input, to grow or to try a special judge on. It may not be valid.
    fn sample(&self, _: &mut Slot, _number: usize, _: &mut Random) -> Result<Option<Input>> {
        Ok(None)
    }
}
