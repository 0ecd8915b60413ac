//! How far a search has got, and what it has left out.

use super::input::{Input, Origin};
use super::oracle::overflow::Check;
use super::oracle::{Judgement, Oracle};
use super::sources::source::{Gap, Missing};
use crate::exec::Limits;
use crate::judge::FailureCount;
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

    pub missing: Vec<Missing>,
    pub gaps: Vec<Gap>,

    /// Saved cases whose answer the brute force gave too.
    pub cases_agreed_on: usize,
    pub brute_crashes: FailureCount,
    pub brute_overflows: FailureCount,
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
        let checked = oracle.overflows.checks_solution().then(Extent::default);
        Tally { standard, limits: Some(oracle.referee.limits), checked, ..Tally::default() }
    }

    pub fn distinct(&self) -> usize {
        self.fingerprints.len()
    }

    pub fn has_many_repeats(&self) -> bool {
        self.ran.count >= ENOUGH_TO_JUDGE_REPEATS && self.distinct() * 4 <= self.ran.count
    }

    pub(super) fn add(&mut self, input: &Input, judgement: &Judgement) {
        self.ran.add(&input.text);
        if judgement.outcome.verdict == Verdict::Accepted {
            self.compared.add(&input.text);
        }
        if let Some(checked) =
            self.checked.as_mut().filter(|_| matches!(judgement.check, Check::Clean))
        {
            checked.add(&input.text);
        }
        self.grown += usize::from(matches!(input.origin, Origin::Grown));
        self.fingerprints.insert(fingerprint(&input.text));
        self.worst_time = self.worst_time.max(judgement.outcome.run.cpu);
        self.worst_memory = self.worst_memory.max(judgement.outcome.run.memory);
    }

    /// Adds what the helpers have to tell at the end.
    pub(super) fn hear_helpers(&mut self, oracle: &Oracle) {
        self.brute_crashes = oracle.brute.as_ref().map(|brute| brute.crashes()).unwrap_or_default();
        self.brute_overflows = oracle.overflows.of_brute();
        self.excused_lines = oracle.overflows.excused_lines();
    }
}
