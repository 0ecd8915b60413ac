//! Calls the generators by turns, each time with a new seed. One that has dice also gets low random
//! choices, which keep its sizes and its values small alike.

use super::source::{Fate, Gap, Lane, Request, Source};
use crate::error::{fault, Error, Result};
use crate::exec::Slot;
use crate::random::{fingerprint, Random};
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::{
    self, Call, Log, Recipe, CHOICE_BOUND, MAX_CHOICES, SEED_BOUND,
};
use crate::stress::dice::{roll_randomly, Rolled};
use crate::stress::input::{Input, Origin};
use crate::units::grouped;
use std::sync::{Arc, OnceLock};

/// A small input that needs more random choices than this is given up.
const MOST_CHOICES_OF_A_SMALL_INPUT: usize = 1 << 16;
/// A sample is rolled as the input of this round is: small, but not tiny.
const ROUND_OF_A_SAMPLE: usize = 32;

pub struct SeededGenerator {
    pub generator: Arc<Generator>,
    pub has_dice: bool,
}

pub struct Seeded {
    generators: Vec<SeededGenerator>,
    /// The first run of a generator with no dice, and the fingerprint of what it printed.
    first_plain_run: OnceLock<(Arc<Generator>, Recipe, u64)>,
}

impl Seeded {
    pub fn new(generators: Vec<SeededGenerator>) -> Seeded {
        Seeded { generators, first_plain_run: OnceLock::new() }
    }

    fn generate(
        &self,
        slot: &mut Slot,
        turn: usize,
        round: usize,
        random: &mut Random,
    ) -> Result<Option<Input>> {
        let SeededGenerator { generator, has_dice } =
            &self.generators[turn % self.generators.len()];
        let mut roller = |recipe: &Recipe, log| generator.run(slot, recipe, log);
        let cap = small_cap(round, random);

        let rolled = if *has_dice {
            roll_randomly(cap, MOST_CHOICES_OF_A_SMALL_INPUT, random, &mut roller)?
        } else {
            // It may still have dice, which keep no log.
            let cap = if round % 2 == 0 { cap } else { CHOICE_BOUND };
            let Some(rolled) = roll_randomly(cap, MAX_CHOICES, random, &mut roller)? else {
                let most = grouped(MAX_CHOICES);
                return Err(fault!(
                    "{} rolled over {most} times for one input",
                    generator.helper.name
                ));
            };
            let first = || (generator.clone(), rolled.recipe.clone(), fingerprint(&rolled.input));
            self.first_plain_run.get_or_init(first);
            Some(rolled)
        };

        Ok(rolled.map(|Rolled { input, recipe }| {
            let origin = Origin::Generated { generator: generator.clone(), recipe };
            Input::new(input, origin)
        }))
    }
}

impl Source for Seeded {
    fn has_input(&self, lane: Lane, _: usize) -> bool {
        lane == Lane::Small && !self.generators.is_empty()
    }

    fn make(&self, slot: &mut Slot, request: &mut Request) -> Result<Option<Input>> {
        let generator = &self.generators[request.number % self.generators.len()].generator;
        if generator.needs_a_run_by_chance() {
            return by_chance(generator, slot, &mut request.random);
        }
        let round = request.number / self.generators.len();
        self.generate(slot, request.number, round, &mut request.random)
    }

    fn hear(&self, input: &Input, fate: Fate) -> Result<()> {
        hold_generator_to_account(input, fate)
    }

    fn gaps(&self, slot: &mut Slot, _: &[i128]) -> Result<Vec<Gap>> {
        let Some((generator, recipe, printed)) = self.first_plain_run.get() else {
            return Ok(Vec::new());
        };
        let again = generator.run(slot, recipe, Log::Unwanted)?;
        let differs = again.is_some_and(|again| fingerprint(&again.input) != *printed);
        Ok(Vec::from_iter(differs.then_some(Gap::GeneratorIgnoresSeed)))
    }

    fn sample(&self, slot: &mut Slot, random: &mut Random) -> Result<Option<Input>> {
        if self.generators.is_empty() {
            return Ok(None);
        }
        self.generate(
            slot,
            random.below(self.generators.len() as u64) as usize,
            ROUND_OF_A_SAMPLE,
            random,
        )
    }
}

fn by_chance(
    generator: &Arc<Generator>,
    slot: &mut Slot,
    random: &mut Random,
) -> Result<Option<Input>> {
    let arguments = vec![random.below(SEED_BOUND).to_string()];
    let generated = protocol::generate(&generator.helper, slot, Call::without_dice(&arguments))?;
    let origin = Origin::Listed { generator: generator.clone(), arguments };
    Ok(generated.map(|made| Input::new(made.input, origin)))
}

/// A generator is at fault if its input is not valid, unless it may be valid only by chance.
pub fn hold_generator_to_account(input: &Input, fate: Fate) -> Result<()> {
    match (&input.origin, fate) {
        (Origin::Generated { generator, .. }, Fate::Refused(Error::Fault(fault)))
            if generator.is_steered() =>
        {
            generator.count_skipped(&input.text, fault.message)
        }
        (Origin::Generated { recipe, .. }, Fate::Refused(fault)) => {
            return Err(fault.quoting("argument", recipe.seed.to_string()))
        }
        (_, Fate::Refused(fault)) => return Err(fault),
        (Origin::Generated { generator, .. }, _) => generator.count_valid_input(),
        _ => {}
    }
    Ok(())
}

/// Caps rise slowly at first.
fn small_cap(round: usize, random: &mut Random) -> u64 {
    match round {
        0..=63 => 2 + 2 * round as u64 / 5,
        _ => 2 << random.below(8),
    }
}
