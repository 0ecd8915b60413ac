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
    /// The number of each turn that is running, and when it began.
    running: Vec<(usize, Instant)>,
    /// By the turns that have ended.
    spent: Duration,
    /// How many of its planned inputs it has tried.
    done: usize,
}

impl Traffic {
    fn turns(&self) -> usize {
        self.rounds.iter().sum()
    }

    /// A turn counts while it runs, or else one that never ends would keep its lane first in line.
    fn time(&self) -> Duration {
        self.spent + self.running.iter().map(|(_, start)| start.elapsed()).sum::<Duration>()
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
        traffic.running.push((turn.number, Instant::now()));
        Some(turn)
    }

    pub fn end_turn(&mut self, turn: Turn, spent: Duration, result: &TurnResult) {
        let counts = match turn.lane {
            Lane::Small => matches!(result, TurnResult::Passed | TurnResult::Failed(_)),
            _ => !matches!(result, TurnResult::CutShort(_)) && self.is_planned(turn),
        };
        let traffic = &mut self.traffic[turn.lane as usize];
        traffic.running.retain(|&(number, _)| number != turn.number);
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

    /// The large inputs take over the share of the given ones when those have ended.
    fn share(&self, lane: Lane) -> u32 {
        match lane {
            Lane::Small => 4,
            Lane::Given | Lane::Large => 3,
            Lane::Chance if self.missing(lane) > 0 => 2,
            Lane::Chance => 1,
        }
    }

    fn spent(&self, lane: Lane) -> Duration {
        match lane {
            Lane::Given | Lane::Large => {
                self.traffic(Lane::Given).time() + self.traffic(Lane::Large).time()
            }
            _ => self.traffic(lane).time(),
        }
    }

    /// Any other turn than a small one may take seconds, so such a lane leaves half of the jobs to the others.
    fn is_crowded(&self, lane: Lane) -> bool {
        let running = |lane| self.traffic(lane).running.len();
        let slow_turns = match lane {
            Lane::Small => 0,
            Lane::Given | Lane::Large => running(Lane::Given) + running(Lane::Large),
            Lane::Chance => running(lane),
        };
        slow_turns >= (self.jobs / 2).max(1)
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
        let is_owed = is_quick && !self.has_tried_something_new;
        is_owed || !self.is_over(turn.lane)
    }

    /// Whether long work in this lane should be given up.
    pub fn is_over(&self, lane: Lane) -> bool {
        let Allowance { duration, longest } = self.allowance;
        if self.elapsed() < duration {
            return false;
        }
        // The contest's own tests are worth any wait, unless the user has named a time.
        if lane == Lane::Given && longest > duration {
            return false;
        }
        // Slow turns of the other lanes may have kept every job from the small inputs.
        let lacks_its_time = lane == Lane::Small && self.spent(lane) < duration / 2;
        let is_finished = self.missing(lane) == 0 && !lacks_its_time;
        is_finished || self.elapsed() >= longest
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
        let mut possible =
            turns.filter(|turn| self.sources.all[turn.source].has_input(lane, turn.round));
        let planned = possible.clone().find(|&turn| lane == Lane::Given || self.is_planned(turn));
        planned.or_else(|| possible.next())
    }

    pub fn is_planned(&self, turn: Turn) -> bool {
        turn.round < self.sources.all[turn.source].planned(turn.lane)
    }
}
