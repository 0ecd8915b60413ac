//! Finds out which guesses at counts are real: those under which a list can change its length.

use super::cached_validator::CachedValidator;
use super::lines::SplitText;
use super::list::{Count, Items, List};
use super::pattern::{Pattern, SizedList, FILLS, LETTERS_TO_DIFFER};
use super::{column, guess, Stopped};
use crate::sorting;
use crate::stress::variant::style::Style;

const MOST_SIZED_LISTS: usize = 8;
/// No integer type has this many digits, so a word that may be this long is a string.
const STRING_DIGITS: usize = 41;
const LEAST_DIGITS_OF_A_STRING: usize = 3;

/// Cuts a multi-test down to one test. Tests often share a bound on their total size, which only
/// a lone test can reach.
pub fn one_test(text: SplitText, validator: &mut CachedValidator) -> Result<SplitText, Stopped> {
    for count in guess::counts(&text) {
        let [list] = &count.lists[..] else { continue };
        let is_tall = list.is_of_lines() && list.lines.len() > list.length;
        if !is_tall || count.size < 2 || list.lines.start > 1 {
            continue;
        }

        let mut kept = vec![false; count.size];
        let Items::Lines { starts } = &list.items else { continue };

        // The tallest test has the most to learn from.
        let tallest = (0..count.size).max_by_key(|&test| starts[test + 1] - starts[test]);
        kept[tallest.unwrap_or(0)] = true;
        let mut cut = text.clone();
        count.keep(&mut cut, &kept);

        let pattern = Pattern::new(SplitText::parse(&cut.to_bytes()), 0);
        let is_valid = validator.accepts(&pattern)?;
        if is_valid {
            return Ok(pattern.model);
        }
    }
    Ok(text)
}

/// The pattern with a sized list for each real count. Its text is the same as before.
pub fn counts(mut pattern: Pattern, validator: &mut CachedValidator) -> Result<Pattern, Stopped> {
    // Each count that is confirmed rules out many other guesses, so the likeliest go first.
    let mut guesses = guess::counts(&pattern.model);
    sorting::sort_by_key(&mut guesses, |count| (count.place.is_none(), count.rank));

    for count in guesses {
        if !is_worth_trying(&count, &pattern) || pattern.sized_lists.len() == MOST_SIZED_LISTS {
            continue;
        }

        let mut with_count = pattern.clone();
        with_count.sized_lists.push(SizedList { size: count.size, count });
        let is_real = last_can_change(&with_count, validator)?;
        if is_real {
            validator.adopt(&mut pattern, with_count)?;
        }
    }
    Ok(pattern)
}

fn is_worth_trying(count: &Count, pattern: &Pattern) -> bool {
    let fits = count.lists.iter().all(|new| pattern.lists().all(|old| can_both_grow(old, new)));
    let is_in_a_list = |line| {
        let mut lists = pattern.lists().filter(|list| list.lines.contains(&line));
        lists.any(|list| list.length > 1 && !matches!(list.items, Items::Characters { .. }))
    };

    fits && match count.place {
        Some(place) => pattern.sized_list_at(place).is_none() && !is_in_a_list(place.line),
        None if count.is_of_digits(&pattern.model) => count.size >= LEAST_DIGITS_OF_A_STRING,
        None => {
            count.lists.iter().all(|list| list.lines.len() > 1 || !is_in_a_list(list.lines.start))
        }
    }
}

/// A lone test may hold other lists, and a line may hold several strings. Nothing else overlaps.
fn can_both_grow(a: &List, b: &List) -> bool {
    let holds = |test: &List, list: &List| {
        test.length == 1 && test.lines.start < list.lines.start && list.lines.end <= test.lines.end
    };

    match (&a.items, &b.items) {
        _ if !a.clashes_with(b) => true,
        (Items::Lines { .. }, _) => holds(a, b) || holds(b, a),
        (Items::Characters { .. }, Items::Characters { .. }) => a.items != b.items,
        _ => false,
    }
}

fn last_can_change(pattern: &Pattern, validator: &mut CachedValidator) -> Result<bool, Stopped> {
    let sized_list = pattern.sized_lists.len() - 1;
    let count = &pattern.sized_lists[sized_list].count;
    let is_of_digits = count.is_of_digits(&pattern.model);
    let longer = if is_of_digits { STRING_DIGITS } else { count.size + 1 };
    let fills = match count.place {
        Some(_) if count.rank == 0 => &FILLS[..3],
        _ if is_of_digits => &FILLS[..1],
        _ => &FILLS[..2],
    };

    let mut trial = pattern.clone();
    column::set_spans(&mut trial, &column::columns(pattern), pattern, pattern);

    trial.resize(sized_list, longer);
    for &fill in fills {
        trial.fill(sized_list, fill);
        let is_valid = validator.accepts(&trial)?;
        if is_valid {
            return Ok(true);
        }
    }

    // Words that must all differ do so if they are random, and long enough.
    let is_of_words =
        matches!(count.lists[0].items, Items::Characters { .. }) && count.lists[0].lines.len() > 1;
    if is_of_words && count.place.is_none() {
        trial.resize(sized_list, count.size + LETTERS_TO_DIFFER);
        trial.fill(sized_list, Some(Style::Uniform));
        return validator.accepts(&trial);
    }

    // A list that cannot be longer yet may be so once another number has grown.
    if count.place.is_none() || count.size == 1 {
        return Ok(false);
    }
    trial.fill(sized_list, None);
    trial.resize(sized_list, count.size - 1);
    validator.accepts(&trial)
}
