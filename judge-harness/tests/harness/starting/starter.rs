//! The reader in the `main.rs` that `new` writes, and the dice of a generator.

use crate::support::site::{source, wait_until, Background, Ran, Site};
use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};

/// Gives the template's tests its private items.
mod reader {
    #![allow(dead_code)] // Its `main`.
    include!("../../../templates/main.rs");

    /// Gives its text in pieces of one length, as a pipe might.
    struct Pieces {
        text: &'static [u8],
        length: usize,
        /// How many more reads may find the text used up. A real source would wait at any other.
        ends_left: usize,
    }

    impl Read for Pieces {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            if self.text.is_empty() {
                assert!(self.ends_left > 0, "the reader waits for input that it does not need");
                self.ends_left -= 1;
            }
            self.text.read(&mut buffer[..self.length])
        }
    }

    /// Runs `check` at every length of piece. The end is told once, as on a terminal.
    fn at_every_split(text: &'static str, check: fn(&mut Reader<Pieces>)) {
        for length in 1..=text.len() {
            check(&mut Reader::new(Pieces { text: text.as_bytes(), length, ends_left: 1 }));
        }
    }

    /// The same, but the input stays open after `text`.
    fn while_still_open(text: &'static str, check: fn(&mut Reader<Pieces>)) {
        for length in 1..=text.len() {
            check(&mut Reader::new(Pieces { text: text.as_bytes(), length, ends_left: 0 }));
        }
    }

    #[test]
    fn integers_reach_the_limits_of_their_types() {
        let text = "-9223372036854775808 9223372036854775807\r\n\
                    18446744073709551615\t-128 +255 -0 007";

        at_every_split(text, |input| {
            assert_eq!(input.int::<i64>(), i64::MIN);
            assert_eq!(input.int::<i64>(), i64::MAX);
            assert_eq!(input.int::<u64>(), u64::MAX);
            assert_eq!(input.int::<i8>(), i8::MIN);
            assert_eq!(input.int::<u8>(), u8::MAX);
            assert_eq!(input.int::<i16>(), 0);
            assert_eq!(input.int::<usize>(), 7);
            assert!(!input.has_more());
        });
    }

    #[test]
    fn integers_of_every_length_are_read_as_std_reads_them() {
        let digits = "9876543210987654321";
        let mut text = String::new();
        for length in 1..=18 {
            text += &format!("{0} -{0} ", &digits[..length]);
        }

        // Enough to fill the buffer several times.
        let text = text.repeat(500);
        let mut input = Reader::new(text.as_bytes());
        for word in text.split_whitespace() {
            assert_eq!(input.int::<i64>(), word.parse().unwrap());
        }
    }

    #[test]
    fn a_bad_integer_is_refused_when_it_is_already_in_the_buffer() {
        for word in ["-1", "-", "--1", "1-", "1.5", "12x", "256", "18446744073709551617"] {
            let text = format!("0 {word} 0");
            let mut input = Reader::new(text.as_bytes());
            assert_eq!(input.int::<u8>(), 0);

            let outcome = std::panic::catch_unwind(move || input.int::<u8>());
            let message = outcome.expect_err(word).downcast::<String>().unwrap();
            assert_eq!(*message, format!("bad input: {word:?} is no u8"));
        }
    }

    #[test]
    fn words_floats_and_lines_mix() {
        at_every_split("2 \r\n  a b \r\n\r\n-1.5e3 한글 rest\r\nlast", |input| {
            assert_eq!(input.int::<u8>(), 2);
            assert_eq!(input.line().unwrap(), "  a b ");
            assert_eq!(input.line().unwrap(), "");
            assert_eq!(input.float(), -1500.0);
            assert_eq!(input.word(), "한글");
            assert_eq!(input.line().unwrap(), " rest");
            assert_eq!(input.line().unwrap(), "last");
            assert_eq!(input.line(), None);
            assert!(!input.has_more());
        });
    }

    #[test]
    fn a_grid_is_read_as_bytes_which_need_not_be_utf8() {
        at_every_split("#.\r\n.#\r\nnext line", |input| {
            assert_eq!([input.bytes(), input.bytes()], [b"#.", b".#"]);
            assert_eq!(input.line().unwrap(), "next line");
        });
        assert_eq!(Reader::new(&b" \xff\xfe "[..]).bytes(), [0xff, 0xfe]);
    }

    #[test]
    fn no_call_waits_for_more_than_it_needs() {
        while_still_open("7\n", |input| assert_eq!(input.int::<u8>(), 7));
        while_still_open("-7\r", |input| assert_eq!(input.int::<i8>(), -7));
        while_still_open(".5 ", |input| assert_eq!(input.float(), 0.5));
        while_still_open("<\n", |input| assert_eq!(input.parse::<char>(), '<'));
        while_still_open("a\n", |input| assert_eq!(input.word(), "a"));
        while_still_open("#\n", |input| assert_eq!(input.bytes(), b"#"));
        while_still_open("\n", |input| assert_eq!(input.line().unwrap(), ""));
        while_still_open("a", |input| assert!(input.has_more()));
        while_still_open("1\n2\nyes\n", |input| {
            assert_eq!(input.int::<u8>(), 1);
            assert_eq!(input.int::<u8>(), 2);
            assert_eq!(input.line().unwrap(), "yes");
        });
    }
}

