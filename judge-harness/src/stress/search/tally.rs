//! Counts the inputs of a search, and how far they went.

use crate::exec::Usage;
use crate::judge::{Evidence, FailureCount, Verdict};
use crate::stress::input::Input;
use crate::stress::measures::{words, Measures, Number};
use crate::stress::oracle::overflow::Check;
use crate::stress::oracle::Judgement;
use std::collections::{HashMap, HashSet};

const FIRST_LINE_BYTES: usize = 128;
/// Fewer inputs than this say nothing of how often a generator repeats itself.
const ENOUGH_TO_JUDGE_REPEATS: usize = 4;
/// What is so many times smaller says little about the larger.
const FAR: u64 = 10;

/// How far some inputs went.
#[derive(Default)]
pub struct Extent {
    /// The most extreme of each.
    pub measures: Measures,
    /// That of the longest input. It usually holds the sizes.
    pub first_line: Vec<u8>,
    /// In things, and then in bytes.
    longest: (u64, usize),
}

impl Extent {
    fn add(&mut self, input: &Input) {
        self.measures.widen(&input.measures);

        let start = &input.text[..input.text.len().min(FIRST_LINE_BYTES)];
        let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let length = length_of(input);
        if length > self.longest {
            self.longest = length;
            self.first_line = first_line.to_vec();
        }
    }
}

fn length_of(input: &Input) -> (u64, usize) {
    (input.measures.difficulty.things, input.text.len())
}

#[derive(Default)]
pub struct Tally {
    /// The fingerprint of each input that ran with no saved answer, and whether it did as a key input.
    seen: HashMap<u64, bool>,
    /// Those of them whose output was compared.
    answered: HashSet<u64>,
    /// Those with no answer, whose output the special judge found valid.
    valid: HashSet<u64>,
    /// Those on which it broke.
    pub special_judge_breaks: FailureCount,
    /// Of the generators. Growing repeats itself on a small format, which is nobody's fault.
    repeats: usize,
    pub saved_cases_passed: usize,

    pub ran: Extent,
    pub compared: Extent,
    /// The inputs that the build with overflow checks ran to the end.
    pub checked: Extent,
    /// The highest first number of an input that was not edited.
    pub first_number_as_given: i128,
    pub worst: Usage,
    pub skipped: Skipped,
}

/// What gave no valid input.
#[derive(Default)]
pub struct Skipped {
    /// The names of saved cases.
    pub cases: Vec<String>,
    /// Calls of a generator that was not steered.
    pub calls: FailureCount,
    pub steered_runs: FailureCount,
    /// Of the tables of large inputs.
    pub rows: usize,
}

impl Tally {
    pub fn distinct(&self) -> usize {
        self.seen.len()
    }

    pub fn only_valid(&self) -> usize {
        self.valid.difference(&self.answered).count()
    }

    pub fn answered(&self) -> usize {
        self.answered.len()
    }

    /// Whether the brute force stayed far behind, in the length of the inputs or in their numbers.
    pub fn is_compared_far_short(&self) -> bool {
        let highest =
            |extent: &Extent| extent.measures.numbers.map_or(0, |[_, high]| high.whole.max(0));
        self.compared.longest.0 < self.ran.longest.0 / FAR
            || highest(&self.compared) < highest(&self.ran) / i128::from(FAR)
    }

    pub fn has_many_repeats(&self) -> bool {
        let made = self.distinct() + self.repeats;
        made >= ENOUGH_TO_JUDGE_REPEATS && self.distinct() * 4 <= made
    }

    /// Whether an input with this fingerprint has run with as much effort.
    pub(in crate::stress) fn count_if_repeated(&mut self, fingerprint: u64, input: &Input) -> bool {
        let is_repeated =
            self.seen.get(&fingerprint).is_some_and(|&was_key| was_key || !input.is_key);
        self.repeats += usize::from(is_repeated && !input.is_grown());
        is_repeated
    }

    pub(in crate::stress) fn add(
        &mut self,
        fingerprint: u64,
        input: &Input,
        judgement: &Judgement,
    ) {
        let is_accepted = judgement.outcome.verdict == Verdict::Accepted;
        if input.saved_answer().is_some() {
            self.saved_cases_passed += usize::from(is_accepted);
        } else {
            // Another job may have run the same input meanwhile.
            self.repeats += usize::from(self.seen.insert(fingerprint, input.is_key).is_some());
            self.answered.extend(is_accepted.then_some(fingerprint));
        }
        match (judgement.outcome.verdict, &judgement.outcome.evidence) {
            (Verdict::Ran, Evidence::Valid) => _ = self.valid.insert(fingerprint),
            (Verdict::Ran, Evidence::Comment(cause)) => {
                self.special_judge_breaks.add(cause.clone())
            }
            _ => {}
        }

        if let Some(first) =
            words(&input.text).next().and_then(Number::parse).filter(|_| !input.is_grown())
        {
            self.first_number_as_given = self.first_number_as_given.max(first.whole);
        }
        self.ran.add(input);
        if is_accepted {
            self.compared.add(input);
        }
        if matches!(judgement.check, Check::Clean) {
            self.checked.add(input);
        }
        self.worst.widen(judgement.outcome.run.usage);
    }
}
