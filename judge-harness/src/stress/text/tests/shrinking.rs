//! Failing texts, shrunk under strict validators.

use super::*;

fn shrunk(format: Format, failing: &str, fails: fn(&[i128]) -> bool) -> String {
    shrunk_by(failing.as_bytes(), 600, &mut |bytes| {
        read(format, bytes).is_some_and(|all| fails(&all))
    })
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
fn a_square_grid_of_numbers_becomes_one_cell() {
    let grid = |reader: &mut Reader| {
        let sizes = reader.numbers(2, 1..=40)?;
        let rows = (0..sizes[0]).map(|_| reader.numbers(sizes[1], 1..=50));
        Some(rows.collect::<Option<Vec<_>>>()?.concat())
    };
    let failing = "8 8\n".to_owned() + &"30 31 32 33 34 35 36 37\n".repeat(8);
    assert_eq!(shrunk(grid, &failing, |cells| cells.contains(&37)), "1 1\n37\n");
}

#[test]
fn keeps_one_test_and_one_column_of_it() {
    let failing = "3\n2\n1 2\n3 4\n4\n5 6 7 8\n9 10 77 12\n3\n1 1 1\n2 2 2\n";
    assert_eq!(shrunk(two_row_tests, failing, |all| all.contains(&77)), "1\n1\n0\n77\n");
}

#[test]
fn shortens_a_long_list_that_has_no_count() {
    let others = "77\n".repeat(300);
    let fails = |all: &[i128]| all.contains(&42);
    assert_eq!(shrunk(until_zero, &format!("{others}42\n{others}0\n"), fails), "42\n0\n");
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
fn lowers_equal_numbers_together() {
    let fails = |all: &[i128]| all.len() == 3 && all[0] == all[2] && all[0] < all[1];
    assert_eq!(shrunk(array, "3\n500 900 500\n", fails), "3\n0 1 0\n");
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
fn lowers_one_column_of_many_rows_at_once() {
    let format: Format = |reader| {
        let sizes = reader.numbers(2, 1..=500)?;
        let rows = (0..sizes[1]).map(|_| reader.numbers(2, 0..=9999));
        Some(rows.collect::<Option<Vec<_>>>()?.concat())
    };
    let rows = |second: fn(usize) -> usize| -> String {
        (0..500).map(|row| format!("1 {}\n", second(row))).collect()
    };
    let failing = format!("1 500\n{}", rows(|row| 1000 + row));
    let fails = |all: &[i128]| all.len() == 1000 && all.iter().step_by(2).all(|&first| first == 1);

    let mut fails = |bytes: &[u8]| read(format, bytes).is_some_and(|all| fails(&all));
    let best = shrunk_within(failing.as_bytes(), 700, &mut fails);
    assert_eq!(best, format!("1 500\n{}", rows(|_| 0)));
}

/// With a validator in Python, there is time for about 100 tries.
#[test]
fn a_list_that_cannot_be_shorter_leaves_time_for_the_next() {
    let format: Format = |reader| Some([array(reader)?, vec![-1], array(reader)?].concat());
    let list = |length: i128| {
        let numbers: Vec<String> = (1..=length).map(|number| number.to_string()).collect();
        format!("{length}\n{}\n", numbers.join(" "))
    };
    let failing = list(300) + &list(500);

    let mut fails = |bytes: &[u8]| read(format, bytes).is_some_and(|all| all.get(300) == Some(&-1));
    let best = shrunk_within(failing.as_bytes(), 100, &mut fails);
    assert_eq!(best.lines().nth(2), Some("1"));
}

/// The best text when the time is over after so many tries.
fn shrunk_within(failing: &[u8], tries: usize, fails: &mut dyn FnMut(&[u8]) -> bool) -> String {
    let mut best = failing.to_vec();
    let mut turns = 0..tries;
    let _ = shrink(failing, &mut |candidate| {
        turns.next().ok_or(Stopped)?;
        let still_fails = fails(candidate);
        if still_fails {
            best = candidate.to_vec();
        }
        Ok(still_fails)
    });
    String::from_utf8_lossy(&best).into_owned()
}
