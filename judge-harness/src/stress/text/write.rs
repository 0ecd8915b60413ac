//! Writes out a pattern. A list that is longer than its model goes round the model's items again
//! and again, and a style may replace what each of them holds.

use super::edges::Edges;
use super::letters::Letters;
use super::lines::Position;
use super::list::{Count, Items, List};
use super::pattern::{Pattern, SizedList};
use crate::random::Random;
use crate::sorting;
use crate::stress::variant::style::{Ordinal, Scope};
use std::io::Write;
use std::ops::Range;

/// A list as it is to be written.
struct Stretched<'a> {
    list: &'a List,
    count: &'a Count,
    length: usize,
    letters: Letters,
}

/// The item of a list of lines that is being written.
#[derive(Clone, Copy)]
struct ListRow {
    item: Ordinal,
    /// Whether the model has no such row.
    is_new: bool,
    /// The word where an edge starts, and its two ends.
    edge: Option<(usize, [i128; 2])>,
}

struct Writer<'a> {
    pattern: &'a Pattern,
    lists: &'a [Stretched<'a>],
    /// The top of each span, by line and word.
    tops: Vec<Vec<i128>>,
    random: Random,
    ceiling: usize,
    bytes: Vec<u8>,
}

/// A pattern's input, or none if it is longer than `ceiling`.
pub fn write(pattern: &Pattern, ceiling: usize) -> Option<Vec<u8>> {
    let mut lists = Vec::new();
    for SizedList { count, size } in &pattern.sized_lists {
        for list in &count.lists {
            let length = (list.length + size).checked_sub(count.size)?;
            if length > ceiling {
                return None;
            }
            lists.push(Stretched { list, count, length, letters: Letters::of(pattern, list) });
        }
    }

    // Where lists of lines are nested, the outer one must be met first.
    sorting::sort_by_key(&mut lists, |stretched| std::cmp::Reverse(stretched.list.lines.len()));

    let lines = 0..pattern.model.lines.len();
    let top = |place| pattern.cell(place).span.map_or(0, |span| pattern.top(&span));
    let tops = lines.clone().map(|line| pattern.model.places_on(line).map(top).collect()).collect();

    let random = Random(pattern.seed);
    let mut writer = Writer { pattern, lists: &lists, tops, random, ceiling, bytes: Vec::new() };
    writer.write_lines(lines, 0, None)?;
    Some(writer.bytes)
}

