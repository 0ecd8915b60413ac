//! Finds which of a generator's rolls are sizes, and sets them. It is pure.
//!
//! Nothing tells a size from a value but its effect: a size makes the generator roll more often.
//! So the generator is probed. Start from its smallest input, and find the first roll that makes
//! it ask for more choices when raised. Measure what one more costs, and give that roll its share
//! of a budget of rolls. Then look for the next size *after* it, since all later rolls have moved.
//! That finds a size wherever it is rolled: first, late, as a second dimension, or inside a test.
//! A roll that only bounds a size, as `n` does in `k <= n`, is taken for a size too.
//!
//! The result is a `Shape`: the sizes' choices, and the range of every other roll. Those others
//! are the values, which can now be anything without moving a size.

mod surveyor;
#[cfg(test)]
mod tests;

use super::protocol::{Die, MAX_CHOICES};
use crate::error::Result;
use std::collections::BTreeMap;
use surveyor::Surveyor;

/// The rolls before this place are taken for an input's first line, where most sizes are.
const FIRST_LINE_ROLLS: usize = 3;

/// Runs the generator on these choices, and gives its dice, or `None` if the choices ran out.
pub type Roller<'a> = dyn FnMut(Vec<u64>) -> Result<Option<Vec<Die>>> + 'a;

/// The choices for the rolls that have not been looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filler {
    /// These keep every later size at its least.
    Zeros,
    /// For a generator that rolls again until two values differ, and would never end on zeros.
    Counting,
}

impl Filler {
    fn choice_at(self, place: usize) -> u64 {
        if self == Filler::Zeros || place < FIRST_LINE_ROLLS {
            return 0;
        }
        // Every second one drifts ahead, so that pairs, such as edges, do not come round again.
        let drift = if place % 2 == 1 { place / 128 * 2 } else { 0 };
        (place + drift) as u64
    }
}

/// How much of the rolls that are left in the budget one size takes, as far as its range allows.
#[derive(Clone, Copy, Debug)]
pub enum Share {
    Least,
    Few,
    /// The side of a square.
    Root,
    Half,
    AllButOne,
    All,
}

#[derive(Clone, Copy)]
pub struct Blueprint {
    /// How many more rolls than the smallest input has.
    pub budget: usize,
    /// For the first size, and then for the later ones by turns.
    pub shares: [Share; 3],
}

#[derive(Clone)]
pub struct Shape {
    pub dice: Vec<Die>,
    /// The choice of each size, by its place among the rolls.
    pub sizes: BTreeMap<usize, u64>,
    /// Whether every size would have fitted at the top of its range, so a larger budget adds nothing.
    pub is_full: bool,
    filler: Filler,
}

impl Shape {
    /// The generator's smallest input, if it has one with this filler.
    pub fn smallest(filler: Filler, roller: &mut Roller) -> Result<Option<Shape>> {
        let shape = Shape { dice: Vec::new(), sizes: BTreeMap::new(), is_full: true, filler };
        let dice = shape.roll(0, MAX_CHOICES, roller)?;
        Ok(dice.map(|dice| Shape { dice, ..shape }))
    }

    /// Grows the smallest shape.
    pub fn grown(&self, blueprint: Blueprint, roller: &mut Roller) -> Result<Shape> {
        Surveyor::new(self.clone(), blueprint, roller).grow()
    }

    fn choices(&self, count: usize) -> Vec<u64> {
        let mut choices: Vec<u64> = (0..count).map(|place| self.filler.choice_at(place)).collect();
        for (&place, &choice) in self.sizes.range(..count) {
            choices[place] = choice;
        }
        choices
    }

    /// Supplies a little over `expected` choices at first, and up to `most` if those run out.
    fn roll(&self, expected: usize, most: usize, roller: &mut Roller) -> Result<Option<Vec<Die>>> {
        let most = most.min(MAX_CHOICES);
        let mut supply = most.min(expected + expected / 16 + 128);
        loop {
            let dice = roller(self.choices(supply))?;
            if dice.is_some() || supply == most {
                return Ok(dice);
            }
            supply = most.min(supply * 8);
        }
    }
}
