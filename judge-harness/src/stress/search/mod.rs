//! Tries inputs on all jobs until one fails or the time is up.
//!
//! In each turn, `lanes` names a source, the source makes an input, the oracle examines it, and the
//! `tally` hears how it went. An input that has passed is not run again. A TLE or MLE is
//! run again with wider limits.
//!
//! An input's random numbers come from the seed and from its source's own count. Large and grown
//! inputs also depend on how long the programs took. If several jobs find a failure at the same
//! time, the clearest is reported, and of equally clear ones the earliest.

pub mod event;
pub mod extent;
pub mod finding;
mod lanes;
pub mod tally;

use crate::error::{Error, Result};
use crate::exec::pool::lock;
use crate::exec::{pool, Slot};
use crate::judge::Verdict;
use crate::os;
use crate::random::fingerprint;
use crate::stress::input::{Input, Origin};
use crate::stress::oracle::{Examined, Judgement, Margin, Oracle};
use crate::stress::sources::source::{Lane, Turn};
use crate::stress::sources::Sources;
use crate::stress::StressRequest;
use event::{StressEvent, StressListener};
use finding::{Finding, Findings, Standing, TurnResult};
use lanes::Lanes;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use tally::{Skipped, Tally};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// A search, which can go on after a finding that turns out to be harmless.
pub struct Search<'a> {
    oracle: &'a Oracle<'a>,
    sources: &'a Sources<'a>,
    state: Mutex<State<'a>>,
}

struct State<'a> {
    lanes: Lanes<'a>,
    tally: Tally,
    findings: Findings,
    /// The first fault of a helper or of the machine.
    fault: Option<(Turn, Error)>,
}

impl State<'_> {
    /// The turn that ends the search.
    fn last_turn(&self) -> Option<Turn> {
        let of_fault = self.fault.as_ref().map(|&(turn, _)| turn);
        self.findings.first(Standing::Clear).into_iter().chain(of_fault).min()
    }
}

