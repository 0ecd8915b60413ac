//! A generator, and the ways in which it is called.

use crate::error::Result;
use crate::exec::Slot;
use crate::judge::Helper;
use crate::stress::dice::protocol::{self, Generated, Log, Recipe};
use crate::workspace::files::file_name;
use std::path::Path;

const ONCE_PREFIX: &str = "generate-once-";

pub struct Generator {
    pub helper: Helper,
    /// The calls that each give one fixed input. A contest's setter wrote them for the hidden tests.
    pub fixed_calls: Vec<Vec<String>>,
    /// Whether a seed gives it new inputs.
    pub takes_seeds: bool,
}

impl Generator {
    /// Each line of a file beside `source` with the extension `.args` is a fixed call.
    pub fn new(helper: Helper, source: &Path) -> Generator {
        let takes_seeds = !file_name(source).starts_with(ONCE_PREFIX);
        let mut fixed_calls = helper.listed_calls.clone().unwrap_or_default();
        if (helper.listed_calls.is_some() || !takes_seeds) && fixed_calls.is_empty() {
            fixed_calls.push(Vec::new());
        }
        Generator { helper, fixed_calls, takes_seeds }
    }

    /// Calls it with `arguments` and then the seed. `None` if the choices ran out.
    pub fn run(
        &self,
        slot: &mut Slot,
        arguments: &[String],
        recipe: &Recipe,
        log: Log,
    ) -> Result<Option<Generated>> {
        let arguments = [arguments, &[recipe.seed.to_string()]].concat();
        protocol::generate(&self.helper, slot, &arguments, &recipe.choices, log)
    }
}