/// Each method gives none once the ceiling is passed.
impl<'a> Writer<'a> {
    /// The lists before `first_list` are outside these lines, or around them.
    fn write_lines(
        &mut self,
        lines: Range<usize>,
        first_list: usize,
        row: Option<ListRow>,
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
                    self.write_line(line, row)?;
                    line += 1;
                }
            }
        }
        Some(())
    }

    fn write_rows(&mut self, list_index: usize) -> Option<()> {
        let rows = &self.lists[list_index];
        let Items::Lines { starts } = &rows.list.items else { return None };
        let edges = self.edges(rows);

        for index in 0..rows.length {
            let row = ListRow {
                item: Ordinal { index, count: rows.length },
                is_new: index >= rows.list.length,
                edge: edges.as_ref().map(|(first_end, edges)| (*first_end, edges[index])),
            };
            let item = index % rows.list.length;
            self.write_lines(starts[item]..starts[item + 1], list_index + 1, Some(row))?;
        }
        Some(())
    }

    /// If the rows are to be a graph, the word where each edge starts, and the labels of its ends.
    fn edges(&mut self, rows: &Stretched) -> Option<(usize, Vec<[i128; 2]>)> {
        let pattern = self.pattern;
        let graph = pattern.edge_rows(rows.count, rows.list)?;
        let line = rows.list.lines.start;
        let ends = [0, 1].map(|end| pattern.cell(Position { line, word: graph.first_end + end }));
        let is_from_zero = ends.iter().any(|end| end.span.is_some_and(|span| span.low == 0));

        let edges = Edges {
            vertices: pattern.model.size(graph.vertices)?,
            count: rows.length,
            is_acyclic: pattern.is_acyclic,
            seed: self.random.below(u64::MAX),
        };
        let labels = |mut ends: [usize; 2]| {
            if pattern.is_mirrored {
                ends.reverse();
            }
            ends.map(|vertex| vertex as i128 + i128::from(!is_from_zero))
        };
        Some((graph.first_end, edges.in_style(ends[0].style?)?.into_iter().map(labels).collect()))
    }

    fn write_line(&mut self, line: usize, row: Option<ListRow>) -> Option<()> {
        // The model's last line may lack a line break, and now have lines after it.
        if self.bytes.last().is_some_and(|&byte| byte != b'\n') {
            self.bytes.push(b'\n');
        }

        let width = self.pattern.model.width(line);
        let mut rest = 0..width;
        if let Some(words) = self.list_on(line, |items| matches!(items, Items::Words { .. })) {
            let Items::Words { first } = words.list.items else { return None };
            self.write_columns(line, 0..first, row);
            for index in 0..words.length {
                let place = Position { line, word: first + index % words.list.length };
                let number = self.number(place, Ordinal { index, count: words.length });
                self.write_word(place, number, row);
                if self.bytes.len() > self.ceiling + 1 {
                    return None;
                }
            }
            rest.start = first + words.list.length;
        }
        self.write_columns(line, rest, row);

        if self.bytes.last() == Some(&b' ') {
            self.bytes.pop();
        }
        self.bytes.extend_from_slice(&self.pattern.model.lines[line].ending);
        (self.bytes.len() <= self.ceiling).then_some(())
    }

    /// Words that are in no list of words. Each goes with the same word of the other rows.
    fn write_columns(&mut self, line: usize, words: Range<usize>, row: Option<ListRow>) {
        let mut next = None;
        for word in words {
            let place = Position { line, word };
            let mut number = next.take().or_else(|| self.number_in_row(place, row));

            if self.pattern.cell(place).is_below_next {
                next = self.number_in_row(Position { line, word: word + 1 }, row);
                if let Some((one, other)) = number.zip(next) {
                    let must_differ = self.tops[line][word] < self.tops[line][word + 1];
                    number = Some(one.min(other));
                    next = Some(one.max(other) + i128::from(must_differ && one == other));
                }
            }
            self.write_word(place, number, row);
        }
    }

    fn number_in_row(&mut self, place: Position, row: Option<ListRow>) -> Option<i128> {
        let row = row?;
        match row.edge {
            Some((first, ends)) if (first..first + 2).contains(&place.word) => {
                Some(ends[place.word - first])
            }
            _ => self.number(place, row.item),
        }
    }

    /// `None` for a word that is copied.
    fn number(&mut self, place: Position, item: Ordinal) -> Option<i128> {
        let cell = self.pattern.cell(place);
        let low = cell.span?.low;
        let scope = Scope::between(low, self.tops[place.line][place.word]);
        let noise = self.random.below(u64::MAX);
        Some(low + cell.style?.capped_rank(scope, self.pattern.value_cap, item, noise) as i128)
    }

    fn list_on(&self, line: usize, wanted: impl Fn(&Items) -> bool) -> Option<&'a Stretched<'a>> {
        self.lists
            .iter()
            .find(|found| found.list.lines.contains(&line) && wanted(&found.list.items))
    }

    /// Writes it and a space.
    fn write_word(&mut self, place: Position, number: Option<i128>, row: Option<ListRow>) {
        let is_here =
            |items: &Items| matches!(items, Items::Characters { word } if *word == place.word);
        if let Some(number) = number {
            // Writing to memory cannot fail, and an `i64` is much quicker to write.
            let _ = match i64::try_from(number) {
                Ok(narrow) => write!(self.bytes, "{narrow}"),
                Err(_) => write!(self.bytes, "{number}"),
            };
        } else if let Some(string) = self.list_on(place.line, is_here) {
            self.write_string(place, string, row);
        } else {
            self.bytes.extend_from_slice(self.pattern.model.word(place));
        }
        self.bytes.push(b' ');
    }

    fn write_string(&mut self, place: Position, string: &Stretched, row: Option<ListRow>) {
        let old = self.pattern.model.word(place);
        let is_resized = string.length != string.list.length;
        let count = if is_resized { string.length } else { old.len() };
        let is_old_row = !row.is_some_and(|row| row.is_new);
        let letters = &string.letters;

        for index in 0..count {
            let kept = old.get(index).filter(|&&letter| is_old_row && letters.is_mark(letter));
            let noise = self.random.below(u64::MAX);
            let style = self.pattern.cell(place).style;
            let styled =
                style.and_then(|style| letters.in_style(style, Ordinal { index, count }, noise));
            self.bytes
                .extend(kept.copied().or(styled).or(old.get(index % old.len().max(1)).copied()));
        }
    }
}
