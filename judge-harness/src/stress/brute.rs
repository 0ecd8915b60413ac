//! Gets answers from a brute force that may be slow, without letting it eat the search's time.
//!
//! It is asked with a time limit, its *patience*. An input that takes longer is not compared, and
//! neither are larger ones after it. Only on a tiny input is that the brute force's own fault.

use crate::error::Result;
use crate::exec::{Ending, Slot};
use crate::judge::Helper;
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A run up to this long costs the search nothing to speak of.
const BRIEF: Duration = Duration::from_millis(50);
const MIN_PATIENCE: Duration = Duration::from_secs(1);
/// Longer runs may take this share of the search's time in advance,
const ADVANCE_SHARE: f64 = 0.25;
/// and this share of the time that passes.
const RUNNING_SHARE: f64 = 0.35;

pub struct Brute {
    pub helper: Helper,
    search_time: Duration,
    jobs: u32,
    start: Instant,
    experience: Mutex<Experience>,
}

/// Sizes are those of `size_of`.
struct Experience {
    /// In runs that were not brief.
    spent: Duration,
    quickest: Option<Duration>,
    largest_answered: usize,
    smallest_too_slow: usize,
}

/// How much an answer is worth to the one who asks.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// One input of many.
    Passing,
    /// The input is known to matter, so the search's budget does not apply.
    Pressing,
}

impl Brute {
    pub fn new(helper: Helper, search_time: Duration, jobs: usize) -> Brute {
        let experience = Mutex::new(Experience {
            spent: Duration::ZERO,
            quickest: None,
            largest_answered: 0,
            smallest_too_slow: usize::MAX,
        });
        Brute { helper, search_time, jobs: jobs as u32, start: Instant::now(), experience }
    }

    /// `None` if it cannot afford this input, which `file` holds too.
    pub fn answer(
        &self,
        slot: &mut Slot,
        input: &[u8],
        file: &Path,
        need: Need,
    ) -> Result<Option<Vec<u8>>> {
        let size = size_of(input);
        let Some(patience) = self.patience(input, size, need) else { return Ok(None) };
        let mut invocation = self.helper.invocation().reading(file);
        invocation.limits.time = patience.min(invocation.limits.time);
        let captured = slot.capture(&invocation)?;
        let run = &captured.run;

        let mut experience = self.experience.lock().expect("no job panics");
        if run.cpu > BRIEF || run.ending.is_over_time() {
            experience.spent += run.wall;
        }
        if run.ending == Ending::SUCCESS {
            experience.quickest = Some(run.cpu.min(experience.quickest.unwrap_or(run.cpu)));
            experience.largest_answered = experience.largest_answered.max(size);
            return Ok(Some(captured.stdout));
        }
        if !run.ending.is_over_a_limit() || is_tiny(input) {
            return Err(self.helper.blame(run).quoting("input", input));
        }
        if patience > BRIEF {
            experience.smallest_too_slow = experience.smallest_too_slow.min(size);
        }
        Ok(None)
    }

    fn patience(&self, input: &[u8], size: usize, need: Need) -> Option<Duration> {
        let experience = self.experience.lock().expect("no job panics");
        let quickest = experience.quickest.unwrap_or_default();
        let allowance =
            self.search_time.mul_f64(ADVANCE_SHARE) + self.start.elapsed().mul_f64(RUNNING_SHARE);
        let has_time = need == Need::Pressing || experience.spent < allowance * self.jobs;

        if !has_time && quickest > BRIEF {
            None
        } else if is_tiny(input) {
            Some(self.helper.limits.time)
        } else if size >= experience.smallest_too_slow && size > experience.largest_answered {
            None
        } else if has_time {
            Some(MIN_PATIENCE.max(self.search_time / 10).max(3 * quickest))
        } else {
            Some(BRIEF)
        }
    }
}

fn words(input: &[u8]) -> impl Iterator<Item = &[u8]> {
    input.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// How many things the input holds. A number is one, whatever its digits, and a string is many.
fn size_of(input: &[u8]) -> usize {
    let things = |word: &[u8]| match word {
        [b'0'..=b'9' | b'-', ..] if word.len() <= 20 => 1,
        _ => word.len(),
    };
    words(input).map(things).sum()
}

/// So small that no method is too slow for it: ten things at most, and no number above 10.
fn is_tiny(input: &[u8]) -> bool {
    let is_large = |word: &[u8]| {
        String::from_utf8_lossy(word).parse().is_ok_and(|number: f64| number.abs() > 10.0)
    };
    input.len() <= 64 && size_of(input) <= 10 && !words(input).any(is_large)
}

#[test]
fn an_input_is_tiny_by_its_numbers_too() {
    assert!(is_tiny(b"3\n10 -2 1\nabc\n"));
    assert!(!is_tiny(b"90\n"));
    assert!(!is_tiny(b"abcabcabcabc\n"));
    assert!(!is_tiny(b"1 1 1 1 1 1 1 1 1 1 1\n"));
}
