//! Gets answers from a brute force, which was written for small inputs.
//!
//! It *declines* an input by running out of time on it, by printing nothing, or by crashing on one that
//! is not tiny. That is no fault: the solution is then held to the limits alone. But each wait for nothing
//! costs the search time, so an input at least as hard as one that was too slow is seldom asked about.

use crate::error::{Error, Result};
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::judge::{Break, FailureCount, Helper, Reply};
use crate::stress::input::{Input, Origin};
use crate::stress::measures::Difficulty;
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const SHORT_WAIT: Duration = Duration::from_millis(100);
const LONG_WAIT: Duration = Duration::from_secs(1);
/// In a long search, a long wait is one part in this many of the time so far.
const LONG_WAIT_DIVISOR: u32 = 10;
/// Asking again after a time-out may waste one part in this many of the search's time.
const WASTE_DIVISOR: u32 = 5;

/// How long an answer is worth waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    Short,
    Long,
    /// All of `helper-time`, for one of the contest's own tests.
    Full,
}

impl Patience {
    pub fn with(input: &Input) -> Patience {
        match input.origin {
            Origin::Listed { .. } if input.is_key => Patience::Full,
            _ if input.is_key || input.is_long() => Patience::Long,
            _ => Patience::Short,
        }
    }
}

pub struct Brute {
    pub helper: Helper,
    may_print_nothing: bool,
    start: Instant,
    experience: Mutex<Experience>,
}

/// Difficulties are rough.
#[derive(Default)]
struct Experience {
    quickest: Option<Duration>,
    answered: HashSet<Difficulty>,
    too_slow: Vec<Question>,
    wasted: Duration,
    troubles: Troubles,
    first_refusal: Option<Error>,
}

/// What a pass must tell of it.
#[derive(Clone, Default)]
pub struct Troubles {
    pub crashes: FailureCount,
    /// How often it printed nothing.
    pub silences: usize,
}

/// An input as it is put to the brute force.
#[derive(Clone, Copy)]
struct Question {
    difficulty: Difficulty,
    wait: Duration,
}

impl Question {
    /// Whether, after this one was too slow, there is no hope for `later`. It takes as long a wait to tell,
    /// since a brute force that is slow on two medium sizes may be quick on a large and a small one.
    fn rules_out(&self, later: &Question) -> bool {
        self.difficulty.is_within(later.difficulty) && later.wait < 2 * self.wait
    }
}

impl Experience {
    fn is_worth_asking(&self, question: &Question, may_waste: bool) -> bool {
        if !self.too_slow.iter().any(|slow| slow.rules_out(question)) {
            return true;
        }

        // It may be slow on only some inputs of a difficulty.
        may_waste && self.answered.iter().any(|&answered| question.difficulty.is_within(answered))
    }
}

impl Brute {
    pub fn new(helper: Helper, may_print_nothing: bool) -> Brute {
        Brute { helper, may_print_nothing, start: Instant::now(), experience: Mutex::default() }
    }

    /// `None` if it declines the input, or is sure to.
    pub fn answer(&self, slot: &mut Slot, input: &Input) -> Result<Option<Vec<u8>>> {
        let rough = input.measures.difficulty.roughly();
        let is_tiny = input.measures.difficulty.is_within(Difficulty::TINY);
        let Some(question) = self.question(rough, is_tiny, Patience::with(input)) else {
            return Ok(None);
        };

        let mut invocation = self.helper.only_call().reading(slot.input(&input.text)?);
        invocation.limits.time = question.wait.min(invocation.limits.time);
        let captured = slot.capture(&invocation)?;
        let run = &captured.run;

        let mut experience = lock(&self.experience);
        let reply = Reply::of_output(&captured, self.may_print_nothing);
        if reply == Reply::Answered {
            experience.quickest =
                Some(run.usage.cpu.min(experience.quickest.unwrap_or(run.usage.cpu)));
            experience.answered.insert(rough);
            return Ok(Some(captured.stdout));
        }

        let blame = || self.helper.blame(run).on_input(&input.text);
        if run.ending.is_over_a_limit() {
            experience.too_slow.push(question);
            experience.wasted += run.wall;
        } else if reply == Reply::Broke(Break::Silent) {
            experience.troubles.silences += 1;
        } else if is_tiny {
            return Err(blame());
        } else {
            experience.troubles.crashes.add(self.helper.blame(run).summary());
        }
        experience.first_refusal.get_or_insert_with(blame);
        Ok(None)
    }

    pub fn troubles(&self) -> Troubles {
        lock(&self.experience).troubles.clone()
    }

    /// What became of the first input that it declined.
    pub fn take_first_refusal(&self) -> Option<Error> {
        lock(&self.experience).first_refusal.take()
    }

    /// `None` if it is not worth asking.
    fn question(
        &self,
        difficulty: Difficulty,
        is_tiny: bool,
        patience: Patience,
    ) -> Option<Question> {
        let experience = lock(&self.experience);
        let elapsed = self.start.elapsed();
        let long_wait = LONG_WAIT.max(elapsed / LONG_WAIT_DIVISOR);

        // Until its first answer, nobody knows how long it takes to start, or to fill a table.
        let wait = match experience.quickest {
            None if is_tiny && experience.too_slow.is_empty() => self.helper.limits.time,
            _ if patience == Patience::Full => self.helper.limits.time,
            None => long_wait,
            Some(quickest) if patience == Patience::Short => SHORT_WAIT + 3 * quickest,
            Some(quickest) => long_wait + 3 * quickest,
        };
        let may_waste = experience.wasted < elapsed / WASTE_DIVISOR;
        let question = Question { difficulty, wait };
        experience.is_worth_asking(&question, may_waste).then_some(question)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stress::measures::Measures;

    fn about(input: &str, wait: Duration) -> Question {
        let difficulty = Measures::of(input.as_bytes()).difficulty.roughly();
        Question { difficulty, wait }
    }

    #[test]
    fn what_was_too_slow_by_size_or_by_value_is_not_asked_again() {
        let mut experience = Experience::default();
        experience.answered.insert(about("1000", SHORT_WAIT).difficulty);
        experience.too_slow.push(about("1000000000", SHORT_WAIT));
        experience.too_slow.push(about(&"5 ".repeat(40), SHORT_WAIT));
        let asks = |input: &str, wait| experience.is_worth_asking(&about(input, wait), true);

        assert!(asks("100000", SHORT_WAIT));
        assert!(!asks("999999999999", SHORT_WAIT));
        assert!(asks(&"5 ".repeat(20), SHORT_WAIT));
        assert!(!asks(&"7 ".repeat(100), SHORT_WAIT));
        assert!(asks(&"7 ".repeat(100), LONG_WAIT));
    }

    /// A busy machine can make any input too slow once.
    #[test]
    fn what_was_both_answered_and_too_slow_is_asked_again_while_there_is_time() {
        let question = about("1000", SHORT_WAIT);
        let mut experience = Experience::default();
        experience.answered.insert(question.difficulty);
        experience.too_slow.push(question);

        assert!(experience.is_worth_asking(&question, true));
        assert!(!experience.is_worth_asking(&question, false));
    }
}
