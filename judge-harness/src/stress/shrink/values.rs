//! The passes that lower rolls.

use super::{Shrinker, Step};
use std::collections::BTreeMap;

/// The lowest choices are tried one by one, since a fault need not have a threshold.
const LOWEST: u64 = 4;
/// How far apart two rolls may be to be changed together.
const PAIR_DISTANCE: usize = 4;

impl Shrinker<'_> {
    pub(super) fn lower_each(&mut self) -> Step {
        let mut size = self.best.len() / 2;
        while size >= 4 {
            for start in (1..self.best.len()).step_by(size) {
                let mut choices = self.choices();
                choices.iter_mut().skip(start).take(size).for_each(|choice| *choice = 0);
                self.attempt(choices)?;
            }
            size /= 2;
        }
        (0..self.best.len()).try_for_each(|place| self.lower(&[place], None))
    }

    /// For faults that need some values to be equal.
    pub(super) fn lower_equals(&mut self) -> Step {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (place, roll) in self.best.iter().enumerate() {
            groups.entry((roll.choice, roll.sides)).or_default().push(place);
        }
        groups.values().try_for_each(|places| self.lower(places, None))
    }

    /// For faults that need an order, a difference or a sum.
    pub(super) fn adjust_pairs(&mut self) -> Step {
        for first in 0..self.best.len() {
            for second in first + 1..=first + PAIR_DISTANCE {
                if second < self.best.len() && self.choice(first) > self.choice(second) {
                    let mut swapped = self.choices();
                    swapped.swap(first, second);
                    self.attempt(swapped)?;
                }
                if second < self.best.len() && self.best[first].sides == self.best[second].sides {
                    self.lower(&[first, second], None)?;
                    self.lower(&[first], Some(second))?;
                }
            }
        }
        Ok(())
    }

    /// Takes as much as it can off all of `places` alike, and adds that to the roll `onto`.
    pub(super) fn lower(&mut self, places: &[usize], onto: Option<usize>) -> Step {
        let room = |place| {
            self.best.get(place).map_or(0, |roll: &super::Roll| roll.sides - 1 - roll.choice)
        };
        let most =
            places.iter().map(|&place| self.choice(place)).chain(onto.map(room)).min().unwrap_or(0);
        if most == 0 {
            return Ok(());
        }
        let start = self.choices();
        let mut take = |amount: u64| {
            let mut choices = start.clone();
            places.iter().for_each(|&place| choices[place] -= amount);
            onto.into_iter().for_each(|place| choices[place] += amount);
            self.attempt(choices)
        };
        for left in 0..most.min(LOWEST) {
            if take(most - left)? {
                return Ok(());
            }
        }
        // Steps of two keep the sign of a roll whose range spans zero.
        for step in [2, 1].into_iter().filter(|&step| step <= most) {
            if take(step)? {
                let (mut works, mut too_much) = (1, most / step + 1);
                while works + 1 < too_much {
                    let middle = works + (too_much - works) / 2;
                    *(if take(middle * step)? { &mut works } else { &mut too_much }) = middle;
                }
                break;
            }
        }
        Ok(())
    }
}
