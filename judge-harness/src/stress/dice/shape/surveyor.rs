//! Grows a shape, one size at a time from the first roll to the last.

use super::{Blueprint, Roller, Shape, Share, FIRST_LINE_ROLLS};
use crate::error::Result;
use crate::stress::dice::protocol::{Die, MAX_CHOICES};

/// If there are more sizes than this, they belong to repeated tests, and repeat the last ones.
const MOST_SIZES: usize = 6;
const MOST_BRANCHES: usize = 4;
/// After the first line, a die with fewer sides picks a kind of thing.
const LEAST_SIDES_OF_A_SIZE: u64 = 5;
/// What a probe adds to a choice. One more pair of things may need two more.
const NUDGE: u64 = 2;
/// A size is set to this, and a roll before it to more, to see whether that roll bounds it.
const BOUNDED_CHOICE: u64 = 24;
const BOUNDING_CHOICE: u64 = 64;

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

pub struct Surveyor<'a, 'b> {
    shape: Shape,
    shares: [Share; 3],
    roller: &'a mut Roller<'b>,
    most_rolls: usize,
    /// The rolls before this one are settled.
    next_place: usize,
    /// How many rolls the last size added. The next size often comes right after them.
    just_added: usize,
    /// The sides of rolls that change the number of rolls and are no size, such as a query's type.
    branches: Vec<u64>,
}

impl<'a, 'b> Surveyor<'a, 'b> {
    pub fn new(smallest: Shape, blueprint: Blueprint, roller: &'a mut Roller<'b>) -> Self {
        Surveyor {
            most_rolls: smallest.dice.len() + blueprint.budget,
            shape: smallest,
            shares: blueprint.shares,
            roller,
            next_place: 0,
            just_added: 0,
            branches: Vec::new(),
        }
    }

    pub fn grow(mut self) -> Result<Shape> {
        while self.shape.sizes.len() < MOST_SIZES && self.branches.len() < MOST_BRANCHES {
            let Some(place) = self.next_roll_that_adds_rolls()? else { break };

            if let Some(bound) = self.roll_that_bounds(place)? {
                // It adds no rolls itself, but stands for as many as it allows.
                let cost =
                    Cost { at_zero: self.shape.dice.len(), first_step: 1.0, step_growth: 0.0 };
                self.settle(bound, &cost)?;
            } else if let Some(cost) = self.cost_of(place)? {
                self.settle(place, &cost)?;
            } else {
                self.branches.push(self.shape.dice[place].sides);
                self.next_place = place + 1;
                self.just_added = 0;
            }
        }

        if self.shape.sizes.len() == MOST_SIZES {
            self.repeat_last_sizes()?;
        }
        Ok(self.shape)
    }

    fn may_be_size(&self, place: usize) -> bool {
        let sides = self.shape.dice[place].sides;
        // One side is no choice at all, so that range must depend on an earlier roll.
        let is_plausible = place < FIRST_LINE_ROLLS || sides == 1 || sides >= LEAST_SIDES_OF_A_SIZE;
        is_plausible && !self.branches.contains(&sides)
    }

