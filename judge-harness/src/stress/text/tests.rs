use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{grow, shrink, Goal, Stopped};
use crate::random::Random;

const HIGH_CEILING: usize = 16 << 20;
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

fn shrunk(format: Format, failing: &str, fails: fn(&[i128]) -> bool) -> String {
    shrunk_by(failing.as_bytes(), 600, &mut |bytes| {
        read(format, bytes).is_some_and(|all| fails(&all))
    })
}

fn grown(format: Format, valid: &str, ceiling_bytes: usize, seed: u64) -> Vec<u8> {
    let mut is_valid = |bytes: &[u8]| Ok(read(format, bytes).is_some());
    grow(valid.as_bytes(), &Goal { ceiling_bytes, seed }, &mut is_valid).unwrap()
}

/// What the format gives for the input grown with each of a few seeds.
fn largest(format: Format, valid: &str) -> Vec<Vec<i128>> {
    (0..4).map(|seed| read(format, &grown(format, valid, HIGH_CEILING, seed)).unwrap()).collect()
}

fn lengths(lists: &[Vec<i128>]) -> Vec<usize> {
    lists.iter().map(Vec::len).collect()
}

#[test]
fn shrinks_an_array_to_the_items_that_matter() {
    let fails = |all: &[i128]| all.iter().any(|&n| n >= 500) && all.iter().any(|&n| n < -7);
    assert_eq!(shrunk(array, "8\n4 912 -3 77 0 -60 31 5\n", fails), "2\n500 -8\n");
}

#[test]
fn shrinks_a_huge_number_to_where_the_failure_starts() {
    let failing = "8111222333444555666 8999888777666555444\n";
    assert_eq!(shrunk(interval, failing, |ends| ends[1] >= 1 << 31), "1 2147483648\n");
}

#[test]
fn drops_rows_and_columns_of_a_square_grid() {
    let failing = "4 4\n....\n.S.#\n#...\n...*\n";
    assert_eq!(shrunk(maze, failing, |cells| cells.contains(&42)), "2 2\nS#\n.*\n");
}

#[test]
fn keeps_one_test_and_one_column_of_it() {
    let failing = "3\n2\n1 2\n3 4\n4\n5 6 7 8\n9 10 77 12\n3\n1 1 1\n2 2 2\n";
    assert_eq!(shrunk(two_row_tests, failing, |all| all.contains(&77)), "1\n1\n0\n77\n");
}

#[test]
fn keeps_the_sentinel() {
    assert_eq!(shrunk(until_zero, "5\n8\n42\n3\n9\n0\n", |all| all.contains(&42)), "42\n0\n");
}

#[test]
fn renumbers_the_vertices_of_a_tree() {
    let failing = "7\n5 6 7 800 9 10 900\n3 7\n1 5\n5 3\n2 6\n6 5\n4 2\n";
    let fails = |weights: &[i128]| weights.contains(&800) && weights.contains(&900);
    assert_eq!(shrunk(weighted_tree, failing, fails), "2\n800 900\n2 1\n");
}

#[test]
fn shrinks_a_connected_graph_to_one_cycle() {
    let failing = "6 7\n1 4\n4 6\n6 2\n2 5\n5 3\n3 4\n1 6\n";
    let small = shrunk(connected_graph, failing, |sizes| sizes[1] >= sizes[0]);
    assert_eq!(read(connected_graph, small.as_bytes()), Some(vec![3, 3]));
}

#[test]
fn halves_a_large_failure() {
    let numbers: Vec<String> = (0..30_000).map(|n| (n * 7).to_string()).collect();
    let failing = format!("30000\n{}\n", numbers.join(" "));
    let mut fails = |bytes: &[u8]| read(array, bytes).is_some_and(|all| all.contains(&86_415));
    assert_eq!(shrunk_by(failing.as_bytes(), 60, &mut fails), "1\n86415\n");
}

