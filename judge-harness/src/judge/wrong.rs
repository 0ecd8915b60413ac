//! Tests the test data, with solutions that are known to be wrong.

use super::{tell_fault, Event, JudgeRequest, Listener, Outcome, Plan, Verdict};
use crate::error::{fault, relative, Result};
use crate::exec::{pool, CompileError, Executor, Program, Purpose, Slot};
use crate::workspace::{file_name, Case, Problem};
use std::{ops::ControlFlow, path::Path};

/// What the test data made of one file in `tests/wrong`.
pub struct WrongSolution<'a> {
    pub file: String,
    /// The verdict that its name starts with.
    pub expected: Verdict,
    pub fate: Fate<'a>,
}

pub enum Fate<'a> {
    NotCompiled(CompileError),
    /// On the first case that gives the expected verdict, or else the first that gives any.
    Failed {
        case: &'a Case,
        outcome: Box<Outcome>,
    },
    Passed,
}

impl WrongSolution<'_> {
    pub fn verdict(&self) -> Verdict {
        match &self.fate {
            Fate::NotCompiled(_) => Verdict::CompileError,
            Fate::Failed { outcome, .. } => outcome.verdict,
            Fate::Passed => Verdict::Accepted,
        }
    }

    pub fn is_as_expected(&self) -> bool {
        self.verdict() == self.expected
    }
}

pub fn judge_all(
    problems: &[Problem],
    request: &JudgeRequest,
    executor: &mut Executor,
    listener: &mut Listener,
) -> Result<()> {
    let has_none = |problem: &Problem| problem.wrong_solutions().is_ok_and(|all| all.is_empty());
    if problems.iter().all(has_none) {
        let error = fault!("nothing was compared: there is no .rs file in tests/wrong");
        return tell_fault(error, listener);
    }

    for problem in problems.iter().filter(|problem| !has_none(problem)) {
        if let Err(error) = judge_problem(problem, request, executor, listener) {
            tell_fault(error, listener)?;
        }
        listener(Event::Closed)?;
    }
    Ok(())
}

fn judge_problem(
    problem: &Problem,
    request: &JudgeRequest,
    Executor { builder, slots, .. }: &mut Executor,
    listener: &mut Listener,
) -> Result<()> {
    let plan = Plan::new(builder, &mut slots[0], problem, request.only.as_deref())?;
    plan.require_an_answer()?;
    listener(Event::Opened { plan: &plan, warnings: &[] })?;

    let sources = problem.wrong_solutions()?;
    for (done, source) in sources.iter().enumerate() {
        listener(Event::Running { done, total: sources.len() })?;
        let Some(expected) = verdict_in_name(source) else {
            let source = relative(source);
            let error =
                fault!("the name of {source} must start with a verdict, as in wa-greedy.rs");
            tell_fault(error, listener)?;
            continue;
        };

        let purpose = Purpose::Submission { debug: request.debug };
        let build = problem.build(source, purpose, &plan.config);
        let fate = match builder.build(&mut slots[0], &build)? {
            Ok(built) => run_cases(&plan, &built.program, expected, slots)?,
            Err(error) => Fate::NotCompiled(error),
        };
        let solution = WrongSolution { file: file_name(source), expected, fate };
        listener(Event::JudgedWrong { problem, solution: &solution })?;
    }
    Ok(())
}

fn verdict_in_name(source: &Path) -> Option<Verdict> {
    let name = file_name(source);
    Verdict::from_code(name.split(|character: char| !character.is_ascii_alphabetic()).next()?)
}

fn run_cases<'a>(
    plan: &'a Plan,
    program: &Program,
    expected: Verdict,
    slots: &mut [Slot],
) -> Result<Fate<'a>> {
    let cases = &plan.data.cases;
    let mut fate = Fate::Passed;

    let work = |slot: &mut Slot, index: usize| plan.judge(slot, program, &cases[index]);
    let deliver = |index: usize, judged: Result<Outcome>| {
        let outcome = match judged {
            Ok(outcome) if outcome.verdict.is_failure() => Box::new(outcome),
            Ok(_) => return ControlFlow::Continue(()),
            Err(error) => return ControlFlow::Break(Err(error)),
        };

        let is_expected = outcome.verdict == expected;
        if is_expected || matches!(fate, Fate::Passed) {
            fate = Fate::Failed { case: &cases[index], outcome };
        }
        if is_expected {
            ControlFlow::Break(Ok(()))
        } else {
            ControlFlow::Continue(())
        }
    };

    pool::in_order(slots, cases.len(), work, deliver).unwrap_or(Ok(()))?;
    Ok(fate)
}
