//! The submission and the README's plain method against the full table, and the submission on
//! input as people save and mistype it.

#[allow(dead_code)] // Its `main`.
#[path = "brute.rs"]
mod brute;
#[allow(dead_code)] // Its `main`.
#[path = "../src/main.rs"]
mod submission;

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};

/// Seeded, so that a failure repeats.
struct Random {
    state: u64,
}

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.state >> 33) as usize % bound
    }

    fn pad(&mut self) -> usize {
        1 + self.below(4)
    }

    /// Repeating one of the last three pads reaches the rows that uniform pads seldom do.
    fn pads(&mut self, length: usize, repeat_percent: usize) -> Vec<usize> {
        let mut pads = Vec::with_capacity(length);

        for step in 0..length {
            let percentile = self.below(100);
            let pad = if step > 0 && percentile < repeat_percent {
                let steps_back = 1 + self.below(step.min(3));
                pads[step - steps_back]
            } else {
                self.pad()
            };
            pads.push(pad);
        }

        pads
    }

    /// Mostly one space, so that the fast path is entered and left again.
    fn gap(&mut self) -> &'static str {
        let unusual = ["\t", "\n", "\r\n", "  ", " \r\n\n"];
        let choice = self.below(20);
        unusual.get(choice).copied().unwrap_or(" ")
    }
}

/// All 4^length of them, by counting in base 4.
fn sequences_of(length: u32) -> impl Iterator<Item = Vec<usize>> {
    let count = 4usize.pow(length);
    (0..count).map(move |number| (0..length).map(|place| 1 + (number >> (2 * place)) % 4).collect())
}

fn text_of(pads: &[usize], mut gap: impl FnMut() -> &'static str) -> String {
    let mut text = String::new();
    for &pad in pads {
        text.push(char::from(b'0' + pad as u8));
        text.push_str(gap());
    }
    text + "0"
}

fn by_table(pads: &[usize]) -> u64 {
    brute::table(pads)[0][0][0]
}

fn assert_matches_table(pads: &[usize]) {
    let text = text_of(pads, || " ");
    assert_eq!(submission::answer(text.as_bytes()).unwrap(), by_table(pads), "{text}");
}

#[test]
fn every_sequence_of_up_to_nine_pads_matches_the_table() {
    const THREADS: usize = 4;

    std::thread::scope(|scope| {
        for thread in 0..THREADS {
            scope.spawn(move || {
                for pads in (0..=9).flat_map(sequences_of).skip(thread).step_by(THREADS) {
                    assert_matches_table(&pads);
                }
            });
        }
    });
}

#[test]
fn long_sequences_match_the_table() {
    let mut random = Random { state: 2342 };

    for length in [10, 31, 1_000, 99_999, 100_000, 250_001] {
        for repeat_percent in [0, 50, 95] {
            assert_matches_table(&random.pads(length, repeat_percent));
        }
    }
}

/// What the README's code block answers for each of `sequences`.
fn by_readme(sequences: &[Vec<usize>]) -> Vec<u64> {
    const MAIN: &str = r#"
        fn main() {
            for line in std::io::stdin().lines() {
                let line = line.unwrap();
                let numbers = line.split(' ').map(|word| word.parse().unwrap());
                let pads: Vec<usize> = numbers.take_while(|&pad| pad != 0).collect();
                println!("{}", least_cost(&pads));
            }
        }"#;

    let from_block = include_str!("../README.md").split("```rust").nth(1).unwrap();
    let block = from_block.split("```").next().unwrap();
    let lines: Vec<String> = sequences.iter().map(|pads| text_of(pads, || " ")).collect();

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("readme-{}", process::id()));
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("plain.rs"), format!("{block}{MAIN}")).unwrap();
    fs::write(folder.join("input"), lines.join("\n")).unwrap();

    let flags = ["--edition", "2021", "-Dwarnings", "plain.rs"];
    let compiled = Command::new("rustc").args(flags).current_dir(&folder).output().unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));

    let input = File::open(folder.join("input")).unwrap();
    let ran = Command::new(folder.join("plain")).stdin(input).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
    fs::remove_dir_all(&folder).unwrap();

    let answers = String::from_utf8(ran.stdout).unwrap();
    answers.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_plain_method_in_the_readme_matches_the_table() {
    let mut random = Random { state: 3 };
    let mut sequences: Vec<_> = (0..=6).flat_map(sequences_of).collect();
    sequences.push(random.pads(100_000, 50));

    let answers = by_readme(&sequences);

    assert_eq!(answers.len(), sequences.len());
    for (index, pads) in sequences.iter().enumerate() {
        assert_eq!(answers[index], by_table(pads), "{pads:?}");
    }
}

