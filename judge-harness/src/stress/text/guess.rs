//! Guesses which number counts which lists.
//!
//! For a number `n`, every list nearby of about `n` items is a match. A match has some doubt: none
//! if it is a whole run of `n` like lines, and more if it is part of a run or has `n - 1` items.
//! One number may count several lists, so a guess is a set of matches, and the sets are ranked.

use crate::sorting;
use std::cmp::Reverse;
use std::ops::Range;

use super::lines::{Position, SplitText};
use super::list::{Count, Items, List};
use super::split;

// These keep the work linear in the text. Counts come early, and their lists soon after them.
const TOP_LINES: usize = 16;
const MOST_LINES: usize = 24;
const MOST_WORDS: usize = 5;
const MOST_RUNS: usize = 6;
const MOST_MATCHES: usize = 7;
const MOST_GUESSES: usize = 12;

struct Match {
    list: List,
    doubt: i32,
}

impl Match {
    /// How much it speaks for a set that it is in. One with much doubt speaks against it.
    fn support(&self) -> i32 {
        const SUPPORT_BY_DOUBT: [i32; 5] = [3, 1, -1, -3, -5];
        SUPPORT_BY_DOUBT.get(self.doubt as usize).copied().unwrap_or(-7)
    }
}

/// What follows a number that may be a count.
struct Matcher<'a> {
    text: &'a SplitText,
    place: Position,
    size: usize,
    runs: Vec<Range<usize>>,
    matches: Vec<Match>,
}

