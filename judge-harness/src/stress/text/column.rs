//! Groups a pattern's numbers into columns, and finds how far the values of each can go.
//!
//! A column is the numbers that play one part: a whole array, the third word of every row, or a
//! parameter on its own. This is done before the lists grow, while the validator is quick.

use super::bound::{self, Fit};
use super::cached_validator::CachedValidator;
use super::lines::Position;
use super::list::Items;
use super::pattern::{Pattern, Span};
use super::Stopped;
use crate::sorting;

const MOST_COLUMNS: usize = 24;
/// Odd bounds take many calls each, and the sizes must still get their turn.
const MOST_CALLS: usize = 250;

pub struct Column {
    pub places: Vec<Position>,
    pub is_in_list: bool,
}

/// Every number but the counts and the strings of digits.
pub fn columns(pattern: &Pattern) -> Vec<Column> {
    let mut values = Vec::new();

    for place in pattern.model.places() {
        let mut head = place;
        let mut is_in_list = false;
        let mut is_value =
            pattern.model.number(place).is_some() && pattern.sized_list_at(place).is_none();

        for list in pattern.lists().filter(|list| list.lines.contains(&place.line)) {
            match list.items {
                Items::Lines { .. } if list.lines.len() == list.length => {
                    head.line = list.lines.start;
                    is_in_list = true;
                }
                Items::Words { first } if (first..first + list.length).contains(&place.word) => {
                    head.word = first;
                    is_in_list = true;
                }
                Items::Characters { word } if place.word == word => is_value = false,
                _ => {}
            }
        }

        if is_value {
            values.push((head, (place, is_in_list)));
        }
    }

    let column = |values: &Vec<(Position, bool)>| Column {
        places: values.iter().map(|&(place, _)| place).collect(),
        is_in_list: values[0].1,
    };
    sorting::groups(&values).iter().take(MOST_COLUMNS).map(column).collect()
}

/// The pattern with every column as far up as it goes, or as far down if `sign` is -1.
pub fn push(
    pattern: &Pattern,
    columns: &[Column],
    sign: i128,
    validator: &mut CachedValidator,
) -> Result<Pattern, Stopped> {
    let mut pattern = pattern.clone();
    let last_call = validator.calls() + MOST_CALLS;

    let mut last_end = None;

    // Forwards for `k <= n`, and then backwards for `a <= b <= c`.
    for column in columns.iter().chain(columns.iter().rev().skip(1)) {
        if validator.calls() > last_call {
            break;
        }

        let value = |place: &Position| sign * pattern.model.number(*place).unwrap_or(0);
        let Some(furthest) = column.places.iter().copied().max_by_key(value) else { continue };
        let start = value(&furthest);

        // Where the values must differ, only one of them can go.
        for places in [&column.places[..], &[furthest]] {
            let reached = bound::highest(start, last_end, &mut |number| {
                let mut moved = pattern.clone();
                for &place in places {
                    moved.model.set(place, sign * number);
                }
                let is_valid = validator.adopt(&mut pattern, moved)?;
                Ok(if is_valid { Fit::Yes } else { Fit::No })
            })?;
            if reached > start {
                last_end = Some(reached);
                break;
            }
        }
    }
    Ok(pattern)
}

/// Gives each column the span from its lowest value in `bottom` to its highest in `top`.
pub fn set_spans(pattern: &mut Pattern, columns: &[Column], bottom: &Pattern, top: &Pattern) {
    let mut limits: Vec<Position> =
        pattern.sized_lists.iter().filter_map(|sized_list| sized_list.count.place).collect();
    limits
        .extend(columns.iter().filter(|column| !column.is_in_list).map(|column| column.places[0]));
    sorting::sort_by_key(&mut limits, |&limit| limit);

    for Column { places, .. } in columns {
        let low = places.iter().filter_map(|&place| bottom.model.number(place)).min().unwrap_or(0);
        let high = places.iter().filter_map(|&place| top.model.number(place)).max().unwrap_or(0);

        // A top of `n` or `n - 1` is taken to follow `n`, unless it is the 1 of a yes or no.
        // The earliest counts, since a later one, such as a start vertex, may itself follow `n`.
        let following = |&limit: &Position| {
            let offset = high - top.model.number(limit)?;
            let sets_top = limit < places[0] && high > 1 && (-1..=0).contains(&offset);
            sets_top.then_some(Span { low, high: offset, above: Some(limit) })
        };
        let span = limits.iter().find_map(following).unwrap_or(Span { low, high, above: None });

        for place in places {
            pattern.cell_mut(*place).span = Some(span);
        }
    }
}

/// Two numbers may have the same top by chance, as in `1 <= a, b <= 1000`. A column follows a limit
/// only if its top is refused once that limit is lower.
pub fn confirm_limits(
    pattern: &mut Pattern,
    columns: &[Column],
    top: &Pattern,
    validator: &mut CachedValidator,
) -> Result<(), Stopped> {
    for Column { places, .. } in columns {
        let Some(span) = pattern.cell(places[0]).span else { continue };
        let Some(limit) = span.above else { continue };
        let high = top.top(&span);

        let mut trial = pattern.clone();
        let mut freed = Span { high, above: None, ..span };

        // A goal that only has to differ from the start follows `n`, as the start does.
        if let Some(Span { high: offset, above: Some(outer), .. }) = pattern.cell(limit).span {
            trial.set(outer, top.model.number(outer).unwrap_or(0));
            freed = Span { high: span.high + offset, above: Some(outer), ..span };
        }

        trial.model.set(places[0], high);
        trial.set(limit, (high - span.high - 2).max(1));
        let is_free = validator.accepts(&trial)?;
        for &place in places.iter().filter(|_| is_free) {
            pattern.cell_mut(place).span = Some(freed);
        }
    }
    Ok(())
}

/// Marks each column that is at most its neighbour in every row, and has about the same top.
pub fn mark_pairs(pattern: &mut Pattern, columns: &[Column]) {
    for Column { places, .. } in columns.iter().filter(|column| column.is_in_list) {
        let is_below_next = |&place: &Position| {
            let next = Position { word: place.word + 1, ..place };
            let spans = pattern.cell(place).span.zip(pattern.cell(next).span);
            let is_alike = spans.is_some_and(|(one, other)| {
                one.above == other.above && (0..=1).contains(&(other.high - one.high))
            });
            is_alike && pattern.model.number(place) <= pattern.model.number(next)
        };

        if places.iter().all(is_below_next) {
            for &place in places {
                pattern.cell_mut(place).is_below_next = true;
            }
        }
    }
}
