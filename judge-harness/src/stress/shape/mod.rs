//! Finds which of a generator's rolls are sizes, and sets them. It is pure.
//!
//! Nothing tells a size from a value but its effect: a size makes the generator roll more often.
//! So the generator is probed. Start from its smallest input, and find the first roll that makes
//! it ask for more choices when raised. Measure what one more costs, and give that roll its share
//! of a budget of rolls. Then look for the next size *after* it, since all later rolls have moved.
//! That finds a size wherever it is rolled: first, late, as a second dimension, or inside a test.
//!
//! The result is a `Shape`: the sizes' choices, and the range of every other roll. Those others
//! are the values, which can now be anything without moving a size.

#[cfg(test)]
mod tests;

use super::dice::{Die, MAX_CHOICES};
use crate::error::Result;
use std::collections::BTreeMap;

/// If there are more sizes than this, they belong to repeated tests, and repeat the last ones.
const MOST_SIZES: usize = 6;
const MOST_BRANCHES: usize = 4;
/// What a probe adds to a choice. One more pair of things may need two more.
const NUDGE: u64 = 2;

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
        let mut surveyor = Surveyor {
            shape: self.clone(),
            roller,
            most_rolls: self.dice.len() + blueprint.budget,
            next_place: 0,
            just_added: 0,
            branches: Vec::new(),
        };

        while surveyor.shape.sizes.len() < MOST_SIZES && surveyor.branches.len() < MOST_BRANCHES {
            let Some(place) = surveyor.next_roll_that_adds_rolls()? else { break };
            let share = match surveyor.shape.sizes.len() {
                0 => blueprint.shares[0],
                later => blueprint.shares[2 - later % 2],
            };
            surveyor.settle(place, share)?;
        }

        if surveyor.shape.sizes.len() == MOST_SIZES {
            surveyor.repeat_last_sizes()?;
        }
        Ok(surveyor.shape)
    }

    fn choices(&self, count: usize) -> Vec<u64> {
        let mut choices: Vec<u64> = match self.filler {
            Filler::Zeros => vec![0; count],
            Filler::Counting => (0..count as u64).collect(),
        };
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

/// How the number of rolls depends on one size. A square matrix makes that quadratic.
struct Cost {
    at_zero: usize,
    first_step: f64,
    step_growth: f64,
}

impl Cost {
    fn added_by(&self, choice: u64) -> f64 {
        let choice = choice as f64;
        self.first_step * choice + self.step_growth * choice * (choice - 1.0) / 2.0
    }

    /// The highest choice up to `top` that adds at most `room` rolls.
    fn highest_within(&self, room: usize, top: u64) -> u64 {
        let mut fits = 0;
        let mut too_high = top + 1;
        while fits + 1 < too_high {
            let middle = fits + (too_high - fits) / 2;
            if self.added_by(middle) <= room as f64 {
                fits = middle;
            } else {
                too_high = middle;
            }
        }
        fits
    }
}

struct Surveyor<'a, 'b> {
    shape: Shape,
    roller: &'a mut Roller<'b>,
    most_rolls: usize,
    /// The rolls before this one are settled.
    next_place: usize,
    /// How many rolls the last size added. The next size often comes right after them.
    just_added: usize,
    /// The sides of rolls that change the number of rolls and are no size, such as a query's type.
    branches: Vec<u64>,
}

impl Surveyor<'_, '_> {
    /// A die with few sides picks a kind, unless it comes at the start, as a count of tests does.
    fn may_be_size(&self, place: usize) -> bool {
        let sides = self.shape.dice[place].sides;
        let least_sides = if place < 3 { 3 } else { 5 };
        sides >= least_sides && !self.branches.contains(&sides)
    }

    /// Whether raising the unsettled rolls before `end` makes the generator roll more often.
    fn adds_rolls_before(&mut self, end: usize) -> Result<bool> {
        let mut choices = self.shape.choices(self.shape.dice.len());
        for place in (self.next_place..end).filter(|&place| self.may_be_size(place)) {
            choices[place] += NUDGE;
        }
        Ok((self.roller)(choices)?.is_none())
    }

    fn next_roll_that_adds_rolls(&mut self) -> Result<Option<usize>> {
        // It lies at or after `low`, and before `high`.
        let mut low = self.next_place;
        let mut high = self.shape.dice.len();
        if low >= high {
            return Ok(None);
        }
        let there_is_one = self.adds_rolls_before(high)?;
        if !there_is_one {
            return Ok(None);
        }

        // Try to skip the last size's own elements. Then take doubling steps, and last halve.
        let mut end = (low + self.just_added.max(1)).min(high - 1);
        let mut step = 1;
        while low + 1 < high {
            let is_before_end = self.adds_rolls_before(end)?;
            if is_before_end {
                high = end;
            } else {
                low = end;
            }
            end = low + step.min((high - low) / 2);
            step *= 2;
        }
        Ok(Some(low))
    }

    /// Gives the roll at `place` its share if it is a size, and notes it as a branch if not.
    fn settle(&mut self, place: usize, share: Share) -> Result<()> {
        self.next_place = place + 1;
        self.just_added = 0;
        let top = self.shape.dice[place].sides - 1;
        let Some(cost) = self.measure(place)? else {
            self.branches.push(top + 1);
            return Ok(());
        };

        let room = self.most_rolls.saturating_sub(cost.at_zero);
        let most = cost.highest_within(room, top);
        let mut choice = match share {
            Share::Least => 0,
            Share::Few => most.min(2),
            Share::Root => most.min((room as f64).sqrt() as u64),
            Share::Half => cost.highest_within(room / 2, top),
            Share::AllButOne => most.saturating_sub(1),
            Share::All => most,
        };
        self.shape.is_full &= match share {
            Share::Least => true,
            Share::AllButOne => most == top,
            Share::Few => choice == top.min(2),
            _ => choice == top,
        };

        // The cost is only a forecast: it may rise faster than it began.
        loop {
            let expected = cost.at_zero + cost.added_by(choice) as usize;
            if let Some(dice) = self.dice_with(place, choice, expected)? {
                self.just_added = dice.len().saturating_sub(cost.at_zero);
                self.shape.dice = dice;
                self.shape.sizes.insert(place, choice);
                return Ok(());
            }
            if choice == 0 {
                return Ok(());
            }
            self.shape.is_full = false;
            choice /= 2;
        }
    }

    /// `None` unless the number of rolls keeps rising with this one.
    fn measure(&mut self, place: usize) -> Result<Option<Cost>> {
        let mut counts = [self.shape.dice.len(); 4];
        let choices =
            [0, 1, 2, 4].into_iter().filter(|&choice| choice < self.shape.dice[place].sides);
        let known = usize::from(self.shape.filler == Filler::Zeros);
        for (index, choice) in choices.collect::<Vec<_>>().into_iter().enumerate().skip(known) {
            let Some(dice) = self.dice_with(place, choice, counts[index])? else { return Ok(None) };
            counts[index..].fill(dice.len());
        }

        let [at_zero, at_one, at_two, at_four] = counts;
        let has_four = self.shape.dice[place].sides > 4;
        if at_one < at_zero || at_two <= at_one || has_four && at_four <= at_two {
            return Ok(None);
        }
        let first_step = (at_one - at_zero) as f64;
        let second_step = (at_two - at_one) as f64;
        Ok(Some(Cost { at_zero, first_step, step_growth: (second_step - first_step).max(0.0) }))
    }

    fn dice_with(
        &mut self,
        place: usize,
        choice: u64,
        expected: usize,
    ) -> Result<Option<Vec<Die>>> {
        let mut sizes = self.shape.sizes.clone();
        sizes.insert(place, choice);
        let trial = Shape { dice: Vec::new(), sizes, ..self.shape };
        trial.roll(expected, self.most_supply(), self.roller)
    }

    /// A small budget must still leave room to measure a size whose elements are large.
    fn most_supply(&self) -> usize {
        2 * self.most_rolls.max(self.shape.dice.len()) + 8192
    }

    /// Takes the last two sizes for a pattern, since a test may have one size or two.
    fn repeat_last_sizes(&mut self) -> Result<()> {
        let places: Vec<usize> = self.shape.sizes.keys().rev().copied().collect();
        let period = places[0] - places[2];
        let supply = self.most_supply().min(MAX_CHOICES);

        let mut repeated =
            Shape { dice: Vec::new(), sizes: self.shape.sizes.clone(), ..self.shape };
        for &first in &places[..2] {
            let choice = repeated.sizes[&first];
            repeated.sizes.extend((first..supply).step_by(period).map(|place| (place, choice)));
        }
        if let Some(dice) = repeated.roll(self.most_rolls, supply, self.roller)? {
            repeated.sizes.retain(|&place, _| place < dice.len());
            self.shape = Shape { dice, ..repeated };
            return Ok(());
        }

        // That is over the budget, so the other tests stay as small as they are.
        self.shape.is_full = false;
        let choices = self.shape.choices(self.shape.dice.len());
        let ranges = [places[0], places[1]].map(|place| self.shape.dice[place]);
        for (place, die) in self.shape.dice.iter().enumerate().skip(self.next_place) {
            if ranges.contains(die) {
                self.shape.sizes.insert(place, choices[place]);
            }
        }
        Ok(())
    }
}
