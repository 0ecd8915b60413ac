//! Gives the values of a shape a character: at a bound, equal, in order, and so on. It is pure.
//!
//! Uniform values hardly ever are what a setter puts in the hidden tests on purpose.

use super::dice::protocol::Die;
use crate::random::{scramble, Random};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Where each vertex picks its parent, this makes a path.
    Highest,
    Uniform,
    Ascending,
    BelowHighest,
    /// And this makes a star.
    Lowest,
    Descending,
    Equal,
    /// Each value at either end of its range, just inside it, or next to zero.
    Edges,
    AboveLowest,
    Consecutive,
    ThreeValues,
    NearZero,
    NearHighest,
    /// Every number of digits as often as any other.
    Magnitudes,
}

impl Style {
    /// The likeliest to find a fault come first.
    pub const ALL: [Style; 14] = [
        Style::Highest,
        Style::Uniform,
        Style::Ascending,
        Style::BelowHighest,
        Style::Lowest,
        Style::Descending,
        Style::Equal,
        Style::Edges,
        Style::AboveLowest,
        Style::Consecutive,
        Style::ThreeValues,
        Style::NearZero,
        Style::NearHighest,
        Style::Magnitudes,
    ];
}

/// Which roll gets which of a palette's styles.
#[derive(Clone, Copy)]
enum Mix {
    Single,
    /// Rolls over the same range go together, as a tree's weights apart from its parents.
    ByRange,
    /// As the columns of lines with this many numbers.
    ByColumn(usize),
    /// As two lists, one after the other.
    ByHalf,
    OneApart,
}

#[derive(Clone, Copy)]
pub struct Palette {
    styles: [Style; 3],
    mix: Mix,
    seed: u64,
}

impl Palette {
    pub fn single(style: Style, random: &mut Random) -> Palette {
        Palette { styles: [style; 3], mix: Mix::Single, seed: random.below(u64::MAX) }
    }

    pub fn any(random: &mut Random) -> Palette {
        let mixes = [
            Mix::Single,
            Mix::Single,
            Mix::ByRange,
            Mix::ByRange,
            Mix::ByColumn(2),
            Mix::ByColumn(3),
            Mix::ByHalf,
            Mix::OneApart,
        ];
        // Uniform values get a third of the turns, for the faults that are simply rare.
        let style = |_| match random.below(3) {
            0 => Style::Uniform,
            _ => random.pick(&Style::ALL),
        };
        let styles = [(); 3].map(style);
        Palette { styles, mix: random.pick(&mixes), seed: random.below(u64::MAX) }
    }

    /// A choice for each of `dice`. Those in `sizes` stay as they are.
    pub fn paint(&self, dice: &[Die], sizes: &BTreeMap<usize, u64>) -> Vec<u64> {
        let choice = |place| self.choice(self.style_at(place, dice), place, dice);
        let mut choices: Vec<u64> = (0..dice.len()).map(choice).collect();
        for (&place, &size) in sizes.range(..dice.len()) {
            choices[place] = size;
        }
        choices
    }

    fn style_at(&self, place: usize, dice: &[Die]) -> Style {
        let index = match self.mix {
            Mix::Single => 0,
            Mix::ByRange => {
                // A range that changes from roll to roll counts as one range.
                let nearby = &dice[place.saturating_sub(4)..dice.len().min(place + 5)];
                let is_steady = nearby.iter().filter(|&&die| die == dice[place]).count() > 1;
                let range = if is_steady { dice[place].sides } else { 0 };
                (scramble(self.seed ^ range) % 3) as usize
            }
            Mix::ByColumn(columns) => place % columns,
            Mix::ByHalf => 2 * place / dice.len(),
            Mix::OneApart => {
                let odd_one = [dice.len() - 1, self.seed as usize / 2 % dice.len()];
                usize::from(place == odd_one[self.seed as usize % 2])
            }
        };
        self.styles[index]
    }

    fn choice(&self, style: Style, place: usize, dice: &[Die]) -> u64 {
        let die = dice[place];
        let top = die.sides - 1;
        // Each place has numbers of its own, so a change of ranges elsewhere does not touch it.
        let mut random = Random(scramble(self.seed ^ place as u64));

        let rank = match style {
            Style::Highest => top,
            Style::BelowHighest => top.saturating_sub(1),
            Style::Lowest => 0,
            Style::AboveLowest => top.min(1),
            Style::Uniform => random.below(die.sides),
            Style::Ascending => spread(place, dice.len(), die.sides),
            Style::Descending => top - spread(place, dice.len(), die.sides),
            Style::Consecutive => place as u64 % die.sides,
            Style::Equal => scramble(self.seed) % die.sides,
            Style::ThreeValues => scramble(self.seed ^ random.below(3)) % die.sides,
            Style::NearHighest => top - random.below(die.sides / 16 + 1),
            Style::Edges => {
                let zero = die.negatives;
                random.pick(&[0, 1, zero, zero + 1, top.saturating_sub(1), top, top]).min(top)
            }
            // These two go by choice, which counts outward from zero.
            Style::NearZero => return random.below(die.sides.min(2 << (self.seed % 4))),
            Style::Magnitudes => {
                let bits = random.below(u64::from(die.sides.ilog2()) + 1);
                return random.below((die.sides >> bits).max(1));
            }
        };
        die.choice_of(rank)
    }
}

/// The `place`th of `count` rising ranks below `sides`.
fn spread(place: usize, count: usize, sides: u64) -> u64 {
    match sides / count as u64 {
        0 | 1 => place as u64 * sides / count as u64,
        // An even step keeps one sign on dice that span zero and do not tell.
        step => place as u64 * (step - step % 2),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_plain_styles_are_what_their_names_say() {
        let dice = [Die { sides: 100, ..Die::default() }; 5];
        let sizes = BTreeMap::from([(0, 3)]);
        let painted = |style| Palette::single(style, &mut Random(1)).paint(&dice, &sizes);

        assert_eq!(painted(Style::Highest), [3, 99, 99, 99, 99]);
        assert_eq!(painted(Style::BelowHighest), [3, 98, 98, 98, 98]);
        assert_eq!(painted(Style::Ascending), [3, 20, 40, 60, 80]);
        assert_eq!(painted(Style::Descending), [3, 79, 59, 39, 19]);
    }

    #[test]
    fn every_choice_is_in_its_range() {
        let mut random = Random(2);
        for _ in 0..5000 {
            let die = |_| {
                let sides = random.pick(&[1, 2, 3, 1000, (1 << 63) - 1]);
                Die {
                    sides,
                    negatives: random.pick(&[0, sides / 2, sides - 1, sides]),
                    ..Die::default()
                }
            };
            let dice = [(); 6].map(die);
            let choices = Palette::any(&mut random).paint(&dice, &BTreeMap::new());
            assert!(choices.iter().zip(dice).all(|(&choice, die)| choice < die.sides), "{dice:?}");
        }
    }
}
