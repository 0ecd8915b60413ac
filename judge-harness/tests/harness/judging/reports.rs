//! What the user reads.

use crate::support::site::{Ran, Site, HARNESS};
use std::process::Stdio;

#[test]
fn a_wrong_answer_shows_where_and_what() {
    let site = Site::misbehaving("");
    let ran = site.case("a", "echo\n1 2\n3 44\t5\n6\n", "1 2\r\n3 45 5\r\n7\r\n").run("judge");
    let expected = "
WA 틀렸습니다  boj-1 a
  line 2, column 4: expected 45, got 44; more differs
  input     echo
            1 2
            3 44\\t5
            6
            expected │ got
         1  1 2      │ 1 2
       > 2  3 45 5   │ 3 44\\t5
       > 3  7        │ 6
  replay    judge-harness judge 1 --case a

0 passed, 1 failed
";
    assert!(ran.check(1, &[]).out.ends_with(expected), "{}", ran.out);
    for (output, reason) in [
        ("1\n", "line 2, column 1: the output ends; expected 2; nothing else differs"),
        ("1\n2\n3\n", "line 3, column 1: expected the end, got 3"),
        ("1  2", "line 1, column 2: the spacing is wrong"),
    ] {
        site.case("a", format!("echo\n{output}"), "1\n2\n").run("judge").check(1, &[reason]);
    }
}

#[test]
fn an_input_saved_on_windows_is_pointed_out() {
    let site = Site::misbehaving("");
    site.case("a", "abort\r\n", "ok").case("b", "abort", "ok");
    site.run("judge").check(1, &["has CRLF line ends", "failed:  boj-1 a, b\n"]);
}

#[test]
fn a_huge_failure_among_many_cases_fits_the_last_screen() {
    let site = Site::misbehaving("");
    let long = "7".repeat(3_000_000);
    for number in 1..200 {
        site.case(&number.to_string(), "nothing", "ok");
    }
    let out =
        site.case("0", format!("echo\n{long}8{long}"), format!("{long}9{long}")).run("judge").out;
    let screen: Vec<_> = out.lines().rev().take(24).collect();
    assert!(screen.iter().any(|line| line.contains("WA 틀렸습니다  boj-1 0")), "{screen:?}");
    assert!(screen.iter().any(|line| line.contains("column 3000001")), "{screen:?}");
    assert!(out.lines().all(|line| line.chars().count() <= 130));
}

#[test]
fn stderr_is_shown_for_a_failure_or_a_case_judged_alone() {
    let site = Site::misbehaving("");
    site.case("a", format!("log\n{}last words", "noise\n".repeat(9000)), "ok");
    assert!(!site.run("judge").out.contains("last words"));
    site.run("judge --case a").check(0, &["last words"]);
    site.write("testdata/boj-1/a.out", "no")
        .run("judge")
        .check(1, &["noise\n            last words"]);
}

#[test]
fn no_byte_from_a_program_or_a_file_name_acts_on_the_terminal() {
    let site = Site::misbehaving("");
    let hostile = "\x1b]0;x\x07\u{9b}2J\r\"\u{202e}";
    site.case(&format!("1{hostile}\n"), format!("echo\n{hostile}"), "ok");
    site.case("2", format!("panic {hostile}"), "ok")
        .write("testdata/boj-1/3.in", format!("echo\n{hostile}"));
    site.write("boj-2/src/main.rs", format!("fn main() {{ {hostile} }}"));
    site.write(&format!("boj-3{hostile}/src/main.rs"), "")
        .write(&format!("testdata/boj-3{hostile}/a.out"), "");
    for (arguments, lines) in [("judge", None), ("judge --json", Some(4))] {
        let Ran { out, err, .. } = site.run(arguments);
        let is_inert = |character: char| {
            character == '\n' || !character.is_control() && character != '\u{202e}'
        };
        assert!(out.chars().chain(err.chars()).all(is_inert), "{out:?} {err:?}");
        assert!(lines.map_or(true, |count| out.lines().count() == count), "{out}");
    }
}

