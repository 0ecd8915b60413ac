//! How far a search has got, and what it has left out.

use super::dice::SizeName;
use super::oracle::overflow::{Check, Checked};
use super::{Oracle, Trial};
use crate::exec::Limits;
use crate::judge::Verdict;
use crate::random::fingerprint;
use crate::units::Bytes;
use std::collections::HashSet;
use std::time::Duration;

const FIRST_LINE_BYTES: usize = 64;
/// Fewer inputs than this say nothing of how often a generator repeats itself.
const ENOUGH_TO_JUDGE_REPEATS: usize = 4;

/// Some inputs, and the longest of them.
#[derive(Default)]
pub struct Extent {
    pub count: usize,
    pub bytes: usize,
    /// It usually holds the sizes.
    pub first_line: Vec<u8>,
}

impl Extent {
    fn add(&mut self, input: &[u8]) {
        self.count += 1;
        if input.len() > self.bytes {
            self.bytes = input.len();
            let first_line = input.iter().take(FIRST_LINE_BYTES).take_while(|&&byte| byte != b'\n');
            self.first_line = first_line.copied().collect();
        }
    }
}

/// How often something went wrong with a helper, and how it did the first time.
#[derive(Clone, Default)]
pub struct FailureCount {
    pub count: usize,
    pub first: String,
}

impl FailureCount {
    pub(super) fn add(&mut self, description: String) {
        if self.count == 0 {
            self.first = description;
        }
        self.count += 1;
    }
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
    pub limits: Option<Limits>,

    pub ran: Extent,
    pub compared: Extent,
    /// The inputs that the checked build ran to the end. `None` if there is no such build.
    pub checked: Option<Extent>,
    pub grown: usize,
    fingerprints: HashSet<u64>,
    pub worst_time: Duration,
    pub worst_memory: Bytes,

    pub lacks_chief_shapes: bool,
    pub lacks_small_inputs: bool,
    /// Whether any input can be pushed to the problem's bounds.
    pub can_make_large: bool,
    pub had_nothing_to_grow: bool,
    /// Each with the name of its generator.
    pub sizes_not_reached: Vec<(String, SizeName)>,
    pub generator_ignores_seed: bool,

    /// Saved cases whose answer the brute force gave too.
    pub cases_agreed_on: usize,
    /// Saved inputs that were not tried, as the validator refuses them.
    pub refused_cases: Vec<String>,
    pub brute_crashes: FailureCount,
    pub brute_overflows: FailureCount,
    pub validator_time_outs: FailureCount,
    pub failed_calls: FailureCount,
    /// The lines of the solution that overflow where its answer is right.
    pub excused_lines: Vec<Option<usize>>,
}

impl Tally {
    pub(super) fn new(oracle: &Oracle) -> Tally {
        let standard = match &oracle.brute {
            _ if oracle.referee.is_interactive() => Standard::Interactor,
            Some(_) if oracle.referee.has_special_judge() => Standard::SpecialJudge,
            Some(_) => Standard::Brute,
            None => Standard::LimitsOnly,
        };
        let checked = oracle.checked_solution.as_ref().map(|_| Extent::default());
        Tally { standard, limits: Some(oracle.referee.limits), checked, ..Tally::default() }
    }

    pub fn distinct(&self) -> usize {
        self.fingerprints.len()
    }

    pub fn has_many_repeats(&self) -> bool {
        self.ran.count >= ENOUGH_TO_JUDGE_REPEATS && self.distinct() * 4 <= self.ran.count
    }

    pub(super) fn add(&mut self, trial: &Trial, was_grown: bool) {
        self.ran.add(&trial.input);
        if trial.outcome.verdict == Verdict::Accepted {
            self.compared.add(&trial.input);
        }
        if let Some(checked) = self.checked.as_mut().filter(|_| matches!(trial.check, Check::Clean))
        {
            checked.add(&trial.input);
        }
        self.grown += usize::from(was_grown);
        self.fingerprints.insert(fingerprint(&trial.input));
        self.worst_time = self.worst_time.max(trial.outcome.run.cpu);
        self.worst_memory = self.worst_memory.max(trial.outcome.run.memory);
    }

    /// Adds what the helpers have to tell at the end.
    pub(super) fn hear_helpers(&mut self, oracle: &Oracle) {
        self.brute_crashes = oracle.brute.as_ref().map(|brute| brute.crashes()).unwrap_or_default();
        self.brute_overflows =
            oracle.checked_brute.as_ref().map(Checked::unexcused).unwrap_or_default();
        self.excused_lines =
            oracle.checked_solution.as_ref().map(Checked::excused_lines).unwrap_or_default();
        self.validator_time_outs =
            oracle.validator.as_ref().map(|validator| validator.time_outs()).unwrap_or_default();
    }
}
