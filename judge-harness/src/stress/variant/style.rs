//! Gives numbers a character: at a bound, in order, and so on. Both engines use it, for sizes and
//! for values alike.
//!
//! Uniform values hardly ever are what a setter puts in the hidden tests on purpose.

use crate::random::scramble;

pub const NO_CAP: u64 = u64::MAX;
const MOST_ORIGINALS: u64 = 4;
/// Where a whole turn is 2^64.
const GOLDEN_ANGLE: u64 = 0x61c8_8646_80b5_83eb;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// This many below the highest. Where each vertex picks its parent, the highest makes a path.
    Below(u8),
    /// And this makes a star.
    Lowest,
    /// This many above the lowest.
    Above(u8),
    /// Zero, or the value nearest to it.
    Zero,
    /// The side of a square that the highest would fill.
    Root,
    Uniform,
    Ascending,
    Descending,
    /// The highest, but one in ten is a little lower. For parents, that is a deep tree with forks, the
    /// first of them at its root.
    NearlyHighest,
    /// Each at either end of its range, or next to zero. So many are equal.
    Extremes,
    /// Every number of digits as often as any other.
    Magnitudes,
    /// The lowest and the highest as in `abaababa`, the Fibonacci word. Each beginning of it comes again and
    /// overlaps itself, which is the hard case for a search for patterns.
    Fibonacci,
    /// Each item is a copy of one of a few. Every kind copies the same items, so whole lines are equal.
    Copies {
        /// The same for all values of an input.
        seed: u64,
    },
}

/// The values that a number may take. A value's *rank* is how many of them are below it.
#[derive(Clone, Copy)]
pub struct Scope {
    pub values: u128,
    pub negatives: u128,
}

impl Scope {
    /// From `low` through `high`, and at least `low` itself.
    pub fn between(low: i128, high: i128) -> Scope {
        let values = (high - low).max(0) as u128 + 1;
        Scope { values, negatives: low.min(0).unsigned_abs().min(values) }
    }

    /// At most `cap` of its values, those around zero, and the rank of the lowest of them.
    fn around_zero(self, cap: u64) -> (u128, Scope) {
        if cap == NO_CAP || self.values <= cap.into() {
            return (0, self);
        }
        let values = u128::from(cap);
        let start = self.negatives.saturating_sub(values / 2).min(self.values - values);
        (start, Scope { values, negatives: self.negatives - start })
    }
}

/// One number among those of its kind.
#[derive(Clone, Copy)]
pub struct Ordinal {
    pub index: usize,
    pub count: usize,
}

impl Ordinal {
    pub const ALONE: Ordinal = Ordinal { index: 0, count: 1 };
}

impl Style {
    pub const HIGHEST: Style = Style::Below(0);

    /// The schedule tries each of these in both engines. The likeliest to find a fault come first.
    pub const OF_VALUES: &'static [Style] = &[
        Style::HIGHEST,
        Style::Uniform,
        Style::Lowest,
        Style::Ascending,
        Style::Descending,
        Style::Below(1),
        Style::Extremes,
        Style::Magnitudes,
        Style::Fibonacci,
        Style::Copies { seed: 0 },
    ];

    pub fn with_seed(self, seed: u64) -> Style {
        match self {
            Style::Copies { .. } => Style::Copies { seed },
            other => other,
        }
    }

    /// The same as `rank`, among the `cap` values around zero.
    pub fn capped_rank(self, scope: Scope, cap: u64, item: Ordinal, noise: u64) -> u128 {
        let (start, capped) = scope.around_zero(cap);
        start + self.rank(capped, item, noise)
    }

    /// `noise` is any random number.
    pub fn rank(self, scope: Scope, item: Ordinal, noise: u64) -> u128 {
        let top = scope.values - 1;
        let zero = scope.negatives.min(top);
        match self {
            Style::Below(distance) => top.saturating_sub(distance.into()),
            Style::Lowest => 0,
            Style::Above(distance) => top.min(distance.into()),
            Style::Zero => zero,
            Style::Root => (top as f64).sqrt() as u128,
            Style::Uniform => uniform(noise, top),
            Style::Ascending => spread(item, scope.values),
            Style::Descending => top - spread(item, scope.values),
            Style::NearlyHighest if item.index % 10 == 1 => top.saturating_sub(1),
            Style::NearlyHighest => top,
            Style::Extremes => [0, zero, zero + 1, top][noise as usize % 4].min(top),
            Style::Magnitudes => any_magnitude(noise, zero, top),
            Style::Fibonacci => top * u128::from(is_b_in_the_fibonacci_word(item.index)),
            Style::Copies { seed } => uniform(noise_of_an_original(seed, item.index), top),
        }
    }
}

