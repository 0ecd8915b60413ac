//! From problems and their cases to a stream of results.
//!
//! `judge` builds what is needed, runs it, and tells each `Event` to a listener, in order. It
//! prints nothing: the listener is the text report or the JSON one.

mod checked;
mod compare;
mod found_cases;
mod helpers;
mod machine;
mod plan;
mod referee;
mod submissions;
mod text;
mod verdict;
mod wrong;

pub use checked::{Blueprint, CheckedBuild, Overflow};
pub use compare::{lines_differ, Difference, LineBreaks, Mismatch, Numbers, Spot};
pub use helpers::{Break, Checker, FailureCount, Helper, Reply, Validator, Validity};
pub use machine::require_enough_room;
pub use plan::{build_submission, Plan};
pub use referee::{limits, Referee};
pub use text::{CaseText, Text};
pub use verdict::{Evidence, FirstFailures, KeptOutput, Outcome, Recording, Verdict};
pub use wrong::{Fate, WrongSolution};

use crate::error::{fault, Error, Result};
use crate::exec::{CompileError, Warning};
use crate::workspace::{Case, Problem, Workspace};
use verdict::Ruling;

#[derive(Clone, Default)]
pub struct JudgeRequest {
    /// As the user named them. None means all.
    pub problems: Vec<String>,
    /// One case, or a folder of them.
    pub only: Option<String>,
    pub jobs: Option<usize>,
    pub debug: bool,
    /// Judge the solutions in `tests/wrong`, and not the submission.
    pub wrong: bool,
    /// Spare the second run that records a dialogue or a long output.
    pub skips_recordings: bool,
}

pub enum Event<'a> {
    /// The first event.
    Started {
        problems: usize,
    },
    Building {
        done: usize,
        total: usize,
    },
    Running {
        done: usize,
        total: usize,
    },
    /// The results that follow are this problem's, until `Closed`.
    Opened {
        plan: &'a Plan<'a>,
        warnings: &'a [Warning],
    },
    NotCompiled {
        problem: &'a Problem,
        error: &'a CompileError,
    },
    Judged {
        plan: &'a Plan<'a>,
        case: &'a Case,
        outcome: &'a Outcome,
    },
    JudgedWrong {
        problem: &'a Problem,
        solution: &'a WrongSolution<'a>,
    },
    /// Something kept a problem from being judged in full. The others are still judged.
    Fault(Error),
    Closed,
}

type Listener<'a> = dyn FnMut(Event) -> Result<()> + Send + 'a;

pub fn judge(workspace: &Workspace, request: &JudgeRequest, listener: &mut Listener) -> Result<()> {
    let found = workspace.problems(&request.problems)?;
    listener(Event::Started { problems: found.len() })?;

    let mut problems = Vec::new();
    for problem in found {
        match problem {
            Ok(problem) => problems.push(problem),
            Err(unknown) => listener(Event::Fault(unknown))?,
        }
    }

    if let Some(wanted) = request.only.as_deref().filter(|_| request.problems.is_empty()) {
        problems.retain(|problem| may_have_case(problem, wanted));
        if problems.is_empty() {
            return Err(fault!("no problem has a case `{wanted}`"));
        }
    }

    let mut executor = workspace.executor(request.jobs)?;
    if request.wrong {
        wrong::judge_all(&problems, request, &mut executor, listener)
    } else {
        submissions::judge_all(&problems, request, &mut executor, listener)
    }
}

/// A problem whose data cannot be read is kept, so that its fault is told.
fn may_have_case(problem: &Problem, wanted: &str) -> bool {
    let Ok(mut data) = problem.test_data() else { return true };
    data.select(wanted);
    !data.cases.is_empty()
}

/// A fault ends only its own problem. Any other error ends them all.
fn tell_fault(error: Error, listener: &mut Listener) -> Result<()> {
    match error {
        Error::Fault(_) => listener(Event::Fault(error)),
        other => Err(other),
    }
}
