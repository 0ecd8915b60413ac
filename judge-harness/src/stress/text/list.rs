//! Lists, the numbers that count them, and deleting from both at once.

use std::ops::Range;
use std::sync::Arc;

use super::lines::{Position, SplitText, WordLine};

/// What a list is made of. Words and characters may be on several lines: the columns of a grid.
#[derive(Clone, PartialEq)]
pub enum Items {
    /// Item `i` is the lines from `starts[i]` up to `starts[i + 1]`.
    Lines { starts: Arc<[usize]> },
    /// The words from this one on. Only a sentinel may follow them on their line.
    Words { first: usize },
    /// The characters of this word.
    Characters { word: usize },
}

#[derive(Clone, PartialEq)]
pub struct List {
    pub items: Items,
    pub lines: Range<usize>,
    pub length: usize,
}

/// A guess that some lists get longer and shorter together.
#[derive(Clone)]
pub struct Count {
    /// The number that says how long they are. None for a list that just ends.
    pub place: Option<Position>,
    pub size: usize,
    pub lists: Vec<List>,
    /// 0 for the likeliest reading of this number, 1 for the next, and so on.
    pub rank: usize,
}

impl List {
    /// `starts` has the first line of each item, and then the line after the last item.
    pub fn of_lines(starts: Vec<usize>) -> List {
        let length = starts.len() - 1;
        let lines = starts[0]..starts[length];
        List { items: Items::Lines { starts: starts.into() }, lines, length }
    }

    pub fn of_rows(lines: Range<usize>) -> List {
        List::of_lines((lines.start..=lines.end).collect())
    }

    pub fn is_of_lines(&self) -> bool {
        matches!(self.items, Items::Lines { .. })
    }

    /// Whether the two cannot both be lists. Rows do not clash with the columns that cross them.
    pub fn clashes_with(&self, other: &List) -> bool {
        let share_a_line = self.lines.start < other.lines.end && other.lines.start < self.lines.end;
        share_a_line && self.is_of_lines() == other.is_of_lines()
    }

    /// Deletes the items that are false in `kept`. Items past its end stay.
    pub fn keep(&self, text: &mut SplitText, kept: &[bool]) {
        let stays = |item: usize| kept.get(item) != Some(&false);
        let lines = self.lines.clone();

        match &self.items {
            Items::Lines { starts } => {
                for item in (0..self.length).filter(|&item| !stays(item)) {
                    text.lines[starts[item]..starts[item + 1]].fill(WordLine::default());
                }
            }
            Items::Words { first } => {
                for line in &mut text.lines[lines] {
                    retain(&mut line.words, |word| word < *first || stays(word - first));
                }
            }
            Items::Characters { word } => {
                for line in &mut text.lines[lines] {
                    if let Some(characters) = line.words.get_mut(*word) {
                        retain(characters, stays);
                    }
                }
            }
        }
    }
}

impl Count {
    pub fn unwritten(list: List) -> Count {
        Count { place: None, size: list.length, lists: vec![list], rank: 0 }
    }

    /// Deletes from every list the items that are false in `kept`, and lowers the number to match.
    pub fn keep(&self, text: &mut SplitText, kept: &[bool]) {
        if let Some(place) = self.place {
            text.set(place, kept.iter().filter(|&&stays| stays).count() as i128);
        }
        for list in &self.lists {
            list.keep(text, kept);
        }
    }

    /// Whether this takes what looks like a number for a string of digits.
    pub fn is_of_digits(&self, text: &SplitText) -> bool {
        let list = &self.lists[0];
        let Items::Characters { word } = list.items else { return false };
        self.place.is_none() && text.number(Position { line: list.lines.start, word }).is_some()
    }

    /// If `list` holds a graph's edges, the number that counts its vertices: this one for a tree,
    /// and otherwise its neighbour in a line such as `n m`.
    pub fn vertices_of(&self, list: &List, text: &SplitText) -> Option<Position> {
        let place = self.place?;
        let has_two_ends = text.size(Position { line: list.lines.start, word: 1 }).is_some();
        if !list.is_of_lines() || list.lines.len() != list.length || !has_two_ends {
            return None;
        }

        if list.length + 1 == self.size {
            return Some(place);
        }
        let neighbour = Position { line: place.line, word: usize::from(place.word == 0) };
        text.size(neighbour).map(|_| neighbour)
    }
}

fn retain<T>(items: &mut Vec<T>, stays: impl Fn(usize) -> bool) {
    let mut index = 0;
    items.retain(|_| {
        index += 1;
        stays(index - 1)
    });
}
