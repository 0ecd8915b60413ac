//! Less usual formats. Each needs one rule of guessing or growing that no other test does.

use super::sweeping::{different, swept, swept_from};
use super::*;

#[test]
fn tests_that_end_with_a_sentinel() {
    let format: Format = |reader| {
        let mut lengths = Vec::new();
        while let length @ 1.. = reader.number(0..=300)? {
            reader.numbers(length, 1..=99)?;
            lengths.push(length);
        }
        (lengths.len() <= 20).then_some(lengths)
    };
    swept(format, "3\n7 8 9\n4\n5 6 7 8\n0\n").assert_has("long test", |lengths| lengths == [300]);
}

#[test]
fn a_count_after_a_long_list() {
    let format: Format = |reader| {
        let mut counts = Vec::new();
        for width in [2, 3] {
            counts.push(reader.number(1..=200)?);
            for _ in 0..counts[counts.len() - 1] {
                reader.numbers(width, 500..=999)?;
            }
        }
        Some(counts)
    };
    let valid = format!("30\n{}2\n{}", "600 700\n".repeat(30), "600 700 800\n".repeat(2));
    swept(format, &valid).assert_has("both counts", |counts| counts == [200, 200]);
}

#[test]
fn a_list_that_follows_another_with_the_same_width() {
    let format: Format = |reader| {
        let counts = reader.numbers(2, 1..=200)?;
        for _ in 0..counts[0] {
            reader.number(500..=599)?;
        }
        for _ in 0..counts[1] {
            reader.number(600..=699)?;
        }
        Some(counts)
    };
    let swept = swept(format, "2 3\n510\n520\n610\n620\n630\n");
    swept.assert_has("both counts", |counts| counts == [200, 200]);
}

#[test]
fn a_list_that_is_one_shorter_than_its_count() {
    let format: Format = |reader| {
        let cities = reader.number(2..=400)?;
        reader.numbers(cities - 1, 1..=99)
    };
    assert_eq!(swept(format, "5\n70 80 90 60\n").longest(), 399);
}

#[test]
fn pairs_on_one_line() {
    let format: Format = |reader| {
        let pairs = reader.number(1..=400)?;
        reader.numbers(2 * pairs, 1..=99)
    };
    assert_eq!(swept(format, "3\n70 80 90 60 50 40\n").longest(), 800);
}

#[test]
fn queries_of_different_widths() {
    let format: Format = |reader| {
        let count = reader.number(1..=400)?;
        let is_query = |row: &Vec<i128>| matches!(row[..], [1, 1..=99] | [2, 1..=99, 1..=99]);
        (0..count).map(|_| Some(reader.row().filter(is_query)?[0])).collect()
    };
    assert_eq!(swept(format, "4\n1 50\n2 60 70\n1 80\n2 90 40\n").longest(), 400);
}

#[test]
fn numbers_of_a_thousand_digits() {
    let format: Format = |reader| {
        let is_number =
            |word: &&str| word.len() <= 1000 && word.bytes().all(|byte| byte.is_ascii_digit());
        let words = reader.line()?.split(' ');
        let lengths = words.map(|word| Some(Some(word).filter(is_number)?.len() as i128));
        lengths.collect::<Option<Vec<_>>>().filter(|lengths| lengths.len() == 2)
    };
    swept(format, "12345 6789\n").assert_has("two long ones", |lengths| lengths == [1000, 1000]);
}

#[test]
fn a_number_that_must_be_odd() {
    let format: Format = |reader| reader.numbers(1, 1..=999).filter(|all| all[0] % 2 == 1);
    swept(format, "5\n").assert_has("large number", |all| all[0] > 5);
}

#[test]
fn a_bound_that_is_not_round() {
    let swept = swept(|reader| reader.numbers(1, 1..=123_456), "7\n");
    swept.assert_has("bound", |all| all == [123_456]);
}

#[test]
fn ranges_whose_ends_must_differ() {
    let format: Format = |reader| {
        let mut widths = Vec::new();
        for _ in 0..reader.number(1..=500)? {
            let ends = reader.numbers(2, 1..=50).filter(|ends| ends[0] < ends[1])?;
            widths.push(ends[1] - ends[0]);
        }
        Some(widths)
    };
    let swept = swept(format, "3\n11 13\n22 27\n14 35\n");
    swept.assert_has("random ranges", |widths| widths.len() == 500 && different(widths) > 30);
}

#[test]
fn vertices_that_are_numbered_from_zero() {
    let format: Format = |reader| {
        let vertices = reader.number(2..=300)?;
        let mut ends = Vec::new();
        for _ in 1..vertices {
            ends.extend(reader.numbers(2, 0..=vertices - 1).filter(|ends| ends[0] != ends[1])?);
        }
        Some(ends)
    };
    let swept = swept(format, "5\n0 1\n0 2\n1 3\n1 4\n");
    swept.assert_has("path", |ends| ends.starts_with(&[0, 1, 1, 2]) && different(ends) == 300);
}

#[test]
fn either_of_two_sizes_that_share_a_bound_is_raised_first() {
    let format: Format = |reader| {
        let sizes = reader.numbers(2, 1..=1000).filter(|sizes| sizes[0] * sizes[1] <= 1000)?;
        for _ in 0..sizes[0] {
            reader.numbers(sizes[1], 1..=99)?;
        }
        Some(sizes)
    };
    let valid = "2 4\n70 80 90 60\n50 40 30 20\n";
    assert_eq!(
        [0, 1].map(|seed| swept_from(seed, format, valid).inputs.remove(0)),
        [[250, 4], [2, 500]]
    );
}

#[test]
fn a_capacity_is_large_in_a_small_input_and_the_bound_of_its_values_is_not() {
    let format: Format = |reader| {
        let mut all = reader.numbers(3, 1..=100_000).filter(|all| all[0] <= 100)?;
        all.extend(reader.numbers(all[0], 1..=all[1])?);
        Some(all)
    };
    let small = swept(format, "4 9 50\n7 3 9 2\n").small;
    assert!(small.iter().any(|all| all[2] == 100_000));
    assert!(small.iter().all(|all| all[1] <= 16));
}

/// Such as a grid whose rows and columns the solution has mixed up.
#[test]
fn either_of_two_sizes_is_the_larger_in_some_small_input() {
    let format: Format = |reader| {
        let sizes = reader.numbers(2, 1..=100)?;
        (0..sizes[0]).try_for_each(|_| reader.numbers(sizes[1], 1..=99).map(drop))?;
        Some(sizes)
    };
    let small = swept(format, "2 4\n70 80 90 60\n50 40 30 20\n").small;
    assert!(small.iter().any(|sizes| sizes[0] < sizes[1]));
    assert!(small.iter().any(|sizes| sizes[0] > sizes[1]));
}
