//! All that concerns overflow. In the solution it is a failure, and in the brute force it makes the
//! answer worthless. A `CheckedBuild` finds one, and `excuses` tells whether it is on purpose.

mod excuses;

use crate::error::Result;
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::judge::{Blueprint, CheckedBuild, FailureCount, Overflow, Verdict};
use crate::stress::input::Input;
use crate::stress::measures::Difficulty;
use excuses::{Excuses, KnownGood};
use std::collections::HashMap;
use std::sync::Mutex;

/// Of the inputs whose answer was right, this many of each rough difficulty are kept as known good.
const KNOWN_GOOD_ALIKE: usize = 2;
const MOST_KNOWN_GOOD_BYTES: usize = 64 << 10;

/// What the solution's checked build made of an input.
pub enum Check {
    Clean,
    Overflowed(Overflow),
    /// It was not run, it ended in another way, or its overflow is excused.
    Unknown,
}

pub struct Overflows<'a> {
    solution: Option<Excuses<'a>>,
    brute: Option<Excuses<'a>>,
    known_good_counts: Mutex<HashMap<Difficulty, usize>>,
    /// Each known good input that was the hardest so far.
    hardest: Mutex<Vec<(Difficulty, KnownGood)>>,
    of_brute: Mutex<FailureCount>,
}

impl<'a> Overflows<'a> {
    /// A program with no blueprint is not checked.
    pub fn new(solution: Option<Blueprint<'a>>, brute: Option<Blueprint<'a>>) -> Overflows<'a> {
        Overflows {
            solution: solution.and_then(CheckedBuild::new).map(Excuses::new),
            brute: brute.and_then(CheckedBuild::new).map(Excuses::new),
            known_good_counts: Mutex::default(),
            hardest: Mutex::default(),
            of_brute: Mutex::default(),
        }
    }

    /// Checks the solution where its `verdict` does not tell.
    pub fn check_solution(
        &self,
        slot: &mut Slot,
        input: &Input,
        verdict: Verdict,
    ) -> Result<Check> {
        let is_right = verdict == Verdict::Accepted;

        // Two programs that overflow alike may agree, so the largest inputs are checked in any case.
        let mut check = Check::Unknown;
        if verdict == Verdict::Ran || is_right && (input.is_key || input.is_long()) {
            check = self.check_with_excuses(slot, &input.text, is_right)?;
        }
        if is_right && !matches!(check, Check::Overflowed(_)) {
            self.hear_right_answer(input);
        }
        Ok(check)
    }

    /// The solution's overflow on this input, if it is on the same line as `earlier`.
    pub fn again(
        &self,
        slot: &mut Slot,
        input: &[u8],
        earlier: &Overflow,
    ) -> Result<Option<Overflow>> {
        let Some(solution) = &self.solution else { return Ok(None) };
        let overflows = solution.build.run(slot, input)?.unwrap_or_default();
        Ok(overflows.into_iter().find(|overflow| overflow.line == earlier.line))
    }

    /// Whether the brute force has no overflow on this input but those that are on purpose.
    pub fn trusts_brute(&self, slot: &mut Slot, input: &[u8]) -> Result<bool> {
        let Some(brute) = &self.brute else { return Ok(true) };
        for overflow in brute.build.run(slot, input)?.unwrap_or_default() {
            let is_excused = brute.is_excused(slot, &overflow, &|_, _| Ok(true))?;
            if !is_excused {
                lock(&self.of_brute).add(overflow.to_string());
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The brute force gave a saved answer.
    pub fn hear_brute_was_right(&self, input: &[u8]) {
        self.brute.iter().for_each(|brute| {
            brute.add_known_good(KnownGood { input: input.to_vec(), is_by_brute: false })
        });
    }

    /// A line that wraps on purpose is likely to do so on this input. It is empty if there is none.
    pub fn hardest_known_good(&self, slot: &mut Slot) -> Result<Vec<u8>> {
        let hardest = lock(&self.hardest).clone();
        for (_, good) in hardest.into_iter().rev() {
            if self.vouches_for(slot, &good)? {
                return Ok(good.input);
            }
        }
        Ok(Vec::new())
    }

    /// Two programs that overflow alike agree, so such an answer excuses nothing.
    fn vouches_for(&self, slot: &mut Slot, good: &KnownGood) -> Result<bool> {
        let Some(brute) = self.brute.as_ref().filter(|_| good.is_by_brute) else { return Ok(true) };
        Ok(brute.build.run(slot, &good.input)?.unwrap_or_default().is_empty())
    }

    /// The inputs on which the brute force was not believed.
    pub fn of_brute(&self) -> FailureCount {
        lock(&self.of_brute).clone()
    }

    /// The lines of the solution that overflow where its answer is right.
    pub fn excused_lines(&self) -> Vec<Option<usize>> {
        self.solution.as_ref().map(Excuses::lines).unwrap_or_default()
    }

    fn check_with_excuses(&self, slot: &mut Slot, input: &[u8], is_right: bool) -> Result<Check> {
        let Some(solution) = &self.solution else { return Ok(Check::Unknown) };
        let Some(mut overflows) = solution.build.run(slot, input)? else {
            return Ok(Check::Unknown);
        };
        let Some(overflow) = overflows.pop() else { return Ok(Check::Clean) };

        if is_right {
            solution.add_known_good(KnownGood { input: input.to_vec(), is_by_brute: true });
        }
        let is_excused =
            solution.is_excused(slot, &overflow, &|slot, good| self.vouches_for(slot, good))?;
        Ok(if is_excused { Check::Unknown } else { Check::Overflowed(overflow) })
    }

    pub fn hear_right_answer(&self, input: &Input) {
        if input.text.len() > MOST_KNOWN_GOOD_BYTES {
            return;
        }
        let difficulty = input.measures.difficulty;
        let is_by_brute = !input.is_the_users() || input.saved_answer().is_none();
        let good = || KnownGood { input: input.text.clone(), is_by_brute };
        let mut hardest = lock(&self.hardest);
        if hardest.last().map_or(true, |&(so_far, _)| difficulty > so_far) {
            hardest.push((difficulty, good()));
        }

        let mut counts = lock(&self.known_good_counts);
        let alike = counts.entry(difficulty.roughly()).or_default();
        *alike += 1;
        if *alike > KNOWN_GOOD_ALIKE {
            return;
        }
        self.solution.iter().for_each(|solution| solution.add_known_good(good()));

        // On a harder input, a brute force may be right only by luck, as when the answer is 0.
        if difficulty.is_within(Difficulty::MODEST) && input.saved_answer().is_none() {
            self.hear_brute_was_right(&input.text);
        }
    }
}
