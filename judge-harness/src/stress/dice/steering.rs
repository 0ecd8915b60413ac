//! Makes the inputs that the schedule asks of a generator with dice.

use super::protocol::{Die, Generated, Log, Recipe, MAX_CHOICES, SEED_BOUND};
use super::shape::{any_choice, Shape, SizeName};
use super::walk::{Filler, Walk, SPARE_CHOICES};
use crate::error::Result;
use crate::exec::pool::lock;
use crate::sorting;
use crate::stress::variant::style::Style;
use crate::stress::variant::{Dimensions, Sizes, Variant};
use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

/// The cap at which a generator is first looked at.
const SURVEY_CAP: u64 = 16;
/// Enough for the smallest input of most generators.
const FEW_CHOICES: usize = 1 << 14;
/// An input with only low rolls that takes more is not the cheap one that was wanted.
const ALL_LOW_CHOICES: usize = 1024;
/// A later size may be taken for a value, and must not make a small input as slow as the largest.
const MOST_CHOICES_WITH_A_CAP: usize = 1 << 16;
/// Each costs a run of the generator. After two, nearly all values are in their style.
const MOST_REPAINTS: usize = 2;
/// If other values have twice left the rolls as they are, the log would only double Python's time.
const CONFIRMATIONS_TO_DROP_THE_LOG: usize = 2;
/// A longer shape is kept only while it is the latest, or if it is the largest.
const MOST_KEPT_ROLLS: usize = 1 << 15;

/// `None` where the generator makes no input.
type Shapes = HashMap<Sizes, Option<Arc<Shape>>>;

/// Runs the generator. `None` if the choices ran out.
pub type Roller<'a> = dyn FnMut(&Recipe, Log) -> Result<Option<Generated>> + 'a;

pub struct Steering {
    pub dimensions: Dimensions,
    /// In how many ways the dice of the surveyed input can fall. `None` if that is too many to count.
    pub outcomes: Option<u64>,
    filler: Filler,
    value_dice: Vec<Die>,
    /// Each is worked out when it is first wanted.
    shapes: Mutex<Shapes>,
    /// Every size that has been seen, and whether an input has had it at its upper end.
    reached: Mutex<HashMap<SizeName, bool>>,
}

impl Steering {
    /// `None` if the generator has no dice, or none that keep a log.
    pub fn survey(roller: &mut Roller) -> Result<Option<Steering>> {
        let sizes = Sizes::LARGEST.up_to(SURVEY_CAP);
        let rolls = |shape: &Option<Shape>| shape.as_ref().map_or(0, |shape| shape.dice.len());

        let mut filler = Filler::Zeros;
        let mut shape = None;
        if ends_soon(Filler::Zeros, roller)? || !ends_soon(Filler::Distinct, roller)? {
            shape = walk(sizes, filler, &[], roller)?;
        }
        if shape.as_ref().is_some_and(|shape| shape.dice.is_empty()) {
            return Ok(None);
        }
        if shape.as_ref().map_or(true, |shape| shape.was_cut) {
            let counted = walk(sizes, Filler::Distinct, &[], roller)?;
            if rolls(&counted) > rolls(&shape) {
                filler = Filler::Distinct;
                shape = counted;
            }
        }
        let Some(shape) = shape else { return Ok(None) };

        let has_unknown_sizes = do_values_add_rolls(&shape, roller)?;
        Ok(Some(Steering {
            dimensions: Dimensions { has_unknown_sizes, ..shape.dimensions.clone() },
            outcomes: shape.dice.iter().try_fold(1, |ways: u64, die| ways.checked_mul(die.sides)),
            filler,
            value_dice: shape.value_dice(),
            shapes: Mutex::default(),
            reached: Mutex::new(shape.highest.iter().map(|&(name, _)| (name, false)).collect()),
        }))
    }

    /// Whether the generator rolls again until a value is new.
    fn retries(&self) -> bool {
        self.filler == Filler::Distinct
    }

    pub fn sizes_not_reached(&self) -> Vec<SizeName> {
        let reached = lock(&self.reached);
        let missed = reached.iter().filter(|(_, &is_reached)| !is_reached);
        sorting::distinct(missed.map(|(&name, _)| name).collect())
    }

    /// `None` if the variant takes too many rolls.
    pub fn make(
        &self,
        variant: &Variant,
        roller: &mut Roller,
    ) -> Result<Option<(Recipe, Generated)>> {
        if variant.is_all_low {
            let choices =
                (0..ALL_LOW_CHOICES).map(|place| any_choice(variant, place) % variant.value_cap);
            let recipe = Recipe { seed: variant.seed % SEED_BOUND, choices: choices.collect() };
            return Ok(roller(&recipe, Log::Unwanted)?.map(|generated| (recipe, generated)));
        }

        let Some(shape) = self.shape(variant.sizes, roller)? else { return Ok(None) };
        let is_large = variant.sizes.is_large();
        let needs_log = match is_large {
            true => shape.confirmations.load(Relaxed) < CONFIRMATIONS_TO_DROP_THE_LOG,
            false => !variant.is_uniform(),
        };
        let log = if needs_log { Log::Wanted } else { Log::Unwanted };

        let mut recipe = Recipe { seed: variant.seed % SEED_BOUND, choices: shape.paint(variant) };
        let Some(mut generated) = self.roll_padded(&mut recipe, variant, log, roller)? else {
            return Ok(None);
        };

        if generated.dice == shape.dice {
            shape.confirmations.fetch_add(1, Relaxed);
        }

        // Values may change later rolls, as `l` does the range of `r`, or a query's kind what follows
        // it. So aim again at the rolls that were really made.
        for _ in 0..MOST_REPAINTS {
            // A generator that retries has thrown the style away, and would again.
            let has_refused_style =
                self.retries() && 2 * generated.dice.len() > 3 * shape.dice.len();
            if generated.dice == shape.dice || has_refused_style {
                break;
            }
            let choices = shape.repaint(&generated.dice, variant);
            if recipe.choices.starts_with(&choices) {
                break;
            }

            let mut next = Recipe { choices, ..recipe };
            let Some(again) = self.roll_padded(&mut next, variant, log, roller)? else { break };
            generated = again;
            recipe = next;
        }

        let sizes = shape.sizes_in(&generated.dice);
        let are_sizes_right = sizes.iter().all(|(&place, &choice)| recipe.choices[place] == choice);
        let mut reached = lock(&self.reached);
        for &(name, is_highest) in &shape.highest {
            if is_large {
                let is_reached = is_highest && are_sizes_right;
                reached.entry(name).and_modify(|known| *known |= is_reached).or_insert(is_reached);
            } else if matches!(name, SizeName::Line(_)) {
                reached.entry(name).or_insert(false);
            }
        }
        Ok(Some((recipe, generated)))
    }

