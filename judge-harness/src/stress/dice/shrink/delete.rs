//! The passes that delete rolls from the front and the middle.

use super::lists::{for_each_list, Counted};
use super::{Roll, Shrinker, Step};
use crate::stress::reduce;
use std::cmp::Ordering;
use std::ops::Range;

/// The most rolls that an element is guessed to have, in a list with no counter.
const MAX_GUESS: usize = 4;
/// This many rolls are whole elements of any such width.
const WHOLE_ELEMENTS: usize = 12;

/// Takes ever smaller runs of elements out of each list.
pub fn delete_elements(shrinker: &mut Shrinker) -> Step {
    for_each_list(shrinker, |shrinker, list| {
        let first = list.counter + 1;
        reduce::delete_runs((list.end - first) / list.width, &mut |run| {
            let start = first + run.start * list.width;
            delete(shrinker, list, start..start + run.len() * list.width)
        })
    })
}

/// Deletes these rolls of a list, and lowers its counter to match.
fn delete(shrinker: &mut Shrinker, list: Counted, rolls: Range<usize>) -> Step<bool> {
    let elements = (rolls.len() / list.width) as u64;
    if shrinker.choice(list.counter) < elements || rolls.end > shrinker.best.len() {
        return Ok(false);
    }

    let mut plain = shrinker.choices();
    plain[list.counter] -= elements;
    plain.drain(rolls.clone());
    if elements > 1 {
        return shrinker.attempt(plain);
    }

    let mut renumbered = plain.clone();
    for (offset, &roll) in shrinker.best[rolls.end..].iter().enumerate() {
        let gone = shrinker.best[rolls.start + offset % list.width];
        renumbered[rolls.start + offset] = renumber(roll, gone);
    }
    shrinker.attempt_any([renumbered, plain])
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
/// that follows the counter is read as `list.width` rows, and each row loses the same run.
pub fn delete_columns(shrinker: &mut Shrinker) -> Step {
    for_each_list(shrinker, |shrinker, list| {
        if list.width == 1 {
            return Ok(());
        }
        let columns = (shrinker.best.len() - list.counter - 1) / list.width;
        reduce::delete_runs(columns, &mut |run| delete_from_rows(shrinker, list, run))
    })
}

fn delete_from_rows(shrinker: &mut Shrinker, list: Counted, run: Range<usize>) -> Step<bool> {
    let start = list.counter + 1;
    let row_length = shrinker.best.len().saturating_sub(start) / list.width;
    let elements = run.len() as u64;
    if shrinker.choice(list.counter) < elements || run.end > row_length {
        return Ok(false);
    }

    let choices = shrinker.choices();
    let mut plain = choices[..start].to_vec();
    plain[list.counter] -= elements;
    for row in choices[start..].chunks_exact(row_length).take(list.width) {
        plain.extend(&row[..run.start]);
        plain.extend(&row[run.end..]);
    }
    plain.extend(&choices[start + row_length * list.width..]);

    // Distinct values are made by adding each one's index, so those that move must gain.
    let mut shifted = plain.clone();
    for choice in &mut shifted[start + run.start..start + row_length - run.len()] {
        *choice = (*choice + elements).min(i64::MAX as u64);
    }
    shrinker.attempt_any([plain, shifted])
}

/// For a long list that a roll ends instead of a counter, or whose elements differ in width.
pub fn delete_long_runs(shrinker: &mut Shrinker) -> Step {
    let blocks = shrinker.best.len() / WHOLE_ELEMENTS;
    reduce::delete_runs(blocks, &mut |run| {
        delete_rolls(shrinker, run.start * WHOLE_ELEMENTS..run.end * WHOLE_ELEMENTS)
    })
}

/// For a short list that a roll ends.
pub fn delete_short_runs(shrinker: &mut Shrinker) -> Step {
    for width in (1..=MAX_GUESS).rev() {
        for start in (0..shrinker.best.len()).rev() {
            delete_rolls(shrinker, start..start + width)?;
        }
    }
    Ok(())
}

fn delete_rolls(shrinker: &mut Shrinker, rolls: Range<usize>) -> Step<bool> {
    if rolls.end > shrinker.best.len() {
        return Ok(false);
    }
    let mut choices = shrinker.choices();
    choices.drain(rolls);
    shrinker.attempt(choices)
}
