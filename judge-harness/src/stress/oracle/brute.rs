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
/// An input is worth another try if it is up to this many times as long as one that was answered.
const RETRY_FACTOR: u64 = 4;

/// How long an answer is worth waiting for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
    /// The first tiny input among those, with its text.
    slow_and_tiny: Option<(Difficulty, String)>,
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
    pub was_too_slow: bool,
    /// A tiny input that it was too slow on, although it answered a larger one.
    pub stuck_on: Option<String>,
}

/// An input as it is put to the brute force.
#[derive(Clone, Copy)]
struct Question {
    difficulty: Difficulty,
    wait: Duration,
}

impl Experience {
    fn was_too_slow_on(&self, difficulty: Difficulty) -> bool {
        self.too_slow.iter().any(|slow| slow.difficulty == difficulty)
    }

    /// Whether it was too slow on an input that is no harder. That takes about as long a wait to tell, since
    /// a brute force that is slow on two medium sizes may be quick on a large and a small one.
    fn rules_out(&self, question: &Question) -> bool {
        let difficulty = question.difficulty;
        let was_always_quick =
            self.answered.contains(&difficulty) && !self.was_too_slow_on(difficulty);
        let leaves_no_hope = |slow: &Question| {
            slow.difficulty.is_within(difficulty) && question.wait < 2 * slow.wait
        };
        !was_always_quick && self.too_slow.iter().any(leaves_no_hope)
    }

    /// It may have been slow for another reason than size, as when it never ends for n = 1. So it is
    /// tried on inputs like those that it has answered, and a little beyond them.
    fn is_worth_a_retry(&self, difficulty: Difficulty) -> bool {
        let is_near = |answered: &Difficulty| difficulty.things <= RETRY_FACTOR * answered.things;
        self.answered.contains(&difficulty)
            || self.answered.iter().any(is_near) && !self.was_too_slow_on(difficulty)
    }

    /// Until its first answer, nobody knows how long it takes to start, or to fill a table.
    fn patience_for(&self, input: &Input) -> Patience {
        let patience = Patience::with(input);
        if self.quickest.is_some() {
            return patience;
        }
        let is_tiny = input.measures.difficulty.is_within(Difficulty::TINY);
        match is_tiny && self.too_slow.is_empty() {
            true => Patience::Full,
            false => patience.max(Patience::Long),
        }
    }
}

impl Brute {
    pub fn new(helper: Helper, may_print_nothing: bool) -> Brute {
        Brute { helper, may_print_nothing, start: Instant::now(), experience: Mutex::default() }
    }

    /// `None` if it declines the input, or is sure to.
    pub fn answer(&self, slot: &mut Slot, input: &Input) -> Result<Option<Vec<u8>>> {
        let difficulty = input.measures.difficulty;
        let Some(question) = self.question(input) else { return Ok(None) };

        let mut invocation = self.helper.only_call().reading(slot.input(&input.text)?);
        invocation.limits.time = question.wait.min(invocation.limits.time);
        let captured = slot.capture(&invocation)?;
        let run = &captured.run;

        let mut experience = lock(&self.experience);
        let reply = Reply::of_output(&captured, self.may_print_nothing);
        if reply == Reply::Answered {
            experience.quickest =
                Some(run.usage.cpu.min(experience.quickest.unwrap_or(run.usage.cpu)));
            experience.answered.insert(question.difficulty);
            return Ok(Some(captured.stdout));
        }

        let blame = || self.helper.blame(run).on_input(&input.text);
        if run.ending.is_over_a_limit() {
            experience.too_slow.push(question);
            // The first wait is a long one, and must not use up all later retries.
            if experience.quickest.is_some() {
                experience.wasted += run.wall;
            }
            if difficulty.is_within(Difficulty::TINY) {
                let words = String::from_utf8_lossy(&input.text).trim().replace('\n', " / ");
                experience.slow_and_tiny.get_or_insert((difficulty, words));
            }
        } else if reply == Reply::Broke(Break::Silent) {
            experience.troubles.silences += 1;
        } else if difficulty.is_within(Difficulty::TINY) {
            return Err(blame());
        } else {
            experience.troubles.crashes.add(self.helper.blame(run).summary());
        }
        experience.first_refusal.get_or_insert_with(blame);
        Ok(None)
    }

    pub fn troubles(&self) -> Troubles {
        let experience = lock(&self.experience);
        let has_answered_more = |(tiny, _): &(Difficulty, String)| {
            let is_larger = |answered: &Difficulty| answered != tiny && tiny.is_within(*answered);
            experience.answered.iter().any(is_larger)
        };
        let stuck_on = experience.slow_and_tiny.clone().filter(has_answered_more);
        Troubles {
            was_too_slow: !experience.too_slow.is_empty(),
            stuck_on: stuck_on.map(|(_, text)| text),
            ..experience.troubles.clone()
        }
    }

    /// What became of the first input that it declined.
    pub fn take_first_refusal(&self) -> Option<Error> {
        lock(&self.experience).first_refusal.take()
    }

    /// `None` if it is not worth asking.
    fn question(&self, input: &Input) -> Option<Question> {
        let experience = lock(&self.experience);
        let wait_with = |patience| self.wait(patience, experience.quickest.unwrap_or_default());
        let difficulty = input.measures.difficulty.roughly();
        let question = Question { difficulty, wait: wait_with(experience.patience_for(input)) };
        if !experience.rules_out(&question) {
            return Some(question);
        }

        let may_waste = experience.wasted < self.start.elapsed() / WASTE_DIVISOR;
        let is_asked = input.is_key || may_waste && experience.is_worth_a_retry(difficulty);
        is_asked.then(|| Question { difficulty, wait: wait_with(Patience::Short) })
    }

    /// Its `quickest` run is about the time that it takes to start.
    fn wait(&self, patience: Patience, quickest: Duration) -> Duration {
        let wait = match patience {
            Patience::Short => SHORT_WAIT + 3 * quickest,
            Patience::Long => {
                LONG_WAIT.max(self.start.elapsed() / LONG_WAIT_DIVISOR) + 3 * quickest
            }
            Patience::Full => return self.helper.limits.time,
        };
        // A report may quote it, so it has two decimals.
        Duration::from_millis(wait.as_millis() as u64 / 10 * 10)
    }
}

#[test]
fn after_a_time_out_it_is_retried_only_near_what_it_has_answered() {
    use crate::stress::measures::Measures;

    let about = |input: &str, wait| Question {
        difficulty: Measures::of(input.as_bytes()).difficulty.roughly(),
        wait,
    };
    let mut experience = Experience::default();
    experience.answered.insert(about("3 1 5 2", SHORT_WAIT).difficulty);
    experience.too_slow.push(about("1 1", SHORT_WAIT));

    assert!(!experience.rules_out(&about("3 2 4 1", SHORT_WAIT)));
    assert!(!experience.rules_out(&about("1 1", LONG_WAIT)));
    for (count, is_retried) in [(1, false), (10, true), (100, false)] {
        let question = about(&"1 ".repeat(count + 1), SHORT_WAIT);
        assert!(experience.rules_out(&question));
        assert_eq!(experience.is_worth_a_retry(question.difficulty), is_retried);
    }
}