fn any_magnitude(noise: u64, zero: u128, top: u128) -> u128 {
    let dropped_bits = noise % u64::from((top + 1).ilog2() + 1);
    let distance = uniform(noise, top) >> dropped_bits;
    let is_negative = zero > 0 && noise >> 63 == 1;
    if is_negative {
        zero.saturating_sub(distance)
    } else {
        top.min(zero + distance)
    }
}

fn is_b_in_the_fibonacci_word(index: usize) -> bool {
    let angle = GOLDEN_ANGLE.wrapping_mul(index as u64 + 1);
    let (_, ends_a_turn) = angle.overflowing_add(GOLDEN_ANGLE);
    ends_a_turn
}

fn noise_of_an_original(seed: u64, index: usize) -> u64 {
    let original = scramble(seed ^ index as u64) % (1 + seed % MOST_ORIGINALS);
    scramble(scramble(seed) ^ original)
}

fn uniform(noise: u64, top: u128) -> u128 {
    (u128::from(noise) << 64 | u128::from(scramble(noise))) % (top + 1)
}

/// Rising ranks below `values`, which all differ if there is room.
fn spread(item: Ordinal, values: u128) -> u128 {
    let index = item.index as u128;
    match values / item.count as u128 {
        0 | 1 => index * values / item.count as u128,
        step => index * step,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use std::collections::HashSet;

    #[test]
    fn the_fibonacci_word_is_each_part_followed_by_the_one_before() {
        let mut parts = vec![vec![0], vec![0, 1]];
        for last in 1..15 {
            parts.push([&parts[last][..], &parts[last - 1]].concat());
        }
        for (index, &letter) in (0..).zip(&parts[15]) {
            let item = Ordinal { index, count: parts[15].len() };
            assert_eq!(Style::Fibonacci.rank(Scope::between(0, 1), item, 0), letter);
        }
    }

    #[test]
    fn copies_repeat_a_few_values_that_are_not_at_the_bounds() {
        let rank = |index| {
            let item = Ordinal { index, count: 60 };
            Style::Copies { seed: 2 }.rank(Scope::between(0, 999_999_999), item, index as u64)
        };
        let ranks: HashSet<u128> = (0..60).map(rank).collect();
        assert!(
            ranks.len() == 3 && !ranks.contains(&0) && !ranks.contains(&999_999_999),
            "{ranks:?}"
        );
    }

    #[test]
    fn every_rank_is_in_its_scope() {
        let mut random = Random(2);
        for _ in 0..5000 {
            let values = random.pick(&[1, 2, 3, 1000, 1 << 63, 1 << 121]);
            let negatives = random.pick(&[0, values / 2, values - 1, values]);
            let item = Ordinal { index: random.below(6) as usize, count: 6 };
            let style = random.pick(Style::OF_VALUES).with_seed(random.below(u64::MAX));
            let scope = Scope { values, negatives };
            let cap = random.pick(&[1, 5, NO_CAP]);
            assert!(style.capped_rank(scope, cap, item, random.below(u64::MAX)) < values);
        }
    }

    #[test]
    fn a_cap_keeps_the_values_nearest_to_zero() {
        let ends = |low, high| {
            let rank =
                |style: Style| style.capped_rank(Scope::between(low, high), 5, Ordinal::ALONE, 0);
            [Style::Lowest, Style::HIGHEST].map(|style| low + rank(style) as i128)
        };
        assert_eq!(ends(-100, 100), [-2, 2]);
        assert_eq!(ends(10, 100), [10, 14]);
        assert_eq!(ends(-100, -10), [-14, -10]);
        assert_eq!(ends(-100, 1), [-3, 1]);
    }
}
