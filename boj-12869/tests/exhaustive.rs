//! The submission on every valid input, and on input as people save and mistype it.

#[allow(dead_code)] // Its `main`.
#[path = "brute.rs"]
mod brute;
#[allow(dead_code)] // Its `main`.
#[path = "../src/main.rs"]
mod submission;
#[allow(dead_code)] // Its `main`.
#[path = "wrong/wa-visited-once.rs"]
mod visited_once;

use std::collections::HashMap;
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn every_valid_input_matches_the_counting_argument() {
    let mut expected = HashMap::new();
    let mut inputs = 0;
    for count in 1..=3 {
        for code in 0..60i32.pow(count) {
            let mut units: Vec<_> =
                (0..count).map(|unit| code / 60i32.pow(unit) % 60 + 1).collect();
            let text =
                units.iter().fold(format!("{count}\n"), |text, unit| format!("{text}{unit} "));
            units.sort_unstable();
            let attacks =
                expected.entry(units).or_insert_with_key(|key| brute::fewest_attacks(key));
            assert_eq!(i32::from(submission::answer(text.as_bytes()).unwrap()), *attacks, "{text}");
            inputs += 1;
        }
    }
    assert_eq!((inputs, expected.len()), (219_660, 39_710));
    assert_eq!(expected.values().max(), Some(&14));
}

#[test]
fn the_visited_once_search_is_as_rarely_wrong_as_the_published_one() {
    let pairs = (1..=60).flat_map(|high| (0..=high).map(move |middle| (high, middle)));
    let states = pairs.flat_map(|(high, middle)| (0..=middle).map(move |low| [high, middle, low]));
    let wrong =
        states.filter(|&units| visited_once::attacks(units) != brute::fewest_attacks(&units));
    assert_eq!(wrong.count(), 40);
}

#[test]
fn the_counting_argument_gives_the_published_answers() {
    let published: [(&[i32], i32); 6] = [
        (&[12, 10, 4], 2),
        (&[54, 18, 6], 6),
        (&[60], 7),
        (&[1, 1, 1], 1),
        (&[60, 40], 9),
        (&[60, 55, 13], 10),
    ];
    for (units, attacks) in published {
        assert_eq!(brute::fewest_attacks(units), attacks, "{units:?}");
    }
}

#[test]
fn spacing_and_a_byte_order_mark_change_nothing() {
    for text in ["3\r\n12 10 4\r\n", "\u{feff}3\n12 10 4", "\n\t3 12\n\n10\t 4 \n\n"] {
        assert_eq!(submission::answer(text.as_bytes()).unwrap(), 2, "{text:?}");
    }
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    for (text, cause) in [
        ("", "the input ends before the number of units"),
        ("3\n12 10", "the input ends before a unit's hit points"),
        ("4\n1 1 1 1", "the number of units must be from 1 to 3, not 4"),
        ("1\n0", "a unit's hit points must be from 1 to 60, not 0"),
        ("1\n61", "a unit's hit points must be from 1 to 60, not 61"),
        ("1\n257", "a unit's hit points must be from 1 to 60, not 257"),
        ("1\n-5", "stray character '-' in a unit's hit points"),
        ("1\n5\x1b", "stray character '\\x1b' in a unit's hit points"),
        ("1\n5 6", "extra value '6' after the last unit"),
    ] {
        let mut program = Command::new(env!("CARGO_BIN_EXE_boj-12869"));
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = program.spawn().unwrap();
        child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        let result = child.wait_with_output().unwrap();
        assert_eq!(String::from_utf8_lossy(&result.stderr), format!("bad input: {cause}\n"));
        assert_eq!((result.status.code(), result.stdout.len()), (Some(1), 0), "{text:?}");
    }
}
