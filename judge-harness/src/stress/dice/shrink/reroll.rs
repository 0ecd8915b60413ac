//! The way out of a dead end: a shorter list may fail though no part of this one does.

use super::lists::{for_each_list, Counted};
use super::{Shrinker, Step};
use crate::random::Random;

const FRESH_TRIES: usize = 70;

pub fn roll_shorter_lists(shrinker: &mut Shrinker) -> Step {
    // Among many rolls, a lucky throw is unlikely.
    if shrinker.is_long() {
        return Ok(());
    }

    let mut choices = shrinker.choices();
    let mut lists = Vec::new();
    for_each_list(shrinker, |_, list| {
        if list.removable(&choices) > 0 {
            lists.push(list);
        }
        Ok(())
    })?;
    let places = value_places(shrinker, &lists);

    // The seed is fixed so that a later round repeats these attempts, which then cost nothing.
    let mut random = Random(0);

    for list in lists.iter().cycle().take(FRESH_TRIES) {
        for &place in &places {
            choices[place] = random.below(shrinker.best[place].sides);
        }

        let kept = shrinker.attempt(list.cut(&choices, 1))?;
        if kept {
            break;
        }
    }
    Ok(())
}

/// The places, from the first list on, that can change without changing the input's shape.
fn value_places(shrinker: &Shrinker, lists: &[Counted]) -> Vec<usize> {
    let best = &shrinker.best;
    let Some(first) = lists.first() else { return Vec::new() };

    // A counter at 0 cannot be probed, so it is known only by its likeness to the others.
    let is_counter = |place: usize| {
        lists.iter().any(|list| {
            let is_alike = best[place].sides == best[list.counter].sides;
            place == list.counter || (is_alike && best[place].choice == 0)
        })
    };
    (first.counter..best.len()).filter(|&place| !is_counter(place)).collect()
}
