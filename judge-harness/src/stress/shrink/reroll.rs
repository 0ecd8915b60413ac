//! The way out of a dead end: a shorter list may fail though no part of this one does.

use super::lists::list_at;
use super::{Shrinker, Step};

const FRESH_TRIES: usize = 100;

pub fn roll_shorter_lists(shrinker: &mut Shrinker) -> Step {
    let mut lists = Vec::new();
    for counter in 0..shrinker.best.len() {
        lists.extend(list_at(shrinker, counter)?);
    }

    for (round, list) in lists.iter().cycle().take(FRESH_TRIES).enumerate() {
        let first = list.counter + 1;
        let mut choices = shrinker.choices();
        choices[list.counter] -= 1;
        choices.truncate((choices.len() - list.width).max(first));

        // Small values and any values take turns, since many faults need values that collide.
        let cap = if round / lists.len() % 2 == 0 { 4 } else { u64::MAX };
        for (choice, roll) in choices.iter_mut().zip(&shrinker.best).skip(first) {
            *choice = shrinker.random.below(roll.sides.min(cap));
        }

        let kept = shrinker.attempt(choices)?;
        if kept {
            break;
        }
    }
    Ok(())
}
