//! Formats of real problems, each with a validator that needs no process.

mod formats;
mod growing;
mod shrinking;
mod sweeping;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{grow, shrink, Stopped};
use crate::random::Random;
use crate::stress::variant::{schedule, table::table};

const HUGE: i128 = 9_000_000_000_000_000_000;

/// Reads an input as strictly as a real validator does.
struct Reader<'a>(std::str::SplitInclusive<'a, char>);

/// Gives the numbers that matter in a valid input.
type Format = fn(&mut Reader) -> Option<Vec<i128>>;

impl Reader<'_> {
    fn line(&mut self) -> Option<&str> {
        self.0.next()?.strip_suffix('\n')
    }

    fn numbers(&mut self, count: i128, range: RangeInclusive<i128>) -> Option<Vec<i128>> {
        let words = self.line()?.split(' ');
        let parse = |word: &str| word.parse().ok().filter(|n: &i128| n.to_string() == word);
        let numbers: Vec<i128> = words.map(parse).collect::<Option<_>>()?;
        let is_valid = numbers.len() as i128 == count && numbers.iter().all(|n| range.contains(n));
        is_valid.then_some(numbers)
    }

    /// A line of any length.
    fn row(&mut self) -> Option<Vec<i128>> {
        self.line()?.split(' ').map(|word| word.parse().ok()).collect()
    }

    fn number(&mut self, range: RangeInclusive<i128>) -> Option<i128> {
        Some(self.numbers(1, range)?[0])
    }

    /// The ends of `count` edges that connect all the vertices, with no loop and no repeat.
    fn edges(&mut self, vertices: i128, count: i128) -> Option<Vec<i128>> {
        let mut piece: Vec<i128> = (0..=vertices).collect();
        let mut seen = HashSet::new();
        let mut all = Vec::new();

        for _ in 0..count {
            let ends = self.numbers(2, 1..=vertices)?;
            let is_new = seen.insert([ends[0].min(ends[1]), ends[0].max(ends[1])]);
            if !is_new || ends[0] == ends[1] {
                return None;
            }

            let from = piece[ends[0] as usize];
            let to = piece[ends[1] as usize];
            for label in piece.iter_mut().filter(|label| **label == from) {
                *label = to;
            }
            all.extend(ends);
        }
        piece[1..].iter().all(|&label| label == piece[1]).then_some(all)
    }
}

fn read(format: Format, bytes: &[u8]) -> Option<Vec<i128>> {
    let mut reader = Reader(std::str::from_utf8(bytes).ok()?.split_inclusive('\n'));
    let numbers = format(&mut reader)?;
    reader.0.next().is_none().then_some(numbers)
}

fn interval(reader: &mut Reader) -> Option<Vec<i128>> {
    reader.numbers(2, 1..=HUGE).filter(|ends| ends[0] <= ends[1])
}

fn array(reader: &mut Reader) -> Option<Vec<i128>> {
    let length = reader.number(1..=200_000)?;
    reader.numbers(length, -(1 << 31)..=(1 << 31) - 1)
}

fn increasing(reader: &mut Reader) -> Option<Vec<i128>> {
    let length = reader.number(1..=2500)?;
    reader.numbers(length, 1..=1_000_000).filter(|all| all.windows(2).all(|two| two[0] < two[1]))
}

fn permutation(reader: &mut Reader) -> Option<Vec<i128>> {
    let length = reader.number(1..=1024)?;
    let all = reader.numbers(length, 1..=length)?;
    (all.iter().collect::<HashSet<_>>().len() == all.len()).then_some(all)
}

/// Gives the weights.
fn weighted_tree(reader: &mut Reader) -> Option<Vec<i128>> {
    let vertices = reader.number(1..=300)?;
    let weights = reader.numbers(vertices, 1..=1000)?;
    reader.edges(vertices, vertices - 1)?;
    Some(weights)
}

/// Gives the counts of vertices and edges.
fn connected_graph(reader: &mut Reader) -> Option<Vec<i128>> {
    let sizes = reader.numbers(2, 1..=500).filter(|sizes| sizes[0] <= 100)?;
    reader.edges(sizes[0], sizes[1])?;
    Some(sizes)
}