/// Every guess: those with a number in the order of the text, then the lists that just end.
pub fn counts(text: &SplitText) -> Vec<Count> {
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

/// The lines that may hold a count: the top ones, and those unlike their neighbours.
fn first_lines(text: &SplitText, runs: &[Range<usize>]) -> Vec<usize> {
    let top = text.lines.len().min(TOP_LINES);
    let lone = runs.iter().filter(|run| run.len() == 1 && run.start >= top).map(|run| run.start);
    (0..top).chain(lone).take(MOST_LINES).collect()
}

/// Lists with no count: tests or lines up to a sentinel or the end, a line's words, and strings.
fn unwritten(text: &SplitText, runs: &[Range<usize>]) -> Vec<List> {
    let end = text.lines.len();
    let mut lists = Vec::new();

    for lines in [0..end, 0..end.saturating_sub(1)] {
        lists.extend(split::tests(text, lines.clone()).into_iter().take(3));
        lists.push(List::of_rows(lines));
    }

    // A word alone on its line is a string with a length of its own, even if it may have spaces.
    for line in (0..end.min(MOST_RUNS)).filter(|&line| text.width(line) == 1) {
        lists.push(strings(text, line..line + 1, 0));
    }

    for lines in runs.iter().take(MOST_RUNS) {
        let width = text.width(lines.start);
        let ends_with_sentinel = lines.len() == 1 && lines.end == end && width > 1;
        for length in [width, width - usize::from(ends_with_sentinel)] {
            let items = Items::Words { first: 0 };
            lists.push(List { items, lines: lines.clone(), length });
        }
        lists.extend((0..width.min(MOST_WORDS)).map(|word| strings(text, lines.clone(), word)));
    }

    let mut distinct = Vec::new();
    for list in lists {
        if list.length > 0 && !distinct.contains(&list) {
            distinct.push(list);
        }
    }
    distinct
}

/// The characters of one word in each of these lines.
fn strings(text: &SplitText, lines: Range<usize>, word: usize) -> List {
    let lengths = lines.clone().map(|line| text.word(Position { line, word }).len());
    List { items: Items::Characters { word }, length: lengths.max().unwrap_or(0), lines }
}

impl Matcher<'_> {
    fn add(&mut self, list: List, doubt: i32) {
        match self.matches.iter_mut().find(|known| known.list == list) {
            Some(known) => known.doubt = known.doubt.min(doubt),
            None => self.matches.push(Match { list, doubt }),
        }
    }

    /// Adds words or characters if there are `n` of them, or else `n - 1` or `n + 1`.
    fn add_across(&mut self, items: Items, lines: Range<usize>, length: usize, doubt: i32) {
        if length == 0 || lines.is_empty() {
            return;
        }

        let list = List { items, lines, length };
        if length == self.size {
            self.add(list, doubt);
        } else if length.abs_diff(self.size) == 1 {
            self.add(list, doubt + 2);
        }
    }

    fn match_own_line(&mut self) {
        let line = self.place.line;
        let first = self.place.word + 1;
        let length = self.text.width(line) - first;

        // A short line is more often a few parameters than a count with its list.
        if length == self.size {
            let doubt = if length > 2 { 0 } else { 2 };
            self.add_across(Items::Words { first }, line..line + 1, length, doubt);
        }
    }

    fn match_lines(&mut self) {
        for length in [self.size, self.size - 1].into_iter().filter(|&length| length > 0) {
            for run in self.runs.clone() {
                for start in [run.start, run.end.saturating_sub(length).max(run.start)] {
                    let lines = start..start + length;
                    if let Some(doubt) = self.doubt_of_rows(&lines, &run) {
                        self.add(List::of_rows(lines), doubt + i32::from(length < self.size));
                    }
                }
            }
        }

        // Items of several lines, up to the end of the text.
        for list in split::tests(self.text, self.place.line + 1..self.text.lines.len()) {
            if list.length == self.size {
                self.add(list, if self.text.width(self.place.line) == 1 { 0 } else { 2 });
            }
        }
    }

    /// `lines` start or end with `run`.
    fn doubt_of_rows(&self, lines: &Range<usize>, run: &Range<usize>) -> Option<i32> {
        let end = self.text.lines.len();
        if lines == run {
            // Any line that is unlike its neighbours is a run of one.
            Some(i32::from(lines.len() == 1))
        } else if lines.end <= run.end {
            Some(2)
        } else if lines.end == end || lines.end < end && lines.start == self.place.line + 1 {
            // Rows may differ in width, as queries of several kinds do.
            Some(3)
        } else {
            None
        }
    }

    fn match_words(&mut self) {
        for run in self.runs.clone() {
            let width = self.text.width(run.start);
            self.add_across(Items::Words { first: 0 }, run, width, i32::from(width <= 3));
        }
    }

    fn match_characters(&mut self) {
        let borders = self.runs.iter().flat_map(|run| [run.start, run.start + 1, run.end - 1]);
        for line in borders.collect::<Vec<_>>() {
            let place = Position { line, word: 0 };
            let length = self.text.word(place).len();
            let is_number = self.text.number(place).is_some();
            if length == 0 || is_number && (length == 1 || length != self.size) {
                continue;
            }

            let fits = |&line: &usize| self.text.word(Position { line, word: 0 }).len() == length;
            let height = (line..self.text.lines.len()).take_while(fits).count();
            let continues = line > self.place.line + 1 && fits(&(line - 1));
            let doubt = 2 * i32::from(is_number) + 2 * i32::from(continues);
            self.add_across(Items::Characters { word: 0 }, line..line + height, length, doubt);
        }
    }

    /// The sets of matches that do not clash, likeliest first.
    fn guesses(mut self) -> Vec<Count> {
        sorting::sort_by_key(&mut self.matches, |found| found.doubt);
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

        sets.retain(|set| !set.is_empty());
        sorting::sort_by_key(&mut sets, |set| {
            Reverse(set.iter().map(|found| found.support()).sum::<i32>())
        });
        sets.truncate(MOST_GUESSES);

        let mut guesses = Vec::new();
        for (rank, set) in sets.iter().enumerate() {
            let lists = set.iter().map(|found| found.list.clone()).collect();
            guesses.push(Count { place: Some(self.place), size: self.size, lists, rank });
        }
        guesses
    }
}
