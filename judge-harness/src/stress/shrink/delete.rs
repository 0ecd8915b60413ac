//! The passes that remove rolls.

use super::lists::{for_each_list, list_at, List};
use super::values::lower;
use super::{Roll, Shrinker, Step};
use std::cmp::Ordering;

/// The largest block that is deleted on a guess.
const MAX_GUESS: usize = 4;

/// A deletion to try at many places.
struct Sweep {
    /// The first place, and the distance to the next.
    start: usize,
    step: usize,
    /// How many rolls go.
    size: usize,
    /// The roll at `counter` falls by `elements`, which is 0 if no length is to change.
    counter: usize,
    elements: u64,
}

/// Cuts each list's end, then takes ever smaller runs of elements from its front and middle.
pub fn shorten_lists(shrinker: &mut Shrinker) -> Step {
    for_each_list(shrinker, |shrinker, List { counter, .. }| {
        lower(shrinker, &[counter], None)?;
        let Some(list) = list_at(shrinker, counter)? else { return Ok(()) };

        let start = counter + 1;
        let mut elements = shrinker.choice(counter).min(shrinker.best.len() as u64) / 2;
        while elements > 1 {
            let size = elements as usize * list.width;
            sweep(shrinker, Sweep { start, step: size, size, counter, elements })?;
            elements /= 2;
        }

        sweep(shrinker, Sweep { start, step: 1, size: list.width, counter, elements: 1 })?;
        delete_columns(shrinker, list)
    })
}

/// For a long list that a roll ends. Twelve rolls are whole elements of any width up to four.
pub fn delete_runs(shrinker: &mut Shrinker) -> Step {
    for parts in [2, 4, 8, 16] {
        let size = shrinker.best.len() / parts / 12 * 12;
        if size > 0 {
            sweep(shrinker, Sweep { start: 0, step: size, size, counter: 0, elements: 0 })?;
        }
    }
    Ok(())
}

/// For elements of unequal widths, and for lists that a roll ends instead of a length.
pub fn delete_anywhere(shrinker: &mut Shrinker) -> Step {
    for size in 1..=MAX_GUESS {
        for_each_list(shrinker, |shrinker, List { counter, .. }| {
            sweep(shrinker, Sweep { start: counter + 1, step: 1, size, counter, elements: 1 })
        })?;
        sweep(shrinker, Sweep { start: 0, step: 1, size, counter: 0, elements: 0 })?;
    }
    Ok(())
}

fn sweep(shrinker: &mut Shrinker, sweep: Sweep) -> Step {
    let Sweep { mut start, step, size, counter, elements } = sweep;

    while start + size <= shrinker.best.len() && shrinker.choice(counter) >= elements {
        let mut plain = shrinker.choices();
        plain[counter] -= elements;
        plain.drain(start..start + size);

        let mut deleted = false;
        if elements == 1 {
            let mut renumbered = plain.clone();
            for (offset, &roll) in shrinker.best[start + size..].iter().enumerate() {
                let gone = shrinker.best[start + offset % size];
                renumbered[start + offset] = renumber(roll, gone);
            }
            deleted = shrinker.attempt(renumbered)?;
        }
        if !deleted {
            deleted = shrinker.attempt(plain)?;
        }

        // After a deletion, other rolls have moved into this place.
        if !deleted {
            start += step;
        }
    }
    Ok(())
}

/// Where sides grow along a list, a roll picks an earlier element, as a vertex picks its parent.
/// With `gone` deleted, its followers take its own pick, and later elements move down by one.
fn renumber(roll: Roll, gone: Roll) -> u64 {
    match roll.choice.cmp(&gone.sides) {
        Ordering::Less => roll.choice,
        Ordering::Equal => gone.choice,
        Ordering::Greater => roll.choice - 1,
    }
}

/// For an element whose rolls lie apart, as in two arrays of one length or a grid's column.
fn delete_columns(shrinker: &mut Shrinker, List { counter, width }: List) -> Step {
    let mut start = counter + 1;

    while width > 1 && shrinker.choice(counter) > 0 {
        let stride = (shrinker.best.len() - counter - 1) / width;
        if stride == 0 || start + (width - 1) * stride >= shrinker.best.len() {
            break;
        }

        let mut choices = shrinker.choices();
        choices[counter] -= 1;
        for row in (0..width).rev() {
            choices.remove(start + row * stride);
        }

        let deleted = shrinker.attempt(choices)?;
        if !deleted {
            start += 1;
        }
    }
    Ok(())
}
