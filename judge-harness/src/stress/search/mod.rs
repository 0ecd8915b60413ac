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
pub mod finding;
mod lanes;
pub mod tally;

use crate::error::{Error, Result};
use crate::exec::pool::lock;
use crate::exec::{pool, Slot};
use crate::judge::Verdict;
use crate::os;
use crate::random::{fingerprint, Random};
use crate::stress::input::Input;
use crate::stress::oracle::{Judgement, Margin, Oracle, Refusal};
use crate::stress::sources::source::{Lane, Request, Shortfall, Turn};
use crate::stress::sources::Sources;
use crate::stress::Allowance;
use event::{StressEvent, StressListener};
use finding::{Finding, Findings, Standing};
use lanes::{Lanes, Yield};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use tally::Tally;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// A search, which can go on after a finding that turns out to be harmless.
pub struct Search<'a> {
    oracle: &'a Oracle<'a>,
    sources: &'a Sources<'a>,
    seed: u64,
    state: Mutex<State<'a>>,
}

struct State<'a> {
    lanes: Lanes<'a>,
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

struct Progress<'a, 'b> {
    tally: &'a mut Tally,
    listener: &'a mut StressListener<'b>,
    last_told: Instant,
}

/// What came of one turn.
enum Taken {
    NoInput,
    Passed,
    Failed(Box<Finding>),
}

impl<'a> Search<'a> {
    pub fn new(
        oracle: &'a Oracle<'a>,
        sources: &'a Sources<'a>,
        seed: u64,
        allowance: Allowance,
        jobs: usize,
    ) -> Search<'a> {
        let lanes = Lanes::new(sources, allowance, jobs);
        let state = Mutex::new(State { lanes, findings: Findings::default(), fault: None });
        Search { oracle, sources, seed, state }
    }

    pub fn run(
        &self,
        slots: &mut [Slot],
        tally: &mut Tally,
        listener: &mut StressListener,
    ) -> Result<Option<Finding>> {
        let progress = Mutex::new(Progress { tally, listener, last_told: Instant::now() });
        let jobs = vec![(); slots.len()];
        let work = |slot: &mut Slot, _: &()| {
            while let Some(turn) = self.begin_turn() {
                let start = Instant::now();
                let taken = self.take(slot, turn, &progress);
                self.end_turn(turn, start.elapsed(), taken);
                self.tell(&mut lock(&progress));
            }
        };
        pool::map(slots, &jobs, work, |_| {});

        let tally = progress.into_inner().expect("no job panics").tally;
        let mut state = lock(&self.state);
        tally.elapsed = state.lanes.elapsed();
        tally.missing = Lane::ALL.map(|lane| (lane, state.lanes.missing(lane))).to_vec();
        tally.missing.retain(|&(_, count)| count > 0);
        tally.shortfalls = vec![Shortfall::RefusedRows(state.lanes.refused_rows())];

        let best = state.findings.take_best();
        if state.findings.first(Standing::OnlyOverflow).is_none() {
            state.lanes.in_doubt_since = None;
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

    fn take(&self, slot: &mut Slot, turn: Turn, progress: &Mutex<Progress>) -> Result<Taken> {
        let source = &self.sources.all[turn.source];
        let mut request = Request {
            lane: turn.lane,
            number: turn.round,
            random: Random(fingerprint((self.seed, turn.source, turn.lane, turn.round))),
            must_stop: &|| self.is_overtaken(turn) || lock(&self.state).lanes.is_over(turn.lane),
        };
        let Some(input) = source.make(slot, &mut request)? else { return Ok(Taken::NoInput) };
        if self.is_overtaken(turn) {
            return Err(Error::Interrupted);
        }

        let print = fingerprint(&input.text);
        let is_needless = match input.saved_answer() {
            // One saved case that fails is enough, and each may cost the whole time limit.
            Some(_) => lock(&self.state).findings.first(Standing::Known).is_some(),
            None => input.crash.is_none() && lock(progress).tally.count_if_repeated(print, &input),
        };
        if is_needless {
            return Ok(Taken::Passed);
        }

        let sets_a_record = lock(progress).tally.compared.is_exceeded_by(&input);
        let examined = self.oracle.examine(slot, &input, sets_a_record)?;
        input.generator().iter().for_each(|generator| generator.count_input(examined.is_ok()));
        let judgement = match examined {
            Ok(judgement) => judgement,
            Err(Refusal(cause)) => {
                lock(progress).tally.add_refused(&input, cause)?;
                return Ok(Taken::NoInput);
            }
        };
        lock(progress).tally.add(print, &input, &judgement);
        if !judgement.is_failure() {
            return Ok(Taken::Passed);
        }

        let standing = self.standing(slot, turn.lane, &input, &judgement)?;
        Ok(Taken::Failed(Box::new(Finding { input, judgement, standing, turn, fault: None })))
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
        let lacks_rolls = input.generator().is_some_and(|generator| generator.rolls_with_random);
        if lane == Lane::Chance && lacks_rolls && !judgement.outcome.verdict.is_a_limit() {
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

    fn end_turn(&self, turn: Turn, spent: Duration, taken: Result<Taken>) {
        let mut state = lock(&self.state);
        let result = match taken {
            Ok(Taken::Passed | Taken::Failed(_)) => Yield::Input,
            Ok(Taken::NoInput) => Yield::NoValidInput,
            Err(_) => Yield::CutShort,
        };
        state.lanes.end_turn(turn, spent, result);

        match taken {
            Ok(Taken::NoInput | Taken::Passed) | Err(Error::Interrupted) => {}
            Ok(Taken::Failed(finding)) => {
                // Now there is something to lose.
                os::catch_interrupts();
                if finding.standing == Standing::OnlyOverflow {
                    state.lanes.in_doubt_since.get_or_insert_with(Instant::now);
                }
                if finding.standing == Standing::Unsteered {
                    state.lanes.end_on_time();
                }
                state.findings.add(*finding);
            }
            Err(fault) => {
                if state.fault.as_ref().map_or(true, |&(first, _)| turn < first) {
                    state.fault = Some((turn, fault));
                }
            }
        }
    }

    fn tell(&self, progress: &mut Progress) {
        if progress.last_told.elapsed() >= PROGRESS_INTERVAL {
            progress.last_told = Instant::now();
            progress.tally.elapsed = lock(&self.state).lanes.elapsed();
            (progress.listener)(StressEvent::Searching(progress.tally));
        }
    }
}

/// A fault ends the search, so it leaves a doubt unsettled.
fn outweighs(fault: Turn, finding: &Finding) -> bool {
    finding.standing == Standing::OnlyOverflow
        || finding.standing == Standing::Clear && fault < finding.turn
}