#[test]
fn the_replay_command_survives_a_shell_and_make() {
    let site = Site::misbehaving("");
    site.case("it's $(x) a;b", "nothing", "no").case("other", "nothing", "ok");
    site.write("Makefile", "judge:\n\t@\"$$HARNESS\" judge $$P $(ARGS)\n");
    for mut command in [site.command("judge"), site.tool("make")] {
        let out = Ran::from(command.env("HARNESS", HARNESS)).out;
        let replay = out.lines().find_map(|line| line.strip_prefix("  replay")).unwrap();
        let script = replay.replace("judge-harness", "\"$HARNESS\"");
        let again = Ran::from(site.tool("sh").args(["-c", &script]).env("HARNESS", HARNESS));
        assert!(again.out.ends_with("0 passed, 1 failed\n"), "{script}: {}", again.err);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let site = Site::misbehaving("");
    let mut command = site.case("a", "sleep 100", "ok").command("judge");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(141), vec![]));
}

#[test]
fn misuse_is_named() {
    let site = Site::new();
    for (arguments, cause) in [
        ("", "name a command"),
        ("jugde", "unknown command `jugde`"),
        ("judge --jsno", "unknown flag `--jsno`"),
        ("judge --seed 1", "unknown flag `--seed`"),
        ("judge --case", "lacks its value"),
        ("judge --json=yes", "takes no value"),
        ("judge --jobs 0", "`--jobs` takes a number"),
        ("judge", "no problems yet"),
        ("stress 1 --seconds -1", "`--seconds` takes a time"),
        ("copy", "name one problem"),
        ("add 1 --answer a", "needs `--input`"),
        ("use 1", "name a problem and a module"),
        ("new 1 --port 1", "needs `--listen`"),
        ("new 1 --compare near", "`--compare` takes"),
        ("judge 1 --watch", "unknown problem"),
    ] {
        site.run(arguments).check(2, &[cause]);
    }
}

#[test]
fn help_lists_every_flag_that_a_command_takes() {
    let site = Site::new();
    let help = site.run("--help");
    assert!(help.out.lines().all(|line| line.len() <= 80));
    site.run("help use").check(0, &["MODULE"]).lacks("--seed");
    for command in ["judge", "run", "stress", "new", "add", "copy"] {
        let refusal = site.run(&format!("{command} --what")).err;
        let flags: Vec<_> = refusal.trim().split_once("takes ").unwrap().1.split(", ").collect();
        help.check(0, &flags);
        site.run(&format!("{command} 1 --help")).check(0, &flags).lacks("MODULE");
    }
}

#[test]
fn a_chosen_case_shows_all_its_stderr_up_to_a_stated_size() {
    let site = Site::misbehaving("");
    let log: String = (1..=300).map(|line| format!("{line} {}\n", "x".repeat(200))).collect();
    let out = site.case("a", format!("log\n{log}"), "no").run("judge --case a").out;
    assert!(log.lines().all(|line| out.contains(&format!(" {line}\n"))), "{out}");

    let ran = site.case("a", "flood-stderr 3", "ok").run("judge --case a");
    ran.check(0, &["that is the last 1.0 MB of stderr; 2.0 MB came before"]);
}

#[test]
fn among_many_problems_one_that_passes_gets_one_line() {
    let site = Site::new();
    for id in 1..=5 {
        site.write(&format!("boj-{id}/src/main.rs"), "fn main() {}");
        for file in ["judge.conf", "a.in", "a.out", "b.in", "b.out"] {
            site.write(&format!("testdata/boj-{id}/{file}"), "");
        }
    }
    site.write("testdata/boj-2/more.zip", "").write("testdata/boj-4/b.out", "1");

    let ran = site.run("judge");
    let lines: Vec<_> = ran.check(1, &["more.zip", "9 passed, 1 failed"]).out.lines().collect();
    let starts = [
        "AC   boj-1      2 cases",
        "AC   boj-2",
        "AC   boj-3",
        "boj-4  2 s",
        "  AC   a",
        "  WA   b",
        "AC   boj-5",
    ];
    assert!(lines.iter().zip(starts).all(|(line, start)| line.starts_with(start)), "{}", ran.out);
}

#[test]
fn where_only_the_ends_of_lines_differ_the_report_says_how_to_save_the_sample_exactly() {
    let site = Site::misbehaving("");
    site.case("sample-1", "echo\n  *  \n *** \n*****\n", "  *\n ***\n*****\n");
    site.run("judge")
        .check(1, &["PE", "only the spaces at the ends of lines", "judge-harness add 1"]);

    site.case("sample-1", "echo\n  *  \n*  *\n", "  *\n* *\n");
    site.run("judge").check(1, &["PE", "the spacing is wrong"]).lacks("ends of lines");
}

