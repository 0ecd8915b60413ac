//! The passes that lower rolls.

use super::{Shrinker, Step};
use std::collections::BTreeMap;

/// The lowest choices are tried one by one, since a fault need not have a threshold.
const LOWEST: u64 = 4;
/// How far apart two rolls may be to be changed together.
const PAIR_DISTANCE: usize = 4;

/// Zeroes ever smaller blocks, then lowers the rolls one by one.
pub fn lower_each(shrinker: &mut Shrinker) -> Step {
    let mut size = shrinker.best.len() / 2;
    while size >= 4 {
        for start in (1..shrinker.best.len()).step_by(size) {
            let mut choices = shrinker.choices();
            for choice in choices.iter_mut().skip(start).take(size) {
                *choice = 0;
            }
            shrinker.attempt(choices)?;
        }
        size /= 2;
    }

    for place in 0..shrinker.best.len() {
        lower(shrinker, &[place], None)?;
    }
    Ok(())
}

/// For faults that need some values to be equal.
pub fn lower_equals(shrinker: &mut Shrinker) -> Step {
    let mut groups = BTreeMap::<[u64; 2], Vec<usize>>::new();
    for (place, roll) in shrinker.best.iter().enumerate() {
        groups.entry([roll.choice, roll.sides]).or_default().push(place);
    }

    for places in groups.values() {
        lower(shrinker, places, None)?;
    }
    Ok(())
}

/// For faults that need an order, a difference or a sum.
pub fn adjust_pairs(shrinker: &mut Shrinker) -> Step {
    for first in 0..shrinker.best.len() {
        for second in first + 1..=first + PAIR_DISTANCE {
            if second < shrinker.best.len() && shrinker.choice(first) > shrinker.choice(second) {
                let mut swapped = shrinker.choices();
                swapped.swap(first, second);
                shrinker.attempt(swapped)?;
            }

            let best = &shrinker.best;
            if second < best.len() && best[first].sides == best[second].sides {
                lower(shrinker, &[first, second], None)?;
                lower(shrinker, &[first], Some(second))?;
            }
        }
    }
    Ok(())
}

/// Takes as much as it can off all of `places` alike, and adds that to the roll `onto`.
pub fn lower(shrinker: &mut Shrinker, places: &[usize], onto: Option<usize>) -> Step {
    let mut most = places.iter().map(|&place| shrinker.choice(place)).min().unwrap_or(0);
    if let Some(place) = onto {
        let room = shrinker.best.get(place).map_or(0, |roll| roll.sides - 1 - roll.choice);
        most = most.min(room);
    }
    if most == 0 {
        return Ok(());
    }

    let start = shrinker.choices();
    take_most(shrinker, most, |amount| {
        let mut choices = start.clone();
        for &place in places {
            choices[place] -= amount;
        }
        if let Some(place) = onto {
            choices[place] += amount;
        }
        choices
    })
}

/// Looks for the largest amount, up to `most`, for which the choices from `edit` still fail.
fn take_most(shrinker: &mut Shrinker, most: u64, edit: impl Fn(u64) -> Vec<u64>) -> Step {
    for left in 0..most.min(LOWEST) {
        let kept = shrinker.attempt(edit(most - left))?;
        if kept {
            return Ok(());
        }
    }

    // Steps of two keep the sign of a roll whose range spans zero.
    for step in [2, 1].into_iter().filter(|&step| step <= most) {
        let kept = shrinker.attempt(edit(step))?;
        if !kept {
            continue;
        }

        let mut works = 1;
        let mut too_much = most / step + 1;
        while works + 1 < too_much {
            let middle = works + (too_much - works) / 2;
            let kept = shrinker.attempt(edit(middle * step))?;
            if kept {
                works = middle;
            } else {
                too_much = middle;
            }
        }
        break;
    }
    Ok(())
}
