//! Writes out a pattern. A list that is longer than its model goes round the model's items again and
//! again, and its fill may replace what each of them holds.

use std::ops::Range;

use super::fill::{self, Fill, Item};
use super::lines::Position;
use super::list::{Count, Items, List};
use super::pattern::{Growth, Pattern, Span};
use crate::random::Random;

/// A list as it is to be written.
struct Stretched<'a> {
    list: &'a List,
    count: &'a Count,
    fill: Fill,
    length: usize,
    letters: Vec<u8>,
}

struct Writer<'a> {
    pattern: &'a Pattern,
    lists: &'a [Stretched<'a>],
    /// The pattern's spans, each with its top worked out.
    spans: Vec<Vec<Option<Span>>>,
    random: Random,
    ceiling: usize,
    bytes: Vec<u8>,
}

/// A pattern's input, or none if it is longer than `ceiling`.
pub fn write(pattern: &Pattern, ceiling: usize) -> Option<Vec<u8>> {
    let mut lists = Vec::new();
    for Growth { count, size, fill } in &pattern.growths {
        for list in &count.lists {
            let length =
                (list.length + size * list.stride).checked_sub(count.size * list.stride)?;
            if length > ceiling {
                return None;
            }
            lists.push(Stretched {
                list,
                count,
                fill: *fill,
                length,
                letters: letters(pattern, list),
            });
        }
    }

    // Where lists of lines are nested, the outer one must be met first.
    lists.sort_by_key(|stretched| std::cmp::Reverse(stretched.list.lines.len()));

    let mut spans = pattern.spans.clone();
    for span in spans.iter_mut().flatten().flatten() {
        span.high = pattern.top(span);
    }

    let random = Random(pattern.seed);
    let mut writer = Writer { pattern, lists: &lists, spans, random, ceiling, bytes: Vec::new() };
    writer.write_lines(0..pattern.model.lines.len(), 0, None, None)?;
    Some(writer.bytes)
}

/// The characters of a list of them, commonest first.
fn letters(pattern: &Pattern, list: &List) -> Vec<u8> {
    let Items::Characters { word } = list.items else { return Vec::new() };
    let mut times = [0_usize; 256];
    for line in list.lines.clone() {
        for &letter in pattern.model.word(Position { line, word }) {
            times[usize::from(letter)] += 1;
        }
    }

    // In a grid, a character that appears once is likely a start or an exit.
    let fewest = if list.lines.len() > 1 && times.iter().any(|&times| times > 1) { 2 } else { 1 };
    let mut letters: Vec<u8> =
        (0..=255).filter(|&letter| times[usize::from(letter)] >= fewest).collect();
    letters.sort_by_key(|&letter| std::cmp::Reverse(times[usize::from(letter)]));
    letters
}

impl Stretched<'_> {
    fn slot(&self, index: usize) -> Item {
        Item { fill: self.fill, index, length: self.length, is_new: index >= self.list.length }
    }
}

/// Each method gives none once the ceiling is passed. `row` is the item of a list of lines that is
/// being written, and `edge` is its two vertices if the fill is for edges.
impl<'a> Writer<'a> {
    /// The lists before `first_list` are outside these lines, or around them.
    fn write_lines(
        &mut self,
        lines: Range<usize>,
        first_list: usize,
        row: Option<Item>,
        edge: Option<[usize; 2]>,
    ) -> Option<()> {
        let mut line = lines.start;
        while line < lines.end {
            let starts_here = |list: &List| list.is_of_lines() && list.lines.start == line;
            match (first_list..self.lists.len()).find(|&index| starts_here(self.lists[index].list))
            {
                Some(index) => {
                    self.write_rows(index)?;
                    line = self.lists[index].list.lines.end;
                }
                None => {
                    self.write_line(line, row, edge)?;
                    line += 1;
                }
            }
        }
        Some(())
    }

    fn write_rows(&mut self, list_index: usize) -> Option<()> {
        let rows = &self.lists[list_index];
        let Items::Lines { starts } = &rows.list.items else { return None };

        let model = &self.pattern.model;
        let vertices = rows.count.vertices_of(rows.list, model).and_then(|place| model.size(place));
        let vertices = vertices.filter(|_| rows.fill.is_for_edges());
        let mut edges = vertices.map(|vertices| fill::edges(rows.fill, vertices));

        for index in 0..rows.length {
            let item = index % rows.list.length;
            let edge = edges.as_mut().and_then(Iterator::next);
            self.write_lines(
                starts[item]..starts[item + 1],
                list_index + 1,
                Some(rows.slot(index)),
                edge,
            )?;
        }
        Some(())
    }

