//! A model of the generators' dice that reads its choices from memory.

use super::Roll;
use std::ops::RangeInclusive;

pub struct Dice<'a> {
    pub choices: &'a [u64],
    pub rolls: Vec<Roll>,
}

impl Dice<'_> {
    pub fn choose(&mut self, sides: u64) -> u64 {
        let given = self.choices.get(self.rolls.len()).copied().unwrap_or(0);
        assert!(given <= i64::MAX as u64, "the real dice could not read {given}");

        let choice = given % sides;
        self.rolls.push(Roll { choice, sides });
        choice
    }

    /// Counts away from zero: 0, 1, -1, 2, -2 and so on.
    pub fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        let low = *range.start();
        let high = *range.end();
        let choice = self.choose(high.abs_diff(low) + 1) as i64;

        let alternates = low < 0 && choice <= 2 * high.min(-low);
        if alternates && choice % 2 == 0 {
            -choice / 2
        } else if alternates {
            choice / 2 + 1
        } else if high > -low {
            low + choice
        } else {
            high - choice
        }
    }

    pub fn values(&mut self, count: i64, range: RangeInclusive<i64>) -> Vec<i64> {
        (0..count).map(|_| self.roll(range.clone())).collect()
    }

    pub fn array(&mut self, lengths: RangeInclusive<i64>, range: RangeInclusive<i64>) -> Vec<i64> {
        let count = self.roll(lengths);
        self.values(count, range)
    }

    pub fn shuffle(&mut self, values: Vec<i64>) -> Vec<i64> {
        let keys = self.values(values.len() as i64, 0..=(1 << 24) - 1);
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_by_key(|&index| keys[index]);
        order.iter().map(|&index| values[index]).collect()
    }

    pub fn distinct(&mut self, count: i64, range: RangeInclusive<i64>) -> Vec<i64> {
        let mut values = self.values(count, *range.start()..=range.end() - count + 1);
        values.sort_unstable();
        for (index, value) in values.iter_mut().enumerate() {
            *value += index as i64;
        }
        self.shuffle(values)
    }

    /// The parent of each vertex from 1 on. The root is 0.
    pub fn tree(&mut self, vertices: i64) -> Vec<i64> {
        (1..vertices).map(|vertex| self.roll(0..=vertex - 1)).collect()
    }
}
