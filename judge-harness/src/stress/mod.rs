//! Looks for an input that a solution fails on, and makes it small.
//!
//! *Dice* are a generator's source of random numbers, and a *roll* is one of those numbers. To *steer*
//! a generator is to choose its rolls. To *grow* an input is to make it larger by editing its text.
//!
//! - `preparation` builds the programs and examines the helpers.
//! - `search` takes each `input` from a source to the oracle, and ends with a finding or a tally.
//! - `sources`: where an input comes from.
//! - `variant`: what sizes and styles the next one should have.
//! - `oracle`: what the programs make of it.
//! - `shrink`: from a failure to its smallest form.
//! - `dice` and `text`: the two engines. One steers and one grows, and both shrink.

mod dice;
mod input;
mod measures;
mod oracle;
mod preparation;
mod reduce;
mod search;
mod shrink;
mod sources;
mod text;
mod variant;

pub use dice::protocol::MAX_CHOICES;
pub use dice::SizeName;
pub use input::Origin;
pub use search::event::StressEvent;
pub use search::finding::{Finding, Standing};

pub use measures::{words, Number};
pub use search::tally::{Extent, Standard, Tally};
pub use shrink::{Counterexample, Shrunk};
pub use sources::source::{Lane, Shortfall};
pub use text::MOST_BYTES_TO_GROW_FROM;

use crate::error::{fault, Error, Result};
use crate::exec::{CompileError, Executor};
use crate::workspace::Problem;
use dice::generator::Generator;
use oracle::Oracle;
use preparation::Prepared;
use search::event::StressListener;
use search::Search;
use sources::Sources;
use std::{sync::Arc, time::Duration};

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
    Passed(Box<Tally>),
    /// With the tally up to the failure.
    Failed(Box<Counterexample>, Box<Tally>),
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

    let mut tally = Tally::new(oracle, config);
    tally.cases_agreed_on = preparation::check_brute_force(oracle, &data.cases, &mut slots[0])?;

    let allowed = request.allowance.duration.max(MIN_SHRINK_TIME);
    let sources =
        Sources::survey(&mut slots[0], &data.cases, generators, oracle.validator.as_ref())?;

    let search = Search::new(oracle, &sources, request.seed, request.allowance, slots.len());
    while let Some(finding) = search.run(slots, &mut tally, listener)? {
        let shrunk = shrink::minimise(oracle, &mut slots[0], finding, allowed, listener);
        let Some(example) = shrunk else { continue };
        return match example.fault {
            Some(fault) if fault.input() == Some(&example.input) => {
                Err(fault.advising("the solution fails on this input too, so it may not be valid"))
            }
            _ => Ok(Conclusion::Failed(Box::new(example), Box::new(tally))),
        };
    }

    tally.shortfalls.extend(sources.shortfalls());
    tally.hear_helpers(oracle);
    require_substance(oracle, &tally, generators)?;
    Ok(Conclusion::Passed(Box::new(tally)))
}

/// A search that found nothing is no pass if nothing was compared.
fn require_substance(oracle: &Oracle, tally: &Tally, generators: &[Arc<Generator>]) -> Result<()> {
    // The problem may have no input, or a short search may not have got as far as growing one.
    if tally.distinct() == 0 && tally.saved_cases_passed > 0 && generators.is_empty() {
        return Ok(());
    }
    if tally.distinct() == 0 {
        let failures = [&tally.failed_calls, &tally.skipped_runs]
            .into_iter()
            .find(|failures| failures.count > 0);
        let cause =
            failures.map_or("every run took too many random numbers", |failures| &failures.first);
        let fault = fault!("no valid input was made: {cause}");
        return Err(generators.iter().fold(fault, |fault, generator| generator.with_advice(fault)));
    }
    if oracle.referee.is_interactive() && tally.answered() == 0 {
        return Err(fault!(
            "nothing was compared: the special judge needs answers, and no program makes them"
        )
        .advising("let the interactor check the solution's last line itself"));
    }
    let Some(brute) = oracle.brute.as_ref().filter(|_| tally.answered() == 0) else {
        return Ok(());
    };
    let mut error = match brute.take_first_refusal() {
        Some(error) => error,
        None => fault!("{} overflowed: {}", brute.helper.name, tally.brute_overflows.first),
    };
    if let Error::Fault(fault) = &mut error {
        fault.message = format!("nothing was compared: {}", fault.message);
    }
    if tally.brute_troubles.silences > 0 {
        error = error.advising(
            "if the right output can be empty, save one such case with `add --empty-answer`",
        );
    }
    Err(error.advising("it answered no input; `--no-brute` checks limits and crashes only"))
}
