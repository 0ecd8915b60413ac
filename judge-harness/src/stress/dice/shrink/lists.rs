//! Finds the lists. A roll is a list's *counter* if the generator rolls less when it is one lower.

use super::{Shrinker, Step};
use crate::stress::dice::probe::first_size;

/// Counters often come close together, as in `n m k`, so this many rolls are searched first.
const NEARBY: usize = 8;
/// Up to this many rolls, two inputs of different shapes are often as long by chance.
const SHORT_INPUT: usize = 100;
/// Of a long input, only the first few lists are edited. The outer ones are among them, and time
/// spent on an inner list is lost when the whole of it goes.
const FIRST_LISTS: usize = 6;

/// A guess at a list. A wrong one wastes attempts, and does no other harm.
#[derive(Clone, Copy)]
pub struct Counted {
    /// The place of the roll that sets the length.
    pub counter: usize,
    /// How many rolls an element takes.
    pub width: usize,
    /// The elements' rolls are at `start..end`.
    pub start: usize,
    pub end: usize,
}

impl Counted {
    /// How many elements can go, when the rolls are `choices`.
    pub fn removable(&self, choices: &[u64]) -> u64 {
        let room = (self.end - self.counter - 1) / self.width;
        if self.end == choices.len() {
            choices[self.counter]
        } else {
            choices[self.counter].min(room as u64)
        }
    }

    /// `choices` without the last `elements` of this list.
    pub fn cut(&self, choices: &[u64], elements: u64) -> Vec<u64> {
        let mut shorter = choices.to_vec();
        shorter[self.counter] -= elements;

        // The generator drops the end of the last list by itself, whatever its elements' widths.
        if self.end < choices.len() {
            shorter.drain(self.end - elements as usize * self.width..self.end);
        }
        shorter
    }
}

/// Each list is found just before its turn, since `edit` may move the later ones.
pub fn for_each_list(
    shrinker: &mut Shrinker,
    mut edit: impl FnMut(&mut Shrinker, Counted) -> Step,
) -> Step {
    let mut from = 0;

    for visited in 0.. {
        if visited >= FIRST_LISTS && shrinker.is_long() {
            break;
        }

        let Some(counter) = next_counter(shrinker, from)? else { break };
        from = counter + 1;

        let plain = measure(shrinker, counter, shrinker.choices())?;
        if let Some(list) = plain {
            edit(shrinker, list)?;
        }

        // The rolls that an inner list gives up may be read as the next list's length, which hides
        // its width. Zeros read the same wherever they fall. But they may pick a wider kind of
        // query than the input has, so both guesses get a turn.
        let mut zeroed = shrinker.choices();
        zeroed.truncate(counter + 1);
        let Some(list) = measure(shrinker, counter, zeroed)? else { continue };
        if plain.map(|plain| plain.width) != Some(list.width) {
            edit(shrinker, list)?;
        }
    }
    Ok(())
}

/// The first place, at `from` or later, that may be a counter.
fn next_counter(shrinker: &mut Shrinker, from: usize) -> Step<Option<usize>> {
    for places in [from..from + 1, from + 1..from + NEARBY, from + NEARBY..usize::MAX] {
        let places = places.start..places.end.min(shrinker.best.len());
        let suspects: Vec<usize> = places.filter(|&place| shrinker.choice(place) > 0).collect();
        let found = first_size(&suspects, &mut |places| changes_shape(shrinker, places))?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// Whether the generator rolls differently when all of `places` are one lower.
fn changes_shape(shrinker: &mut Shrinker, places: &[usize]) -> Step<bool> {
    let mut lowered = shrinker.choices();
    for &place in places {
        lowered[place] -= 1;
    }

    // Sides also change where one value bounds another, so a long input goes by the count alone.
    match shrinker.probe(lowered)? {
        Some(sides) if sides.len() <= SHORT_INPUT => Ok(sides != shrinker.sides()),
        Some(sides) => Ok(sides.len() != shrinker.best.len()),
        None => Ok(true),
    }
}

/// Compares the rolls made from `choices` with those made when `counter` is one lower.
fn measure(shrinker: &mut Shrinker, counter: usize, choices: Vec<u64>) -> Step<Option<Counted>> {
    let count = shrinker.choice(counter);
    if count == 0 {
        return Ok(None);
    }

    let mut lowered = choices.clone();
    lowered[counter] -= 1;
    let Some(short) = shrinker.probe(lowered)? else { return Ok(None) };
    let Some(full) = shrinker.probe(choices)? else { return Ok(None) };
    if short.len() >= full.len() {
        return Ok(None);
    }

    // The two part ways at the last element, or earlier if the length sets the elements' sides.
    let width = full.len() - short.len();
    let shared = full.iter().zip(&short).take_while(|(one, other)| one == other).count();
    let span = width.saturating_mul(count as usize);
    let end = (shared + width).max(span.saturating_add(counter + 1)).min(shrinker.best.len());

    // A choice of 0 most often stands for one element, or for none.
    let start = end.saturating_sub(span.saturating_add(width)).max(counter + 1);
    Ok(Some(Counted { counter, width, start, end }))
}
