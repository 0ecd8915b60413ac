//! A generator, the ways in which it is called, and its record so far.

use super::protocol::{self, Call, Generated, Log, PythonRandom, Recipe, LOG_VARIABLE};
use crate::error::{relative, Error, Result};
use crate::exec::pool::lock;
use crate::exec::{Language, Slot};
use crate::judge::{FailureCount, Helper};
use crate::workspace::HelperSource;
use std::path::PathBuf;
use std::sync::Mutex;

const INPUTS_TO_PROVE_ITSELF: usize = 32;

pub struct Generator {
    pub helper: Helper,
    /// The calls that a contest's setter wrote for the hidden tests. With none, it gets only a seed.
    pub listed_calls: Vec<Vec<String>>,
    /// Whether a seed gives it new inputs.
    pub takes_seeds: bool,
    arguments_file: PathBuf,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    /// Whether its dice are Python's `random`. It was not written for that, so it may fail.
    is_steered: bool,
    valid_inputs: usize,
    latest_crash: Option<String>,
    skipped: FailureCount,
    was_left_to_chance: bool,
}

impl Generator {
    pub fn new(helper: Helper, source: &HelperSource) -> Generator {
        let takes_seeds = !source.runs_once();
        let mut listed_calls = helper.listed_calls.clone().unwrap_or_default();
        if (helper.listed_calls.is_some() || !takes_seeds) && listed_calls.is_empty() {
            listed_calls.push(Vec::new());
        }

        let has_own_dice = String::from_utf8_lossy(&helper.text).contains(LOG_VARIABLE);
        let is_python = Language::of(&source.path) == Some(Language::Python);
        let is_steered = is_python && !has_own_dice && listed_calls.is_empty();
        Generator {
            helper,
            listed_calls,
            takes_seeds,
            arguments_file: source.arguments_file(),
            record: Mutex::new(Record { is_steered, ..Record::default() }),
        }
    }

    /// Calls it with the seed. `None` if the choices ran out.
    pub fn run(&self, slot: &mut Slot, recipe: &Recipe, log: Log) -> Result<Option<Generated>> {
        let random = if self.is_steered() { PythonRandom::Steered } else { PythonRandom::Seeded };
        let call =
            Call { arguments: &[recipe.seed.to_string()], choices: &recipe.choices, log, random };
        let generated = protocol::generate(&self.helper, slot, call)
            .map_err(|fault| self.with_advice(fault))?;

        if let Some(crash) = generated.as_ref().and_then(|made| made.crash.as_ref()) {
            lock(&self.record).latest_crash = Some(format!("{} {crash}", self.helper.name));
        }
        Ok(generated)
    }

    pub fn is_steered(&self) -> bool {
        lock(&self.record).is_steered
    }

    /// For when it turns out not to use `random`.
    pub fn stop_steering(&self) {
        lock(&self.record).is_steered = false;
    }

    pub fn count_valid_input(&self) {
        lock(&self.record).valid_inputs += 1;
    }

    /// Counts a steered input that is not valid.
    pub fn count_skipped(&self, input: &[u8], refusal: String) {
        let mut record = lock(&self.record);
        let crash = record.latest_crash.clone().filter(|_| input.is_empty());
        record.skipped.add(crash.unwrap_or(refusal));
    }

    pub fn skipped(&self) -> FailureCount {
        lock(&self.record).skipped.clone()
    }

    /// True once, after its first skipped input. A run with no steering then shows whether it is broken.
    pub fn needs_a_run_by_chance(&self) -> bool {
        let mut record = lock(&self.record);
        let is_needed = record.skipped.count > 0 && !record.was_left_to_chance;
        record.was_left_to_chance |= is_needed;
        is_needed
    }

    /// Whether its next input is very likely to be valid.
    pub fn is_proven(&self) -> bool {
        let record = lock(&self.record);
        record.valid_inputs >= INPUTS_TO_PROVE_ITSELF && record.skipped.count == 0
    }

    fn with_advice(&self, fault: Error) -> Error {
        if lock(&self.record).valid_inputs > 0 {
            return fault;
        }
        let file = relative(&self.arguments_file);
        fault.advising(format!(
            "it was given only a seed; if it wants other arguments, list its calls in {file}"
        ))
    }
}
