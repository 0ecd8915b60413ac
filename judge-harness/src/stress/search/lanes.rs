//! Decides which source gets the next turn, and in which lane.
//!
//! Small inputs get at least half of the time. A quarter of the rest is left to chance. What remains goes
//! to the given inputs, and then to large ones. When the time is up, a lane goes on if some of its planned inputs are missing, up to the `longest` time.

use crate::stress::sources::source::{Lane, Turn};
use crate::stress::sources::Sources;
use crate::stress::Allowance;
use std::time::{Duration, Instant};

/// A failure on a small input is quicker to shrink, so those get a start of this many turns,
const OPENING_TURNS: usize = 80;
/// or of this long.
const OPENING_TIME: Duration = Duration::from_millis(400);
/// How long a doubtful finding waits for the opening turns.
const TIME_FOR_A_DOUBT: Duration = Duration::from_secs(1);
/// A pass should rest on at least this many small and medium inputs.
const ENOUGH_SMALL_INPUTS: usize = 300;

/// What came of a turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Yield {
    Input,
    NoValidInput,
    /// The search ended before the turn did.
    CutShort,
}

#[derive(Default)]
struct Traffic {
    /// How often each source has been asked.
    rounds: Vec<usize>,
    next_source: usize,
    turns: usize,
    running: usize,
    spent: Duration,
    inputs: usize,
    /// Of the planned turns, those that have ended, and those of them that gave no valid input.
    planned_done: usize,
    planned_in_vain: usize,
}

pub struct Lanes<'a> {
    sources: &'a Sources<'a>,
    allowance: Allowance,
    jobs: usize,
    start: Instant,
    traffic: [Traffic; Lane::ALL.len()],
    /// Set while a doubtful finding waits.
    pub in_doubt_since: Option<Instant>,
}

impl<'a> Lanes<'a> {
    pub fn new(sources: &'a Sources<'a>, allowance: Allowance, jobs: usize) -> Lanes<'a> {
        let traffic =
            Lane::ALL.map(|_| Traffic { rounds: vec![0; sources.all.len()], ..Traffic::default() });
        Lanes { sources, allowance, jobs, start: Instant::now(), traffic, in_doubt_since: None }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// `None` if there is nothing more to do.
    pub fn begin_turn(&mut self) -> Option<Turn> {
        let mut open = self.by_urgency().into_iter().filter(|&lane| self.is_open(lane));
        let turn = open.find_map(|lane| self.next_turn(lane))?;

        let traffic = &mut self.traffic[turn.lane as usize];
        traffic.rounds[turn.source] += 1;
        traffic.next_source = turn.source + 1;
        traffic.turns += 1;
        traffic.running += 1;
        Some(turn)
    }

    pub fn end_turn(&mut self, turn: Turn, spent: Duration, result: Yield) {
        let is_planned = self.is_planned(turn);
        let traffic = &mut self.traffic[turn.lane as usize];
        traffic.running -= 1;
        traffic.spent += spent;
        traffic.inputs += usize::from(result == Yield::Input);
        if is_planned {
            traffic.planned_done += usize::from(result != Yield::CutShort);
            traffic.planned_in_vain += usize::from(result == Yield::NoValidInput);
        }
    }

    /// From now on, no lane goes on when the time is up.
    pub fn end_on_time(&mut self) {
        self.allowance.longest = self.allowance.duration;
    }

    /// Whether long work in this lane should be given up.
    pub fn is_over(&self, lane: Lane) -> bool {
        let Allowance { duration, longest } = self.allowance;
        if self.elapsed() < duration {
            return false;
        }
        // The contest's own tests are worth any wait, unless the user has named a time.
        let is_worth_any_wait = lane == Lane::Given && longest > duration;
        !is_worth_any_wait && (self.elapsed() >= longest || self.missing(lane) == 0)
    }

    /// How many more inputs of this lane a finished search would have tried.
    pub fn missing(&self, lane: Lane) -> usize {
        let traffic = &self.traffic[lane as usize];
        if lane == Lane::Small && self.next_turn(lane).is_some() {
            return ENOUGH_SMALL_INPUTS.saturating_sub(traffic.inputs);
        }
        let planned: usize = self.sources.all.iter().map(|source| source.planned(lane)).sum();
        planned.saturating_sub(traffic.planned_done)
    }

    /// How many rows of the tables gave no valid input.
    pub fn refused_rows(&self) -> usize {
        self.traffic[Lane::Large as usize].planned_in_vain
    }

    fn by_urgency(&self) -> Vec<Lane> {
        let [given, small, large, chance] = &self.traffic;
        if self.elapsed() < OPENING_TIME && small.turns < OPENING_TURNS {
            return vec![Lane::Given, Lane::Small, Lane::Large, Lane::Chance];
        }

        let mut lanes = vec![Lane::Given, Lane::Large];
        let is_chance_due = chance.running == 0 && 3 * chance.spent <= given.spent + large.spent;
        lanes.insert(if is_chance_due { 0 } else { lanes.len() }, Lane::Chance);

        let has_room = given.running + large.running + chance.running < (self.jobs / 2).max(1);
        let is_small_due = !has_room || small.spent < given.spent + large.spent + chance.spent;
        lanes.insert(if is_small_due { 0 } else { lanes.len() }, Lane::Small);
        lanes
    }

    fn is_open(&self, lane: Lane) -> bool {
        let [given, small, ..] = &self.traffic;
        // However short the time is, every saved input is tried.
        if lane == Lane::Given && given.turns < self.sources.saved_count {
            return true;
        }
        if let Some(since) = self.in_doubt_since {
            return lane == Lane::Small
                && since.elapsed() < TIME_FOR_A_DOUBT
                && small.turns < OPENING_TURNS;
        }

        // So is one input that `judge` could not have compared.
        let has_tried_nothing_new = given.turns + small.turns == self.sources.answered_count;
        let is_quick = matches!(lane, Lane::Given | Lane::Small);
        has_tried_nothing_new && is_quick || !self.is_over(lane)
    }

    /// Planned inputs come first. Otherwise the sources that have something to give take turns.
    fn next_turn(&self, lane: Lane) -> Option<Turn> {
        let traffic = &self.traffic[lane as usize];
        let count = self.sources.all.len();
        // Given inputs come to an end, so there one source can finish before the next starts.
        let first = if lane == Lane::Given { 0 } else { traffic.next_source };

        let turn =
            |source| Turn { lane, number: traffic.turns, source, round: traffic.rounds[source] };
        let turns = (first..first + count).map(|step| turn(step % count));
        let possible =
            turns.filter(|turn| self.sources.all[turn.source].has_input(lane, turn.round));
        possible.min_by_key(|&turn| lane != Lane::Given && !self.is_planned(turn))
    }

    fn is_planned(&self, turn: Turn) -> bool {
        turn.round < self.sources.all[turn.source].planned(turn.lane)
    }
}