/// 12,500 writes at 40 µs are half of a second.
#[test]
fn writes_that_would_take_half_of_the_limit_on_boj_get_one_warning() {
    // macOS has no such file, and neither have some kernels of WSL 2. Writes are then not counted.
    let warnings = usize::from(std::path::Path::new("/proc/self/io").exists());
    let site = Site::misbehaving("time = 1");
    let many = "ok\n".repeat(13_001);
    site.case("few", "lines 12000", "ok\n".repeat(12_001)).case(
        "at-once",
        format!("echo\n{many}"),
        &many,
    );
    site.run("judge").check(0, &[]).lacks("warning");

    site.case("a", "lines 13000", &many).case("b", "lines 13000", &many);
    site.write("boj-1/tests/generate.rs", "fn main() { println!(\"nothing\") }");
    for command in ["judge", "copy 1 --stdout", "stress 1 --no-brute --seconds 0.001"] {
        assert_eq!(
            site.run(command).check(0, &[]).err.matches("`BufWriter`").count(),
            warnings,
            "{command}"
        );
    }
}

/// The lines `prefix1` to `prefixN`.
fn numbered_lines(prefix: &str, count: usize) -> String {
    (1..=count).map(|number| format!("{prefix}{number}\n")).collect()
}

#[test]
fn a_small_case_is_shown_whole_and_a_missing_line_marks_no_other() {
    let site = Site::misbehaving("");
    let answer = numbered_lines("row", 30);
    site.case("a", format!("echo\n{}", answer.replace("row7\n", "")), &answer);

    let ran = site.run("judge");
    ran.check(1, &["            row30\n", "> 7  row7     │ (no line)", "30  row30    │ row30"])
        .lacks("whole output");
    assert_eq!(ran.out.matches("> ").count(), 1, "{}", ran.out);
}

#[test]
fn a_long_input_does_not_point_to_a_short_output() {
    let site = Site::misbehaving("");
    site.case("a", format!("lines 1\n{}", numbered_lines("", 300)), "other\n");
    site.run("judge").check(1, &["            …\n"]).lacks("whole output");
}

#[test]
fn a_tolerance_is_named_where_real_numbers_differ_only_far_behind_the_point() {
    let site = Site::misbehaving("");
    let advice = "write `compare = float 1e-9` in testdata/boj-1/judge.conf";
    for (output, answer) in [("0.6666666666666666", "0.66666666666666666666666667"), ("1", "1.0")] {
        site.case("a", format!("echo\n{output}"), answer).run("judge").check(1, &[advice]);
    }
    for (output, answer) in [("0.67", "0.66"), ("1000000001", "1000000000"), ("nan", "0.5")] {
        site.case("a", format!("echo\n{output}"), answer).run("judge").check(1, &[]).lacks("float");
    }
}

#[test]
fn only_lines_that_are_wrong_in_the_problems_mode_are_marked() {
    let site = Site::misbehaving("compare = float 1e-3");
    site.case("a", "echo\n1.0001\n2.5\n", "1\n2\n");
    site.run("judge").check(1, &["  1  1        │ 1.0001", "> 2  2        │ 2.5"]);
}

#[test]
fn lines_that_are_too_wide_for_two_columns_stand_one_under_the_other() {
    let site = Site::misbehaving("");
    let wide = "*".repeat(60);
    let ran = site.case("a", format!("echo\n{wide}\n#\n"), format!("{wide}\n*\n")).run("judge");
    ran.check(1, &[&format!("  expected\n         1  {wide}\n       > 2  *\n  got\n")]);
}

#[test]
fn a_long_case_is_shown_around_its_difference_and_its_whole_output_is_in_a_file() {
    let site = Site::misbehaving("");
    for count in [300, 30_000] {
        let answer = numbered_lines("row", count);
        let output = answer.replace("row200\n", "wrong\n");
        site.case("a", format!("echo\n{output}"), answer);

        let ran = site.run("judge");
        ran.check(1, &["198  row198", "> 200  row200   │ wrong", "target/judge/boj-1/a.output"])
            .lacks("row250");
        assert_eq!(site.read("target/judge/boj-1/a.output"), output);
        site.run("judge --case a").check(1, &["250  row250"]);
    }
}
