//! The passes that change a whole list at once. They do the most for a long input.

use super::lists::{for_each_list, Counted};
use super::{Shrinker, Step};

/// `keep_beginnings` tries the lengths below these. Short ones lie close together, being quick to test.
const BEGINNINGS: [u64; 11] = [4, 5, 6, 8, 16, 64, 256, 1024, 4096, 16_384, 65_536];

/// Tries ever longer beginnings of each list. A brute force may take seconds on the whole of it,
/// where a binary search would start.
pub fn keep_beginnings(shrinker: &mut Shrinker) -> Step {
    for_each_list(shrinker, |shrinker, list| {
        let choices = shrinker.choices();
        let most = list.removable(&choices);

        let lengths = BEGINNINGS.into_iter().filter(|&length| length < most / 2);
        shrinker.attempt_any(lengths.map(|length| list.cut(&choices, most - length)))?;
        Ok(())
    })
}

/// Cuts as much as it can off the end of each list.
pub fn cut_ends(shrinker: &mut Shrinker) -> Step {
    for_each_list(shrinker, |shrinker, list| {
        let choices = shrinker.choices();
        shrinker.take_most(list.removable(&choices), &|elements| list.cut(&choices, elements))
    })
}

/// Makes all of a list's values the lowest, or else the highest.
pub fn fill_lists(shrinker: &mut Shrinker) -> Step {
    for_each_list(shrinker, |shrinker, list| {
        let mut zeroed = shrinker.choices();
        zeroed[list.start..list.end].fill(0);

        let kept = shrinker.attempt(zeroed)?;
        if kept {
            return Ok(());
        }
        raise(shrinker, list)
    })
}

/// A fault that needs a large total needs fewer values if they are larger. Larger is not simpler,
/// so the same edit cuts off one element, and later passes do the rest.
fn raise(shrinker: &mut Shrinker, list: Counted) -> Step {
    let mut choices = shrinker.choices();
    if list.removable(&choices) == 0 {
        return Ok(());
    }

    // The last choices of -9..=9 are 9, -9, and those of -8..=7 are 7, -7, -8.
    for below_top in 0..3 {
        let elements = &shrinker.best[list.start..list.end];
        for (choice, roll) in choices[list.start..].iter_mut().zip(elements) {
            *choice = (roll.sides - 1).saturating_sub(below_top);
        }

        let kept = shrinker.attempt(list.cut(&choices, 1))?;
        if kept {
            break;
        }
    }
    Ok(())
}
