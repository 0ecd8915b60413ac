//! The reader in the `main.rs` that `new` writes, and the dice of a generator.

use crate::site::{source, Ran, Site};

/// Gives the template's tests its private items.
mod reader {
    #![allow(dead_code)] // Its `main`.
    include!("../../templates/main.rs");

    /// Runs `check` at every buffer size that splits the text somewhere.
    fn at_every_split(text: &str, check: fn(&mut Reader<io::BufReader<&[u8]>>)) {
        for capacity in 3..=text.len() + 3 {
            check(&mut Reader::new(io::BufReader::with_capacity(capacity, text.as_bytes())));
        }
    }

    #[test]
    fn integers_reach_the_limits_of_their_types() {
        let text = "\u{feff}-9223372036854775808 9223372036854775807\r\n18446744073709551615\t-128 +255 -0 007";
        at_every_split(text, |input| {
            assert_eq!([input.int::<i64>(), input.int()], [i64::MIN, i64::MAX]);
            assert_eq!((input.int(), input.int(), input.int()), (u64::MAX, i8::MIN, u8::MAX));
            assert_eq!((input.int(), input.int(), input.has_more()), (0i16, 7usize, false));
        });
    }

    #[test]
    fn integers_of_every_length_are_read_as_std_reads_them() {
        let digits = "9876543210987654321";
        let words: Vec<_> = (1..19)
            .flat_map(|end| ["", "-"].map(|sign| format!("{sign}{}", &digits[..end])))
            .collect();
        let text = words.join(" ");
        let mut input = Reader::new(text.as_bytes());
        words.iter().for_each(|word| assert_eq!(input.int::<i64>(), word.parse().unwrap()));
    }

    #[test]
    fn words_floats_and_lines_mix() {
        at_every_split("2 \r\n  a b \r\n\r\n-1.5e3 한글 rest\r\nlast", |input| {
            assert_eq!(input.int::<u8>(), 2);
            assert_eq!([input.line().unwrap(), input.line().unwrap()], ["  a b ", ""]);
            assert_eq!((input.float(), input.word()), (-1500.0, "한글".to_owned()));
            assert_eq!([input.line().unwrap(), input.line().unwrap()], [" rest", "last"]);
            assert_eq!((input.line(), input.has_more()), (None, false));
        });
    }
}

#[test]
fn the_reader_never_returns_a_wrong_number() {
    let site = Site::with(&source("judge-harness/templates/main.rs"), "");
    let bad = [
        "",
        " \r\n",
        "-1",
        "-",
        "1.5",
        "12x45678 9",
        "18446744073709551616",
        "99999999999999999999",
    ];
    for (number, input) in bad.iter().enumerate() {
        site.case(&number.to_string(), input, "");
    }
    assert_eq!(site.run("judge --json").column("reason"), vec!["exited with status 1"; bad.len()]);
    site.run("judge --case 0").check(1, &["bad input: it ends too soon"]);
}

#[test]
fn dice_cover_a_range_from_zero_outward() {
    let main = "fn main() {
        let mut dice = Dice::new();
        for range in [3..=7, 0..=4, -7..=-3, -1..=3, -3..=1] {
            print!(\"{:?}\", [(); 6].map(|()| dice.roll(range.clone())));
        }
    }";
    let site = Site::with(&(source("judge-harness/templates/dice.rs") + main), "");
    let rolls = "[3, 4, 5, 6, 7, 3][0, 1, 2, 3, 4, 0][-3, -4, -5, -6, -7, -3][0, 1, -1, 2, 3, 0][0, 1, -1, -2, -3, 0]";
    site.case("all", "0\n1\n2\n3\n4\n5\n".repeat(5), rolls).case("too-few", "0\n", "");
    site.run("judge").check(1, &["AC   all", "exited with status 75"]);
}

#[test]
fn what_users_paste_compiles_without_warnings_in_each_edition() {
    let site = Site::new();
    // Edition 2024 came with Rust 1.85.
    let version = Ran::from(site.tool("rustc").arg("-V")).out;
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    let editions = &["2018", "2021", "2024"][..if minor < 85 { 2 } else { 3 }];
    for path in ["judge-harness/templates/main.rs", "boj-2342/src/main.rs", "boj-12869/src/main.rs"]
    {
        site.write("Main.rs", source(path));
        for edition in editions {
            let flags = ["--edition", edition, "-Dwarnings", "--emit=metadata", "Main.rs"];
            Ran::from(site.tool("rustc").args(flags)).check(0, &[]);
        }
    }
}