/// The template with `statements` in place of the line that reads `count`.
fn template_with(statements: &str) -> String {
    let line = "let count: usize = input.int();";
    let template = source("judge-harness/templates/main.rs");
    assert!(template.contains(line));
    template.replace(line, statements)
}

/// Compiles `program`, and gives the command that runs it.
fn compiled(site: &Site, program: &str) -> Command {
    site.write("Main.rs", program);
    Ran::from(site.tool("rustc").args(["--edition", "2021", "Main.rs"])).check(0, &[]);
    site.tool(site.root.join("Main"))
}

#[test]
fn a_solution_can_ask_before_any_input_has_come() {
    let site = Site::new();
    let asks = r#"writeln!(output, "?")?; output.flush()?; let count: usize = input.int();"#;
    let mut command = compiled(&site, &template_with(asks));
    let output = File::create(site.root.join("output")).unwrap();
    let mut solution = Background(command.stdin(Stdio::piped()).stdout(output).spawn().unwrap());

    wait_until(|| site.read("output") == "?\n");

    // The pipe stays open, as an interactive judge's would.
    solution.0.stdin.as_mut().unwrap().write_all(b"7\n").unwrap();
    wait_until(|| site.read("output") == "?\n7\n");
    assert!(solution.0.wait().unwrap().success());
}

#[test]
fn output_written_before_bad_input_or_a_panic_is_kept() {
    let site = Site::new();
    let writes_first = r#"write!(output, "so far")?; let count = 1 / input.int::<usize>();"#;
    let mut command = compiled(&site, &template_with(writes_first));
    let mut run_on = |input: &str| {
        site.write("input", input);
        Ran::from(command.stdin(File::open(site.root.join("input")).unwrap()))
    };

    let refused = run_on("x\n");
    refused.check(101, &["bad input: \"x\" is no usize"]);
    assert_eq!(refused.out, "so far");

    let panicked = run_on("0\n");
    panicked.check(101, &["attempt to divide by zero"]);
    assert_eq!(panicked.out, "so far");
}

#[test]
fn the_calls_that_a_solution_leaves_unused_give_no_warning() {
    let site = Site::new();
    let flags = ["--edition", "2021", "-Dwarnings", "--emit=metadata", "Main.rs"];

    for call in ["float()", "word()", "parse::<char>()", "line().unwrap()", "has_more()"] {
        site.write("Main.rs", template_with(&format!("let count = input.{call};")));
        Ran::from(site.tool("rustc").args(flags)).check(0, &[]);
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

    assert_eq!(site.run("judge --json").out.matches("bad input: ").count(), bad.len());
    site.run("judge --case 0").check(1, &["bad input: it ends too soon"]);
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

/// `new` takes the edition from the user's package, and one that names none has the oldest.
#[test]
fn every_starter_compiles_in_the_oldest_edition() {
    let site = Site::new();
    for name in ["main", "interactive-main", "generate", "brute", "validate", "check", "interact"] {
        site.write("Main.rs", source(&format!("judge-harness/templates/{name}.rs")));
        let flags = ["--edition", "2015", "-Dwarnings", "--emit=metadata", "Main.rs"];
        Ran::from(site.tool("rustc").args(flags)).check(0, &[]);
    }
}
