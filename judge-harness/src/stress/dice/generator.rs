//! A generator, the ways in which it is called, and its record so far.

use super::protocol::{self, Generated, GeneratorCall, Log, PythonRandom, Recipe, LOG_VARIABLE};
use super::steering::Steering;
use crate::error::{relative, Error, Result};
use crate::exec::{Language, Slot};
use crate::judge::Helper;
use crate::workspace::HelperSource;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::OnceLock;

pub struct Generator {
    pub helper: Helper,
    /// The calls that a contest's setter wrote for the hidden tests. With none, it gets only a seed.
    pub listed_calls: Vec<Vec<String>>,
    /// Whether a seed gives it new inputs.
    pub takes_seeds: bool,
    /// Whether its dice are Python's `random`. A plain run then leaves no rolls to shrink.
    pub rolls_with_random: bool,
    arguments_file: PathBuf,
    /// What `survey` has found. `None` if it has no dice.
    steering: OnceLock<Option<Steering>>,
    has_made_a_valid_input: AtomicBool,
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
        Generator {
            helper,
            listed_calls,
            takes_seeds,
            rolls_with_random: is_python && !has_own_dice,
            arguments_file: source.arguments_file(),
            steering: OnceLock::new(),
            has_made_a_valid_input: AtomicBool::new(false),
        }
    }

    /// Runs it a few times, to see whether it has dice.
    pub fn survey(&self, slot: &mut Slot) -> Result<()> {
        if self.steering.get().is_none() {
            let steering = Steering::survey(&mut |recipe, log| self.steer(slot, recipe, log))?;
            let _ = self.steering.set(steering);
        }
        Ok(())
    }

    pub fn steering(&self) -> Option<&Steering> {
        self.steering.get()?.as_ref()
    }

    /// Its rolls fall as the recipe says. `None` if the choices ran out.
    pub fn steer(&self, slot: &mut Slot, recipe: &Recipe, log: Log) -> Result<Option<Generated>> {
        let random =
            if self.rolls_with_random { PythonRandom::Steered } else { PythonRandom::Seeded };
        let call = GeneratorCall {
            arguments: &[recipe.seed.to_string()],
            choices: &recipe.choices,
            log,
            random,
        };
        protocol::generate(&self.helper, slot, call)
    }

    /// Python's `random` is left as it is, so only dice of its own use the choices.
    pub fn run_plainly(
        &self,
        slot: &mut Slot,
        arguments: &[String],
        choices: &[u64],
    ) -> Result<Option<Generated>> {
        let call =
            GeneratorCall { arguments, choices, log: Log::Unwanted, random: PythonRandom::Seeded };
        protocol::generate(&self.helper, slot, call)
    }

    /// For Python's `random`. Steering takes a few microseconds for each roll, and only so many rolls. This
    /// sets only the first sizes, so it is as quick as a plain run, and reaches any limit.
    pub fn run_at_its_largest(&self, slot: &mut Slot, seed: u64) -> Result<Option<Generated>> {
        let arguments = &[seed.to_string()];
        let call = GeneratorCall {
            arguments,
            choices: &[],
            log: Log::Unwanted,
            random: PythonRandom::Largest,
        };
        protocol::generate(&self.helper, slot, call)
    }

    pub fn hear_of_a_valid_input(&self) {
        self.has_made_a_valid_input.store(true, Relaxed);
    }

    /// One that has never made a valid input may have taken its seed for something else.
    pub fn with_advice(&self, fault: Error) -> Error {
        if self.has_made_a_valid_input.load(Relaxed) || !self.listed_calls.is_empty() {
            return fault;
        }
        fault.advising(format!(
            "{} is given only a seed as its argument; if it wants others, list its calls in {}",
            self.helper.name,
            relative(&self.arguments_file)
        ))
    }
}
