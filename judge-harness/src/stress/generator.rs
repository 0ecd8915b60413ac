//! Gets from one generator the input that the schedule asks for.

use super::dice::{self, Generated, Log, Recipe, CHOICE_BOUND, MAX_CHOICES, SEED_BOUND};
use super::schedule::{Schedule, ShapeName, Turn};
use super::schedule::{LARGEST_SCALE, LAST_CHEAP_SCALE, PROPORTIONS, SCALES};
use super::shape::{Blueprint, Filler, Roller, Shape, Share};
use super::style::Palette;
use crate::error::{fault, Error, Result};
use crate::exec::Slot;
use crate::judge::Helper;
use crate::random::Random;
use crate::units::grouped;
use std::sync::{Arc, Mutex};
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
    steering: Option<Steering>,
}

struct Steering {
    smallest: Shape,
    schedule: Schedule,
    /// How many choices an unsteered input is given at first.
    usual_supply: usize,
    /// By scale and proportions. Each is worked out when it is first wanted.
    shapes: Vec<Mutex<Option<Arc<Shape>>>>,
}

impl<'a> Generator<'a> {
    /// Probes the generator on small inputs, to learn what kind it is.
    pub fn survey(helper: &'a Helper, slot: &mut Slot) -> Result<Generator<'a>> {
        let mut roller = |choices| roll(helper, slot, choices);
        let Some(Probed { smallest, sizes }) = probe_fillers(&mut roller)? else {
            return Ok(Generator { helper, steering: None });
        };

        let cheap = ShapeName { scale: LAST_CHEAP_SCALE, proportions: 0 };
        let cheap = smallest.grown(cheap.blueprint(), &mut roller)?;
        let usual_rolls = if cheap.is_full { cheap.dice.len() } else { 2 * smallest.dice.len() };
        let steering = Steering {
            schedule: Schedule::new(sizes > 1, !cheap.is_full),
            usual_supply: FIRST_SUPPLY.max(usual_rolls + usual_rolls / 8),
            smallest,
            shapes: (0..SCALES * PROPORTIONS.len()).map(|_| Mutex::default()).collect(),
        };
        Ok(Generator { helper, steering: Some(steering) })
    }

    pub fn is_steered(&self) -> bool {
        self.steering.is_some()
    }

    /// Whether the generator has inputs that need more choices than it can be given.
    pub fn outgrows_the_supply(&self) -> bool {
        let Some(steering) = &self.steering else { return false };
        let largest = steering.place(ShapeName { scale: LARGEST_SCALE, proportions: 0 });
        let largest = largest.lock().expect("no job panics");
        largest.as_ref().is_some_and(|shape| !shape.is_full)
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

        let supply = steering.usual_supply;
        match steering.schedule.turn(turn, &mut random) {
            Turn::Capped { cap } => {
                let most = 16 * steering.smallest.dice.len() + MOST_FOR_A_SMALL_INPUT;
                self.make_random(slot, cap, supply, most, random)
            }
            Turn::Free => self.make_random(slot, CHOICE_BOUND, supply, MAX_CHOICES, random),
            Turn::Swept { shape, palette } => {
                let lower = steering.full_shape_below(self.helper, slot, shape, deadline)?;
                if lower.is_some() {
                    return Ok(None);
                }
                let charted = steering.shape(self.helper, slot, shape, deadline)?;
                self.make_styled(slot, shape, &charted, palette, random)
            }
            Turn::Styled { shape, palette } => {
                let charted = steering.shape(self.helper, slot, shape, deadline)?;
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
            if let Some(generated) = dice::generate(self.helper, slot, &recipe, Log::Unwanted)? {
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
            let generated = dice::generate(self.helper, slot, recipe, Log::Wanted)?;
            if generated.is_some() || supply >= MAX_CHOICES {
                return Ok(generated);
            }
        }
        Ok(None)
    }
}

struct Probed {
    smallest: Shape,
    /// How many sizes were found in it.
    sizes: usize,
}

/// Zeros, unless counting finds a size where they find none or one, as in a graph whose edges are
/// rolled until their ends differ.
fn probe_fillers(roller: &mut Roller) -> Result<Option<Probed>> {
    let balanced = Blueprint { budget: 256, shares: [Share::Root; 3] };
    let mut best: Option<Probed> = None;

    for filler in [Filler::Zeros, Filler::Counting] {
        let Some(smallest) = Shape::smallest(filler, roller)? else { continue };
        if smallest.dice.is_empty() {
            break;
        }
        let sizes = smallest.grown(balanced, roller)?.sizes.len();
        if best.as_ref().map_or(true, |best| sizes > best.sizes) {
            best = Some(Probed { smallest, sizes });
        }
        if sizes > 1 {
            break;
        }
    }
    Ok(best)
}

impl Steering {
    fn place(&self, name: ShapeName) -> &Mutex<Option<Arc<Shape>>> {
        &self.shapes[name.scale * PROPORTIONS.len() + name.proportions]
    }

    fn shape(
        &self,
        helper: &Helper,
        slot: &mut Slot,
        name: ShapeName,
        deadline: Instant,
    ) -> Result<Arc<Shape>> {
        if let Some(lower) = self.full_shape_below(helper, slot, name, deadline)? {
            return Ok(lower);
        }

        let mut place = self.place(name).lock().expect("no job panics");
        if let Some(shape) = &*place {
            return Ok(shape.clone());
        }
        let mut roller = |choices| {
            if Instant::now() > deadline {
                return Err(Error::Interrupted);
            }
            roll(helper, slot, choices)
        };
        let shape = self.smallest.grown(name.blueprint(), &mut roller)?;
        Ok(place.insert(Arc::new(shape)).clone())
    }

    /// The shape with these proportions at the swept scale below, if its sizes have met their
    /// bounds there already.
    fn full_shape_below(
        &self,
        helper: &Helper,
        slot: &mut Slot,
        name: ShapeName,
        deadline: Instant,
    ) -> Result<Option<Arc<Shape>>> {
        let Some(below) = name.swept_below() else { return Ok(None) };
        let shape = self.shape(helper, slot, below, deadline)?;
        Ok(Some(shape).filter(|shape| shape.is_full))
    }
}

fn roll(helper: &Helper, slot: &mut Slot, choices: Vec<u64>) -> Result<Option<Vec<dice::Die>>> {
    let generated = dice::generate(helper, slot, &Recipe { seed: 1, choices }, Log::Wanted)?;
    Ok(generated.map(|generated| generated.dice))
}