    /// Whether raising the unsettled rolls before `end` makes the generator roll more often.
    fn adds_rolls_before(&mut self, end: usize) -> Result<bool> {
        let mut choices = self.shape.choices(self.shape.dice.len());
        for place in (self.next_place..end).filter(|&place| self.may_be_size(place)) {
            // On two sides, a whole nudge would come round to where it began.
            let has_two_sides = self.shape.dice[place].sides == 2;
            choices[place] += if has_two_sides { 1 } else { NUDGE };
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

    /// An unsettled roll that lets the one at `size` go higher. Only the first line's rolls and
    /// the one just before it are asked.
    fn roll_that_bounds(&mut self, size: usize) -> Result<Option<usize>> {
        let is_near = |&place: &usize| place < FIRST_LINE_ROLLS || place + 1 == size;
        let candidates: Vec<usize> = (self.next_place..size)
            .filter(is_near)
            .filter(|&place| self.may_be_size(place))
            .collect();
        if candidates.is_empty() {
            return Ok(None);
        }

        let expected = self.shape.dice.len();
        let Some(before) = self.dice_with(&[(size, BOUNDED_CHOICE)], expected)? else {
            return Ok(None);
        };
        for place in candidates {
            let raised = BOUNDING_CHOICE.min(self.shape.dice[place].sides - 1);
            let after = self.dice_with(&[(place, raised), (size, BOUNDED_CHOICE)], before.len())?;

            let sides = |dice: &[Die]| dice.get(size).map(|die| die.sides);
            if after
                .map_or(true, |after| after.len() > before.len() || sides(&after) > sides(&before))
            {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// `None` unless the number of rolls keeps rising with this one.
    fn cost_of(&mut self, place: usize) -> Result<Option<Cost>> {
        let sides = self.shape.dice[place].sides;
        let mut counts = Vec::new();
        for choice in [0, 1, 2, 4].into_iter().filter(|&choice| choice < sides) {
            let Some(count) = self.rolls_with(place, choice)? else { return Ok(None) };
            counts.push(count);
        }

        // A query's type may add rolls for one of its values, but not more for each.
        let keeps_rising = match counts[..] {
            [zero, one] => zero < one,
            [zero, one, two] => zero <= one && one < two,
            [zero, one, two, four] => zero <= one && one < two && two < four,
            _ => false,
        };
        if !keeps_rising {
            return Ok(None);
        }

        let first_step = (counts[1] - counts[0]) as f64;
        let second_step = counts.get(2).map_or(first_step, |two| (two - counts[1]) as f64);
        let step_growth = (second_step - first_step).max(0.0);
        Ok(Some(Cost { at_zero: counts[0], first_step, step_growth }))
    }

    fn rolls_with(&mut self, place: usize, choice: u64) -> Result<Option<usize>> {
        let now = self.shape.dice.len();
        if choice == self.shape.filler.choice_at(place) {
            return Ok(Some(now));
        }
        Ok(self.dice_with(&[(place, choice)], now)?.map(|dice| dice.len()))
    }

    /// Gives the size at `place` its share of the rolls that are left.
    fn settle(&mut self, place: usize, cost: &Cost) -> Result<()> {
        self.next_place = place + 1;
        self.just_added = 0;
        let mut choice = self.share_of(place, cost);

        // The cost is only a forecast: it may rise faster than it began.
        loop {
            let expected = cost.at_zero + cost.added_by(choice) as usize;
            if let Some(dice) = self.dice_with(&[(place, choice)], expected)? {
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

    /// The choice for the next size. If the budget holds it back, the shape is not full.
    fn share_of(&mut self, place: usize, cost: &Cost) -> u64 {
        let share = match self.shape.sizes.len() {
            0 => self.shares[0],
            later => self.shares[2 - later % 2],
        };
        let top = self.shape.dice[place].sides - 1;
        let room = self.most_rolls.saturating_sub(cost.at_zero);
        let most = cost.highest_within(room, top);

        let choice = match share {
            Share::Least => 0,
            Share::Few => most.min(2),
            Share::Root => most.min((room as f64).sqrt() as u64),
            Share::Half => cost.highest_within(room / 2, top),
            Share::AllButOne => most.saturating_sub(1),
            Share::All => most,
        };
        self.shape.is_full &= match share {
            Share::Least => true,
            Share::Few => choice == top.min(2),
            Share::AllButOne => most == top,
            _ => choice == top,
        };
        choice
    }

    /// The dice if these places had these choices too.
    fn dice_with(&mut self, more: &[(usize, u64)], expected: usize) -> Result<Option<Vec<Die>>> {
        let mut sizes = self.shape.sizes.clone();
        sizes.extend(more.iter().copied());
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