/// Gives the cells.
fn maze(reader: &mut Reader) -> Option<Vec<i128>> {
    let sizes = reader.numbers(2, 1..=50)?;
    let mut cells = Vec::new();
    for _ in 0..sizes[0] {
        cells.extend(reader.line().filter(|row| row.len() as i128 == sizes[1])?.bytes());
    }

    let starts = cells.iter().filter(|&&cell| cell == b'S').count();
    (starts == 1).then(|| cells.into_iter().map(i128::from).collect())
}

/// Tests of two rows each, whose lengths share one bound.
fn two_row_tests(reader: &mut Reader) -> Option<Vec<i128>> {
    let mut all = Vec::new();
    for _ in 0..reader.number(1..=100)? {
        let length = reader.number(1..=3000)?;
        all.extend(reader.numbers(length, 0..=100)?);
        all.extend(reader.numbers(length, 0..=100)?);
    }
    (all.len() <= 6000).then_some(all)
}

fn until_zero(reader: &mut Reader) -> Option<Vec<i128>> {
    let mut all = Vec::new();
    loop {
        match reader.number(0..=99)? {
            0 => return (all.len() <= 700).then_some(all),
            number => all.push(number),
        }
    }
}

/// Also checks the promises to the caller: ever simpler, and nothing twice.
fn shrunk_by(failing: &[u8], most_tries: usize, fails: &mut dyn FnMut(&[u8]) -> bool) -> String {
    let mut best = failing.to_vec();
    let mut tried = HashSet::new();

    let finished = shrink(failing, &mut |candidate| {
        assert!(
            candidate.len() < best.len() || candidate.len() == best.len() && candidate < &best[..]
        );
        assert!(tried.insert(candidate.to_vec()));
        assert!(tried.len() <= most_tries);

        let still_fails = fails(candidate);
        if still_fails {
            best = candidate.to_vec();
        }
        Ok(still_fails)
    });

    assert!(finished.is_ok());
    String::from_utf8_lossy(&best).into_owned()
}

#[test]
fn both_directions_stop_when_told_to() {
    assert!(shrink(b"2\n5 6\n", &mut |_| Err(Stopped)).is_err());
    assert!(grow(b"2\n5 6\n", 512, 0, &mut |_| Err(Stopped)).is_err());
}

#[test]
fn promises_hold_for_any_text_and_any_answers() {
    let huge = [b'9'; 36];
    let words: [&[u8]; 12] =
        [b"0", b"1", b"2", b"2", b"3", b"4", b"-5", b"007", b"ab", b"\xff", b"", &huge];
    let breaks: [&[u8]; 5] = [b" ", b" ", b"\n", b"\n", b"\r\n"];

    for seed in 0..150 {
        let mut random = Random(seed);
        let mut text = Vec::new();
        for _ in 0..random.below(14) {
            text.extend(breaks[random.below(5) as usize]);
            text.extend(words[random.below(12) as usize]);
        }
        let text = text.get(1..).unwrap_or_default();

        let odds = 1 + seed % 4;
        shrunk_by(text, 5000, &mut |_| random.below(odds * odds) == 0);

        let mut accepted = HashSet::new();
        let mut validator = Random(seed);
        let mut is_valid = |candidate: &[u8]| {
            let is_valid = validator.below(odds) == 0;
            if is_valid {
                accepted.insert(candidate.to_vec());
            }
            Ok(is_valid)
        };
        let grown = grow(text, 512, seed, &mut is_valid).unwrap();
        let dimensions = grown.dimensions();
        let mut varied = Vec::new();
        for turn in 0..6 {
            varied.extend(
                grown
                    .vary(&schedule::large(&dimensions, 7 * turn, &mut random), &mut is_valid)
                    .unwrap(),
            );
            varied.extend(
                grown
                    .vary(
                        &schedule::small(&grown.dimensions(), 10 * turn, &mut random),
                        &mut is_valid,
                    )
                    .unwrap(),
            );
        }
        assert!(varied.iter().all(|text| accepted.contains(text)));
    }
}
