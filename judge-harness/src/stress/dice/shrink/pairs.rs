//! Changes two nearby rolls together, for faults that need an order, a difference or a sum.

use super::values::lower;
use super::{Shrinker, Step};

/// How far apart two rolls may be to be changed together.
const MAX_DISTANCE: usize = 4;

pub fn adjust_pairs(shrinker: &mut Shrinker) -> Step {
    // In a long input, a value could be handed along for ever.
    if shrinker.is_long() {
        return Ok(());
    }

    for first in 0..shrinker.best.len() {
        for second in first + 1..=first + MAX_DISTANCE {
            if are_alike(shrinker, first, second) {
                lower(shrinker, &[first, second])?;
                transfer(shrinker, first, second)?;
            }
        }
    }
    Ok(())
}

fn are_alike(shrinker: &Shrinker, first: usize, second: usize) -> bool {
    let best = &shrinker.best;
    second < best.len() && best[first].sides == best[second].sides
}

/// Takes as much as it can off `first`, and adds that to `second`.
fn transfer(shrinker: &mut Shrinker, first: usize, second: usize) -> Step {
    let Some(receiver) = shrinker.best.get(second) else { return Ok(()) };
    let most = shrinker.choice(first).min(receiver.sides - 1 - receiver.choice);
    if most == 0 {
        return Ok(());
    }

    let choices = shrinker.choices();
    shrinker.take_most(most, &|amount| {
        let mut moved = choices.clone();
        moved[first] -= amount;
        moved[second] += amount;
        moved
    })
}
