//! A recipe for a large input: a small one as the model, a size for each list, and a style for each
//! word.
//!
//! The model stays small, so a pattern is cheap to copy and change, and its positions never move.
//! Every word of the large input is written after some word of the model.

use super::lines::{Position, SplitText};
use super::list::{Count, List};
use crate::stress::variant::style::{Style, NO_CAP};

/// The styles with which a list may be made longer, where `None` copies its items.
/// Copies break "all different", and rising numbers break a bound on a sum. Only
/// random letters make many words differ. The validator picks.
pub const FILLS: [Option<Style>; 4] =
    [None, Some(Style::Ascending), Some(Style::Lowest), Some(Style::Uniform)];

/// With so many more letters, a few random words are likely to differ.
pub const LETTERS_TO_DIFFER: usize = 6;

/// A count that the validator has confirmed, with the lists that it counts.
#[derive(Clone)]
pub struct SizedList {
    pub count: Count,
    pub size: usize,
}

/// The values that a number may take.
#[derive(Clone, Copy)]
pub struct Span {
    pub low: i128,
    pub high: i128,
    /// The earlier number that sets the top, as `n` does for an index. `high` is then added to it.
    pub above: Option<Position>,
}

/// What is known of one word of the model.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub span: Option<Span>,
    /// With none, the word is copied as it is.
    pub style: Option<Style>,
    /// Whether it is at most the next word, as `l` is in `l r`.
    pub is_below_next: bool,
}

/// A list whose rows are edges.
#[derive(Clone, Copy)]
pub struct EdgeRows {
    /// The number that counts the vertices.
    pub vertices: Position,
    /// The word of a row that is an edge's first end. The other comes next.
    pub first_end: usize,
}

#[derive(Clone)]
pub struct Pattern {
    pub model: SplitText,
    pub sized_lists: Vec<SizedList>,
    /// By line and word of the model.
    pub cells: Vec<Vec<Cell>>,
    pub seed: u64,
    pub value_cap: u64,
    pub is_mirrored: bool,
    pub is_acyclic: bool,
    /// Whether a string of `a` and `b` may have `z` too.
    pub has_whole_alphabets: bool,
}

impl Pattern {
    pub fn new(model: SplitText, seed: u64) -> Pattern {
        let cells =
            model.lines.iter().map(|line| vec![Cell::default(); line.words.len()]).collect();
        Pattern {
            model,
            sized_lists: Vec::new(),
            cells,
            seed,
            value_cap: NO_CAP,
            is_mirrored: false,
            is_acyclic: true,
            has_whole_alphabets: false,
        }
    }

    pub fn cell(&self, place: Position) -> Cell {
        self.cells[place.line].get(place.word).copied().unwrap_or_default()
    }

    pub fn cell_mut(&mut self, place: Position) -> &mut Cell {
        &mut self.cells[place.line][place.word]
    }

    pub fn set_style(&mut self, places: &[Position], style: Option<Style>) {
        for &place in places {
            self.cell_mut(place).style = style;
        }
    }

    /// Gives one style to all the items of a list. But edges make a path, which most rules allow.
    pub fn fill(&mut self, sized_list: usize, style: Option<Style>) {
        let count = self.sized_lists[sized_list].count.clone();
        for list in &count.lists {
            let places: Vec<Position> =
                list.lines.clone().flat_map(|line| self.model.places_on(line)).collect();
            self.set_style(&places, style);
            self.set_style(&self.ends(&count, list), style.and(Some(Style::HIGHEST)));
        }
    }

    pub fn resize(&mut self, sized_list: usize, size: usize) {
        self.sized_lists[sized_list].size = size;
        if let Some(place) = self.sized_lists[sized_list].count.place {
            self.model.set(place, size as i128);
        }
    }

    /// Sets a number, and with it the length of the lists that it counts.
    pub fn set(&mut self, place: Position, number: i128) {
        match self.sized_list_at(place) {
            Some(sized_list) => self.resize(sized_list, number as usize),
            None => self.model.set(place, number),
        }
    }

    pub fn sized_list_at(&self, place: Position) -> Option<usize> {
        self.sized_lists.iter().position(|sized_list| sized_list.count.place == Some(place))
    }

    pub fn lists(&self) -> impl Iterator<Item = &List> {
        self.sized_lists.iter().flat_map(|sized_list| &sized_list.count.lists)
    }

    /// Whether it is a list of tests: its one item holds several lines, up to the end or to a sentinel.
    pub fn counts_tests(&self, sized_list: usize) -> bool {
        let count = &self.sized_lists[sized_list].count;
        let sentinels = usize::from(count.place.is_none());
        count.lists.iter().any(|list| {
            let is_last = list.lines.end + sentinels >= self.model.lines.len();
            let holds_more = list.lines.len() > 1 && is_last;
            list.is_of_lines() && list.length == 1 && holds_more
        })
    }

    pub fn top(&self, span: &Span) -> i128 {
        span.high + span.above.and_then(|place| self.model.number(place)).unwrap_or(0)
    }

    /// Rows are edges if two neighbouring columns go up to the number of vertices. In a small
    /// connected graph only one of the first two may be seen to.
    pub fn edge_rows(&self, count: &Count, list: &List) -> Option<EdgeRows> {
        let vertices = count.vertices_of(list, &self.model)?;
        let line = list.lines.start;
        let is_vertex = |word| {
            self.cell(Position { line, word }).span.is_some_and(|span| span.above == Some(vertices))
        };

        let both = (0..self.model.width(line)).find(|&word| is_vertex(word) && is_vertex(word + 1));
        let first_end = both.or((is_vertex(0) || is_vertex(1)).then_some(0))?;
        Some(EdgeRows { vertices, first_end })
    }

    /// Its rows, if they are edges.
    pub fn graph_of(&self, sized_list: usize) -> Option<EdgeRows> {
        let count = &self.sized_lists[sized_list].count;
        count.lists.iter().find_map(|list| self.edge_rows(count, list))
    }

    /// The ends of a list's edges, if it has edges.
    pub fn ends(&self, count: &Count, list: &List) -> Vec<Position> {
        let Some(rows) = self.edge_rows(count, list) else { return Vec::new() };
        let places = list.lines.clone().flat_map(|line| self.model.places_on(line));
        places.filter(|place| (rows.first_end..rows.first_end + 2).contains(&place.word)).collect()
    }
}
