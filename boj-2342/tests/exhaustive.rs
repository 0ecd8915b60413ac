//! The submission against the full table, and on input as people save and mistype it.

#[allow(dead_code)] // Its `main`.
#[path = "brute.rs"]
mod brute;
#[allow(dead_code)] // Its `main`.
#[path = "../src/main.rs"]
mod submission;

use std::io::{self, BufReader, Read, Write};
use std::process::{Command, Stdio};

/// A seeded source of numbers below a bound.
fn random(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    }
}

fn text_of(pads: &[usize], mut gap: impl FnMut() -> &'static str) -> String {
    pads.iter().flat_map(|&pad| [&"01234"[pad..=pad], gap()]).chain(["0"]).collect()
}

fn check(pads: &[usize]) {
    let text = text_of(pads, || " ");
    assert_eq!(submission::answer(text.as_bytes()).unwrap(), brute::table(pads)[0][0][0], "{text}");
}

fn check_all_from(pads: &[usize]) {
    check(pads);
    if pads.len() < 9 {
        (1..=4).for_each(|pad| check_all_from(&[pads, &[pad]].concat()));
    }
}

#[test]
fn every_sequence_of_up_to_nine_pads_matches_the_table() {
    check(&[]);
    std::thread::scope(|scope| {
        for first in 1..=4 {
            scope.spawn(move || check_all_from(&[first]));
        }
    });
}

#[test]
fn long_sequences_match_the_table() {
    let mut below = random(2342);
    for length in [10, 31, 1_000, 99_999, 100_000, 250_001] {
        // Repeats reach the rows that uniform pads seldom do.
        for repeat_percent in [0, 50, 95] {
            let mut pads = vec![1 + below(4)];
            for step in 1..length {
                let earlier = pads[step - 1 - below(step.min(3))];
                pads.push(if below(100) < repeat_percent { earlier } else { 1 + below(4) });
            }
            check(&pads);
        }
    }
}

#[test]
fn the_table_gives_the_worked_example_and_the_known_values() {
    let table = brute::table(&[1, 2, 2, 4]);
    let worked =
        [(0, 0, 0, 8), (1, 0, 1, 6), (2, 0, 2, 3), (2, 1, 2, 4), (3, 0, 2, 2), (3, 1, 2, 3)];
    for (step, one, other, cost) in worked {
        assert_eq!([table[step][one][other], table[step][other][one]], [cost; 2]);
    }
    for (pads, cost) in [
        (vec![1, 2, 3, 4, 1, 2, 3, 3, 4, 2], 22),
        ([1].repeat(100_000), 100_001),
        ([1, 3].repeat(50_000), 100_002),
        ([1, 2, 3, 4].repeat(25_000), 233_334),
    ] {
        assert_eq!(brute::table(&pads)[0][0][0], cost);
    }
}

#[test]
fn spacing_and_a_byte_order_mark_change_nothing_at_any_buffer_size() {
    let mut below = random(1);
    for round in 0..2_000 {
        let pads: Vec<_> = (0..below(60)).map(|_| 1 + below(4)).collect();
        let gap = || ["\t", "\n", "\r\n", "  ", " \r\n\n"].get(below(20)).copied().unwrap_or(" ");
        let text = ["", "\u{feff}", "\n "][round % 3].to_owned() + &text_of(&pads, gap);
        let input = BufReader::with_capacity(1 + round % 41, text.as_bytes());
        assert_eq!(submission::answer(input).unwrap(), brute::table(&pads)[0][0][0], "{text:?}");
    }
}

#[test]
fn reading_stops_at_the_closing_zero() {
    let endless = b"1 2 2 4 0\n".chain(io::repeat(b'x'));
    assert_eq!(submission::answer(BufReader::new(endless)).unwrap(), 8);
}

#[test]
fn no_stray_byte_slips_through_the_four_pad_reader() {
    for (place, byte) in (0..16).flat_map(|place| (0..=255u8).map(move |byte| (place, byte))) {
        let mut text = *b"1 2 3 4 4 3 2 1 0";
        text[place] = byte;
        let valid = byte.is_ascii_whitespace() || (place % 2 == 0 && (b'0'..=b'4').contains(&byte));
        assert_eq!(submission::answer(&text[..]).is_ok(), valid, "{}", text.escape_ascii());
    }
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    for (text, cause) in [
        ("", "the input ends before the closing 0"),
        ("1 2 3 4 ", "the input ends before the closing 0"),
        ("1 5 0", "a pad must be one digit from 1 to 4"),
        ("1 12 0", "a pad must be one digit from 1 to 4"),
        ("18446744073709551617 0", "a pad must be one digit from 1 to 4"),
        ("1, 2, 0", "stray character ','"),
        ("\u{ff11} 0", "stray character '\\xef'"),
    ] {
        let mut program = Command::new(env!("CARGO_BIN_EXE_boj-2342"));
        let piped = Stdio::piped;
        let mut child = program.stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
        write!(child.stdin.take().unwrap(), "{text}").unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stdout.len()), (Some(1), 0), "{text:?}");
        assert_eq!(String::from_utf8_lossy(&ended.stderr), format!("bad input: {cause}\n"));
    }
}
