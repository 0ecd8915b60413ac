//! Splits an input into stretches of lines: runs that look alike, and the tests of a multi-test.

use std::ops::Range;

use super::lines::{Position, SplitText};
use super::list::List;

/// Each run is as many lines in a row as have the same width and start with the same kind of word.
pub fn runs(text: &SplitText) -> Vec<Range<usize>> {
    let starts_with_number = |line| text.number(Position { line, word: 0 }).is_some();
    let alike =
        |a, b| text.width(a) == text.width(b) && starts_with_number(a) == starts_with_number(b);

    let mut runs: Vec<Range<usize>> = Vec::new();
    for line in 0..text.lines.len() {
        match runs.last_mut() {
            Some(run) if alike(run.start, line) => run.end += 1,
            _ => runs.push(line..line + 1),
        }
    }
    runs
}

/// The ways to cut `lines` into tests.
///
/// A test is a few lines, plus as many as some numbers of its first line say. A rule of that kind
/// that is wrong rarely lands on the last line, so all that do are worth a try.
pub fn tests(text: &SplitText, lines: Range<usize>) -> Vec<List> {
    const COUNTING_WORDS: [&[usize]; 4] = [&[0], &[1], &[0, 1], &[]];
    let mut ways = Vec::new();

    for words in COUNTING_WORDS {
        for fixed in 0..=4 {
            ways.extend(cut(text, &lines, |line| {
                let sizes = words.iter().map(|&word| text.size(Position { line, word }));
                Some(fixed + sizes.sum::<Option<usize>>()?)
            }));
        }
    }
    ways
}

fn cut(
    text: &SplitText,
    lines: &Range<usize>,
    height: impl Fn(usize) -> Option<usize>,
) -> Option<List> {
    let mut starts = vec![lines.start];
    let mut line = lines.start;

    while line < lines.end && text.width(line) == text.width(lines.start) {
        line += height(line).filter(|&height| height > 0)?;
        starts.push(line);
    }
    (line == lines.end && !lines.is_empty()).then(|| List::of_lines(starts))
}
