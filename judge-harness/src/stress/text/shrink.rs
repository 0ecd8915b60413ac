//! Makes a failing input smaller: shorter lists first, and then lower numbers.
//!
//! "No" may mean that a candidate is invalid or that it passes, so a wrong guess at a count cannot
//! be told from an item that the failure needs. So each likely guess gets a few tries first, and
//! many in a second round. A guess that has worked once gets as many as it takes.

use crate::sorting;
use std::collections::HashSet;

use super::graph::Graph;
use super::lines::{Position, SplitText};
use super::list::Count;
use super::{fingerprint, guess, Ask, Stopped};
use crate::stress::reduce::{self, Halt};

const FEW_TRIES: usize = 6;
const MANY_TRIES: usize = 200;
const PLAUSIBLE_GUESSES: usize = 6;
/// In a text this short, every plausible guess can be tried on every item.
const FEW_LINES: usize = 6;
/// A line with more numbers is an array.
const WIDEST_ROW: usize = 3;
/// An input's sizes are usually among its first words.
const SIZES_AT_THE_TOP: usize = 4;

/// Why some numbers are lowered together, in the order in which that is tried.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Column {
        width: usize,
        word: usize,
    },
    Line(usize),
    /// Such as a vertex, wherever it is named.
    Value(i128),
    Itself(Position),
}

struct TextShrinker<'a> {
    best: Vec<u8>,
    tried: HashSet<u64>,
    still_fails: Ask<'a>,
}

/// Offers ever simpler versions of `failing`, and none twice.
///
/// `still_fails` tells whether the validator accepts a candidate and the verdict stays. A candidate
/// is shorter than the last one that it said true for, or as long and earlier in byte order.
pub fn shrink(
    failing: &[u8],
    still_fails: &mut dyn FnMut(&[u8]) -> Result<bool, Stopped>,
) -> Result<(), Stopped> {
    let mut shrinker = TextShrinker { best: failing.to_vec(), tried: HashSet::new(), still_fails };

    loop {
        let before = shrinker.best.clone();
        shrinker.shorten_lists(FEW_TRIES)?;
        shrinker.shorten_lists(MANY_TRIES)?;
        shrinker.lower_numbers()?;

        if shrinker.best == before {
            return Ok(());
        }
    }
}

impl TextShrinker<'_> {
    fn offer(&mut self, text: &SplitText) -> Result<bool, Stopped> {
        let candidate = text.to_bytes();
        let order = candidate.len().cmp(&self.best.len()).then_with(|| candidate.cmp(&self.best));
        if order.is_ge() {
            return Ok(false);
        }

        let is_new = self.tried.insert(fingerprint(&candidate));
        if !is_new {
            return Ok(false);
        }

        let fails = (self.still_fails)(&candidate)?;
        if fails {
            self.best = candidate;
        }
        Ok(fails)
    }

    fn shorten_lists(&mut self, most_tries: usize) -> Result<(), Stopped> {
        let mut text = SplitText::parse(&self.best);
        let mut counts = guess::counts(&text);
        let mut next = 0;

        while let Some(count) = counts.iter().filter(|count| tries_for(count, &text) > 0).nth(next)
        {
            let tries = tries_for(count, &text).min(most_tries);
            let before = self.best.len();
            self.delete_items(&text, count.size, tries, &|text, kept| count.keep(text, kept))?;

            // Where deleting fails, the items may be edges that hold a graph together.
            let graph = Graph::find(&text, count, &counts);
            for pick in [usize::min, usize::max] {
                let Some(graph) = graph.as_ref().filter(|_| self.best.len() == before) else {
                    break;
                };
                let merge = |text: &mut SplitText, kept: &[bool]| graph.keep(text, kept, pick);
                self.delete_items(&text, graph.edge_count(), tries, &merge)?;
            }

            next += 1;
            if self.best.len() < before {
                text = SplitText::parse(&self.best);
                counts = guess::counts(&text);
            }
        }
        Ok(())
    }

    /// Gives up if the first `tries` all fail.
    fn delete_items(
        &mut self,
        text: &SplitText,
        length: usize,
        tries: usize,
        keep: &dyn Fn(&mut SplitText, &[bool]),
    ) -> Result<(), Stopped> {
        let mut kept = vec![true; length];
        let mut left: Vec<usize> = (0..length).collect();
        let mut misses = 0;

        let ending = reduce::delete_runs(length, &mut |run| {
            if misses >= tries && left.len() == length {
                return Err(Halt::GiveUp);
            }

            let mut fewer = kept.clone();
            for &item in &left[run.clone()] {
                fewer[item] = false;
            }
            let mut candidate = text.clone();
            keep(&mut candidate, &fewer);

            let fails = self.offer(&candidate)?;
            if fails {
                kept = fewer;
                left.drain(run);
            } else {
                misses += 1;
            }
            Ok(fails)
        });
        Halt::unless_giving_up(ending)
    }

    fn lower_numbers(&mut self) -> Result<(), Stopped> {
        let mut text = SplitText::parse(&self.best);
        let mut alike = Vec::new();
        for place in text.places() {
            let Some(number) = text.number(place) else { continue };
            let width = text.width(place.line);
            let part = match width {
                _ if width > WIDEST_ROW || place.line == 0 => Likeness::Line(place.line),
                _ => Likeness::Column { width, word: place.word },
            };
            for likeness in [part, Likeness::Value(number), Likeness::Itself(place)] {
                alike.push((likeness, place));
            }
        }

        for group in &sorting::groups(&alike) {
            self.lower(&mut text, group)?;
        }
        Ok(())
    }

    /// Finds a low limit to which the numbers at `places` can be cut, keeping their signs.
    fn lower(&mut self, text: &mut SplitText, places: &[Position]) -> Result<(), Stopped> {
        let numbers = places.iter().filter_map(|&place| text.number(place));
        let largest = numbers.map(i128::unsigned_abs).max().unwrap_or(0);

        reduce::lower(largest, &mut |limit| {
            let limit = limit as i128;
            let mut candidate = text.clone();
            for &place in places {
                if let Some(number) = text.number(place) {
                    candidate.set(place, number.clamp(-limit, limit));
                }
            }

            let fails = self.offer(&candidate)?;
            if fails {
                *text = candidate;
            }
            Ok(fails)
        })
    }
}

/// How many tries a guess is worth before it has worked once.
fn tries_for(count: &Count, text: &SplitText) -> usize {
    // Numbers have a pass of their own, which does better than deleting digits.
    if count.is_of_digits(text) {
        return 0;
    }

    match count.place {
        _ if text.lines.len() <= FEW_LINES && count.rank < PLAUSIBLE_GUESSES => MANY_TRIES,
        Some(_) if count.rank == 0 => MANY_TRIES,
        Some(place) if count.rank < PLAUSIBLE_GUESSES && has_twin(text, place) => FEW_TRIES,
        None if count.lists[0].is_of_lines() => FEW_TRIES,
        _ => 0,
    }
}

/// Of two equal sizes, as a square grid has, each seems to count the lists of both.
fn has_twin(text: &SplitText, place: Position) -> bool {
    let is_twin = |other: Position| other != place && text.number(other) == text.number(place);
    text.places().take(SIZES_AT_THE_TOP).any(is_twin)
}
