//! Decides which source gets the next turn, and in which lane.
//!
//! 1. The search opens with the given inputs and some small ones, whose failures are the quickest to shrink.
//! 2. After that, a free job takes the lane that is furthest behind its share of the time.
//! 3. When the time is up, a lane goes on only while some of its planned inputs are missing, and only up to
//!    the `longest` time.

use super::finding::TurnResult;
use crate::sorting;
use crate::stress::sources::source::{Lane, Turn};
use crate::stress::sources::Sources;
use crate::stress::Allowance;
use std::time::{Duration, Instant};

/// The opening lasts for this many small inputs,
const OPENING_TURNS: usize = 80;
/// or for this long.
const OPENING_TIME: Duration = Duration::from_millis(400);
/// How long an overflow waits for the small inputs of the opening, which may show that it is on purpose.
const TIME_TO_EXCUSE: Duration = Duration::from_secs(1);
/// A pass should rest on at least this many small and medium inputs.
const ENOUGH_SMALL_INPUTS: usize = 300;

/// What one lane has done so far.
#[derive(Default)]
struct Traffic {
    /// How often each source has been asked.
    rounds: Vec<usize>,
    next_source: usize,
    running: usize,
    spent: Duration,
    /// How many of its planned inputs it has tried.
    done: usize,
}

impl Traffic {
    fn turns(&self) -> usize {
        self.rounds.iter().sum()
    }
}

pub struct Lanes<'a> {
    sources: &'a Sources<'a>,
    seed: u64,
    allowance: Allowance,
    jobs: usize,
    start: Instant,
    traffic: [Traffic; Lane::ALL.len()],
    /// Whether an input has had its turn that `judge` could not have compared.
    has_tried_something_new: bool,
    /// Set while an overflow waits to be excused.
    pub excusing_since: Option<Instant>,
}

impl<'a> Lanes<'a> {
    pub fn new(
        sources: &'a Sources<'a>,
        seed: u64,
        allowance: Allowance,
        jobs: usize,
    ) -> Lanes<'a> {
        let unused = |_| Traffic { rounds: vec![0; sources.all.len()], ..Traffic::default() };
        Lanes {
            sources,
            seed,
            allowance,
            jobs,
            start: Instant::now(),
            traffic: Lane::ALL.map(unused),
            has_tried_something_new: false,
            excusing_since: None,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// `None` if there is nothing more to do.
    pub fn begin_turn(&mut self) -> Option<Turn> {
        let mut lanes = Lane::ALL;
        if !self.is_opening() {
            sorting::sort_by_key(&mut lanes, |&lane| {
                (self.is_crowded(lane), self.spent(lane) / self.share(lane))
            });
        }
        let mut turns = lanes.into_iter().filter_map(|lane| self.next_turn(lane));
        let turn = turns.find(|&turn| self.may_begin(turn))?;

        self.has_tried_something_new |= !self.sources.is_answered_case(turn);
        let traffic = &mut self.traffic[turn.lane as usize];
        traffic.rounds[turn.source] += 1;
        traffic.next_source = turn.source + 1;
        traffic.running += 1;
        Some(turn)
    }

    pub fn end_turn(&mut self, turn: Turn, spent: Duration, result: &TurnResult) {
        let counts = match turn.lane {
            Lane::Small => matches!(result, TurnResult::Passed | TurnResult::Failed(_)),
            _ => !matches!(result, TurnResult::CutShort(_)) && self.is_planned(turn),
        };
        let traffic = &mut self.traffic[turn.lane as usize];
        traffic.running -= 1;
        traffic.spent += spent;
        traffic.done += usize::from(counts);
    }

    /// From now on, no lane goes on when the time is up.
    pub fn end_on_time(&mut self) {
        self.allowance.longest = self.allowance.duration;
    }

    fn traffic(&self, lane: Lane) -> &Traffic {
        &self.traffic[lane as usize]
    }

    fn is_opening(&self) -> bool {
        self.elapsed() < OPENING_TIME && self.traffic(Lane::Small).turns() < OPENING_TURNS
    }

    /// In eighths. The large inputs take over the share of the given ones when those have ended.
    fn share(&self, lane: Lane) -> u32 {
        match lane {
            Lane::Small => 4,
            Lane::Given | Lane::Large => 3,
            Lane::Chance => 1,
        }
    }

    fn spent(&self, lane: Lane) -> Duration {
        match lane {
            Lane::Given | Lane::Large => {
                self.traffic(Lane::Given).spent + self.traffic(Lane::Large).spent
            }
            _ => self.traffic(lane).spent,
        }
    }

    /// Any other turn than a small one may take seconds, so half of the jobs are kept for small ones.
    fn is_crowded(&self, lane: Lane) -> bool {
        let slow_turns: usize = [Lane::Given, Lane::Large, Lane::Chance]
            .map(|lane| self.traffic(lane).running)
            .iter()
            .sum();
        lane != Lane::Small && slow_turns >= (self.jobs / 2).max(1)
    }

    /// However short the time is, every saved case is tried, and one input that `judge` could not compare.
    fn may_begin(&self, turn: Turn) -> bool {
        if self.sources.is_saved_case(turn) {
            return true;
        }
        if let Some(since) = self.excusing_since {
            return turn.lane == Lane::Small
                && turn.number < OPENING_TURNS
                && since.elapsed() < TIME_TO_EXCUSE;
        }
        let is_quick = matches!(turn.lane, Lane::Given | Lane::Small);
        is_quick && !self.has_tried_something_new || !self.is_over(turn.lane)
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
        let planned = match lane {
            Lane::Small if self.next_turn(lane).is_some() => ENOUGH_SMALL_INPUTS,
            _ => self.sources.all.iter().map(|source| source.planned(lane)).sum(),
        };
        planned.saturating_sub(self.traffic(lane).done)
    }

    /// Planned inputs come first. Otherwise the sources that have something to give take turns.
    fn next_turn(&self, lane: Lane) -> Option<Turn> {
        let traffic = self.traffic(lane);
        let count = self.sources.all.len();
        // Given inputs come to an end, so there one source can finish before the next starts.
        let first = if lane == Lane::Given { 0 } else { traffic.next_source };

        let number = traffic.turns();
        let turn =
            |source| Turn { lane, number, source, round: traffic.rounds[source], seed: self.seed };
        let turns = (first..first + count).map(|step| turn(step % count));
        let possible =
            turns.filter(|turn| self.sources.all[turn.source].has_input(lane, turn.round));
        possible.min_by_key(|&turn| lane != Lane::Given && !self.is_planned(turn))
    }

    pub fn is_planned(&self, turn: Turn) -> bool {
        turn.round < self.sources.all[turn.source].planned(turn.lane)
    }
}
