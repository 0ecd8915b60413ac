//! Finds out how far an edit can go, by binary search.

use super::{Shrinker, Step};

/// The largest amounts are tried one by one, since a fault need not have a threshold.
const ONE_BY_ONE: u64 = 4;

/// Looks for the largest amount, up to `most`, for which the choices from `edit` still fail.
pub fn take_most(shrinker: &mut Shrinker, most: u64, edit: impl Fn(u64) -> Vec<u64>) -> Step {
    let largest = (0..most.min(ONE_BY_ONE)).map(|left| edit(most - left));
    let kept = shrinker.attempt_any(largest)?;
    if kept {
        return Ok(());
    }

    // A range that spans zero counts 0, 1, -1, 2, -2, so steps of two keep a value's sign.
    for step in [2, 1].into_iter().filter(|&step| step <= most) {
        let kept = shrinker.attempt(edit(step))?;
        if kept {
            return bisect(shrinker, most / step, |steps| edit(steps * step));
        }
    }
    Ok(())
}

/// An amount of 1 is known to work.
fn bisect(shrinker: &mut Shrinker, most: u64, edit: impl Fn(u64) -> Vec<u64>) -> Step {
    let mut works = 1;
    let mut too_much = most + 1;

    while works + 1 < too_much {
        let middle = works + (too_much - works) / 2;
        let kept = shrinker.attempt(edit(middle))?;
        if kept {
            works = middle;
        } else {
            too_much = middle;
        }

        // Here a miss is progress too.
        shrinker.forgive_misses();
    }
    Ok(())
}
