//! Tries inputs on all jobs until one fails or the time is up.
//!
//! A *turn* tries one input. The time is shared between three *lanes* of turns, so that none can
//! starve another. *Small* inputs, which the brute force can mostly answer, get at least half of the
//! time. The rest goes to the *given* inputs (saved ones and listed calls), and then to *large* ones.
//! When the time is up, a lane that lacks its basics goes on, up to the request's `longest`. Those are
//! 300 small inputs, the schedule's chief shapes for dice, and its whole sweep for a grown input.
//!
//! A failure counts only if the validator accepts its input. A TLE or MLE is run again with wider
//! limits. If it then passes it is *close*, and the search goes on for a *clear* one.
//!
//! A turn's random numbers come from the seed, its lane and its number. Large and grown inputs also
//! depend on how long the programs took. Of the failures that are found at the same time, a clear one
//! wins over one that is close to its limit, and then the first in the first lane.

use super::input::{Candidate, Offer, Origin};
use super::oracle::{Margin, Staged};
use super::sources::Inputs;
use super::variant::schedule::Hardness;
use super::{Oracle, StressEvent, StressListener, StressRequest, Tally, Trial};
use crate::error::{Error, Result};
use crate::exec::pool::lock;
use crate::exec::{pool, Slot};
use crate::judge::Verdict;
use crate::os;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// A failure on a small input is quicker to shrink, so those get a start of this many turns,
const OPENING_TURNS: usize = 80;
/// or of this long.
const OPENING_TIME: Duration = Duration::from_millis(400);
const WITNESS_TIME: Duration = Duration::from_secs(1);
/// A pass should rest on at least this many small and medium inputs.
pub const ENOUGH_SMALL_INPUTS: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    /// The saved inputs that have no answer, and the generators' fixed calls.
    Given,
    Small,
    Large,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    pub lane: Lane,
    /// From 0, in its lane.
    pub number: usize,
}

pub struct Found {
    pub trial: Trial,
    pub origin: Origin,
    pub turn: Turn,
    /// Whether it is over a limit by so little that it may pass on another run.
    pub is_close: bool,
    /// A helper's fault that ended the search for a clearer failure.
    pub fault: Option<Error>,
}

/// A search, which can go on after a finding that turns out to be harmless.
pub struct Search<'a> {
    pub inputs: Inputs<'a>,
    oracle: &'a Oracle<'a>,
    request: &'a StressRequest,
    start: Instant,
    lanes: Mutex<Lanes>,
}

/// What is kept for each lane.
#[derive(Clone, Copy, Default)]
struct Traffic {
    turns: usize,
    /// Some turns give no input.
    inputs: usize,
    running: usize,
    spent: Duration,
}

#[derive(Default)]
struct Lanes {
    traffic: [Traffic; 3],
    /// The turn that ends the search, by a clear failure or a fault.
    last_turn: Option<Turn>,
    /// How many large turns had begun when the last of the chief shapes was asked for.
    chief_turns: Option<usize>,
    /// Failures that have not been handed on. They count if a better one turns out to be harmless.
    found: Vec<Found>,
}

impl Lanes {
    /// A failure that is close to its limit is kept only in case no clearer one turns up.
    fn take_best(&mut self) -> Option<Found> {
        let rank = |&index: &usize| (self.found[index].is_close, self.found[index].turn);
        let best = (0..self.found.len()).min_by_key(rank)?;
        Some(self.found.swap_remove(best))
    }

    fn resume(&mut self) {
        let clear = self.found.iter().filter(|found| !found.is_close);
        self.last_turn = clear.map(|found| found.turn).min();
    }
}

/// What the jobs have come to so far.
struct Results<'a, 'b> {
    tally: &'a mut Tally,
    listener: &'a mut StressListener<'b>,
    last_progress: Instant,
    fault: Option<(Turn, Error)>,
}