#[test]
fn the_table_gives_the_costs_worked_by_hand_for_the_sample() {
    struct Entry {
        step: usize,
        one_foot: usize,
        other_foot: usize,
        cost: u64,
    }

    let table = brute::table(&[1, 2, 2, 4]);

    for Entry { step, one_foot, other_foot, cost } in [
        Entry { step: 0, one_foot: 0, other_foot: 0, cost: 8 },
        Entry { step: 1, one_foot: 0, other_foot: 1, cost: 6 },
        Entry { step: 2, one_foot: 0, other_foot: 2, cost: 3 },
        Entry { step: 2, one_foot: 1, other_foot: 2, cost: 4 },
        Entry { step: 3, one_foot: 0, other_foot: 2, cost: 2 },
        Entry { step: 3, one_foot: 1, other_foot: 2, cost: 3 },
    ] {
        assert_eq!(table[step][one_foot][other_foot], cost);
        assert_eq!(table[step][other_foot][one_foot], cost);
    }
}

#[test]
fn the_table_gives_the_known_values() {
    assert_eq!(by_table(&[1, 2, 3, 2]), 8);
    assert_eq!(by_table(&[1, 2, 3, 4, 1, 2, 3, 3, 4, 2]), 22);
    assert_eq!(by_table(&[1].repeat(100_000)), 100_001);
    assert_eq!(by_table(&[1, 3].repeat(50_000)), 100_002);
    assert_eq!(by_table(&[1, 2, 3, 4].repeat(25_000)), 233_334);
}

#[test]
fn spacing_and_a_byte_order_mark_change_nothing_at_any_buffer_size() {
    let mut random = Random { state: 1 };

    for round in 0..2_000 {
        let length = random.below(60);
        let pads = random.pads(length, 0);
        let start = ["", "\u{feff}", "\n "][round % 3];
        let text = start.to_owned() + &text_of(&pads, || random.gap());

        let input = BufReader::with_capacity(1 + round % 41, text.as_bytes());
        assert_eq!(submission::answer(input).unwrap(), by_table(&pads), "{text:?}");
    }
}

#[test]
fn reading_stops_at_the_closing_zero() {
    let endless = b"1 2 2 4 0\n".chain(io::repeat(b'x'));
    assert_eq!(submission::answer(BufReader::new(endless)).unwrap(), 8);
}

#[test]
fn no_stray_byte_slips_through_the_four_pad_reader() {
    for place in 0..16 {
        for byte in 0..=u8::MAX {
            let mut text = *b"1 2 3 4 4 3 2 1 0";
            text[place] = byte;

            let digit_for_digit = place % 2 == 0 && (b'0'..=b'4').contains(&byte);
            let valid = digit_for_digit || byte.is_ascii_whitespace();
            assert_eq!(submission::answer(&text[..]).is_ok(), valid, "{}", text.escape_ascii());
        }
    }
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_boj-2342"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let ended = child.wait_with_output().unwrap();

    assert_eq!(ended.status.code(), Some(1));
    assert_eq!(ended.stdout, b"");
    assert_eq!(String::from_utf8_lossy(&ended.stderr), format!("bad input: {cause}\n"));
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    assert_refused("", "the input ends before the closing 0");
    assert_refused("1 2 3 4 ", "the input ends before the closing 0");
    assert_refused("1 5 0", "a pad must be one digit from 1 to 4");
    assert_refused("1 12 0", "a pad must be one digit from 1 to 4");
    assert_refused("18446744073709551617 0", "a pad must be one digit from 1 to 4");
    assert_refused("1, 2, 0", "stray character ','");
    assert_refused("\u{ff11} 0", "stray character '\\xef'");
}
