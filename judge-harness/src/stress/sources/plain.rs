//! Calls generators by turns as a loop in a shell would: each time with a new seed, and with every roll
//! left to chance.

use super::source::{Gap, Lane, Request, Source};
use crate::error::{fault, Result};
use crate::exec::Slot;
use crate::random::{fingerprint, Random};
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::{Recipe, CHOICE_BOUND, MAX_CHOICES, SEED_BOUND};
use crate::stress::input::{Input, Origin};
use crate::units::grouped;
use std::sync::{Arc, OnceLock};

const FIRST_CHOICES: usize = 128;

pub struct Plain {
    generators: Vec<Arc<Generator>>,
    /// The state of the random numbers that made the first input, and that input's fingerprint.
    first_run: OnceLock<(u64, u64)>,
}

impl Plain {
    pub fn new(generators: Vec<Arc<Generator>>) -> Plain {
        Plain { generators, first_run: OnceLock::new() }
    }
}

impl Source for Plain {
    fn has_input(&self, lane: Lane, _: usize) -> bool {
        lane == Lane::Small && !self.generators.is_empty()
    }

    fn make(&self, slot: &mut Slot, request: &mut Request) -> Result<Option<Input>> {
        let generator = &self.generators[request.number % self.generators.len()];
        let state = request.random.0;
        let Some(input) = by_chance(generator, slot, &mut request.random)? else {
            let most = grouped(MAX_CHOICES);
            return Err(fault!("{} rolled over {most} times for one input", generator.helper.name));
        };
        if request.number == 0 {
            let _ = self.first_run.set((state, fingerprint(&input.text)));
        }
        Ok(Some(input))
    }

    /// Makes the first input again.
    fn gaps(&self, slot: &mut Slot, _: &[i128]) -> Result<Vec<Gap>> {
        let Some(&(state, printed)) = self.first_run.get() else { return Ok(Vec::new()) };
        let again = by_chance(&self.generators[0], slot, &mut Random(state))?;
        let differs = again.is_some_and(|again| fingerprint(&again.text) != printed);
        Ok(Vec::from_iter(differs.then_some(Gap::GeneratorIgnoresSeed)))
    }

    fn sample(&self, slot: &mut Slot, random: &mut Random) -> Result<Option<Input>> {
        if self.generators.is_empty() {
            return Ok(None);
        }
        let generator = &self.generators[random.below(self.generators.len() as u64) as usize];
        by_chance(generator, slot, random)
    }
}

/// `None` if it has dice, and needs more choices than can be supplied.
fn by_chance(
    generator: &Arc<Generator>,
    slot: &mut Slot,
    random: &mut Random,
) -> Result<Option<Input>> {
    let mut recipe = Recipe { seed: random.below(SEED_BOUND), choices: Vec::new() };
    while recipe.choices.len() < MAX_CHOICES {
        let supply = (8 * recipe.choices.len()).clamp(FIRST_CHOICES, MAX_CHOICES);
        recipe.choices.resize_with(supply, || random.below(CHOICE_BOUND));

        if let Some(generated) =
            generator.run_plainly(slot, &[recipe.seed.to_string()], &recipe.choices)?
        {
            let origin =
                Origin::Generated { generator: generator.clone(), recipe, is_steered: false };
            return Ok(Some(Input::generated(generated, origin)));
        }
    }
    Ok(None)
}
