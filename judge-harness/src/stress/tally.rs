//! How far a search has got.

use super::{Tester, Trial};
use crate::exec::Limits;
use crate::random::fingerprint;
use crate::units::Bytes;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const FIRST_LINE_BYTES: usize = 64;

#[derive(Clone, Default)]
pub struct Largest {
    pub bytes: usize,
    /// It usually holds the sizes.
    pub first_line: Vec<u8>,
}

/// What is worth keeping of a trial.
pub struct Summary {
    fingerprint: u64,
    size: Largest,
    was_compared: bool,
    cpu: Duration,
    memory: Bytes,
    pub was_grown: bool,
    pub was_largest: bool,
}

impl Summary {
    pub fn of(trial: &Trial) -> Summary {
        let first_line =
            trial.input.iter().take(FIRST_LINE_BYTES).take_while(|&&byte| byte != b'\n');
        Summary {
            fingerprint: fingerprint(&trial.input),
            size: Largest { bytes: trial.input.len(), first_line: first_line.copied().collect() },
            was_compared: trial.answer.is_some(),
            cpu: trial.outcome.run.cpu,
            memory: trial.outcome.run.memory,
            was_grown: false,
            was_largest: false,
        }
    }
}

pub struct Tally {
    pub start: Instant,
    pub tried: usize,
    pub compared: usize,
    pub grown: usize,
    fingerprints: HashSet<u64>,
    pub largest_compared: Largest,
    pub largest_run: Largest,
    pub worst_time: Duration,
    pub worst_memory: Bytes,
    pub limits: Limits,

    pub has_brute: bool,
    pub has_special_judge: bool,
    pub has_validator: bool,
    /// Whether any generator has dice, by which its sizes are known.
    pub is_steered: bool,
    /// The most bytes of an input that had all its generator's known sizes at their bounds.
    bytes_at_largest_sizes: usize,
    /// Whether those need more choices than a generator can be given.
    pub largest_is_out_of_reach: bool,
    /// Saved cases whose answer the brute force gave too.
    pub cases_agreed_on: usize,
    /// Saved inputs that were not tried, as the validator refuses them.
    pub refused_cases: Vec<String>,
    /// Grown inputs that were not tried, as the brute force crashed on them.
    pub doubted_inputs: usize,
}

impl Tally {
    pub(super) fn new(tester: &Tester) -> Tally {
        Tally {
            start: Instant::now(),
            tried: 0,
            compared: 0,
            grown: 0,
            fingerprints: HashSet::new(),
            largest_compared: Largest::default(),
            largest_run: Largest::default(),
            worst_time: Duration::ZERO,
            worst_memory: Bytes(0),
            limits: tester.referee.limits,
            has_brute: tester.brute.is_some(),
            has_special_judge: tester.referee.has_special_judge(),
            has_validator: tester.validator.is_some(),
            is_steered: false,
            bytes_at_largest_sizes: 0,
            largest_is_out_of_reach: false,
            cases_agreed_on: 0,
            refused_cases: Vec::new(),
            doubted_inputs: 0,
        }
    }

    pub fn distinct(&self) -> usize {
        self.fingerprints.len()
    }

    /// If chance made a much longer input than steering did, some size has gone unrecognised.
    pub fn reached_largest(&self) -> bool {
        let is_plausible =
            self.grown > 0 || 2 * self.bytes_at_largest_sizes >= self.largest_run.bytes;
        self.bytes_at_largest_sizes > 0 && is_plausible
    }

    pub(super) fn add(&mut self, summary: &Summary) {
        self.tried += 1;
        self.compared += usize::from(summary.was_compared);
        self.grown += usize::from(summary.was_grown);
        self.fingerprints.insert(summary.fingerprint);
        self.worst_time = self.worst_time.max(summary.cpu);
        self.worst_memory = self.worst_memory.max(summary.memory);

        if summary.was_largest {
            self.bytes_at_largest_sizes = self.bytes_at_largest_sizes.max(summary.size.bytes);
        }
        if summary.size.bytes > self.largest_run.bytes {
            self.largest_run = summary.size.clone();
        }
        if summary.was_compared && summary.size.bytes > self.largest_compared.bytes {
            self.largest_compared = summary.size.clone();
        }
    }
}
