//! Guesses which number counts which lists.
//!
//! For a number `n`, every list nearby of about `n` items is a match. A match has some doubt: none
//! if it is a whole run of `n` like lines, and more if it is part of a run or has `n - 1` items.
//! One number may count several lists, so a guess is a set of matches, and the sets are ranked.

use std::ops::Range;

use super::lines::{Position, Text};
use super::list::{Count, Items, List};
use super::split;

// These keep the work linear in the text. Counts come early, and their lists soon after them.
const MOST_LINES: usize = 24;
const MOST_WORDS: usize = 5;
const MOST_RUNS: usize = 6;
const MOST_MATCHES: usize = 7;
const MOST_GUESSES: usize = 12;

struct Match {
    list: List,
    doubt: i32,
}

/// What follows a number that may be a count.
struct Matcher<'a> {
    text: &'a Text,
    place: Position,
    size: usize,
    runs: Vec<Range<usize>>,
    matches: Vec<Match>,
}

/// Every guess: those with a number in the order of the text, then the lists that just end.
pub fn counts(text: &Text) -> Vec<Count> {
    let runs = split::runs(text);
    let mut counts = Vec::new();

    for line in first_lines(text, &runs) {
        let later = runs.iter().filter(|run| run.end > line + 1).take(MOST_RUNS);
        let later: Vec<_> = later.map(|run| run.start.max(line + 1)..run.end).collect();

        for place in text.places_on(line).take(MOST_WORDS) {
            let Some(size) = text.size(place).filter(|&size| size > 0) else { continue };
            let mut matcher =
                Matcher { text, place, size, runs: later.clone(), matches: Vec::new() };
            matcher.match_own_line();
            if text.width(line) <= MOST_WORDS {
                matcher.match_lines();
                matcher.match_words();
                matcher.match_characters();
            }
            counts.extend(matcher.guesses());
        }
    }

    counts.extend(unwritten(text, &runs).into_iter().map(Count::unwritten));
    counts
}

/// The lines that may hold a count: the top ones, lone numbers, and those unlike the line before.
fn first_lines(text: &Text, runs: &[Range<usize>]) -> Vec<usize> {
    let end = text.lines.len();
    let mut lines: Vec<usize> = (0..end.min(2)).collect();
    lines.extend(runs.iter().filter(|run| run.len() == 1).map(|run| run.start));

    for run in runs.iter().filter(|run| text.width(run.start) == 1) {
        // In a column of numbers, the next count is where the last list ends.
        let after =
            text.size(Position { line: run.start, word: 0 }).map(|size| run.start + size + 1);
        lines.extend([run.start, run.end - 1]);
        lines.extend(after.filter(|&line| line < end));
    }

    // A test's first line may look just like the rows of the test before.
    let tests = split::tests(text, 1..end);
    let counted =
        tests.iter().find(|list| Some(list.length) == text.size(Position { line: 0, word: 0 }));
    if let Some(List { items: Items::Lines { starts }, lines: span, length, .. }) = counted {
        if span.len() > *length {
            lines.extend(&starts[..*length]);
        }
    }

    lines.sort_unstable();
    lines.dedup();
    lines.truncate(MOST_LINES);
    lines
}

/// Lists with no count: tests or lines up to a sentinel or the end, a line's words, and strings.
fn unwritten(text: &Text, runs: &[Range<usize>]) -> Vec<List> {
    let end = text.lines.len();
    let mut lists = Vec::new();

    for lines in [0..end, 0..end.saturating_sub(1)] {
        lists.extend(split::tests(text, lines.clone()).into_iter().take(3));
        lists.push(List::of_rows(lines, 1));
    }
    lists.extend(runs.iter().take(MOST_RUNS).map(|run| List::of_rows(run.clone(), 1)));

    // A word alone on its line is a string with a length of its own, even if it may have spaces.
    let single_lines = (0..end.min(MOST_RUNS)).map(|line| line..line + 1);
    for lines in single_lines.clone().filter(|lines| text.width(lines.start) == 1) {
        let length = text.word(Position { line: lines.start, word: 0 }).len();
        lists.push(List { items: Items::Characters { word: 0 }, lines, length, stride: 1 });
    }

    for lines in runs.iter().take(MOST_RUNS).cloned().chain(single_lines) {
        let width = text.width(lines.start);
        let ends_with_sentinel = lines.len() == 1 && lines.end == end && width > 1;
        for length in [width, width - usize::from(ends_with_sentinel)] {
            let items = Items::Words { first: 0 };
            lists.push(List { items, lines: lines.clone(), length, stride: 1 });
        }

        for word in 0..width.min(MOST_WORDS) {
            let lengths = lines.clone().map(|line| text.word(Position { line, word }).len());
            let length = lengths.max().unwrap_or(0);
            lists.push(List {
                items: Items::Characters { word },
                lines: lines.clone(),
                length,
                stride: 1,
            });
        }
    }

    let mut distinct = Vec::new();
    for list in lists {
        if list.length > 0 && !distinct.contains(&list) {
            distinct.push(list);
        }
    }
    distinct
}

