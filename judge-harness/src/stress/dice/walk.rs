//! Sets a generator's sizes, one at a time from the first roll to the last.
//!
//! It starts from the smallest input. Setting a size moves all later rolls, and may bring new ones,
//! as a roll does that chooses between two branches. So the next size is looked for in the rolls that
//! the generator makes after that. In an input of many tests, the later ones copy the earlier sizes.

use super::kinds::Kinds;
use super::probe::first_size;
use super::protocol::{Die, FRACTION_BITS, MAX_CHOICES};
use super::shape::{scope_of, Shape, SizeName};
use crate::error::Result;
use crate::random::scramble;
use crate::stress::variant::style::Style;
use crate::stress::variant::{Sizes, MOST_MODES};
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

const MOST_SIZES: usize = 16;
/// After this many probes that found something, the rolls are taken for repeated tests.
const MOST_FINDS: usize = 6;
/// What a probe adds to a choice. One more pair of things may need two more.
const NUDGE: u64 = 2;
/// A capped input may have this many rolls for each step of its cap, so that grids fit.
const ROLLS_PER_STEP: u64 = 16;
/// With more rolls than this, a probe costs too much to repeat what an earlier walk found.
const SLOW_ROLLS: usize = 20_000;
/// A power of two, so that an odd factor puts a block's places in another order.
const BLOCK: u64 = 128;
/// A shape leaves so many unused, since real values may roll more often than the filler does.
const CHOICES_KEPT_FOR_VALUES: usize = MAX_CHOICES / 32;
pub const SPARE_CHOICES: usize = 128;

/// Runs the generator on these choices, and gives its dice, or `None` if the choices ran out.
pub type DiceOf<'a> = dyn FnMut(Vec<u64>) -> Result<Option<Vec<Die>>> + 'a;

/// The choices for the rolls that are no sizes, or have not been looked at yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filler {
    /// These keep every later size at its least.
    Zeros,
    /// For a generator that rolls again until a value is new, and would never end on zeros.
    Distinct,
}

impl Filler {
    pub fn choice_at(self, place: usize) -> u64 {
        if self == Filler::Zeros {
            return 0;
        }

        // The first choices are low, so that the first sizes are, and they follow no pattern.
        let place = place as u64;
        if place < BLOCK {
            return place + scramble(place) % (place + 1);
        }

        // Counting soon covers a range. Each block counts in an order of its own, so that tuples of
        // rolls, such as edges and words, do not come round again.
        let noise = scramble(place / BLOCK);
        let inside = (noise | 1).wrapping_mul(place).wrapping_add(noise >> 32) % BLOCK;
        (place / BLOCK + 1) * BLOCK + inside
    }
}

pub struct Walk<'a, 'b> {
    dice_of: &'a mut DiceOf<'b>,
    wanted: Sizes,
    filler: Filler,
    /// With which an earlier walk saw only values rolled.
    value_dice: &'a [Die],
    most_rolls: usize,
    dice: Vec<Die>,
    /// The places of the sizes, in order.
    places: Vec<usize>,
    choices: BTreeMap<usize, u64>,
    /// Rolls that have an effect and are no size, such as the type of a query.
    branches: HashSet<Die>,
    finds: usize,
    was_cut: bool,
}

impl<'a, 'b> Walk<'a, 'b> {
    /// `None` if the generator makes no input from this filler.
    pub fn shape(
        wanted: Sizes,
        filler: Filler,
        value_dice: &'a [Die],
        dice_of: &'a mut DiceOf<'b>,
    ) -> Result<Option<Shape>> {
        let mut walk = Walk {
            dice_of,
            wanted,
            filler,
            value_dice,
            most_rolls: MAX_CHOICES,
            dice: Vec::new(),
            places: Vec::new(),
            choices: BTreeMap::new(),
            branches: HashSet::new(),
            finds: 0,
            was_cut: false,
        };
        let Some(smallest) = walk.roll(&BTreeMap::new(), 0)? else { return Ok(None) };

        let room = wanted.cap.saturating_mul(ROLLS_PER_STEP).min(MAX_CHOICES as u64) as usize;
        let room_in_any_case = 4 * smallest.len() + 8 * SPARE_CHOICES;
        walk.most_rolls = (room_in_any_case + room).min(MAX_CHOICES - CHOICES_KEPT_FOR_VALUES);
        walk.dice = smallest;

        walk.set_sizes()?;
        walk.finish().map(Some)
    }

    fn set_sizes(&mut self) -> Result<()> {
        let mut from = 0;
        while self.places.len() < MOST_SIZES {
            let kinds = Kinds::of(&self.dice);
            // The one item of a list is alone too, and is still a value.
            let is_lone_size = |&place: &usize| {
                kinds.is_alone(place) && !self.value_dice.contains(&self.dice[place])
            };
            let alone = (from..self.dice.len()).find(is_lone_size);
            let hidden = self.hidden_size(from..alone.unwrap_or(self.dice.len()), &kinds)?;
            let Some(place) = hidden.or(alone) else { break };

            self.set_size(place)?;
            from = place + 1;
            if hidden.is_some() && self.finds == MOST_FINDS {
                self.repeat_last_test()?;
            }
        }
        Ok(())
    }

