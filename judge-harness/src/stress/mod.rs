//! Looks for an input that a solution fails on, and makes it small.
//!
//! *Dice* are a generator's source of random numbers, and a *roll* is one of those numbers. To *steer*
//! a generator is to choose its rolls. To *grow* an input is to make it larger by editing its text.
//!
//! This is how an input becomes a saved case:
//!
//! 1. `preparation` builds the programs, and holds the helpers to the saved cases.
//! 2. The `search` gives each job a *turn*, in which one of the `sources` makes an `input`.
//! 3. Two of the sources are *engines*: `dice` steers a generator, and `text` grows an input. `variant`
//!    tells them what sizes and what styles of values to make next.
//! 4. The `oracle` examines the input. If the solution fails, the input is a *finding*.
//! 5. `shrink` has the engines make that smaller. The result is a *counterexample*, which `cli` saves.
//!
//! With or without one, the search ends with a `summary` of what it rested on.

mod dice;
mod input;
mod measures;
mod oracle;
mod preparation;
mod reduce;
mod search;
mod shrink;
mod sources;
mod summary;
mod text;
mod variant;

pub use dice::protocol::MAX_CHOICES;
pub use dice::SizeName;
pub use input::Origin;
pub use measures::{words, Number};
pub use search::event::StressEvent;
pub use search::extent::{Extent, LargestInput};
pub use search::finding::Standing;
pub use shrink::{Counterexample, Shrunk};
pub use sources::source::{Lane, Shortfall};
pub use summary::{Standard, Summary};
pub use text::MOST_BYTES_TO_GROW_FROM;

use crate::error::Result;
use crate::exec::{CompileError, Executor};
use crate::workspace::Problem;
use preparation::Prepared;
use search::event::StressListener;
use search::Search;
use sources::Sources;
use std::time::Duration;
use summary::{is_complete, require_substance, HelperNotes, Setup};

/// Shrinking may take as long as the search, and at least this.
const MIN_SHRINK_TIME: Duration = Duration::from_secs(10);

/// What the user asks of a search.
pub struct StressRequest {
    pub seed: u64,
    pub allowance: Allowance,
    pub debug: bool,
    /// Check limits, crashes and overflow only.
    pub no_brute: bool,
}

#[derive(Clone, Copy)]
pub struct Allowance {
    pub duration: Duration,
    /// The search goes on up to this long while it misses its basics.
    pub longest: Duration,
}

pub enum Conclusion {
    NotCompiled(CompileError),
    Passed(Box<Summary>),
    Failed(Box<Counterexample>, Box<Summary>),
}

pub fn stress(
    problem: &Problem,
    request: &StressRequest,
    executor: &mut Executor,
    listener: &mut StressListener,
) -> Result<Conclusion> {
    let Executor { builder, slots, .. } = executor;
    let mut prepared = match preparation::build(problem, request, builder, slots, listener)? {
        Ok(prepared) => prepared,
        Err(error) => return Ok(Conclusion::NotCompiled(error)),
    };
    preparation::try_referee(&mut prepared, &mut slots[0])?;
    let Prepared { config, data, lookalikes, generators, oracle } = &prepared;
    listener(StressEvent::Built { oracle, data, lookalikes });

    let cases_agreed_on = preparation::check_brute_force(oracle, &data.cases, &mut slots[0])?;
    let sources =
        Sources::survey(&mut slots[0], &data.cases, generators, oracle.validator.as_ref())?;

    let search = Search::new(oracle, &sources, request, slots.len());
    let time_to_shrink = request.allowance.duration.max(MIN_SHRINK_TIME);
    let mut example = None;
    while example.is_none() {
        let Some(finding) = search.next_finding(slots, listener)? else { break };
        example = shrink::minimise(oracle, &mut slots[0], finding, time_to_shrink, listener)?;
    }

    let (tally, mut missing) = search.end();
    let is_complete = is_complete(&tally, generators);
    if is_complete {
        missing.clear();
    }
    let summary = Box::new(Summary {
        setup: Setup::new(oracle, config, cases_agreed_on),
        is_complete,
        tally,
        missing,
        shortfalls: sources.shortfalls(),
        helpers: HelperNotes::of(oracle),
    });
    match example {
        Some(example) => Ok(Conclusion::Failed(Box::new(example), summary)),
        None => {
            require_substance(oracle, &summary, generators).map(|()| Conclusion::Passed(summary))
        }
    }
}