impl<'a> Search<'a> {
    pub fn new(
        oracle: &'a Oracle<'a>,
        sources: &'a Sources<'a>,
        request: &StressRequest,
        jobs: usize,
    ) -> Search<'a> {
        let lanes = Lanes::new(sources, request.seed, request.allowance, jobs);
        let state =
            State { lanes, tally: Tally::default(), findings: Findings::default(), fault: None };
        Search { oracle, sources, state: Mutex::new(state) }
    }

    /// `None` when the time is up.
    pub fn next_finding(
        &self,
        slots: &mut [Slot],
        listener: &mut StressListener,
    ) -> Result<Option<Finding>> {
        let listener = Mutex::new((listener, Instant::now()));
        let jobs = vec![(); slots.len()];
        let work = |slot: &mut Slot, _: &()| {
            while let Some(turn) = self.begin_turn() {
                let start = Instant::now();
                let result = self.take(slot, turn).unwrap_or_else(TurnResult::CutShort);
                self.end_turn(turn, start.elapsed(), result);

                let (listener, last_told) = &mut *lock(&listener);
                if last_told.elapsed() >= PROGRESS_INTERVAL {
                    *last_told = Instant::now();
                    let State { lanes, tally, .. } = &*lock(&self.state);
                    listener(StressEvent::Searching { tally, elapsed: lanes.elapsed() });
                }
            }
        };
        pool::map(slots, &jobs, work, |_| {});
        self.take_best_finding()
    }

    /// Its tally, and how many planned inputs of each lane the time did not allow.
    pub fn end(self) -> (Tally, Vec<(Lane, usize)>) {
        let State { lanes, tally, .. } = self.state.into_inner().expect("no job panics");
        let mut missing = Lane::ALL.map(|lane| (lane, lanes.missing(lane))).to_vec();
        missing.retain(|&(_, count)| count > 0);
        (tally, missing)
    }

    fn take_best_finding(&self) -> Result<Option<Finding>> {
        let mut state = lock(&self.state);
        let best = state.findings.take_best();
        if state.findings.first(Standing::OnlyOverflow).is_none() {
            state.lanes.excusing_since = None;
        }
        match (best, state.fault.take()) {
            (Some(best), Some((turn, fault))) if outweighs(turn, &best) => Err(fault),
            (Some(best), fault) => {
                Ok(Some(Finding { fault: fault.map(|(_, fault)| fault), ..best }))
            }
            (None, Some((_, fault))) => Err(fault),
            (None, None) if os::interrupted() => Err(Error::Interrupted),
            (None, None) => Ok(None),
        }
    }

    fn begin_turn(&self) -> Option<Turn> {
        let mut state = lock(&self.state);
        if state.last_turn().is_some() || os::interrupted() {
            return None;
        }
        state.lanes.begin_turn()
    }

    /// Whether an earlier turn has ended the search. A given input would not come again.
    fn is_overtaken(&self, turn: Turn) -> bool {
        turn.lane != Lane::Given && lock(&self.state).last_turn().is_some_and(|last| last < turn)
    }

    fn take(&self, slot: &mut Slot, turn: Turn) -> Result<TurnResult> {
        let must_stop = || self.is_overtaken(turn) || lock(&self.state).lanes.is_over(turn.lane);
        let Some(input) = self.sources.all[turn.source].make(slot, turn, &must_stop)? else {
            return Ok(TurnResult::NoValidInput);
        };
        if self.is_overtaken(turn) {
            return Err(Error::Interrupted);
        }
        let print = fingerprint(&input.text);
        if self.is_needless(print, &input) {
            return Ok(TurnResult::Passed);
        }

        let judgement = match self.oracle.examine(slot, &input)? {
            Examined::Judged(judgement) => *judgement,
            Examined::NotValid(cause) => {
                skip_or_blame(&mut lock(&self.state).tally.skipped, turn, &input, cause)?;
                return Ok(TurnResult::NoValidInput);
            }
        };
        if let Some(generator) = input.generator() {
            generator.hear_of_a_valid_input();
        }
        lock(&self.state).tally.add(print, &input, &judgement);
        if !judgement.is_failure() {
            return Ok(TurnResult::Passed);
        }

        let standing = self.standing(slot, turn.lane, &input, &judgement)?;
        Ok(TurnResult::Failed(Box::new(Finding { input, judgement, standing, turn, fault: None })))
    }

    fn is_needless(&self, fingerprint: u64, input: &Input) -> bool {
        let mut state = lock(&self.state);
        match input.saved_answer() {
            // One saved case that fails is enough, and each may cost the whole time limit.
            Some(_) => state.findings.first(Standing::Known).is_some(),
            None => input.crash.is_none() && state.tally.count_if_repeated(fingerprint, input),
        }
    }

    fn standing(
        &self,
        slot: &mut Slot,
        lane: Lane,
        input: &Input,
        judgement: &Judgement,
    ) -> Result<Standing> {
        if input.saved_answer().is_some() {
            return Ok(Standing::Known);
        }
        // An ordinary run of Python's `random` keeps no rolls that could be shrunk.
        let is_python = input.generator().is_some_and(|generator| generator.rolls_with_random);
        if lane == Lane::Chance && is_python && !judgement.outcome.verdict.is_a_limit() {
            return Ok(Standing::Unsteered);
        }
        if judgement.overflow().is_some() {
            return Ok(Standing::OnlyOverflow);
        }
        if !judgement.outcome.verdict.is_a_limit() {
            return Ok(Standing::Clear);
        }
        Ok(match self.oracle.judge(slot, &input.text, None, Margin::Wide)?.verdict {
            Verdict::Ran | Verdict::Accepted => Standing::Close,
            _ => Standing::Clear,
        })
    }

    fn end_turn(&self, turn: Turn, spent: Duration, result: TurnResult) {
        let mut state = lock(&self.state);
        state.lanes.end_turn(turn, spent, &result);

        match result {
            TurnResult::NoValidInput
                if turn.lane == Lane::Large && state.lanes.is_planned(turn) =>
            {
                state.tally.skipped.rows += 1
            }
            TurnResult::NoValidInput
            | TurnResult::Passed
            | TurnResult::CutShort(Error::Interrupted) => {}
            TurnResult::Failed(finding) => {
                // Now there is something to lose.
                os::catch_interrupts();
                if finding.standing == Standing::OnlyOverflow {
                    state.lanes.excusing_since.get_or_insert_with(Instant::now);
                }
                if finding.standing == Standing::Unsteered {
                    state.lanes.end_on_time();
                }
                state.findings.add(*finding);
            }
            TurnResult::CutShort(fault) => {
                if state.fault.as_ref().map_or(true, |&(first, _)| turn < first) {
                    state.fault = Some((turn, fault));
                }
            }
        }
    }
}

/// An input that is not valid ends the search only if a generator printed it by itself. Extreme rolls may
/// break its promises, and a setter's generator need not suit our way of calling it.
fn skip_or_blame(skipped: &mut Skipped, turn: Turn, input: &Input, cause: Error) -> Result<()> {
    // With the real limits, a generator may need more time than a helper has. Steering still gets inputs from it.
    let is_too_large = turn.lane == Lane::Chance
        && input.crash.as_ref().is_some_and(|run| run.ending.is_over_a_limit());
    match &input.origin {
        Origin::Saved { case, .. } => skipped.cases.push(case.name.clone()),
        Origin::Listed { arguments, .. } => skipped.calls.add(format!(
            "{}, with the arguments `{}`",
            cause.summary(),
            arguments.join(" ")
        )),
        Origin::Generated { is_steered: true, .. } => skipped.steered_runs.add(cause.summary()),
        Origin::Generated { .. } if is_too_large => skipped.calls.add(cause.summary()),
        Origin::Generated { recipe, .. } => {
            return Err(cause.quoting("argument", recipe.seed.to_string()))
        }
        Origin::Grown { .. } | Origin::Shrunk => return Err(cause),
    }
    Ok(())
}

/// Whether the fault is reported in place of the finding. Of a fault and a clear finding, the earlier counts.
/// An overflow gives way, since the fault has kept the small inputs from showing that it is on purpose.
fn outweighs(fault: Turn, finding: &Finding) -> bool {
    finding.standing == Standing::OnlyOverflow
        || (finding.standing == Standing::Clear && fault < finding.turn)
}