    /// The first size among these rolls, which all have others of their kind.
    fn hidden_size(&mut self, mut places: Range<usize>, kinds: &Kinds) -> Result<Option<usize>> {
        while self.finds < MOST_FINDS {
            let may_be_size = |&place: &usize| {
                let die = self.dice[place];
                let is_known_value = self.dice.len() > SLOW_ROLLS
                    && self.value_dice.iter().any(|value| value.site == die.site);
                die.sides > MOST_MODES && !self.branches.contains(&die) && !is_known_value
            };
            let all: Vec<usize> = places.clone().filter(may_be_size).collect();

            // Unless sizes and values are of one kind, the size is the first of its kind.
            let firsts = kinds.first_of_each(&all);
            let mut found = first_size(&firsts, &mut |places| self.adds_rolls(places))?;
            if found.is_none() && all.len() > firsts.len() {
                found = first_size(&all, &mut |places| self.adds_rolls(places))?;
            }
            let Some(place) = found else { break };

            self.finds += 1;
            let is_size = self.keeps_adding_rolls(place)?;
            if is_size {
                return Ok(Some(place));
            }
            self.branches.insert(self.dice[place]);
            places.start = place + 1;
        }
        Ok(None)
    }

    fn adds_rolls(&mut self, places: &[usize]) -> Result<bool> {
        let mut choices = self.supply(&self.choices, self.dice.len());
        for &place in places {
            choices[place] += NUDGE;
        }
        Ok((self.dice_of)(choices)?.is_none())
    }

    /// A query's type may add rolls for one of its values, but not more for each.
    fn keeps_adding_rolls(&mut self, place: usize) -> Result<bool> {
        let is_fraction = self.dice[place].is_fraction();
        let Some(few) = self.roll(&self.choices_with(place, NUDGE), 0)? else {
            return Ok(is_fraction);
        };
        let larger = if is_fraction { fraction(1, 1) } else { 2 * NUDGE };
        let more = self.supply(&self.choices_with(place, larger), few.len());
        Ok((self.dice_of)(more)?.is_none())
    }

    /// Halves the size until the input has few enough rolls.
    fn set_size(&mut self, place: usize) -> Result<()> {
        let die = self.dice[place];
        let mut choice = self.choice_of_size(place)?;
        self.places.push(place);

        while choice != self.filler.choice_at(place) {
            if let Some(dice) = self.roll(
                &self.choices_with(place, choice),
                if die.is_fraction() { 0 } else { choice },
            )? {
                self.dice = dice;
                break;
            }
            self.was_cut = true;

            // Each step of a size takes a roll or more.
            let room = self.most_rolls.saturating_sub(self.dice.len()) as u64;
            choice = match choice {
                0 => self.filler.choice_at(place),
                _ if die.is_fraction() => 2 * choice % die.sides,
                _ => room.min(choice / 2),
            };
        }
        self.choices.insert(place, choice);
        Ok(())
    }

    fn choice_of_size(&mut self, place: usize) -> Result<u64> {
        let mut die = self.dice[place];
        let bits = if die.is_fraction() { Some(self.bits_of_a_step(place)?) } else { None };
        die.sides = bits.map_or(die.sides, |bits| 1 << bits);
        if die.sides > self.wanted.cap.max(MOST_MODES) {
            die = Die { sides: self.wanted.cap, ..Die::default() };
        }

        let rank = self.wanted.rank(self.places.len(), scope_of(die)) as u64;
        Ok(bits.map_or(die.choice_of(rank), |bits| fraction(rank, bits)))
    }

    /// For a size such as `int(random() * 1000)`: the least `bits` for which 1 / 2^bits adds no roll.
    fn bits_of_a_step(&mut self, place: usize) -> Result<u32> {
        if self.wanted.is_large() && self.wanted.style(self.places.len()) == Style::HIGHEST {
            return Ok(FRACTION_BITS);
        }
        let mut adding = 0;
        let mut idle = FRACTION_BITS;
        while idle - adding > 1 {
            let bits = (adding + idle) / 2;
            let choices =
                self.supply(&self.choices_with(place, fraction(1, bits)), self.dice.len());
            match (self.dice_of)(choices)? {
                None => adding = bits,
                Some(_) => idle = bits,
            }
        }
        // A value or a branch should take all of its range, in as many steps as the cap allows.
        Ok(if adding == 0 { self.wanted.cap.ilog2().min(FRACTION_BITS) } else { idle })
    }

