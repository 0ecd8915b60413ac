//! Less usual formats. Each needs one rule of guessing or growing that no other test does.

use super::sweeping::{different, swept, swept_from};
use super::*;
use crate::stress::variant::style::Style;
use crate::stress::variant::{Sizes, Variant};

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

/// As BOJ 5719, whose validator allows so many tests that they would fill all the room.
fn graphs_from_zero(reader: &mut Reader) -> Option<Vec<i128>> {
    let mut all = Vec::new();
    loop {
        let sizes = reader.numbers(2, 0..=300).filter(|sizes| sizes[0] <= 60)?;
        if sizes == [0, 0] {
            return Some(all);
        }
        let start_and_goal = reader.numbers(2, 0..=sizes[0] - 1)?;
        all.extend([sizes[0], sizes[1], start_and_goal[0], start_and_goal[1]]);

        let mut seen = HashSet::new();
        let mut is_valid = start_and_goal[0] != start_and_goal[1];
        for _ in 0..sizes[1] {
            let edge = reader.numbers(3, 0..=99)?;
            is_valid &= edge[0] != edge[1] && edge[0].max(edge[1]) < sizes[0];
            is_valid &= seen.insert([edge[0], edge[1]]);
        }
        is_valid.then_some(())?;
    }
}

#[test]
fn graphs_that_count_from_zero_and_have_a_start_and_a_goal_and_end_with_a_sentinel() {
    let swept = swept_from(1, graphs_from_zero, "5 4\n0 4\n3 0 7\n3 1 8\n4 0 9\n2 4 6\n0 0\n");
    swept.assert_has("one large graph", |all| matches!(all, [60, 300, 0, 58 | 59]));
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

#[test]
fn three_strings_whose_lengths_come_first() {
    let format: Format = |reader| {
        let lengths = reader.numbers(3, 1..=300)?;
        for &length in &lengths {
            reader.line().filter(|line| line.len() as i128 == length)?;
        }
        Some(lengths)
    };
    let swept = swept(format, "4 7 11\nabba\nabcabca\nbbbaaacccab\n");
    swept.assert_has("three long ones", |lengths| lengths == [300, 300, 300]);
}

#[test]
fn a_list_with_a_bound_on_its_sum() {
    let format: Format = |reader| {
        let length = reader.number(1..=1000)?;
        reader.numbers(length, 1..=1000).filter(|all| all.iter().sum::<i128>() <= 1000)
    };
    assert_eq!(swept(format, "3\n70 80 90\n").longest(), 1000);
}

#[test]
fn edges_from_parent_to_child_keep_their_style_when_mirroring_is_refused() {
    let format: Format = |reader| {
        let sizes = reader.numbers(2, 1..=300)?;
        let edges = (0..sizes[1]).map(|_| reader.numbers(2, 1..=sizes[0]));
        let edges: Vec<Vec<i128>> = edges.collect::<Option<_>>()?;
        let children: Vec<i128> = edges.iter().map(|ends| ends[1]).collect();
        (different(&children) == children.len()).then(|| edges.iter().map(|ends| ends[0]).collect())
    };
    let mut is_valid = |bytes: &[u8]| Ok(read(format, bytes).is_some());
    let grown = grow(b"6 4\n3 2\n2 1\n3 4\n4 5\n", 1 << 20, 0, &mut is_valid).unwrap();

    let sizes = Sizes::LARGEST.up_to(100).with(1, Style::Lowest);
    let star = Variant::new(sizes, Style::Lowest);
    let text = grown.vary(&Variant { is_mirrored: true, ..star }, &mut is_valid).unwrap();
    let parents = read(format, &text.unwrap()).unwrap();
    assert!(parents.len() > 50 && different(&parents) == 1, "{parents:?}");
}

/// A validator may take a second for each such input.
#[test]
fn a_list_with_no_bound_is_seldom_validated_near_the_ceiling() {
    let mut slow_calls = 0;
    let mut is_valid = |bytes: &[u8]| {
        slow_calls += usize::from(bytes.len() > 1 << 19);
        let format: Format = |reader| {
            let length = reader.number(1..=HUGE)?;
            reader.numbers(length, 100..=999)
        };
        Ok(read(format, bytes).is_some())
    };
    grow(b"3\n700 800 900\n", 1 << 20, 0, &mut is_valid).unwrap();
    assert_eq!(slow_calls, 1);
}

/// Tests of `n m` and then as many rows as `height` says, with at most 500 rows in all. Gives the
/// height of each.
fn tests_of_rows(reader: &mut Reader, height: fn(i128, i128) -> i128) -> Option<Vec<i128>> {
    let mut heights = Vec::new();
    for _ in 0..reader.number(1..=100)? {
        let sizes = reader.numbers(2, 1..=500)?;
        let rows = height(sizes[0], sizes[1]);
        (0..rows).try_for_each(|_| reader.numbers(3, 600..=999).map(drop))?;
        heights.push(rows);
    }
    (heights.iter().sum::<i128>() <= 500).then_some(heights)
}

#[test]
fn tests_whose_rows_the_second_number_counts() {
    let format: Format = |reader| tests_of_rows(reader, |_, edges| edges);
    let rows = |count| "600 700 800\n".repeat(count);
    let valid = format!("2\n90 3\n{}80 5\n{}", rows(3), rows(5));
    swept(format, &valid).assert_has("one long test", |heights| heights == [500]);
}

#[test]
fn tests_whose_rows_two_numbers_count() {
    let format: Format = |reader| tests_of_rows(reader, |roads, wormholes| roads + wormholes);
    let rows = |count| "600 700 800\n".repeat(count);
    let valid = format!("2\n6 7\n{}5 12\n{}", rows(13), rows(17));
    swept(format, &valid).assert_has("one long test", |heights| heights == [500]);
}
