//! Panics unless the input keeps every promise of the statement. `stress` edits inputs as far as this allows.

use std::ops::RangeInclusive;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines = text.trim_end().lines();

    let count = read_numbers(lines.next(), 1, 1..=200_000)[0] as usize;
    read_numbers(lines.next(), count, -1_000_000_000..=1_000_000_000);
    assert!(lines.next().is_none(), "the input goes on after its end");
}

/// One line of exactly `count` numbers.
fn read_numbers(line: Option<&str>, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
    let words = line.expect("a line is missing").split_whitespace();
    let numbers: Vec<i64> = words.map(|word| word.parse().expect("not a number")).collect();
    assert!(numbers.len() == count, "a line has {} numbers, not {count}", numbers.len());
    for number in &numbers {
        assert!(range.contains(number), "{} is not in {:?}", number, range);
    }
    numbers
}