    /// Gives every later test the sizes of the last one that has been set.
    fn repeat_last_test(&mut self) -> Result<()> {
        let Some((earlier, last)) = self.last_whole_tests() else { return Ok(()) };

        let mut repeated = self.choices.clone();
        let tests = self.dice[last..].iter().filter(|&&die| die == self.dice[last]).count();
        for (&first, &choice) in self.choices.range(earlier + 1..) {
            let places = (first..self.most_rolls).step_by(last - earlier).take(tests);
            repeated.extend(places.map(|place| (place, choice)));
        }
        let expected = repeated.keys().last().map_or(0, |&place| place as u64);
        if let Some(dice) = self.roll(&repeated, expected)? {
            self.dice = dice;
            self.choices = repeated;
            return Ok(());
        }

        // That takes too many rolls, so the later tests stay as small as they are.
        let sizes: Vec<Die> = self.places.iter().map(|&place| self.dice[place]).collect();
        for place in (last + 1..self.dice.len()).filter(|&place| sizes.contains(&self.dice[place]))
        {
            self.choices.insert(place, self.filler.choice_at(place));
        }
        Ok(())
    }

    /// The place of the last size that has been set, and before it that of the same size in an earlier test.
    fn last_whole_tests(&self) -> Option<(usize, usize)> {
        let (&last, before) = self.places.split_last()?;
        // A test has up to three sizes. The neighbour is passed over, since `n` and `m` may have one range.
        let candidates = before.iter().rev().take(3).skip(1);
        let earlier = candidates.copied().find(|&place| self.dice[place] == self.dice[last])?;
        Some((earlier, last))
    }

    fn finish(mut self) -> Result<Shape> {
        let mut highest = Vec::new();
        for (size, place) in self.places.clone().into_iter().enumerate() {
            let die = self.dice[place];
            let top = die.choice_of(die.sides - 1);

            // A number that changes no roll, such as a capacity, need not be small in a small input.
            if !self.wanted.is_large() && die.sides > MOST_MODES {
                let other = if self.choices[&place] == top { 0 } else { top };
                let choices = self.supply(&self.choices_with(place, other), self.dice.len());
                if (self.dice_of)(choices)?.is_some_and(|dice| dice == self.dice) {
                    self.choices.remove(&place);
                    continue;
                }
            }

            if self.wanted.style(size) == Style::HIGHEST && die.sides > MOST_MODES {
                let name = match die.site.line {
                    0 => SizeName::Number(size + 1),
                    line => SizeName::Line(line),
                };
                highest.push((name, self.choices[&place] == top));
            }
        }

        // Repeated tests count as one size, or the sweep would take each of them in turn.
        let mut ranges: Vec<Die> = self.places.iter().map(|&place| self.dice[place]).collect();
        if self.finds == MOST_FINDS {
            ranges.dedup();
        }
        let ranges = ranges.iter().map(|die| die.sides).collect();
        let mut shape = Shape::new(self.dice, &self.choices, ranges);
        shape.highest = highest;
        shape.was_cut = self.was_cut;
        shape.has_hidden_sizes = self.finds > 0;
        Ok(shape)
    }

    fn choices_with(&self, place: usize, choice: u64) -> BTreeMap<usize, u64> {
        let mut choices = self.choices.clone();
        choices.insert(place, choice);
        choices
    }

    /// `count` choices: these sizes, and the filler around them.
    fn supply(&self, sizes: &BTreeMap<usize, u64>, count: usize) -> Vec<u64> {
        let mut choices: Vec<u64> = (0..count).map(|place| self.filler.choice_at(place)).collect();
        for (&place, &choice) in sizes.range(..count) {
            choices[place] = choice;
        }
        choices
    }

    /// Supplies ever more choices until they are enough. A size may add `likely` rolls.
    fn roll(&mut self, sizes: &BTreeMap<usize, u64>, likely: u64) -> Result<Option<Vec<Die>>> {
        let likely = likely.min(MAX_CHOICES as u64) as usize;
        let mut added = SPARE_CHOICES;

        // A generator that also follows the clock, or that crashes, may not even roll its sizes again.
        let has_sizes = |dice: &Vec<Die>| self.places.iter().all(|&place| place < dice.len());
        loop {
            let count = self.most_rolls.min(self.dice.len() + added);
            let choices = self.supply(sizes, count);
            let dice = (self.dice_of)(choices)?;
            if dice.is_some() || count == self.most_rolls {
                return Ok(dice.filter(has_sizes));
            }
            added = (8 * added).max(4 * likely);
        }
    }
}

/// The choice for which `random()` gives `numerator / 2^bits`.
fn fraction(numerator: u64, bits: u32) -> u64 {
    numerator.reverse_bits().checked_shr(u64::BITS - bits).unwrap_or(0)
}

#[test]
fn a_generator_that_stops_logging_keeps_the_size_that_worked() {
    let mut dice_of = |choices: Vec<u64>| {
        let rolls =
            if choices[0] == 0 { vec![Die { sides: 100, ..Die::default() }] } else { Vec::new() };
        Ok(Some(rolls))
    };
    let shape = Walk::shape(Sizes::LARGEST, Filler::Zeros, &[], &mut dice_of).unwrap().unwrap();
    assert!(shape.was_cut && shape.dice.len() == 1);
}
