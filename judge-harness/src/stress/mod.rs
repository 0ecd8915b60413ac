//! Looks for an input that a solution fails on, and makes it small.
//!
//! *Helpers* are the user's programs other than the solution. *Dice* are a generator's source of
//! random numbers, and the harness decides how each of their rolls falls.
//!
//! 1. `preparation` builds the programs, and holds the helpers to the saved cases.
//! 2. `search` shares the time between small and large `inputs`. The `oracle` runs the programs on
//!    each: the solution, the `brute` force, and where it matters a build of either that is
//!    `checked` for overflow.
//! 3. Two engines can make an input to order. `dice` steers a generator's rolls, and `text` edits an
//!    input as far as the `validator` allows. Both take the same order, a `variant`: a `style` for
//!    each size and each kind of value. The `schedule` says which variant comes next.
//! 4. `minimise` has the same two engines shrink the first failure, with the searches in `reduce`.

mod dice;
mod input;
mod oracle;
mod preparation;
mod reduce;
mod search;
mod shrink;
mod sources;
mod tally;
mod text;
mod variant;

pub use dice::protocol::MAX_CHOICES;
pub use dice::SizeName;
pub use input::Origin;
pub use oracle::overflow::Overflow;
pub use oracle::{Oracle, Trial};
pub use search::{Found, Lane, ENOUGH_SMALL_INPUTS};
pub use shrink::{Counterexample, Shrunk};
pub use sources::grown::{GROWTH_CEILING, MOST_BYTES_TO_GROW_FROM};
pub use tally::{Extent, FailureCount, Standard, Tally};

use crate::error::{fault, Error, Result};
use crate::exec::{CompileError, Executor, Slot};
use crate::workspace::Problem;
use search::Search;
use std::time::Duration;

/// Shrinking may take as long as the search, and at least this.
const MIN_SHRINK_TIME: Duration = Duration::from_secs(10);

pub struct StressRequest {
    pub seed: u64,
    pub duration: Duration,
    /// The search goes on up to this long while it lacks the largest inputs, or enough small ones.
    pub longest: Duration,
    pub debug: bool,
    /// Check limits, crashes and overflow only.
    pub no_brute: bool,
}

pub enum StressEvent<'a> {
    Building {
        done: usize,
        total: usize,
    },
    Built(&'a Oracle<'a>),
    Searching(&'a Tally),
    Found(&'a Found),
    Shrinking {
        bytes: usize,
    },
    /// The overflow that was found does no harm on a smaller input, so the search goes on.
    Excused,
}

type StressListener<'a> = dyn FnMut(StressEvent) + Send + 'a;

pub enum Conclusion {
    NotCompiled(CompileError),
    Passed(Box<Tally>),
    Failed(Box<Counterexample>),
}

/// Tells a pure module that the time for its work is over.
#[derive(Debug)]
pub struct Stopped;

pub fn stress(
    problem: &Problem,
    request: &StressRequest,
    executor: &mut Executor,
    listener: &mut StressListener,
) -> Result<Conclusion> {
    let Executor { builder, slots, .. } = executor;
    let mut oracle = match preparation::build(problem, request, builder, slots, listener)? {
        Ok(oracle) => oracle,
        Err(error) => return Ok(Conclusion::NotCompiled(error)),
    };
    preparation::try_referee(&mut oracle, &mut slots[0])?;
    listener(StressEvent::Built(&oracle));

    let mut tally = Tally::new(&oracle);
    tally.cases_agreed_on = preparation::check_brute_force(&oracle, &mut slots[0])?;
    let search = Search::new(&oracle, &mut slots[0], request)?;

    while let Some(found) = search.run(slots, &mut tally, listener)? {
        listener(StressEvent::Found(&found));
        if found.trial.overflow().is_some() {
            search.gather_witnesses(&mut slots[0], &mut tally);
        }

        let allowed = request.duration.max(MIN_SHRINK_TIME);
        match shrink::minimise(&oracle, &mut slots[0], found, allowed, listener)? {
            Some(example) => return Ok(Conclusion::Failed(Box::new(example))),
            None => listener(StressEvent::Excused),
        }
    }

    conclude(&oracle, &search, &mut slots[0], &mut tally)?;
    Ok(Conclusion::Passed(Box::new(tally)))
}

/// Completes the tally of a search that found nothing. It is no pass if nothing was compared.
fn conclude(oracle: &Oracle, search: &Search, slot: &mut Slot, tally: &mut Tally) -> Result<()> {
    search.inputs.describe_reach(tally);
    tally.hear_helpers(oracle);
    tally.generator_ignores_seed =
        tally.has_many_repeats() && search.inputs.ignores_its_seed(slot)?;

    if tally.ran.count == 0 {
        return Err(
            fault!("no valid input was made").quoting("cause", tally.failed_calls.first.clone())
        );
    }
    if oracle.referee.is_interactive() && tally.compared.count == 0 {
        return Err(fault!(
            "nothing was compared: the special judge needs answers, and no program makes them"
        )
        .advising("let the interactor check the solution's last line itself"));
    }
    let Some(brute) = oracle.brute.as_ref().filter(|_| tally.compared.count == 0) else {
        return Ok(());
    };
    let mut error = match brute.take_first_refusal() {
        Some(error) => error,
        None => fault!("{} overflowed: {}", brute.helper.name, tally.brute_overflows.first),
    };
    if let Error::Fault(fault) = &mut error {
        fault.message = format!("nothing was compared: {}", fault.message);
    }
    Err(error.advising("it answered no input; `--no-brute` checks limits and crashes only"))
}
