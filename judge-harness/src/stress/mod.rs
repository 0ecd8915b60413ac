//! Looks for an input that a solution fails on, and makes it small.
//!
//! 1. `tester` builds the programs, and holds the brute force to the saved cases.
//! 2. `search` tries `inputs`, small ones first. They are saved ones, a generator's, or ones that
//!    `edit` has grown as far as the validator allows.
//! 3. A generator with dice (`dice`) can be steered: `shape` sets its sizes and `style` its values,
//!    in the order that `schedule` gives.
//! 4. `minimise` shrinks the first failure, by its rolls (`shrink`) and by its text (`edit`).

mod brute;
mod dice;
mod generator;
mod inputs;
mod minimise;
mod reduce;
mod schedule;
mod search;
mod style;
mod tally;
mod tester;
mod text;

pub use dice::protocol::MAX_CHOICES;
pub use inputs::{Origin, GROWTH_CEILING};
pub use minimise::{Counterexample, Shrunk};
pub use search::Found;
pub use tally::{Largest, Tally};
pub use tester::{Tester, Trial};

use crate::error::Result;
use crate::exec::{CompileError, Executor};
use crate::workspace::Problem;
use std::time::Duration;

/// Shrinking may take as long as the search, and at least this.
const MIN_SHRINK_TIME: Duration = Duration::from_secs(10);

pub struct Request {
    pub seed: u64,
    pub duration: Duration,
    pub debug: bool,
    /// Check limits and crashes only.
    pub no_brute: bool,
}

pub enum Event<'a> {
    Building { done: usize, total: usize },
    Built(&'a Tester),
    Searching(&'a Tally),
    Found(&'a Found),
    Shrinking { bytes: usize },
}

type Listener<'a> = dyn FnMut(Event) + Send + 'a;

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
    request: &Request,
    executor: &mut Executor,
    listener: &mut Listener,
) -> Result<Conclusion> {
    let tester = match Tester::build(problem, request, executor, listener)? {
        Ok(tester) => tester,
        Err(error) => return Ok(Conclusion::NotCompiled(error)),
    };
    listener(Event::Built(&tester));

    let mut tally = Tally::new(&tester);
    tally.cases_agreed_on = tester.check_brute_force(&mut executor.slots[0])?;
    let Some(found) = search::search(&tester, &mut executor.slots, request, &mut tally, listener)?
    else {
        tester.require_a_comparison(&tally)?;
        return Ok(Conclusion::Passed(Box::new(tally)));
    };
    listener(Event::Found(&found));

    let allowed = request.duration.max(MIN_SHRINK_TIME);
    let slot = &mut executor.slots[0];
    Ok(Conclusion::Failed(Box::new(minimise::minimise(&tester, slot, found, allowed, listener))))
}