    fn write_line(
        &mut self,
        line: usize,
        row: Option<Item>,
        edge: Option<[usize; 2]>,
    ) -> Option<()> {
        // The model's last line may lack a line break, and now have lines after it.
        if self.bytes.last().is_some_and(|&byte| byte != b'\n') {
            self.bytes.push(b'\n');
        }

        let width = self.pattern.model.width(line);
        let words = self.list_on(line, |items| matches!(items, Items::Words { .. }));
        let first = match words.map(|words| &words.list.items) {
            Some(&Items::Words { first }) => first,
            _ => width,
        };

        for word in 0..first {
            let place = Position { line, word };
            match edge.and_then(|ends| ends.get(word).copied()) {
                Some(vertex) => self.write_vertex(place, vertex),
                None => self.write_word(place, row),
            }
            self.bytes.push(b' ');
        }

        if let Some(words) = words {
            for index in 0..words.length {
                let place = Position { line, word: first + index % words.list.length };
                self.write_word(place, Some(in_grid(row, words.slot(index))));
                self.bytes.push(b' ');
                if self.bytes.len() > self.ceiling + 1 {
                    return None;
                }
            }
            for word in first + words.list.length..width {
                self.write_word(Position { line, word }, row);
                self.bytes.push(b' ');
            }
        }

        if self.bytes.last() == Some(&b' ') {
            self.bytes.pop();
        }
        self.bytes.extend(&self.pattern.model.lines[line].ending);
        (self.bytes.len() <= self.ceiling).then_some(())
    }

    fn list_on(&self, line: usize, wanted: impl Fn(&Items) -> bool) -> Option<&'a Stretched<'a>> {
        self.lists
            .iter()
            .find(|found| found.list.lines.contains(&line) && wanted(&found.list.items))
    }

    fn write_vertex(&mut self, place: Position, vertex: usize) {
        let from_zero = self.spans[place.line].iter().take(2).flatten().any(|span| span.low == 0);
        self.write_number(vertex as i128 + i128::from(!from_zero));
    }

    fn write_word(&mut self, place: Position, slot: Option<Item>) {
        if let Some(string) =
            self.list_on(place.line, |items| *items == Items::Characters { word: place.word })
        {
            return self.write_string(place, string, slot);
        }

        let noise = self.random.below(u64::MAX);
        let span = self.spans[place.line][place.word];
        match slot.zip(span).and_then(|(slot, span)| slot.number(span.low, span.high, noise)) {
            Some(number) => self.write_number(number),
            None => self.bytes.extend(self.pattern.model.word(place)),
        }
    }

    /// Unlike numbers, the model's own characters stay, as some may have to appear exactly once.
    fn write_string(&mut self, place: Position, string: &Stretched, row: Option<Item>) {
        let old = self.pattern.model.word(place);
        let new_row = row.filter(|row| row.is_new && row.fill != Fill::Copies);
        let is_resized = string.length != string.list.length;

        for position in 0..if is_resized { string.length } else { old.len() } {
            let slot = new_row.or((position >= old.len()).then(|| string.slot(position)));
            let noise = self.random.below(u64::MAX);
            let letter = slot.and_then(|slot| slot.letter(&string.letters, position, noise));

            // Copies repeat whole strides, so that `1+2` goes on as `1+2+2`.
            let skipped = old.len() % string.list.stride;
            let period = (old.len() - skipped).max(1);
            let copied =
                if position < skipped { position } else { skipped + (position - skipped) % period };
            self.bytes.extend(letter.or(old.get(copied).copied()));
        }
    }

    fn write_number(&mut self, number: i128) {
        use std::io::Write;

        // Writing to memory cannot fail, and an `i64` is much quicker to write.
        let _ = match i64::try_from(number) {
            Ok(narrow) => write!(self.bytes, "{narrow}"),
            Err(_) => write!(self.bytes, "{number}"),
        };
    }
}

/// A cell's slot among all the cells of a grid, so that "all different" holds across rows.
fn in_grid(row: Option<Item>, cell: Item) -> Item {
    match row {
        Some(row) if row.fill != Fill::Copies => Item {
            index: row.index.saturating_mul(cell.length).saturating_add(cell.index),
            length: row.length.saturating_mul(cell.length),
            ..row
        },
        _ => cell,
    }
}
