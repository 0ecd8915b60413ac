//! A generator, and the ways in which it is called.

use super::protocol::{self, Generated, Log, Recipe};
use crate::error::{relative, Error, Result};
use crate::exec::Slot;
use crate::judge::Helper;
use crate::workspace::files::file_name;
use crate::workspace::HelperSource;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const ONCE_PREFIX: &str = "generate-once-";
const INPUTS_TO_PROVE_ITSELF: usize = 32;

pub struct Generator {
    pub helper: Helper,
    /// The calls that a contest's setter wrote for the hidden tests. With none, it gets only a seed.
    pub listed_calls: Vec<Vec<String>>,
    /// Whether a seed gives it new inputs.
    pub takes_seeds: bool,
    arguments_file: PathBuf,
    valid_inputs: AtomicUsize,
}

impl Generator {
    pub fn new(helper: Helper, source: &HelperSource) -> Generator {
        let takes_seeds = !file_name(&source.path).starts_with(ONCE_PREFIX);
        let mut listed_calls = helper.listed_calls.clone().unwrap_or_default();
        if (helper.listed_calls.is_some() || !takes_seeds) && listed_calls.is_empty() {
            listed_calls.push(Vec::new());
        }
        Generator {
            helper,
            listed_calls,
            takes_seeds,
            arguments_file: source.arguments_file(),
            valid_inputs: AtomicUsize::new(0),
        }
    }

    /// Calls it with the seed. `None` if the choices ran out.
    pub fn run(&self, slot: &mut Slot, recipe: &Recipe, log: Log) -> Result<Option<Generated>> {
        let arguments = [recipe.seed.to_string()];
        protocol::generate(&self.helper, slot, &arguments, &recipe.choices, log)
            .map_err(|fault| self.with_advice(fault))
    }

    pub fn count_valid_input(&self) {
        self.valid_inputs.fetch_add(1, Relaxed);
    }

    /// Whether its next input is very likely to be valid.
    pub fn is_proven(&self) -> bool {
        self.valid_inputs.load(Relaxed) >= INPUTS_TO_PROVE_ITSELF
    }

    fn with_advice(&self, fault: Error) -> Error {
        if self.valid_inputs.load(Relaxed) > 0 {
            return fault;
        }
        let file = relative(&self.arguments_file);
        fault.advising(format!(
            "it was given only a seed; if it wants other arguments, list its calls in {file}"
        ))
    }
}
