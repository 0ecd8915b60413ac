//! A generator's rolls once its sizes are set. The other rolls are values, which can now take any
//! style without moving a size.

use super::kinds::Kinds;
use super::protocol::{Die, Site, CHOICE_BOUND};
use crate::random::scramble;
use crate::sorting;
use crate::stress::variant::style::{Ordinal, Scope, Style, NO_CAP};
use crate::stress::variant::{Dimensions, Variant, MOST_MODES, MOST_STYLED_SIZES};
use std::collections::BTreeMap;
use std::sync::atomic::AtomicUsize;

/// How a pass names a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum SizeName {
    Line(u32),
    /// Its number among the sizes, from 1, where the dice tell no line.
    Number(usize),
}

pub struct Shape {
    pub dice: Vec<Die>,
    pub dimensions: Dimensions,
    /// The sizes that were asked to be at their highest, and whether each is.
    pub highest: Vec<(SizeName, bool)>,
    /// Whether a size is lower than was asked for, since the input would take too many rolls.
    pub was_cut: bool,
    /// Whether a roll among others of its kind changes how often the generator rolls.
    pub has_hidden_sizes: bool,
    /// How many inputs of this shape were seen to have just these dice.
    pub confirmations: AtomicUsize,
    kinds: Kinds,
    /// In rising order.
    size_dice: Vec<Die>,
    /// For each of those, the choices by the number of the size among that die's rolls. Unlike its
    /// place, that stays the same if some values before it take more rolls than others.
    size_choices: Vec<BTreeMap<usize, u64>>,
    /// For each size in order, its site if no other roll is made there. The range of such a size may
    /// depend on values before it, so its die is not enough to know it by.
    size_sites: Vec<Option<Site>>,
}

impl Shape {
    /// `sizes` has the choice of each by its place, and `ranges` their numbers of sides.
    pub fn new(dice: Vec<Die>, sizes: &BTreeMap<usize, u64>, ranges: Vec<u64>) -> Shape {
        let size_dice = sizes.range(..dice.len()).map(|(&place, _)| dice[place]);
        let size_dice = sorting::distinct(size_dice.collect());
        let mut size_choices = vec![BTreeMap::new(); size_dice.len()];
        let mut seen = vec![0; size_dice.len()];
        for (place, die) in dice.iter().enumerate() {
            let Ok(which) = size_dice.binary_search(die) else { continue };
            size_choices[which].extend(sizes.get(&place).map(|&choice| (seen[which], choice)));
            seen[which] += 1;
        }

        let own_site = |(&place, _): (&usize, _)| {
            let site = dice[place].site;
            let mut rolls_there = dice.iter().filter(|die| die.site == site);
            (site != Site::default() && rolls_there.nth(1).is_none()).then_some(site)
        };
        let size_sites = sizes.range(..dice.len()).take(MOST_STYLED_SIZES).map(own_site).collect();

        let kinds = Kinds::of(&dice);
        let dimensions = Dimensions {
            sizes: ranges,
            kinds: kinds.counts.iter().filter(|&&count| count > 1).count(),
            has_graph: false,
            has_unknown_sizes: false,
            has_negatives: dice.iter().any(|die| die.negatives > 0),
        };
        Shape {
            dice,
            dimensions,
            highest: Vec::new(),
            was_cut: false,
            has_hidden_sizes: false,
            confirmations: AtomicUsize::new(0),
            kinds,
            size_dice,
            size_choices,
            size_sites,
        }
    }

    /// The dice whose rolls were probed, and are no sizes. In rising order.
    pub fn value_dice(&self) -> Vec<Die> {
        let was_probed =
            |&(place, die): &(usize, &Die)| die.sides > MOST_MODES && !self.kinds.is_alone(place);
        let mut dice: Vec<Die> =
            self.dice.iter().enumerate().filter(was_probed).map(|(_, &die)| die).collect();
        dice.retain(|die| die.site != Site::default() && !self.has_hidden_sizes);
        sorting::distinct(dice)
    }

    /// A choice for each of the shape's own rolls.
    pub fn paint(&self, variant: &Variant) -> Vec<u64> {
        self.paint_kinds(&self.dice, &self.kinds, variant)
    }

    /// The same for the rolls that the generator made instead.
    pub fn repaint(&self, dice: &[Die], variant: &Variant) -> Vec<u64> {
        self.paint_kinds(dice, &Kinds::of(dice), variant)
    }

    /// The place and the choice of each size among `dice`.
    pub fn sizes_in(&self, dice: &[Die]) -> BTreeMap<usize, u64> {
        let mut found = BTreeMap::new();
        let mut seen = vec![0; self.size_dice.len()];
        for (place, die) in dice.iter().enumerate() {
            let Ok(which) = self.size_dice.binary_search(die) else { continue };
            found.extend(self.size_choices[which].get(&seen[which]).map(|&choice| (place, choice)));
            seen[which] += 1;
        }
        found
    }

    fn paint_kinds(&self, dice: &[Die], kinds: &Kinds, variant: &Variant) -> Vec<u64> {
        let mut sizes = self.sizes_in(dice).into_iter().peekable();
        let mut styles: Vec<Option<Style>> = vec![None; kinds.counts.len()];
        let mut styles_given = 0;
        let mut painted = vec![0; kinds.counts.len()];

        let mut choices = Vec::with_capacity(dice.len());
        for (place, (&die, &kind)) in dice.iter().zip(&kinds.of_roll).enumerate() {
            if let Some((_, choice)) = sizes.next_if(|&(size_place, _)| size_place == place) {
                choices.push(choice);
                continue;
            }
            let size = self.size_sites.iter().position(|&site| site == Some(die.site));
            if let Some(size) = size.filter(|_| variant.sizes.is_large() && kinds.is_alone(place)) {
                choices.push(die.choice_of(variant.sizes.rank(size, scope_of(die)) as u64));
                continue;
            }

            let style = *styles[kind].get_or_insert_with(|| {
                styles_given += 1;
                variant.style(styles_given - 1)
            });

            let item = Ordinal { index: painted[kind], count: kinds.counts[kind] };
            let noise = any_choice(variant, place);
            painted[kind] += 1;
            let cap =
                if item.count == 1 { variant.lone_cap(dice.len()) } else { variant.value_cap };
            choices.push(if style == Style::Uniform && cap == NO_CAP {
                // This is uniform on any die, so it holds even if the rolls move.
                noise
            } else {
                die.choice_of(style.capped_rank(scope_of(die), cap, item, scramble(noise)) as u64)
            });
        }
        choices
    }
}

/// Each place has a random number of its own, so a change elsewhere does not touch it.
pub fn any_choice(variant: &Variant, place: usize) -> u64 {
    scramble(variant.seed ^ place as u64) % CHOICE_BOUND
}

pub fn scope_of(die: Die) -> Scope {
    Scope { values: die.sides.into(), negatives: die.negatives.into() }
}

#[test]
fn a_lone_target_can_meet_the_sum_of_capped_values() {
    use crate::{random::Random, stress::variant::Sizes};

    let target = Die { sides: 100_000_000, ..Die::default() };
    let value = Die { sides: 10_000, ..Die::default() };
    let shape = Shape::new([&[target][..], &[value; 10]].concat(), &BTreeMap::new(), Vec::new());

    let mut random = Random(1);
    let meets = |_| {
        let variant = Variant::new(Sizes::LARGEST, Style::Uniform).seeded(&mut random);
        let choices = shape.paint(&Variant { value_cap: 5, ..variant });
        choices[0] == choices[1..].iter().sum()
    };
    assert!((0..300).any(meets));
}
