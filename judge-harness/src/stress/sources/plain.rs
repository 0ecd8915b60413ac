//! Calls generators by turns as a loop in a shell would: each time with a new seed, and with every roll
//! left to chance. In one run of a Python generator, the first sizes are at their highest.

use super::source::{Lane, MustStop, Source, Turn};
use crate::error::{fault, Result};
use crate::exec::Slot;
use crate::random::Random;
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::{Recipe, CHOICE_BOUND, MAX_CHOICES, SEED_BOUND};
use crate::stress::input::{Input, Origin};
use crate::units::grouped;
use std::sync::Arc;

const FIRST_CHOICES: usize = 128;
/// Of each generator. A mistake that four in ten of its inputs show is then missed once in sixty searches.
const PLANNED_RUNS: usize = 8;

pub struct Plain {
    generators: Vec<Arc<Generator>>,
    /// Generators with no dice are the small lane's, since nothing else makes their inputs.
    lane: Lane,
}

impl Plain {
    pub fn new(generators: Vec<Arc<Generator>>, lane: Lane) -> Plain {
        Plain { generators, lane }
    }
}

impl Source for Plain {
    fn has_input(&self, lane: Lane, _: usize) -> bool {
        lane == self.lane && !self.generators.is_empty()
    }

    fn planned(&self, lane: Lane) -> usize {
        if lane == Lane::Chance && lane == self.lane {
            PLANNED_RUNS * self.generators.len()
        } else {
            0
        }
    }

    fn make(&self, slot: &mut Slot, turn: Turn, _: MustStop) -> Result<Option<Input>> {
        let generator = &self.generators[turn.round % self.generators.len()];
        let is_its_second_run = turn.round / self.generators.len() == 1;
        if self.lane == Lane::Chance && is_its_second_run && generator.rolls_with_random {
            return largest(generator, slot, &mut turn.random_numbers());
        }

        let input = by_chance(generator, slot, &mut turn.random_numbers())?;
        if self.lane == Lane::Chance {
            return Ok(input);
        }

        let Some(input) = input else {
            let most = grouped(MAX_CHOICES);
            return Err(fault!(
                "{} took over {most} random numbers for one input",
                generator.helper.name
            ));
        };
        Ok(Some(input))
    }

    fn sample(&self, slot: &mut Slot, random: &mut Random) -> Result<Option<Input>> {
        if self.generators.is_empty() || self.lane == Lane::Chance {
            return Ok(None);
        }
        let generator = &self.generators[random.below(self.generators.len() as u64) as usize];
        by_chance(generator, slot, random)
    }
}

fn largest(
    generator: &Arc<Generator>,
    slot: &mut Slot,
    random: &mut Random,
) -> Result<Option<Input>> {
    let recipe = Recipe { seed: random.below(SEED_BOUND), choices: Vec::new() };
    let generated = generator.run_at_its_largest(slot, recipe.seed)?;
    let origin = Origin::Generated { generator: generator.clone(), recipe, is_steered: true };
    Ok(generated.map(|generated| Input::generated(generated, origin)))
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