#[test]
fn keeps_line_endings_and_bytes_that_are_not_text() {
    let mut fails = |bytes: &[u8]| bytes.starts_with(b"2\r\n") && bytes.ends_with(b"\xff\r\n");
    assert_eq!(shrunk_by(b"2\r\nab\xff\r\n", 600, &mut fails), "2\r\n\u{fffd}\r\n");
}

#[test]
fn grows_coupled_values_to_their_bound() {
    assert_eq!(largest(interval, "4 10\n"), [[HUGE, HUGE]; 4]);
}

#[test]
fn finds_both_ends_of_a_range() {
    let texts = (0..24).map(|seed| grown(array, "3\n5 1 4\n", 512, seed));
    let all: Vec<i128> = texts.flat_map(|text| read(array, &text).unwrap()).collect();
    assert_eq!(all.iter().min(), Some(&-(1 << 31)));
    assert_eq!(all.iter().max(), Some(&((1 << 31) - 1)));
}

#[test]
fn grows_lists_whose_items_must_differ() {
    assert_eq!(lengths(&largest(increasing, "3\n2 5 9\n")), [2500; 4]);
    assert_eq!(lengths(&largest(permutation, "4\n2 4 1 3\n")), [1024; 4]);
}

#[test]
fn grows_trees_and_connected_graphs() {
    assert_eq!(lengths(&largest(weighted_tree, "4\n5 6 7 8\n1 3\n3 2\n4 3\n")), [300; 4]);
    assert_eq!(largest(connected_graph, "4 5\n1 2\n2 3\n3 4\n1 3\n2 4\n"), [[100, 500]; 4]);
}

#[test]
fn grows_a_grid_without_copying_its_start() {
    assert_eq!(lengths(&largest(maze, "3 3\n.S.\n#..\n..#\n")), [2500; 4]);
}

#[test]
fn grows_tests_to_the_bound_that_they_share() {
    let valid = "2\n2\n1 2\n3 4\n3\n5 6 7\n8 9 10\n";
    assert_eq!(lengths(&largest(two_row_tests, valid)), [6000; 4]);
}

#[test]
fn grows_a_list_that_ends_with_a_sentinel() {
    assert_eq!(lengths(&largest(until_zero, "5\n8\n3\n0\n")), [700; 4]);
}

#[test]
fn grows_a_line_that_ends_with_a_sentinel() {
    let on_one_line: Format = |reader| {
        let steps = reader.line()?.strip_suffix(" 0")?.split(' ');
        let step = |word: &str| word.parse().ok().filter(|step| (1..=4).contains(step));
        steps.map(step).collect::<Option<Vec<_>>>().filter(|steps| steps.len() <= 700)
    };
    assert_eq!(lengths(&largest(on_one_line, "1 2 2 4 0\n")), [700; 4]);
}

#[test]
fn the_seed_alone_decides_what_grows() {
    let texts = || (0..8).map(|seed| grown(array, "3\n5 1 4\n", 512, seed)).collect::<Vec<_>>();
    assert_eq!(texts(), texts());
    assert_eq!(texts().into_iter().collect::<HashSet<_>>().len(), 6);
}

#[test]
fn an_input_over_the_ceiling_comes_back_as_it_is() {
    assert_eq!(grown(array, "3\n5 1 4\n", 4, 0), b"3\n5 1 4\n");
}

#[test]
fn both_directions_stop_when_told_to() {
    let goal = Goal { ceiling_bytes: 512, seed: 0 };
    assert!(shrink(b"2\n5 6\n", &mut |_| Err(Stopped)).is_err());
    assert!(grow(b"2\n5 6\n", &goal, &mut |_| Err(Stopped)).is_err());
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

        let mut accepted = HashSet::from([text.to_vec()]);
        let large = grow(text, &Goal { ceiling_bytes: 512, seed }, &mut |candidate| {
            assert!(candidate.len() <= 512);
            let is_valid = random.below(odds) == 0;
            if is_valid {
                accepted.insert(candidate.to_vec());
            }
            Ok(is_valid)
        });
        assert!(accepted.contains(&large.unwrap()));
    }
}
