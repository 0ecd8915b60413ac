//! Gets from one generator the input that the schedule asks for.

use super::dice::protocol::{self, Generated, Log, Recipe, CHOICE_BOUND, MAX_CHOICES, SEED_BOUND};
use super::dice::shape::Shape;
use super::dice::steering::Steering;
use super::schedule::{Schedule, ShapeName, Turn};
use super::style::Palette;
use crate::error::{fault, Result};
use crate::exec::Slot;
use crate::judge::Helper;
use crate::random::Random;
use crate::units::grouped;
use std::time::Instant;

const FIRST_SUPPLY: usize = 128;
/// Later choices are never capped, or a generator that rolls until values differ might not end.
const CAPPED_CHOICES: usize = 1024;
/// A capped turn that needs this many more choices than the smallest input is given up.
const MOST_FOR_A_SMALL_INPUT: usize = 1 << 14;

pub struct Made {
    pub input: Vec<u8>,
    pub recipe: Recipe,
    /// Whether it has the largest sizes that the generator allows.
    pub is_largest: bool,
}

pub struct Generator<'a> {
    pub helper: &'a Helper,
    /// `None` if it has no dice, or none that can be steered.
    steering: Option<Steering<'a>>,
}

impl<'a> Generator<'a> {
    pub fn survey(helper: &'a Helper, slot: &mut Slot) -> Result<Generator<'a>> {
        Ok(Generator { helper, steering: Steering::survey(helper, slot)? })
    }

    pub fn is_steered(&self) -> bool {
        self.steering.is_some()
    }

    /// Whether the generator has inputs that need more choices than it can be given.
    pub fn outgrows_the_supply(&self) -> bool {
        self.steering.as_ref().is_some_and(Steering::outgrows_the_supply)
    }

    /// `None` if this turn comes to nothing. After `deadline`, long work gives `Error::Interrupted`.
    pub fn make(
        &self,
        slot: &mut Slot,
        turn: usize,
        mut random: Random,
        deadline: Instant,
    ) -> Result<Option<Made>> {
        let Some(steering) = &self.steering else {
            return self.make_unsteered(slot, turn, random).map(Some);
        };

        let supply = FIRST_SUPPLY.max(steering.usual_rolls + steering.usual_rolls / 8);
        match steering.schedule.turn(turn, &mut random) {
            Turn::Capped { cap } => {
                let most = 16 * steering.least_rolls() + MOST_FOR_A_SMALL_INPUT;
                self.make_random(slot, cap, supply, most, random)
            }
            Turn::Free => self.make_random(slot, CHOICE_BOUND, supply, MAX_CHOICES, random),
            Turn::Swept { shape, palette } => {
                let lower = steering.full_shape_below(slot, shape, deadline)?;
                if lower.is_some() {
                    return Ok(None);
                }
                let charted = steering.shape(slot, shape, deadline)?;
                self.make_styled(slot, shape, &charted, palette, random)
            }
            Turn::Styled { shape, palette } => {
                let charted = steering.shape(slot, shape, deadline)?;
                self.make_styled(slot, shape, &charted, palette, random)
            }
        }
    }

    fn make_unsteered(&self, slot: &mut Slot, turn: usize, mut random: Random) -> Result<Made> {
        let cap = match Schedule::unsteered(turn, &mut random) {
            Turn::Capped { cap } => cap,
            _ => CHOICE_BOUND,
        };
        self.make_random(slot, cap, FIRST_SUPPLY, MAX_CHOICES, random)?.ok_or_else(|| {
            fault!("{} rolled over {} times for one input", self.helper.name, grouped(MAX_CHOICES))
        })
    }

    fn make_random(
        &self,
        slot: &mut Slot,
        cap: u64,
        mut supply: usize,
        most: usize,
        mut random: Random,
    ) -> Result<Option<Made>> {
        let most = most.min(MAX_CHOICES);
        let mut recipe = Recipe { seed: random.below(SEED_BOUND), choices: Vec::new() };
        loop {
            for place in recipe.choices.len()..supply.min(most) {
                let bound = if place < CAPPED_CHOICES { cap } else { CHOICE_BOUND };
                recipe.choices.push(random.below(bound));
            }
            if let Some(generated) = protocol::generate(self.helper, slot, &recipe, Log::Unwanted)?
            {
                return Ok(Some(Made { input: generated.input, recipe, is_largest: false }));
            }
            if supply >= most {
                return Ok(None);
            }
            supply *= 8;
        }
    }

    fn make_styled(
        &self,
        slot: &mut Slot,
        name: ShapeName,
        shape: &Shape,
        palette: Palette,
        mut random: Random,
    ) -> Result<Option<Made>> {
        let is_largest = shape.is_full && name.proportions == 0;
        let seed = random.below(SEED_BOUND);
        let mut recipe = Recipe { seed, choices: palette.paint(&shape.dice, &shape.sizes) };
        let Some(mut generated) = self.generate_padded(slot, &mut recipe, &mut random)? else {
            return Ok(None);
        };

        // Values may change later ranges, as `l` does that of `r`, so aim once more at the real ones.
        if generated.dice != shape.dice {
            let mut second = Recipe { seed, choices: palette.paint(&generated.dice, &shape.sizes) };
            if let Some(again) = self.generate_padded(slot, &mut second, &mut random)? {
                generated = again;
                recipe = second;
            }
        }
        Ok(Some(Made { input: generated.input, recipe, is_largest }))
    }

    /// Adds random choices if the values make the generator roll more often than its shape does.
    fn generate_padded(
        &self,
        slot: &mut Slot,
        recipe: &mut Recipe,
        random: &mut Random,
    ) -> Result<Option<Generated>> {
        let painted = recipe.choices.len();
        for supply in [painted + 16, 3 * painted + FIRST_SUPPLY, 16 * painted + FIRST_SUPPLY] {
            recipe.choices.resize_with(supply.min(MAX_CHOICES), || random.below(CHOICE_BOUND));
            let generated = protocol::generate(self.helper, slot, recipe, Log::Wanted)?;
            if generated.is_some() || supply >= MAX_CHOICES {
                return Ok(generated);
            }
        }
        Ok(None)
    }
}