impl Matcher<'_> {
    fn add(&mut self, list: List, doubt: i32) {
        match self.matches.iter_mut().find(|known| known.list == list) {
            Some(known) => known.doubt = known.doubt.min(doubt),
            None => self.matches.push(Match { list, doubt }),
        }
    }

    /// Adds words or characters if there are `n` of them, or else `n - 1`, `n + 1` or `2n` or so.
    fn add_across(&mut self, items: Items, lines: Range<usize>, length: usize, doubt: i32) {
        if length == 0 || lines.is_empty() {
            return;
        }

        let list = List { items, lines, length, stride: 1 };
        if length == self.size {
            self.add(list, doubt);
        } else if length.abs_diff(self.size) == 1 {
            self.add(list, doubt + 2);
        } else if length.abs_diff(2 * self.size) <= 1 {
            self.add(List { stride: 2, ..list }, doubt + 2);
        }
    }

    fn match_own_line(&mut self) {
        let line = self.place.line;
        let first = self.place.word + 1;
        let length = self.text.width(line) - first;

        // A short line is more often a few parameters than a count with its list.
        if length == self.size || length == 2 * self.size {
            let doubt = if length > 2 { 0 } else { 2 };
            self.add_across(Items::Words { first }, line..line + 1, length, doubt);
        }
    }

    fn match_lines(&mut self) {
        let next = self.place.line + 1;
        let end = self.text.lines.len();

        // A list may also start where the list of a neighbouring number ends.
        let mut starts: Vec<usize> = self.runs.iter().map(|run| run.start).collect();
        let neighbours = self.text.places_on(self.place.line).filter(|&place| place != self.place);
        starts.extend(neighbours.filter_map(|place| self.text.size(place)).map(|size| next + size));
        starts.push(next + 1);

        for length in [self.size, self.size - 1].into_iter().filter(|&length| length > 0) {
            let last_of_runs = self.runs.iter().filter_map(|run| run.end.checked_sub(length));
            for start in starts.iter().copied().chain(last_of_runs).collect::<Vec<_>>() {
                let lines = start..start + length;
                if start < next || lines.end > end {
                    continue;
                }
                if let Some(doubt) = self.doubt_of_rows(&lines) {
                    self.add(List::of_rows(lines, 1), doubt + i32::from(length < self.size));
                }
            }
        }

        // Items of several lines, up to the end of the text.
        let mut tests = split::tests(self.text, next..end);
        if self.size == 1 && next < end {
            tests.push(List::of_lines(vec![next, end]));
        }
        for list in tests {
            if list.length == self.size {
                self.add(list, if self.text.width(self.place.line) == 1 { 0 } else { 2 });
            }
        }
    }

    fn doubt_of_rows(&self, lines: &Range<usize>) -> Option<i32> {
        let starts_a_run = self.runs.iter().any(|run| run.start == lines.start);
        let ends_the_text = lines.end == self.text.lines.len();
        let ends_a_run = ends_the_text || self.runs.iter().any(|run| run.end == lines.end);
        let alike = self.runs.iter().any(|run| run.start <= lines.start && lines.end <= run.end);

        if alike && starts_a_run && ends_a_run {
            // Any line that is unlike its neighbours is a run of one.
            Some(i32::from(lines.len() == 1))
        } else if alike && (starts_a_run || ends_a_run) {
            Some(2)
        } else if alike || ends_the_text || lines.start == self.place.line + 1 {
            Some(3)
        } else {
            None
        }
    }

    fn match_words(&mut self) {
        for run in self.runs.clone() {
            let width = self.text.width(run.start);
            let items = Items::Words { first: 0 };
            self.add_across(items.clone(), run.clone(), width, i32::from(width <= 3));

            // A line before or after the list may have the same width by chance.
            let last = run.end - 1;
            for part in [run.start..run.start + 1, run.start..last, last..run.end] {
                self.add_across(items.clone(), part, width, 2);
            }
        }
    }

    fn match_characters(&mut self) {
        let edges = self.runs.iter().flat_map(|run| [run.start, run.start + 1, run.end - 1]);
        let mut places: Vec<Position> = edges.map(|line| Position { line, word: 0 }).collect();
        places.push(Position { line: self.place.line, word: self.place.word + 1 });

        for place in places {
            let length = self.text.word(place).len();
            let is_short_number = length < 4 && self.text.number(place).is_some();
            if length == 0 || is_short_number && (length == 1 || length != self.size) {
                continue;
            }

            let fits = |&line: &usize| self.text.word(Position { line, ..place }).len() == length;
            let height = (place.line..self.text.lines.len()).take_while(fits).count();
            let continues = place.line > self.place.line + 1 && fits(&(place.line - 1));
            let doubt = 2 * i32::from(is_short_number) + 2 * i32::from(continues);

            let items = Items::Characters { word: place.word };
            let end = place.line + height;
            self.add_across(items.clone(), place.line..end, length, doubt);
            self.add_across(items, place.line..end - 1, length, doubt + 2);
        }
    }

    /// The sets of matches that do not clash, likeliest first.
    fn guesses(mut self) -> Vec<Count> {
        self.matches.sort_by_key(|found| found.doubt);
        self.matches.truncate(MOST_MATCHES);

        let mut sets: Vec<Vec<&Match>> = vec![Vec::new()];
        for found in &self.matches {
            for mut set in sets.clone() {
                if !set.iter().any(|other| other.list.clashes_with(&found.list)) {
                    set.push(found);
                    sets.push(set);
                }
            }
        }

        // A match with a doubt of 0 or 1 speaks for a set, and any other against it.
        sets.remove(0);
        sets.sort_by_key(|set| set.iter().map(|found| 2 * found.doubt - 3).sum::<i32>());
        sets.truncate(MOST_GUESSES);

        let mut guesses = Vec::new();
        for (rank, set) in sets.iter().enumerate() {
            let lists = set.iter().map(|found| found.list.clone()).collect();
            guesses.push(Count { place: Some(self.place), size: self.size, lists, rank });
        }
        guesses
    }
}
