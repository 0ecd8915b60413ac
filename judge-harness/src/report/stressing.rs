//! The report of `stress`.

use super::{complain, explain, Console};
use crate::compile::Diagnostics;
use crate::error::Result;
use crate::excerpt::{excerpt, labelled, Keep};
use crate::stress::{Shrunk, Tally, Trial};
use crate::text::{counted, escape, shown};
use crate::verdict::Verdict;
use crate::workspace::{Case, Problem};

pub fn compile_error(console: &mut Console, diagnostics: &Diagnostics) -> Result<()> {
    let heading = console.heading(Verdict::CompileError);
    console.line(&format!("{heading}\n{}", explain::diagnostics(diagnostics)))
}

pub fn count(tally: &Tally) -> String {
    let rate = tally.tried as f64 / tally.start.elapsed().as_secs_f64();
    format!(
        "{}, {} distinct, {rate:.0} a second",
        counted(tally.tried, "input"),
        tally.distinct.len()
    )
}

pub fn nothing_found(console: &mut Console, tally: &Tally) -> Result<()> {
    let passed = console.paint(Verdict::Accepted, "no failure");
    console.line(&format!("{passed} in {}", count(tally)))?;
    if tally.distinct.len() * 4 <= tally.tried {
        complain("warning", &"the generator repeats itself; widen its ranges to test more");
    }
    Ok(())
}

pub fn found(console: &mut Console, tally: &Tally, trial: &Trial) -> Result<()> {
    let size = counted(trial.input.len(), "byte");
    console.line(&format!("input {} gets {} ({size})", tally.tried, trial.outcome.verdict.code()))
}

pub fn failure(console: &mut Console, trial: &Trial, shrunk: &Shrunk) -> Result<()> {
    let size = counted(trial.input.len(), "byte");
    console.line(&match shrunk {
        Shrunk::Fully => format!("shrunk to {size}"),
        Shrunk::UntilStopped => format!("shrinking stopped early, at {size}"),
        Shrunk::NotWithoutDice => "not shrunk: the generator rolls no dice".to_owned(),
    })?;
    let mut lines = vec![format!("\n{}", console.heading(trial.outcome.verdict))];
    lines.push(excerpt("input", &trial.input, Keep::First(10)));
    lines.push(excerpt("brute", &trial.answer, Keep::First(4)));
    lines.push(excerpt("solution", &trial.outcome.output, Keep::First(4)));
    lines.extend(explain::evidence(&trial.outcome));
    console.line(&lines.join("\n"))
}

/// `saved` is the new case, unless an earlier one called `name` has the same input.
pub fn kept(
    console: &mut Console,
    problem: &Problem,
    name: &str,
    saved: Option<&Case>,
    debug: bool,
) -> Result<()> {
    let place = match saved {
        Some(case) => format!("{} and .out", shown(&case.input)),
        None => format!("already, as {}", escape(name)),
    };
    console.line(&[labelled("saved", &place), explain::replay(problem, name, debug)].join("\n"))
}
