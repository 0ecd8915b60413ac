//! Counts the inputs of a search, and how far they went.

use super::extent::Extent;
use crate::exec::Usage;
use crate::judge::{Evidence, FailureCount, Verdict};
use crate::stress::input::Input;
use crate::stress::measures::{words, Number};
use crate::stress::oracle::overflow::Check;
use crate::stress::oracle::Judgement;
use std::collections::{HashMap, HashSet};

/// Fewer runs than this say nothing of how often a generator repeats itself.
const ENOUGH_TO_JUDGE_REPEATS: usize = 4;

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
    /// Inputs that had been made before.
    repeats: usize,
    /// By name, each generator that has only its seed to go by.
    diceless: HashMap<String, Echoes>,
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

/// How often a generator printed what it had printed just before, as it does with the clock for a seed.
#[derive(Default)]
struct Echoes {
    runs: usize,
    count: usize,
    last_fingerprint: u64,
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

    /// Whether most inputs that were made had been made before.
    pub fn has_run_dry(&self) -> bool {
        self.repeats >= 3 * self.distinct()
    }

    /// The name of one that printed its last input again in most of its runs.
    pub fn stuck_generator(&self) -> Option<&str> {
        let is_stuck = |echoes: &Echoes| {
            echoes.runs >= ENOUGH_TO_JUDGE_REPEATS && 4 * echoes.count >= 3 * echoes.runs
        };
        self.diceless.iter().filter(|(_, echoes)| is_stuck(echoes)).map(|(name, _)| &**name).min()
    }

    /// Whether an input with this fingerprint has run with as much effort.
    pub(in crate::stress) fn count_if_repeated(&mut self, fingerprint: u64, input: &Input) -> bool {
        if input.generator().is_some_and(|generator| generator.steering().is_none()) {
            let echoes = self.diceless.entry(input.maker().to_owned()).or_default();
            echoes.runs += 1;
            echoes.count += usize::from(echoes.last_fingerprint == fingerprint);
            echoes.last_fingerprint = fingerprint;
        }

        let is_repeated =
            self.seen.get(&fingerprint).is_some_and(|&was_key| was_key || !input.is_key);
        self.repeats += usize::from(is_repeated);
        is_repeated
    }

    pub(in crate::stress) fn add(
        &mut self,
        fingerprint: u64,
        input: &Input,
        judgement: &Judgement,
    ) {
        self.worst.widen(judgement.outcome.run.usage);
        if let Some(first) =
            words(&input.text).next().and_then(Number::parse).filter(|_| !input.is_grown())
        {
            self.first_number_as_given = self.first_number_as_given.max(first.whole);
        }

        // A saved case does not tell how far the generator or the brute force goes.
        let is_accepted = judgement.outcome.verdict == Verdict::Accepted;
        if input.saved_answer().is_some() {
            self.saved_cases_passed += usize::from(is_accepted);
            return;
        }

        // Another job may have run the same input meanwhile.
        self.repeats += usize::from(self.seen.insert(fingerprint, input.is_key).is_some());
        self.answered.extend(is_accepted.then_some(fingerprint));
        match (judgement.outcome.verdict, &judgement.outcome.evidence) {
            (Verdict::Ran, Evidence::Valid) => _ = self.valid.insert(fingerprint),
            (Verdict::Ran, Evidence::Comment(cause) | Evidence::JudgeCrashed(cause)) => {
                self.special_judge_breaks.add(cause.clone())
            }
            _ => {}
        }

        self.ran.add(input);
        if is_accepted {
            self.compared.add(input);
        }
        if matches!(judgement.check, Check::Clean) {
            self.checked.add(input);
        }
    }
}
