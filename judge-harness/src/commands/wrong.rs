//! `judge --wrong`: tests the test data, with solutions that are known to be wrong.

use super::plan::Plan;
use crate::cli::Judge;
use crate::error::{fault, Error, Result};
use crate::pool;
use crate::report::{Report, Trap};
use crate::rig::{Rig, Slot};
use crate::text::shown;
use crate::verdict::Verdict;
use crate::workspace::{file_name, Problem};
use std::{ops::ControlFlow, path::Path};

pub fn judge(
    problems: &[Problem],
    options: &Judge,
    rig: &mut Rig,
    report: &mut Report,
) -> Result<()> {
    let has_some =
        |problem: &&Problem| !problem.wrong_solutions().is_ok_and(|sources| sources.is_empty());
    let mut problems = problems.iter().filter(has_some).peekable();
    if problems.peek().is_none() {
        report.fault(fault!("nothing was compared: there is no .rs file in tests/wrong"));
    }
    for problem in problems {
        match judge_problem(problem, options, rig, report) {
            Err(error @ Error::Fault(_)) => report.fault(error),
            other => other?,
        }
    }
    Ok(())
}

fn judge_problem(
    problem: &Problem,
    options: &Judge,
    rig: &mut Rig,
    report: &mut Report,
) -> Result<()> {
    let plan = Plan::new(problem, options.case.as_deref(), &rig.compiler)?;
    plan.require_an_answer()?;
    report.problem(problem, &plan.referee, &plan.cases)?;
    for source in problem.wrong_solutions()? {
        let file = file_name(&source);
        let code = file.split(|character: char| !character.is_ascii_alphabetic()).next();
        let Some(expected) = code.and_then(Verdict::from_code) else {
            report.fault(fault!(
                "the name of {} must start with a verdict, as in wa-greedy.rs",
                shown(&source)
            ));
            continue;
        };
        report.console.progress(|| format!("judging {file}"));
        let mut trap =
            Trap { file, expected, verdict: Verdict::Accepted, case: None, diagnostics: None };
        match rig.compiler.compile(&source, plan.referee.config.edition, options.debug)? {
            Ok(program) => spring(&mut trap, &plan, &program, &mut rig.slots)?,
            Err(diagnostics) => {
                (trap.verdict, trap.diagnostics) = (Verdict::CompileError, Some(diagnostics))
            }
        }
        report.trap(problem, &trap)?;
    }
    Ok(())
}

/// Finds the first case that gives the expected failure, or else the first that gives any.
fn spring<'a>(
    trap: &mut Trap<'a>,
    plan: &'a Plan,
    program: &Path,
    slots: &mut [Slot],
) -> Result<()> {
    let work = |slot: &mut Slot, index: usize| plan.judge(slot, program, &plan.cases[index]);
    let stop = pool::in_order(slots, plan.cases.len(), work, |index, outcome| match outcome {
        Err(error) => ControlFlow::Break(Err(error)),
        Ok(outcome) if !outcome.verdict.is_failure() => ControlFlow::Continue(()),
        Ok(outcome) => {
            let caught = outcome.verdict == trap.expected;
            if caught || trap.case.is_none() {
                (trap.verdict, trap.case) = (outcome.verdict, Some((&plan.cases[index], outcome)));
            }
            if caught {
                ControlFlow::Break(Ok(()))
            } else {
                ControlFlow::Continue(())
            }
        }
    });
    stop.unwrap_or(Ok(()))
}
