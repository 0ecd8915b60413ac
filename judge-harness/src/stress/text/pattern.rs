//! A recipe for a large input: a small one as the model, and a size and a fill for each list.
//!
//! The model stays small, so a pattern is cheap to copy and change, and its places never move. Every
//! word of the large input is written after some word of the model.

use super::fill::Fill;
use super::lines::{Position, Text};
use super::list::{Count, List};

/// A count that the validator has confirmed.
#[derive(Clone)]
pub struct Growth {
    pub count: Count,
    pub size: usize,
    pub fill: Fill,
}

/// The values that a number may take.
#[derive(Clone, Copy)]
pub struct Span {
    pub low: i128,
    pub high: i128,
    /// The earlier number that sets the top, as `n` does for an index. `high` is then added to it.
    pub above: Option<Position>,
}

#[derive(Clone)]
pub struct Pattern {
    pub model: Text,
    pub growths: Vec<Growth>,
    /// By line and word of the model. A word with none is only ever copied.
    pub spans: Vec<Vec<Option<Span>>>,
    pub seed: u64,
}

impl Pattern {
    pub fn new(model: Text, seed: u64) -> Pattern {
        let spans = model.lines.iter().map(|line| vec![None; line.words.len()]).collect();
        Pattern { model, growths: Vec::new(), spans, seed }
    }

    pub fn resize(&mut self, growth: usize, size: usize) {
        self.growths[growth].size = size;
        if let Some(place) = self.growths[growth].count.place {
            self.model.set(place, size as i128);
        }
    }

    /// Sets a number, and with it the length of the lists that it counts.
    pub fn set(&mut self, place: Position, number: i128) {
        match self.growth_at(place) {
            Some(growth) => self.resize(growth, number as usize),
            None => self.model.set(place, number),
        }
    }

    pub fn growth_at(&self, place: Position) -> Option<usize> {
        self.growths.iter().position(|growth| growth.count.place == Some(place))
    }

    pub fn lists(&self) -> impl Iterator<Item = &List> {
        self.growths.iter().flat_map(|growth| &growth.count.lists)
    }

    /// Whether the fill makes sense for what this growth counts.
    pub fn suits(&self, growth: usize, fill: Fill) -> bool {
        let count = &self.growths[growth].count;
        !fill.is_for_edges()
            || count.lists.iter().any(|list| count.vertices_of(list, &self.model).is_some())
    }

    pub fn top(&self, span: &Span) -> i128 {
        span.high + span.above.and_then(|place| self.model.number(place)).unwrap_or(0)
    }
}
