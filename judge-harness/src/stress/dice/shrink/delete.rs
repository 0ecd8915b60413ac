//! The passes that delete rolls from the front and the middle.

use super::lists::{for_each_list, List};
use super::{Roll, Shrinker, Step};
use std::cmp::Ordering;

/// The largest block that is deleted on a guess.
const MAX_GUESS: usize = 4;

/// A deletion to try at many places.
#[derive(Default)]
struct Sweep {
    /// The first place, and the distance to the next.
    start: usize,
    step: usize,
    /// How many rolls go.
    size: usize,
    /// How many rolls at the end of the input are left alone.
    spared: usize,
    /// The roll at `counter` falls by `elements`, which is 0 if no length is to change.
    counter: usize,
    elements: u64,
}

/// Takes ever smaller runs of elements out of each list.
pub fn delete_elements(shrinker: &mut Shrinker) -> Step {
    for_each_list(shrinker, |shrinker, list| {
        let counter = list.counter;
        let start = counter + 1;
        let spared = shrinker.best.len() - list.end;
        let mut elements = shrinker.choice(counter).min(shrinker.best.len() as u64);

        loop {
            elements = (elements / 2).max(1);
            let size = elements as usize * list.width;
            let step = if elements == 1 { 1 } else { size };
            sweep(shrinker, Sweep { start, step, size, spared, counter, elements })?;
            delete_columns(shrinker, list, elements as usize)?;

            if elements == 1 {
                return Ok(());
            }
        }
    })
}

/// For a long list that a roll ends. Twelve rolls are whole elements of any width up to four.
pub fn delete_runs(shrinker: &mut Shrinker) -> Step {
    for parts in [2, 4, 8, 16] {
        let size = shrinker.best.len() / parts / 12 * 12;
        if size > 0 {
            sweep(shrinker, Sweep { step: size, size, ..Sweep::default() })?;
        }
    }
    Ok(())
}

/// For a short list that a roll ends instead of a length.
pub fn delete_blocks(shrinker: &mut Shrinker) -> Step {
    for size in (1..=MAX_GUESS).rev() {
        sweep(shrinker, Sweep { step: 1, size, ..Sweep::default() })?;
    }
    Ok(())
}

fn sweep(shrinker: &mut Shrinker, sweep: Sweep) -> Step {
    let Sweep { mut start, step, size, spared, counter, elements } = sweep;

    while start + size + spared <= shrinker.best.len() && shrinker.choice(counter) >= elements {
        let mut plain = shrinker.choices();
        plain[counter] -= elements;
        plain.drain(start..start + size);

        let deleted = if elements == 1 {
            let mut renumbered = plain.clone();
            for (offset, &roll) in shrinker.best[start + size..].iter().enumerate() {
                let gone = shrinker.best[start + offset % size];
                renumbered[start + offset] = renumber(roll, gone);
            }
            shrinker.attempt_any([renumbered, plain])?
        } else {
            shrinker.attempt(plain)?
        };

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

/// For an element whose rolls lie apart, as in two arrays of one length or a grid's column. All
/// that follows the counter is read as `list.width` rows, and each row loses the same `elements`.
fn delete_columns(shrinker: &mut Shrinker, list: List, elements: usize) -> Step {
    let start = list.counter + 1;
    let mut column = 0;

    while list.width > 1 && shrinker.choice(list.counter) >= elements as u64 {
        let row_length = (shrinker.best.len() - start) / list.width;
        if column + elements > row_length {
            break;
        }

        let choices = shrinker.choices();
        let mut plain = choices[..start].to_vec();
        plain[list.counter] -= elements as u64;
        for row in choices[start..].chunks_exact(row_length).take(list.width) {
            plain.extend(&row[..column]);
            plain.extend(&row[column + elements..]);
        }
        plain.extend(&choices[start + row_length * list.width..]);

        // Distinct values are made by adding each one's index, so those that move must gain.
        let mut shifted = plain.clone();
        for choice in &mut shifted[start + column..start + row_length - elements] {
            *choice = (*choice + elements as u64).min(i64::MAX as u64);
        }

        let deleted = shrinker.attempt_any([plain, shifted])?;
        if !deleted {
            column += elements;
        }
    }
    Ok(())
}
