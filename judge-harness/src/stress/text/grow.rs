//! Makes a valid input as large as the validator allows, in its values and in its sizes.
//!
//! The steps that take many calls come first, while the text is small: confirming the counts, and
//! finding the range of each column. Only then do the lists grow, one count at a time.

use super::bound::{self, Reply};
use super::column::{self, Column};
use super::fill::{Fill, FILLS};
use super::guide::Guide;
use super::lines::Text;
use super::list::Count;
use super::pattern::{Growth, Pattern};
use super::write::write;
use super::{confirm, Stopped};
use crate::random::{scramble, Random};

/// From this ceiling on, the caller is after the size bounds.
const HIGH_CEILING: usize = 1 << 20;

pub struct Goal {
    pub ceiling_bytes: usize,
    /// Chooses what grows, in which order, and what fills the lists.
    pub seed: u64,
}

struct Grower<'a> {
    pattern: Pattern,
    guide: Guide<'a>,
    random: Random,
}

/// A text that `is_valid` accepted, or `valid` itself if nothing could grow. It has at most
/// `ceiling_bytes` unless `valid` is longer.
pub fn grow(
    valid: &[u8],
    goal: &Goal,
    is_valid: &mut dyn FnMut(&[u8]) -> Result<bool, Stopped>,
) -> Result<Vec<u8>, Stopped> {
    if valid.len() > goal.ceiling_bytes {
        return Ok(valid.to_vec());
    }

    let mut random = Random(scramble(goal.seed));

    // Now and then only sizes grow, or only values. To reach a size bound, though, values must
    // grow too: a list whose items differ needs the room, and a graph needs the vertices.
    let style = random.below(6);
    let grows_values = style != 0 || goal.ceiling_bytes >= HIGH_CEILING;
    let grows_sizes = style != 1 || goal.ceiling_bytes >= HIGH_CEILING;

    let ceiling = goal.ceiling_bytes.min(1 << 30);
    let mut guide = Guide::new(valid, ceiling, is_valid);
    let model = confirm::one_test(Text::parse(valid), &mut random, &mut guide)?;
    let pattern = confirm::counts(Pattern::new(model, goal.seed), &mut guide)?;
    let mut grower = Grower { pattern, guide, random };

    let columns = if grows_values { column::columns(&grower.pattern) } else { Vec::new() };
    grower.push_values(&columns)?;

    if grows_sizes {
        grower.push_sizes()?;
    }

    Ok(write(&grower.pattern, ceiling).unwrap_or_else(|| valid.to_vec()))
}

impl Grower<'_> {
    fn change(&mut self, edit: impl FnOnce(&mut Pattern)) -> Result<bool, Stopped> {
        let mut changed = self.pattern.clone();
        edit(&mut changed);
        self.guide.adopt(&mut self.pattern, changed)
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.random.below(index as u64 + 1) as usize);
        }
    }

    /// Finds the span of each column, and moves some or all of them to one end of it.
    fn push_values(&mut self, columns: &[Column]) -> Result<(), Stopped> {
        let top = column::push(&self.pattern, columns, 1, &mut self.guide)?;
        let bottom = column::push(&self.pattern, columns, -1, &mut self.guide)?;
        let all_columns = column::columns(&self.pattern);
        column::set_spans(&mut self.pattern, &all_columns, &bottom, &top);

        // Mostly everything goes to the top. Now and then it is the bottom, or half of each list.
        let style = self.random.below(4);
        let goes_negative = |column: &Column| bottom.model.number(column.places[0]) < Some(-1);
        let mut wanted = self.pattern.clone();
        for column in columns {
            let end = if style == 0 && goes_negative(column) { &bottom } else { &top };
            for &place in &column.places {
                // Leaving some values of a list alone keeps it from being all the same.
                let stays = style == 1 && column.is_in_list && self.random.below(2) == 0;
                if let Some(number) = end.model.number(place).filter(|_| !stays) {
                    wanted.model.set(place, number);
                }
            }
        }

        let is_valid = self.guide.adopt(&mut self.pattern, wanted)?;
        if !is_valid {
            self.change(|pattern| pattern.model = top.model)?;
        }
        Ok(())
    }

    fn push_sizes(&mut self) -> Result<(), Stopped> {
        let mut order: Vec<usize> = (0..self.pattern.growths.len()).collect();
        self.shuffle(&mut order);

        // Many small tests are a case of their own, but one large test matters more.
        if self.guide.ceiling >= HIGH_CEILING && self.random.below(6) > 0 {
            let holds_tests = |count: &Count| {
                count.lists.iter().any(|list| list.is_of_lines() && list.length == 1)
            };
            order.sort_by_key(|&growth| holds_tests(&self.pattern.growths[growth].count));
        }

        for &growth in &order {
            self.push_with_vertices(growth)?;
        }
        for &growth in &order {
            self.push_size(growth)?;
        }

        // One count may have been held back by another, as in `k <= n`.
        for &growth in order.iter().rev().skip(1) {
            let is_near_ceiling = self.guide.length > self.guide.ceiling / 2;
            if !bound::is_round(self.pattern.growths[growth].size) && !is_near_ceiling {
                self.push_size(growth)?;
            }
        }
        Ok(())
    }

    /// Raises one count, with the first fill that works and then any that gets further.
    fn push_size(&mut self, growth: usize) -> Result<(), Stopped> {
        // The last fills are dull, but get past the most rules.
        let mut fills = FILLS;
        self.shuffle(&mut fills[..7]);

        for fill in fills {
            if !self.pattern.suits(growth, fill) || self.guide.is_full() {
                continue;
            }

            let start = self.pattern.growths[growth].size;
            let reached = self.raise(start, &|pattern, size| {
                pattern.growths[growth].fill = fill;
                pattern.resize(growth, size);
            })?;

            let is_near_ceiling = self.guide.length > self.guide.ceiling / 2;
            if reached > start && (bound::is_round(reached) || is_near_ceiling) {
                break;
            }
        }
        Ok(())
    }

    /// A graph that must be connected can only gain vertices and edges together.
    fn push_with_vertices(&mut self, growth: usize) -> Result<(), Stopped> {
        let Growth { count, size, .. } = &self.pattern.growths[growth];
        let model = &self.pattern.model;
        let found = count.lists.iter().find_map(|list| count.vertices_of(list, model));
        let Some(place) = found.filter(|&place| Some(place) != count.place) else { return Ok(()) };
        let Some(vertices) = model.size(place).filter(|&vertices| vertices <= size + 1) else {
            return Ok(());
        };

        let fill = if self.random.below(2) == 0 { Fill::Path } else { Fill::Star };
        self.raise(vertices, &|pattern, size| {
            pattern.growths[growth].fill = fill;
            pattern.resize(growth, size - 1);
            pattern.set(place, size as i128);
        })?;
        Ok(())
    }

    fn raise(
        &mut self,
        start: usize,
        resize: &dyn Fn(&mut Pattern, usize),
    ) -> Result<usize, Stopped> {
        // Past this, twice the size would not fit, and a little more is not worth a slow call.
        let enough = (self.guide.length + self.guide.ceiling) / 2;

        let reached = bound::highest(start as i128, &mut |size| {
            if size > self.guide.ceiling as i128 {
                return Ok(Reply::No);
            }

            let is_valid = self.change(|pattern| resize(pattern, size as usize))?;
            Ok(if !is_valid {
                Reply::No
            } else if !self.guide.is_slow() {
                Reply::Yes
            } else if self.guide.length > enough {
                Reply::Enough
            } else {
                Reply::SlowYes
            })
        })?;
        Ok(reached as usize)
    }
}
