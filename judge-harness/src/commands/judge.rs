//! `judge`: builds the submissions, then runs all their cases in parallel.

use super::{plan::Plan, wrong};
use crate::cli::Judge;
use crate::compile::Compiled;
use crate::error::{fault, Result};
use crate::pool;
use crate::report::{Console, Report, Status};
use crate::rig::{Rig, Slot};
use crate::text::escape;
use crate::verdict::Outcome;
use crate::workspace::{Case, Problem, Workspace};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{ops::ControlFlow, path::Path};

/// With this many, it pays to keep the next case waiting.
const MANY_CASES_A_JOB: usize = 50;

pub fn run(options: &Judge, console: Console) -> Result<Status> {
    let workspace = Workspace::find()?;
    let mut report = Report::new(console, options);
    let mut problems = Vec::new();
    for problem in workspace.problems(&options.problems)? {
        problem.map_or_else(|unknown| report.fault(unknown), |problem| problems.push(problem));
    }
    if let Some(name) = options.case.as_deref().filter(|_| options.problems.is_empty()) {
        problems.retain(|problem| !problem.cases(Some(name)).is_ok_and(|cases| cases.is_empty()));
        if problems.is_empty() {
            return Err(fault!("no problem has a case `{}`", escape(name)));
        }
    }
    let mut rig = Rig::new(&workspace, options.jobs)?;
    if options.wrong {
        wrong::judge(&problems, options, &mut rig, &mut report)?;
    } else {
        let entries = build(&problems, options, &rig, &mut report);
        judge(&entries, &mut rig, &mut report)?;
    }
    report.finish()
}

struct Entry<'a> {
    plan: Plan<'a>,
    program: Compiled,
    /// Set at a fault, which the problem's other cases would only repeat.
    abandoned: AtomicBool,
}

/// Everything is built before anything runs, so that no compiler competes with a solution.
fn build<'a>(
    problems: &'a [Problem],
    options: &Judge,
    rig: &Rig,
    report: &mut Report,
) -> Vec<Entry<'a>> {
    let compiler = &rig.compiler;
    let build_one = |problem: &'a Problem| {
        let plan = Plan::new(problem, options.case.as_deref(), compiler)?;
        let program =
            compiler.compile(&problem.submission(), plan.referee.config.edition, options.debug)?;
        Ok(Entry { plan, program, abandoned: AtomicBool::new(false) })
    };
    let progress =
        |done| report.console.progress(|| format!("building: {done} of {} done", problems.len()));
    let built: Vec<Result<_>> = pool::map(rig.slots.len(), problems, build_one, progress);
    built.into_iter().filter_map(|entry| entry.map_err(|error| report.fault(error)).ok()).collect()
}

enum Step<'a> {
    Open(&'a Entry<'a>),
    Run(&'a Entry<'a>, &'a Case, &'a Path),
}

fn judge(entries: &[Entry], rig: &mut Rig, report: &mut Report) -> Result<()> {
    // One list for all problems keeps every core busy.
    let mut steps = Vec::new();
    for entry in entries {
        steps.push(Step::Open(entry));
        if let Ok(program) = &entry.program {
            steps.extend(entry.plan.cases.iter().map(|case| Step::Run(entry, case, program)));
        }
    }
    let work = |slot: &mut Slot, index: usize| match steps[index] {
        Step::Run(entry, case, program) if !entry.abandoned.load(Relaxed) => {
            Some(entry.plan.judge(slot, program, case))
        }
        _ => None,
    };
    let total = steps.len() - entries.len();
    if total > MANY_CASES_A_JOB * rig.slots.len() {
        rig.queue_ahead();
    }
    let mut done = 0;
    let deliver = |index: usize, outcome| {
        let told = match (&steps[index], outcome) {
            (Step::Open(entry), _) => open(entry, report),
            (Step::Run(entry, case, _), outcome) => {
                done += 1;
                tell(entry, case, outcome, report)
            }
        };
        report.console.progress(|| format!("judging: {done} of {total} done"));
        told.map_or_else(ControlFlow::Break, ControlFlow::Continue)
    };
    pool::in_order(&mut rig.slots, steps.len(), work, deliver).map_or(Ok(()), Err)
}

fn open(Entry { plan, program, .. }: &Entry, report: &mut Report) -> Result<()> {
    report.problem(plan.problem, &plan.referee, &plan.cases)?;
    if let Err(error) = plan.require_an_answer() {
        report.fault(error);
    }
    match program {
        Ok(_) => Ok(()),
        Err(diagnostics) => report.compile_error(plan.problem, diagnostics),
    }
}

fn tell(
    entry: &Entry,
    case: &Case,
    outcome: Option<Result<Outcome>>,
    report: &mut Report,
) -> Result<()> {
    match outcome.filter(|_| !entry.abandoned.load(Relaxed)) {
        None => {}
        Some(Ok(outcome)) => report.case(entry.plan.problem, case, &outcome)?,
        Some(Err(error)) => {
            entry.abandoned.store(true, Relaxed);
            report.fault(error);
        }
    }
    Ok(())
}
