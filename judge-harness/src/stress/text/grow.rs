//! Finds out how far a small valid input can grow, in its values and in its sizes.
//!
//! The steps that take many calls come first, while the text is small: confirming the counts, and
//! finding the range of each column. Only then do the lists grow, one count at a time.

use super::bound::{self, Fit};
use super::cached_validator::CachedValidator;
use super::column::{self, Column};
use super::lines::SplitText;
use super::list::Items;
use super::pattern::{Pattern, Span, FILLS, LETTERS_TO_DIFFER};
use super::vary::InputFormat;
use super::{confirm, Ask, Stopped};
use crate::stress::variant::style::Style;

struct Grower<'a> {
    pattern: Pattern,
    validator: CachedValidator<'a>,
}

/// An odd `seed` grows the last list first, which matters where sizes share a bound.
pub fn grow(
    valid: &[u8],
    ceiling: usize,
    seed: u64,
    is_valid: Ask,
) -> Result<InputFormat, Stopped> {
    let mut validator = CachedValidator::new(ceiling, is_valid);
    let model = confirm::one_test(SplitText::parse(valid), &mut validator)?;
    let pattern = confirm::counts(Pattern::new(model, seed), &mut validator)?;
    let columns = column::columns(&pattern);

    let mut grower = Grower { pattern, validator };
    grower.push_values(&columns)?;

    let mut order: Vec<usize> = (0..grower.pattern.sized_lists.len()).collect();
    if seed % 2 == 1 {
        order.reverse();
    }
    let tops = grower.push_sizes(&order)?;

    let mut grown = InputFormat::new(grower.pattern, &columns, tops, ceiling);
    grown.try_freedoms(&mut grower.validator)?;
    grown.find_bottoms(&mut grower.validator)?;
    Ok(grown)
}

impl Grower<'_> {
    fn change(&mut self, edit: impl FnOnce(&mut Pattern)) -> Result<bool, Stopped> {
        let mut changed = self.pattern.clone();
        edit(&mut changed);
        self.validator.adopt(&mut self.pattern, changed)
    }

    /// Finds the span of each column, and leaves the lone numbers at their tops. A list whose items
    /// must differ needs that room, and a graph needs the vertices.
    fn push_values(&mut self, columns: &[Column]) -> Result<(), Stopped> {
        let top = column::push(&self.pattern, columns, 1, &mut self.validator)?;
        let bottom = column::push(&self.pattern, columns, -1, &mut self.validator)?;
        column::set_spans(&mut self.pattern, columns, &bottom, &top);
        column::confirm_limits(&mut self.pattern, columns, &top, &mut self.validator)?;
        column::mark_pairs(&mut self.pattern, columns);

        self.change(|pattern| {
            for column in columns.iter().filter(|column| !column.is_in_list) {
                let place = column.places[0];
                let is_free = pattern.cell(place).span.is_some_and(|span| span.above.is_none());
                if let Some(number) = top.model.number(place).filter(|_| is_free) {
                    pattern.model.set(place, number);
                }
            }
        })?;
        Ok(())
    }

    /// Gives the highest size of each sized list.
    fn push_sizes(&mut self, order: &[usize]) -> Result<Vec<usize>, Stopped> {
        let (of_tests, others): (Vec<usize>, Vec<usize>) =
            order.iter().partition(|&&sized_list| self.pattern.counts_tests(sized_list));

        // Tests often share a bound on their total size, so many are tried only while each is small.
        let mut most_tests = Vec::new();
        for &sized_list in &of_tests {
            let one_test = self.pattern.clone();
            self.push_size(sized_list, &[None])?;
            most_tests.push((sized_list, self.pattern.sized_lists[sized_list].size));
            self.validator.adopt(&mut self.pattern, one_test)?;
        }

        for &sized_list in &others {
            self.push_with_vertices(sized_list)?;
            self.push_size(sized_list, &FILLS)?;
        }

        // Short words soon repeat, so a list of them may be longer now that they have grown.
        for (done, &sized_list) in others.iter().enumerate() {
            let is_stuck = !bound::is_round(self.pattern.sized_lists[sized_list].size);
            if is_stuck && others[done + 1..].iter().any(|&later| self.is_of_characters(later)) {
                self.push_size(sized_list, &[Some(Style::Uniform)])?;
            }
        }

        let mut tops: Vec<usize> =
            self.pattern.sized_lists.iter().map(|sized_list| sized_list.size).collect();
        for (sized_list, most) in most_tests {
            tops[sized_list] = most;
        }
        Ok(tops)
    }

    fn is_of_characters(&self, sized_list: usize) -> bool {
        matches!(
            self.pattern.sized_lists[sized_list].count.lists[0].items,
            Items::Characters { .. }
        )
    }

    /// Raises one count, with the first fill that works and then any that gets further.
    fn push_size(&mut self, sized_list: usize, fills: &[Option<Style>]) -> Result<(), Stopped> {
        for &fill in fills {
            if self.validator.is_full() {
                break;
            }

            if fill == Some(Style::Uniform) && self.is_of_characters(sized_list) {
                self.change(|pattern| {
                    pattern.fill(sized_list, fill);
                    pattern.resize(
                        sized_list,
                        pattern.sized_lists[sized_list].size + LETTERS_TO_DIFFER,
                    );
                })?;
            }

            let start = self.pattern.sized_lists[sized_list].size;
            let reached = self.raise(start, &|pattern, size| {
                if fill.is_some() {
                    pattern.fill(sized_list, fill);
                }
                pattern.resize(sized_list, size);
            })?;
            if reached > start && bound::is_round(reached) {
                break;
            }
        }
        Ok(())
    }

    /// A graph that must be connected can only gain vertices and edges together.
    fn push_with_vertices(&mut self, sized_list: usize) -> Result<(), Stopped> {
        let Some(graph) = self.pattern.graph_of(sized_list) else { return Ok(()) };
        let place = graph.vertices;
        let vertices = self.pattern.model.size(place).unwrap_or(usize::MAX);
        let is_tree = self.pattern.sized_list_at(place) == Some(sized_list);
        if is_tree || vertices > self.pattern.sized_lists[sized_list].size + 1 {
            return Ok(());
        }

        let reached = self.raise(vertices, &|pattern, size| {
            pattern.fill(sized_list, Some(Style::HIGHEST));
            pattern.resize(sized_list, size - 1);
            pattern.set(place, size as i128);
        })?;
        if let Some(span) = &mut self.pattern.cell_mut(place).span {
            *span = Span { low: span.low, high: reached as i128, above: None };
        }
        Ok(())
    }

    fn raise(
        &mut self,
        start: usize,
        resize: &dyn Fn(&mut Pattern, usize),
    ) -> Result<usize, Stopped> {
        // Past this, twice the size would not fit, and a little more is not worth a slow call.
        let enough = (self.validator.length + self.validator.ceiling) / 2;

        let reached = bound::highest(start as i128, None, &mut |size| {
            if size > self.validator.ceiling as i128 {
                return Ok(Fit::No);
            }

            let is_valid = self.change(|pattern| resize(pattern, size as usize))?;
            Ok(if !is_valid {
                Fit::No
            } else if !self.validator.is_slow() {
                Fit::Yes
            } else if self.validator.length > enough {
                Fit::Enough
            } else {
                Fit::SlowYes
            })
        })?;
        Ok(reached as usize)
    }
}
