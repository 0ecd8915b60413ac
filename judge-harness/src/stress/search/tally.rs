//! How far a search has got, and what it has left out.

use crate::error::{Error, Result};
use crate::exec::Usage;
use crate::judge::{FailureCount, Verdict};
use crate::stress::input::{Input, Origin};
use crate::stress::measures::{words, Difficulty, Measures, Number};
use crate::stress::oracle::brute::Troubles;
use crate::stress::oracle::overflow::{Check, MOST_KNOWN_GOOD_BYTES};
use crate::stress::oracle::{Judgement, Oracle};
use crate::stress::sources::source::{Lane, Shortfall};
use crate::workspace::Config;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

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
    pub(in crate::stress) fn is_exceeded_by(&self, input: &Input) -> bool {
        let mut widened = self.measures.clone();
        widened.widen(&input.measures);
        widened != self.measures || length_of(input) > self.longest
    }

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

/// What the outputs are held to.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Standard {
    #[default]
    LimitsOnly,
    Brute,
    SpecialJudge,
    Interactor,
}

#[derive(Default)]
pub struct Tally {
    pub elapsed: Duration,
    pub standard: Standard,
    pub config: Config,
    /// The solution, as it was built.
    pub source: Vec<u8>,

    pub ran: Extent,
    pub compared: Extent,
    /// The inputs that the checked build ran to the end. `None` if there is no such build.
    pub checked: Option<Extent>,
    /// Whether there was any input for that build.
    pub has_had_large_inputs: bool,
    /// If a line of the solution wraps on purpose, it is likely to do so on this input too.
    pub hardest_compared: Vec<u8>,
    hardest: Difficulty,
    /// The highest first number of an input that was not edited.
    pub first_number_as_given: i128,
    pub saved_cases_passed: usize,
    /// The fingerprints of the other inputs that were compared.
    answered: HashSet<u64>,
    /// The fingerprint of each input that ran, and whether it did as a key input.
    seen: HashMap<u64, bool>,
    /// Growing repeats itself on a small format, which is no fault of a generator.
    repeats: usize,
    pub worst: Usage,

    /// How many planned inputs of a lane the time did not allow.
    pub missing: Vec<(Lane, usize)>,
    pub shortfalls: Vec<Shortfall>,
    /// The names of the saved cases that are not valid.
    pub refused_cases: Vec<String>,
    pub failed_calls: FailureCount,
    /// Steered runs that gave no valid input.
    pub skipped_runs: FailureCount,

    /// Saved cases whose answer the brute force gave too.
    pub cases_agreed_on: usize,
    pub has_validator: bool,
    pub validator_breaks: FailureCount,
    pub brute_troubles: Troubles,
    pub brute_overflows: FailureCount,
    /// The lines of the solution that overflow where its answer is right.
    pub excused_lines: Vec<Option<usize>>,
}

impl Tally {
    pub(in crate::stress) fn new(oracle: &Oracle, config: &Config) -> Tally {
        let standard = match &oracle.brute {
            _ if oracle.referee.is_interactive() => Standard::Interactor,
            Some(_) if oracle.referee.has_special_judge() => Standard::SpecialJudge,
            Some(_) => Standard::Brute,
            None => Standard::LimitsOnly,
        };
        let checked = oracle.overflows.checks_solution().then(Extent::default);
        Tally {
            standard,
            config: config.clone(),
            source: oracle.solution.text.clone(),
            checked,
            has_validator: oracle.validator.is_some(),
            ..Tally::default()
        }
    }

    pub fn distinct(&self) -> usize {
        self.seen.len()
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
        self.repeats += usize::from(is_repeated && !matches!(input.origin, Origin::Grown));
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

        if let Some(first) = words(&input.text)
            .next()
            .and_then(Number::parse)
            .filter(|_| !matches!(input.origin, Origin::Grown))
        {
            self.first_number_as_given = self.first_number_as_given.max(first.whole);
        }
        self.ran.add(input);
        if is_accepted {
            self.compared.add(input);
        }
        if is_accepted
            && input.measures.difficulty > self.hardest
            && input.text.len() <= MOST_KNOWN_GOOD_BYTES
        {
            self.hardest = input.measures.difficulty;
            self.hardest_compared = input.text.clone();
        }
        self.has_had_large_inputs |=
            input.saved_answer().is_none() && (!is_accepted || input.is_key || input.is_long());
        if let (Some(checked), Check::Clean) = (&mut self.checked, &judgement.check) {
            checked.add(input);
        }
        self.worst.widen(judgement.outcome.run.usage);
    }

    /// An input that is not valid ends the search only if a generator printed it by itself. Extreme rolls
    /// may break its promises, and a setter's generator need not suit our way of calling it.
    pub(super) fn add_refused(&mut self, input: &Input, cause: Error) -> Result<()> {
        match &input.origin {
            Origin::Saved { case, .. } => self.refused_cases.push(case.name.clone()),
            Origin::Listed { arguments, .. } => self.failed_calls.add(format!(
                "{}, with the arguments `{}`",
                cause.summary(),
                arguments.join(" ")
            )),
            Origin::Generated { is_steered: true, .. } => self.skipped_runs.add(cause.summary()),
            Origin::Generated { recipe, .. } => {
                return Err(cause.quoting("argument", recipe.seed.to_string()))
            }
            Origin::Grown | Origin::Shrunk => return Err(cause),
        }
        Ok(())
    }

    /// Adds what the helpers have to tell at the end.
    pub(in crate::stress) fn hear_helpers(&mut self, oracle: &Oracle) {
        if let Some(validator) = &oracle.validator {
            self.validator_breaks = validator.breaks();
        }
        if let Some(brute) = &oracle.brute {
            self.brute_troubles = brute.troubles();
        }
        self.brute_overflows = oracle.overflows.of_brute();
        self.excused_lines = oracle.overflows.excused_lines();
    }
}