    /// Adds random choices, in case the values make the generator roll more often than its shape does.
    fn roll_padded(
        &self,
        recipe: &mut Recipe,
        variant: &Variant,
        log: Log,
        roller: &mut Roller,
    ) -> Result<Option<Generated>> {
        let painted = recipe.choices.len();
        let supplies = [painted + 16, 3 * painted + SPARE_CHOICES, 16 * painted + SPARE_CHOICES];
        let most = if variant.sizes.is_large() {
            MAX_CHOICES
        } else {
            supplies[1].clamp(MOST_CHOICES_WITH_A_CAP, MAX_CHOICES)
        };

        // A generator that retries would mostly run out of the first supply.
        let skipped = if self.retries() { 1 } else { 0 };
        for supply in supplies.into_iter().skip(skipped) {
            let padding = recipe.choices.len()..supply.min(most);
            recipe.choices.extend(padding.map(|place| any_choice(variant, place)));
            let generated = roller(recipe, log)?;
            if generated.is_some() || supply >= most {
                return Ok(generated);
            }
        }
        Ok(None)
    }

    fn shape(&self, sizes: Sizes, roller: &mut Roller) -> Result<Option<Arc<Shape>>> {
        if let Some(known) = lock(&self.shapes).get(&sizes) {
            return Ok(known.clone());
        }
        let shape = walk(sizes, self.filler, &self.value_dice, roller)?.map(Arc::new);

        let mut shapes = lock(&self.shapes);
        shapes.retain(|&sizes, shape| {
            sizes == Sizes::LARGEST || shape.iter().all(|shape| shape.dice.len() <= MOST_KEPT_ROLLS)
        });
        shapes.insert(sizes, shape.clone());
        Ok(shape)
    }
}

/// A generator that rolls again until a value is new never ends on zeros. In Python, it would take many
/// seconds to learn that from all the choices that can be supplied.
fn ends_soon(filler: Filler, roller: &mut Roller) -> Result<bool> {
    let choices = (0..FEW_CHOICES).map(|place| filler.choice_at(place)).collect();
    Ok(roller(&Recipe { seed: 1, choices }, Log::Unwanted)?.is_some())
}

/// Whether the generator rolls over twice as often as in `shape` when its values are left to chance.
fn do_values_add_rolls(shape: &Shape, roller: &mut Roller) -> Result<bool> {
    let variant = Variant::new(Sizes::LARGEST.up_to(SURVEY_CAP), Style::Uniform);
    let mut choices = shape.paint(&variant);
    let painted = choices.len();
    choices.extend((painted..2 * painted).map(|place| any_choice(&variant, place)));
    Ok(roller(&Recipe { seed: 1, choices }, Log::Unwanted)?.is_none())
}

fn walk(
    sizes: Sizes,
    filler: Filler,
    value_dice: &[Die],
    roller: &mut Roller,
) -> Result<Option<Shape>> {
    Walk::shape(sizes, filler, value_dice, &mut |choices| {
        let generated = roller(&Recipe { seed: 1, choices }, Log::Wanted)?;
        Ok(generated.map(|generated| generated.dice))
    })
}

#[test]
fn a_long_search_keeps_the_largest_shape_and_the_short_ones_but_not_all() {
    // A count, and that many values.
    let mut roller = |recipe: &Recipe, _| {
        let count = Die { sides: 40_000, ..Die::default() };
        let value = Die { sides: 2, ..Die::default() };
        let dice =
            [vec![count], vec![value; 2 + (recipe.choices[0] % count.sides) as usize]].concat();
        let has_enough = dice.len() <= recipe.choices.len();
        Ok(has_enough.then_some(Generated { input: Vec::new(), dice, crash: None }))
    };
    let steering = Steering::survey(&mut roller).unwrap().unwrap();
    let short = Sizes::LARGEST.up_to(4);
    let long = [1, 2, 3].map(|distance| Sizes::all(Style::Below(distance)));
    for sizes in [Sizes::LARGEST, short].into_iter().chain(long) {
        steering.shape(sizes, &mut roller).unwrap();
    }

    let shapes = lock(&steering.shapes);
    assert!([Sizes::LARGEST, short, long[2]].iter().all(|sizes| shapes.contains_key(sizes)));
    assert_eq!(shapes.len(), 3);
}
