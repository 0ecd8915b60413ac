//! Decides which lane gets the next *turn*, which is the trial of one input.
//!
//! A *lane* is a sort of input: small, large, or *given*, which means saved or made by a listed call.
//! Small inputs get at least half of the time. The rest goes to the given ones, and then to large
//! ones. When the time is up, a lane goes on if something is still `Missing`, up to the `longest` time.

use super::finding::Turn;
use crate::stress::request::Allowance;
use crate::stress::sources::source::{Lane, Missing};
use crate::stress::sources::{Claim, Rota, Sources};
use std::time::{Duration, Instant};

/// A failure on a small input is quicker to shrink, so those get a start of this many turns,
const OPENING_TURNS: usize = 80;
/// or of this long.
const OPENING_TIME: Duration = Duration::from_millis(400);
/// How long a doubtful finding waits for the opening turns.
const TIME_FOR_A_DOUBT: Duration = Duration::from_secs(1);
/// A pass should rest on at least this many small and medium inputs.
const ENOUGH_SMALL_INPUTS: usize = 300;

#[derive(Default)]
struct Traffic {
    rota: Rota,
    turns: usize,
    /// Some turns give no input.
    inputs: usize,
    running: usize,
    spent: Duration,
}

pub struct Lanes<'a> {
    sources: &'a Sources<'a>,
    allowance: Allowance,
    jobs: usize,
    start: Instant,
    traffic: [Traffic; 3],
    /// Set while a doubtful finding waits.
    pub in_doubt_since: Option<Instant>,
}

impl<'a> Lanes<'a> {
    pub fn new(sources: &'a Sources<'a>, allowance: Allowance, jobs: usize) -> Lanes<'a> {
        let start = Instant::now();
        Lanes { sources, allowance, jobs, start, traffic: Default::default(), in_doubt_since: None }
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// `None` if there is nothing more to do.
    pub fn begin_turn(&mut self) -> Option<(Turn, Claim)> {
        let (lane, claim) = self.choose()?;
        let traffic = &mut self.traffic[lane as usize];
        traffic.rota.take(claim);
        traffic.turns += 1;
        traffic.running += 1;
        Some((Turn { lane, number: traffic.turns - 1 }, claim))
    }

    pub fn end_turn(&mut self, turn: Turn, spent: Duration, gave_input: bool) {
        let traffic = &mut self.traffic[turn.lane as usize];
        traffic.running -= 1;
        traffic.spent += spent;
        traffic.inputs += usize::from(gave_input);
    }

    /// Whether long work in this lane should be given up.
    pub fn is_over(&self, lane: Lane) -> bool {
        let may_overrun = self.allowance.longest > self.allowance.duration;
        let is_needed = match lane {
            // The contest's own tests are worth any wait.
            Lane::Given if may_overrun => return false,
            Lane::Small => self.missing_small().is_some(),
            Lane::Given | Lane::Large => !self.sources.missing().is_empty(),
        };
        self.elapsed() >= if is_needed { self.allowance.longest } else { self.allowance.duration }
    }

    pub fn missing(&self) -> Vec<Missing> {
        self.sources.missing().into_iter().chain(self.missing_small()).collect()
    }

    fn missing_small(&self) -> Option<Missing> {
        let left = ENOUGH_SMALL_INPUTS.saturating_sub(self.traffic[Lane::Small as usize].inputs);
        (left > 0 && self.peek(Lane::Small).is_some()).then_some(Missing::SmallInputs(left))
    }

    fn peek(&self, lane: Lane) -> Option<(Lane, Claim)> {
        Some((lane, self.sources.peek(lane, &self.traffic[lane as usize].rota)?))
    }

    fn choose(&self) -> Option<(Lane, Claim)> {
        let [given, small, large] = &self.traffic;
        let has_saved = given.turns < self.sources.saved_count;
        if let Some(since) = self.in_doubt_since {
            let is_waiting = since.elapsed() < TIME_FOR_A_DOUBT && small.turns < OPENING_TURNS;
            return self
                .peek(if has_saved { Lane::Given } else { Lane::Small })
                .filter(|_| is_waiting);
        }

        // However short the time is, every saved input is tried, or else one other.
        let is_first = given.turns + small.turns == self.sources.answered_count;
        let next_given = self.peek(Lane::Given);
        let heavy = next_given.or_else(|| self.peek(Lane::Large));
        let heavy = heavy.filter(|&(lane, _)| {
            has_saved || is_first && lane == Lane::Given || !self.is_over(lane)
        });
        let light = self
            .peek(Lane::Small)
            .filter(|_| is_first && next_given.is_none() || !self.is_over(Lane::Small));

        let is_opening = self.elapsed() < OPENING_TIME && small.turns < OPENING_TURNS;
        let has_room = given.running + large.running < (self.jobs / 2).max(1);
        let is_behind = given.spent + large.spent <= small.spent;
        let is_heavy_due = if is_opening { next_given.is_some() } else { has_room && is_behind };
        if is_heavy_due {
            heavy.or(light)
        } else {
            light.or(heavy)
        }
    }
}
