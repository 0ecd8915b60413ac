//! What a search rested on, and what it left out. The report is made from this.

use super::dice::generator::Generator;
use super::oracle::brute::Troubles;
use super::oracle::Oracle;
use super::search::tally::Tally;
use super::sources::source::{Lane, Shortfall};
use crate::error::{fault, Error, Result};
use crate::judge::FailureCount;
use crate::workspace::Config;
use std::sync::Arc;

/// What the outputs are held to.
#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    LimitsOnly,
    Brute,
    /// With the answers of a brute force.
    SpecialJudge,
    SpecialJudgeAlone,
    Interactor,
}

pub struct Summary {
    pub setup: Setup,
    pub tally: Tally,
    /// Whether it has tried every input that the generator can print.
    pub is_complete: bool,
    /// How many planned inputs of a lane the time did not allow.
    pub missing: Vec<(Lane, usize)>,
    pub shortfalls: Vec<Shortfall>,
    pub helpers: HelperNotes,
}

/// What is known before the first input.
pub struct Setup {
    pub standard: Standard,
    pub config: Config,
    /// The solution, as it was built.
    pub source: Vec<u8>,
    /// Saved cases whose answer the brute force gave too.
    pub cases_agreed_on: usize,
}

/// What went wrong on the way, and did not end the search.
pub struct HelperNotes {
    pub validator_breaks: FailureCount,
    pub brute_troubles: Troubles,
    pub brute_overflows: FailureCount,
    /// The lines of the solution that overflow where its answer is right.
    pub excused_lines: Vec<Option<usize>>,
}

impl Setup {
    pub(super) fn new(oracle: &Oracle, config: &Config, cases_agreed_on: usize) -> Setup {
        let standard = match &oracle.brute {
            _ if oracle.referee.is_interactive() => Standard::Interactor,
            Some(_) if oracle.referee.has_special_judge() => Standard::SpecialJudge,
            Some(_) => Standard::Brute,
            None if oracle.referee.judges_alone() => Standard::SpecialJudgeAlone,
            None => Standard::LimitsOnly,
        };
        Setup {
            standard,
            config: config.clone(),
            source: oracle.solution.text.clone(),
            cases_agreed_on,
        }
    }

    pub fn has_brute(&self) -> bool {
        matches!(self.standard, Standard::Brute | Standard::SpecialJudge)
    }
}

impl HelperNotes {
    pub(super) fn of(oracle: &Oracle) -> HelperNotes {
        HelperNotes {
            validator_breaks: oracle
                .validator
                .as_ref()
                .map(|validator| validator.breaks())
                .unwrap_or_default(),
            brute_troubles: oracle.brute.as_ref().map(|brute| brute.troubles()).unwrap_or_default(),
            brute_overflows: oracle.overflows.of_brute(),
            excused_lines: oracle.overflows.excused_lines(),
        }
    }
}

/// That is known only of a lone generator whose dice can fall in few ways, each of which gave an input.
pub(super) fn is_complete(tally: &Tally, generators: &[Arc<Generator>]) -> bool {
    let [generator] = generators else { return false };
    let outcomes = generator.steering().and_then(|steering| steering.outcomes);
    outcomes == Some(tally.distinct() as u64) && tally.has_run_dry()
}

/// A search that found nothing is no pass if nothing was compared.
pub(super) fn require_substance(
    oracle: &Oracle,
    summary: &Summary,
    generators: &[Arc<Generator>],
) -> Result<()> {
    let Summary { tally, helpers, .. } = summary;
    // The problem may have no input, or a short search may not have got as far as growing one.
    if tally.distinct() == 0 && tally.saved_cases_passed > 0 && generators.is_empty() {
        return Ok(());
    }
    if tally.distinct() == 0 {
        let failures = [&tally.skipped.calls, &tally.skipped.steered_runs]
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
    if summary.setup.standard == Standard::SpecialJudgeAlone && tally.only_valid() == 0 {
        return Err(fault!("no output was checked: {}", tally.special_judge_breaks.first));
    }
    let Some(brute) = oracle.brute.as_ref().filter(|_| tally.answered() == 0) else {
        return Ok(());
    };
    let mut error = match brute.take_first_refusal() {
        Some(error) => error,
        None => fault!("{} overflowed: {}", brute.helper.name, helpers.brute_overflows.first),
    };
    if let Error::Fault(fault) = &mut error {
        fault.message = format!("nothing was compared: {}", fault.message);
    }
    if helpers.brute_troubles.silences > 0 {
        error = error.advising(
            "if the right output can be empty, save one such case with `add --empty-answer`",
        );
    }
    Err(error.advising("it answered no input; `--no-brute` checks limits and crashes only"))
}
