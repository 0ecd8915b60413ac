//! Tries inputs on all jobs until one fails or the time is up.
//!
//! Trials are numbered, and each depends only on the seed and its number. The failure with the
//! lowest number wins, so a seed gives the same one at any number of jobs.

use super::brute::Need;
use super::inputs::{Candidate, Inputs, Offer, Origin};
use super::tally::Summary;
use super::tester::{Margin, Staged};
use super::{Event, Listener, Request, Tally, Tester, Trial};
use crate::error::{Error, Result};
use crate::exec::{pool, Slot};
use crate::judge::Verdict;
use crate::os;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub struct Found {
    pub trial: Trial,
    pub origin: Origin,
    /// How many inputs had been tried, with this one.
    pub number: usize,
    /// Whether it is over a limit by so little that it may pass on another run.
    pub is_close: bool,
    /// A helper's fault that ended the search for a clearer failure.
    pub fault: Option<Error>,
}

enum Tried {
    Passed(Summary),
    Failed(Summary, Box<Found>),
    /// A saved input that the validator refuses.
    Refused(String),
    /// A grown input that the brute force crashed on. Validators miss some of a problem's promises.
    Doubted,
    Nothing,
    /// This trial and all later ones have not begun.
    TimeIsUp,
}

pub fn search(
    tester: &Tester,
    slots: &mut [Slot],
    request: &Request,
    tally: &mut Tally,
    listener: &mut Listener,
) -> Result<Option<Found>> {
    let inputs = Inputs::survey(tester, &mut slots[0], request.seed)?;
    tally.start = Instant::now();
    let deadline = tally.start + request.duration;

    // Once a trial has failed, work on later ones is of no use.
    let first_failure = AtomicUsize::new(usize::MAX);
    let work = |slot: &mut Slot, index: usize| {
        let must_stop = || Instant::now() >= deadline || index > first_failure.load(Relaxed);
        let is_late = Instant::now() >= deadline && index >= inputs.least_trials();
        if is_late || index > first_failure.load(Relaxed) {
            return Ok(Tried::TimeIsUp);
        }
        let tried = match inputs.offer(slot, index, deadline, &must_stop) {
            Ok(Offer::Input(candidate)) => try_input(tester, slot, candidate),
            Ok(Offer::Refused(case)) => Ok(Tried::Refused(case)),
            Ok(Offer::Nothing) | Err(Error::Interrupted) => Ok(Tried::Nothing),
            Err(error) => Err(error),
        };
        if matches!(&tried, Ok(Tried::Failed(_, found)) if !found.is_close) {
            first_failure.fetch_min(index, Relaxed);
        }
        tried
    };

    // A failure that is close to its limit is kept only in case no clearer one turns up.
    let mut best = None;
    let mut last_progress = tally.start;
    let deliver = |_, tried| {
        match tried {
            Err(error) => return Break(Err(error)),
            Ok(Tried::TimeIsUp) => return Break(Ok(())),
            Ok(Tried::Nothing) => {}
            Ok(Tried::Refused(case)) => tally.refused_cases.push(case),
            Ok(Tried::Doubted) => tally.doubted_inputs += 1,
            Ok(Tried::Passed(summary)) => tally.add(&summary),
            Ok(Tried::Failed(summary, found)) => {
                // Now there is something to lose.
                os::catch_interrupts();
                tally.add(&summary);
                let found = best.insert(Found { number: tally.tried, ..*found });
                if !found.is_close {
                    return Break(Ok(()));
                }
            }
        }
        if os::interrupted() {
            return Break(Ok(()));
        }
        if last_progress.elapsed() >= PROGRESS_INTERVAL {
            last_progress = Instant::now();
            listener(Event::Searching(tally));
        }
        Continue(())
    };

    let ending = pool::in_order(slots, usize::MAX, work, deliver).unwrap_or(Ok(()));
    inputs.describe_reach(tally);
    match best {
        Some(found) => Ok(Some(Found { fault: ending.err(), ..found })),
        None => ending.map(|()| None),
    }
}

fn try_input(tester: &Tester, slot: &mut Slot, candidate: Candidate) -> Result<Tried> {
    let Candidate { input, origin, is_largest } = candidate;
    let was_grown = matches!(origin, Origin::Grown);
    let staged = Staged::new(slot, &input)?;
    let answer = match tester.answer(slot, &staged, Need::Passing) {
        Err(Error::Fault(_)) if was_grown => return Ok(Tried::Doubted),
        answer => answer?,
    };
    let outcome = tester.judge(slot, &staged, answer.as_deref(), Margin::None)?;

    let verdict = outcome.verdict;
    let mut is_close = false;
    if verdict.is_a_limit() {
        is_close = tester.judge(slot, &staged, None, Margin::Wide)?.verdict == Verdict::Ran;
    }

    let trial = Trial { input, answer, outcome };
    let mut summary = Summary::of(&trial);
    summary.was_grown = was_grown;
    summary.was_largest = is_largest;
    if !verdict.is_failure() {
        return Ok(Tried::Passed(summary));
    }
    Ok(Tried::Failed(summary, Box::new(Found { trial, origin, number: 0, is_close, fault: None })))
}
