//! Groups rolls into kinds: those with the same site and the same range.
//!
//! One site may serve several kinds, as in a function that rolls any list. But where a site's range
//! keeps changing, as when each vertex picks an earlier one for its parent, that is one kind too.

use super::protocol::{Die, Site};
use std::collections::{BTreeMap, HashMap, HashSet};

/// A site with more ranges than this has one that keeps changing.
const MOST_STEADY_RANGES: usize = 8;

pub struct Kinds {
    /// The kind of each roll. Kinds are numbered in the order of their first rolls.
    pub of_roll: Vec<usize>,
    /// How many rolls each kind has.
    pub counts: Vec<usize>,
}

#[derive(Default)]
struct SiteUse {
    ranges: usize,
    rolls: usize,
}

impl Kinds {
    pub fn of(dice: &[Die]) -> Kinds {
        let mut rolls_by_die: BTreeMap<Die, usize> = BTreeMap::new();
        for &die in dice {
            *rolls_by_die.entry(die).or_default() += 1;
        }
        let mut sites: HashMap<Site, SiteUse> = HashMap::new();
        for (die, rolls) in &rolls_by_die {
            let site = sites.entry(die.site).or_default();
            site.ranges += 1;
            site.rolls += rolls;
        }

        let keeps_changing = |die: &Die| {
            let site = &sites[&die.site];
            site.ranges > MOST_STEADY_RANGES && rolls_by_die[die] * MOST_STEADY_RANGES < site.rolls
        };
        let are_all_steady = rolls_by_die.len() <= MOST_STEADY_RANGES;

        let mut kinds = Kinds { of_roll: Vec::with_capacity(dice.len()), counts: Vec::new() };
        let mut numbers: BTreeMap<Die, usize> = BTreeMap::new();
        for &die in dice {
            let is_steady = are_all_steady || !keeps_changing(&die);
            let key = if is_steady { die } else { Die { site: die.site, ..Die::default() } };

            let kind = *numbers.entry(key).or_insert(kinds.counts.len());
            if kind == kinds.counts.len() {
                kinds.counts.push(0);
            }
            kinds.counts[kind] += 1;
            kinds.of_roll.push(kind);
        }
        kinds
    }

    /// Of these rolls, the first of each kind.
    pub fn first_of_each(&self, places: &[usize]) -> Vec<usize> {
        let mut seen = HashSet::new();
        places.iter().copied().filter(|&place| seen.insert(self.of_roll[place])).collect()
    }

    pub fn is_alone(&self, place: usize) -> bool {
        self.counts[self.of_roll[place]] == 1
    }
}
