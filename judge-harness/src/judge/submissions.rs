//! Builds the submissions, then runs all their cases in parallel.

use super::found_cases::{remaining_overflow, require_no_contradiction};
use super::{
    build_submission, tell_fault, Event, Evidence, FirstFailures, JudgeRequest, Listener, Outcome,
    Plan, Verdict,
};
use crate::error::{Error, Result};
use crate::exec::{pool, Builder, Compiled, Executor, Slot};
use crate::workspace::{Case, Problem};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Mutex;

struct Submission<'a> {
    plan: Plan<'a>,
    built: Compiled,
    /// Set at a fault, which the problem's other cases would only repeat.
    abandoned: AtomicBool,
    /// Whether some case got more than RAN.
    has_verdict: AtomicBool,
    first_failures: Mutex<FirstFailures>,
}

/// One list of these for all problems keeps every core busy.
enum Task<'a> {
    Open(&'a Submission<'a>),
    Run(&'a Submission<'a>, &'a Case),
    Close(&'a Submission<'a>),
}

pub fn judge_all(
    problems: &[Problem],
    request: &JudgeRequest,
    executor: &mut Executor,
    listener: &mut Listener,
) -> Result<()> {
    // Everything is built before anything runs, so that no compiler competes with a solution.
    let mut submissions = Vec::new();
    for built in build_all(problems, request, executor, listener) {
        match built {
            Ok(submission) => submissions.push(submission),
            Err(error) => tell_fault(error, listener)?,
        }
    }

    let mut tasks = Vec::new();
    for submission in &submissions {
        tasks.push(Task::Open(submission));
        if submission.built.is_ok() {
            tasks.extend(submission.plan.data.cases.iter().map(|case| Task::Run(submission, case)));
        }
        tasks.push(Task::Close(submission));
    }

    let total = tasks.len() - 2 * submissions.len();
    let mut done = 0;
    let work =
        |slot: &mut Slot, index: usize| run(&executor.builder, slot, &tasks[index], index, request);
    let deliver = |index: usize, outcome| {
        if matches!(tasks[index], Task::Run(..)) {
            done += 1;
        }
        let told = tell(&tasks[index], outcome, listener);
        match told.and_then(|()| listener(Event::Running { done, total })) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => ControlFlow::Break(error),
        }
    };

    match pool::in_order(&mut executor.slots, tasks.len(), work, deliver) {
        Some(error) => Err(error),
        None => Ok(()),
    }
}

fn build_all<'a>(
    problems: &'a [Problem],
    request: &JudgeRequest,
    executor: &mut Executor,
    listener: &mut Listener,
) -> Vec<Result<Submission<'a>>> {
    let builder = &executor.builder;
    let build = |slot: &mut Slot, problem: &'a Problem| {
        let plan = Plan::new(builder, slot, problem, request.only.as_deref())?;
        let built = build_submission(builder, slot, problem, &plan.config, request.debug)?;
        Ok(Submission {
            plan,
            built,
            abandoned: AtomicBool::new(false),
            has_verdict: AtomicBool::new(false),
            first_failures: Mutex::default(),
        })
    };
    let progress = |done| {
        let _ = listener(Event::Building { done, total: problems.len() });
    };
    pool::map(&mut executor.slots, problems, build, progress)
}

/// What a worker made of a task.
enum Done {
    /// The task is no case, or its problem has been abandoned.
    Nothing,
    Judged(Box<Outcome>),
    Fault(Error),
}

fn run(
    builder: &Builder,
    slot: &mut Slot,
    task: &Task,
    number: usize,
    request: &JudgeRequest,
) -> Done {
    let Task::Run(submission, case) = task else { return Done::Nothing };
    let Ok(built) = &submission.built else { return Done::Nothing };
    if submission.abandoned.load(Relaxed) {
        return Done::Nothing;
    }

    let judged = submission.plan.judge(slot, &built.program, case).and_then(|mut outcome| {
        if outcome.verdict == Verdict::Ran {
            if let Some(overflow) =
                remaining_overflow(builder, slot, &submission.plan, built, case)?
            {
                outcome.verdict = Verdict::WrongAnswer;
                outcome.evidence = Evidence::Overflow(overflow);
            }
        }

        let verdict = outcome.verdict;
        if verdict.is_failure() && case.is_found() {
            require_no_contradiction(builder, slot, &submission.plan, case, verdict)?;
        }
        // A recording takes a second run, so only a failure that will be explained gets one.
        let is_explained =
            verdict.is_failure() && pool::lock(&submission.first_failures).add(verdict, number);
        let has_more_to_show =
            verdict != Verdict::Accepted || submission.plan.referee.is_interactive();
        let is_chosen = request.only.is_some() && has_more_to_show;
        if !request.skips_recordings && (is_explained || is_chosen) {
            submission.plan.record(slot, &built.program, case, &mut outcome)?;
        }
        Ok(outcome)
    });
    match judged {
        Ok(mut outcome) => {
            // Only a chosen case shows all its stderr.
            if request.only.is_none() {
                outcome.run.stderr.forget_all_but_tail();
            }
            if outcome.verdict == Verdict::Accepted {
                outcome.output = Vec::new();
            }
            Done::Judged(Box::new(outcome))
        }
        Err(error) => Done::Fault(error),
    }
}

fn tell(task: &Task, done: Done, listener: &mut Listener) -> Result<()> {
    match task {
        Task::Open(submission) => open(submission, listener),
        Task::Run(submission, _) if submission.abandoned.load(Relaxed) => Ok(()),
        Task::Run(submission, case) => match done {
            Done::Nothing => Ok(()),
            Done::Judged(outcome) => {
                submission.has_verdict.fetch_or(outcome.verdict != Verdict::Ran, Relaxed);
                listener(Event::Judged { plan: &submission.plan, case, outcome: &outcome })
            }
            Done::Fault(error) => {
                submission.abandoned.store(true, Relaxed);
                tell_fault(error, listener)
            }
        },
        Task::Close(submission) => close(submission, listener),
    }
}

fn open(Submission { plan, built, .. }: &Submission, listener: &mut Listener) -> Result<()> {
    match built {
        Ok(built) => listener(Event::Opened { plan, warnings: &built.warnings }),
        Err(error) => {
            listener(Event::Opened { plan, warnings: &[] })?;
            listener(Event::NotCompiled { problem: plan.problem, error })
        }
    }
}

fn close(submission: &Submission, listener: &mut Listener) -> Result<()> {
    // A crash or a broken limit is a result even with no answer to compare.
    let has_run_all = submission.built.is_ok() && !submission.abandoned.load(Relaxed);
    if has_run_all && !submission.has_verdict.load(Relaxed) {
        tell_fault(submission.plan.nothing_compared(), listener)?;
    }
    listener(Event::Closed)
}