impl<'a> Search<'a> {
    pub fn new(
        oracle: &'a Oracle<'a>,
        slot: &mut Slot,
        request: &'a StressRequest,
    ) -> Result<Search<'a>> {
        let inputs = Inputs::survey(oracle, slot, request.seed)?;
        let lanes =
            Lanes { chief_turns: inputs.has_made_chief_shapes().then_some(0), ..Lanes::default() };
        Ok(Search { inputs, oracle, request, start: Instant::now(), lanes: Mutex::new(lanes) })
    }

    pub fn run(
        &self,
        slots: &mut [Slot],
        tally: &mut Tally,
        listener: &mut StressListener,
    ) -> Result<Option<Found>> {
        lock(&self.lanes).resume();
        let last_progress = Instant::now();
        let results = Mutex::new(Results { tally, listener, last_progress, fault: None });

        let jobs = vec![(); slots.len()];
        let work = |slot: &mut Slot, _: &()| {
            while let Some(turn) = self.next_turn(jobs.len()) {
                let start = Instant::now();
                let taken = self.take(slot, turn, &results);
                self.end_turn(turn, start.elapsed(), taken, &results);
            }
        };
        pool::map(slots, &jobs, work, |_| {});

        let Results { tally, fault, .. } = results.into_inner().expect("no job panics");
        let mut lanes = lock(&self.lanes);
        tally.elapsed = self.start.elapsed();
        tally.lacks_chief_shapes = self.lacks_large(&lanes);
        tally.lacks_small_inputs = self.lacks_small(&lanes);

        match (lanes.take_best(), fault) {
            (Some(found), Some((turn, fault))) if turn < found.turn && !found.is_close => {
                Err(fault)
            }
            (Some(found), fault) => {
                Ok(Some(Found { fault: fault.map(|(_, fault)| fault), ..found }))
            }
            (None, Some((_, fault))) => Err(fault),
            (None, None) if os::interrupted() => Err(Error::Interrupted),
            (None, None) => Ok(None),
        }
    }

    /// An overflow may be found before any answer has been compared. Then nothing could show that
    /// its line wraps on purpose, so this takes the opening turns that are still missing.
    pub fn gather_witnesses(&self, slot: &mut Slot, tally: &mut Tally) {
        let start = Instant::now();
        let must_stop = || start.elapsed() >= WITNESS_TIME || os::interrupted();
        let taken = lock(&self.lanes).traffic[Lane::Small as usize].inputs;

        for turn in (taken..OPENING_TURNS).take_while(|_| !must_stop()) {
            let Ok(Offer::Input(given)) = self.inputs.small(slot, turn, &must_stop) else {
                continue;
            };
            let examined = self.oracle.examine(slot, given.input, given.priority);
            let Some(trial) = examined.ok().filter(|trial| !trial.is_failure()) else { continue };

            // If the search goes on, it starts at the first turn that has not passed here.
            let small = &mut lock(&self.lanes).traffic[Lane::Small as usize];
            if small.turns == turn {
                small.turns += 1;
                small.inputs += 1;
                tally.add(&trial, matches!(given.origin, Origin::Grown));
            }
        }
    }

    fn next_turn(&self, jobs: usize) -> Option<Turn> {
        let mut lanes = lock(&self.lanes);
        if lanes.last_turn.is_some() || os::interrupted() {
            return None;
        }
        let lane = self.choose_lane(&lanes, jobs)?;
        let traffic = &mut lanes.traffic[lane as usize];
        traffic.turns += 1;
        traffic.running += 1;
        Some(Turn { lane, number: traffic.turns - 1 })
    }

    fn choose_lane(&self, lanes: &Lanes, jobs: usize) -> Option<Lane> {
        let [given, small, large] = lanes.traffic;
        let elapsed = self.start.elapsed();
        let has_given = given.turns < self.inputs.given_count();
        let heavy = if has_given { Lane::Given } else { Lane::Large };

        let mut wants_small = self.inputs.has_small();
        let mut wants_heavy = has_given || self.inputs.has_large();
        if elapsed >= self.request.longest {
            // However short the time is, every saved input is tried, or else one other.
            let is_first = given.turns + small.turns == 0;
            wants_heavy = given.turns < self.inputs.saved_count() || is_first && has_given;
            wants_small &= is_first && !has_given;
        } else if elapsed >= self.request.duration {
            wants_heavy &= self.lacks_large(lanes);
            wants_small &= self.lacks_small(lanes);
        }
        if !wants_small || !wants_heavy {
            return wants_small.then_some(Lane::Small).or(wants_heavy.then_some(heavy));
        }

        let is_opening = elapsed < OPENING_TIME && small.turns < OPENING_TURNS;
        let has_room = given.running + large.running < (jobs / 2).max(1);
        let is_behind = given.spent + large.spent <= small.spent;
        let is_heavy_due = if is_opening { has_given } else { has_room && is_behind };
        Some(if is_heavy_due { heavy } else { Lane::Small })
    }

    fn lacks_large(&self, lanes: &Lanes) -> bool {
        lanes.chief_turns.is_none()
            || lanes.traffic[Lane::Given as usize].turns < self.inputs.given_count()
    }

    fn lacks_small(&self, lanes: &Lanes) -> bool {
        self.inputs.has_small() && lanes.traffic[Lane::Small as usize].inputs < ENOUGH_SMALL_INPUTS
    }

    /// Long work is given up when the time is over, or an earlier turn has ended the search.
    fn must_stop(&self, turn: Turn) -> bool {
        let lanes = lock(&self.lanes);
        let is_needed = match turn.lane {
            Lane::Large => lanes.chief_turns.map_or(true, |chief| turn.number < chief),
            _ => self.lacks_small(&lanes),
        };
        let allowed = if is_needed { self.request.longest } else { self.request.duration };
        self.start.elapsed() >= allowed || lanes.last_turn.is_some_and(|last| last < turn)
    }

    fn take(&self, slot: &mut Slot, turn: Turn, results: &Mutex<Results>) -> Result<Option<Found>> {
        let must_stop = || self.must_stop(turn);
        let offer = match turn.lane {
            Lane::Given => self.inputs.given(slot, turn.number)?,
            Lane::Small => self.inputs.small(slot, turn.number, &must_stop)?,
            Lane::Large => self.inputs.large(slot, turn.number, &must_stop)?,
        };
        let Candidate { input, origin, is_validated, priority, asked_by } = match offer {
            Offer::Input(candidate) => candidate,
            Offer::Refused(case) => {
                lock(results).tally.refused_cases.push(case);
                return Ok(None);
            }
            Offer::Nothing => return Ok(None),
        };

        // A given input would not come again if the search goes on.
        let is_overtaken = lock(&self.lanes).last_turn.is_some_and(|last| last < turn);
        if is_overtaken && turn.lane != Lane::Given {
            return Err(Error::Interrupted);
        }

        let unvalidated = (!is_validated).then(|| input.clone());
        let examined = self.oracle.examine(slot, input, priority);
        let is_trouble = examined.as_ref().map_or(true, Trial::is_failure);
        if let Some(input) = unvalidated.filter(|_| is_trouble) {
            self.inputs.require_valid(slot, &origin, &input)?;
        }

        let trial = examined?;
        if let Some((schedule, variant)) = asked_by {
            schedule.hear(variant, Hardness::of(&trial));
        }
        lock(&self.lanes).traffic[turn.lane as usize].inputs += 1;
        lock(results).tally.add(&trial, matches!(origin, Origin::Grown));
        if !trial.is_failure() {
            return Ok(None);
        }

        let mut is_close = false;
        if trial.outcome.verdict.is_a_limit() {
            let input = Staged::new(&trial.input);
            let with_room = self.oracle.judge(slot, &input, None, Margin::Wide)?;
            is_close = matches!(with_room.verdict, Verdict::Ran | Verdict::Accepted);
        }
        Ok(Some(Found { trial, origin, turn, is_close, fault: None }))
    }

    fn end_turn(
        &self,
        turn: Turn,
        spent: Duration,
        taken: Result<Option<Found>>,
        results: &Mutex<Results>,
    ) {
        let mut results = lock(results);
        let mut lanes = lock(&self.lanes);
        lanes.traffic[turn.lane as usize].running -= 1;
        lanes.traffic[turn.lane as usize].spent += spent;

        let mut is_last = false;
        match taken {
            Ok(None) if turn.lane == Lane::Large && self.inputs.has_made_chief_shapes() => {
                let begun = lanes.traffic[Lane::Large as usize].turns;
                lanes.chief_turns.get_or_insert(begun);
            }
            Ok(None) | Err(Error::Interrupted) => {}
            Ok(Some(found)) => {
                // Now there is something to lose.
                os::catch_interrupts();
                is_last = !found.is_close;
                lanes.found.push(found);
            }
            Err(error) => {
                is_last = true;
                if results.fault.as_ref().map_or(true, |(first, _)| turn < *first) {
                    results.fault = Some((turn, error));
                }
            }
        }
        if is_last {
            lanes.last_turn = Some(lanes.last_turn.map_or(turn, |last| last.min(turn)));
        }
        drop(lanes);

        if results.last_progress.elapsed() >= PROGRESS_INTERVAL {
            let Results { tally, listener, last_progress, .. } = &mut *results;
            *last_progress = Instant::now();
            tally.elapsed = self.start.elapsed();
            listener(StressEvent::Searching(tally));
        }
    }
}
