//! Interactive problems. A case is the interactor's style, and then the solution's steps.

use crate::support::site::{program, Ran, Site};
use std::io::{BufRead, BufReader, Write};
use std::{process::Stdio, thread, time::Duration};

fn with_cases(config: &str, cases: &[&str]) -> Site {
    let site = Site::with(&program("judged/talk"), config);
    site.write("boj-1/tests/interact.rs", program("judged/interact"));
    for (number, case) in cases.iter().enumerate() {
        site.write(&format!("testdata/boj-1/{number}.in"), case);
    }
    site
}

fn all_get(verdict: &str, config: &str, cases: &[&str]) -> Ran {
    let ran = with_cases(config, cases).run("judge --json --jobs 4");
    assert_eq!(ran.column("verdict"), vec![verdict; cases.len()], "{}{}", ran.out, ran.err);
    ran
}

#[test]
fn a_right_solution_is_accepted_whatever_the_interactor_uses() {
    let cases = [
        "plain ping read right",
        "\u{feff}plain nap right read-all",
        "plain right flood",
        "slow right read-all",
        "large right",
        "talkative right",
    ];
    all_get("AC", "time = 0.25\nmemory = 32", &cases).check(0, &[]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_solution_that_opens_its_stdin_by_path_is_seen_to_wait() {
    all_get("AC", "time = 0.25", &["slow right read-by-path"]);
    all_get("TLE", "time = 30\nhelper-time = 30", &["plain unflushed read-by-path"]).lacks("slept");
}

#[test]
fn a_refused_solution_is_wrong_whatever_it_does_next() {
    let cases = [
        "plain wrong read",
        "plain wrong spin",
        "plain wrong panic",
        "rude wrong read panic",
        "plain nothing",
    ];
    all_get("WA", "", &cases).check(1, &[r#""reason":"the last line was Some(\"wrong\")""#]);
    all_get("WA", "", &["plain wrong panic"; 40]);
    if cfg!(target_os = "linux") {
        all_get("WA", "", &["slow wrong panic"]);
    }
}

#[test]
fn a_solution_that_fails_first_or_after_a_right_answer_gets_its_own_verdict() {
    let crashes = ["plain panic", "plain ping panic", "talkative panic", "plain right nap panic"];
    all_get("RE", "", &crashes).check(1, &["the solution is broken"]);
    all_get("TLE", "time = 0.1", &["plain spin", "plain sleep", "plain right spin"]);
    all_get("MLE", "memory = 32", &["plain grow right"]);
}

#[test]
fn two_that_wait_for_each_other_are_told_so() {
    let cases = ["plain unflushed read", "plain unflushed read-in-thread"];
    // Where a wait can be seen, the limit is never reached.
    let config =
        if cfg!(target_os = "linux") { "time = 30\nhelper-time = 30" } else { "time = 0.2" };
    let ran = all_get("TLE", config, &cases);
    assert_eq!(ran.out.matches("a flush is probably missing").count(), 2);
    if cfg!(target_os = "linux") {
        ran.lacks("slept");
        all_get("TLE", config, &["plain flood"]).check(1, &["neither reads"]);
    }
}

#[test]
fn the_interactors_own_fault_is_no_verdict() {
    for (case, cause) in [
        ("broken right", "the interactor is broken"),
        ("broken panic", "before that, the solution panicked"),
        ("points right", "it gave points"),
        ("partial right", "it gave points"),
        ("slow right read", "slept or waited for over 0.1 s"),
    ] {
        let ran = with_cases("helper-time = 0.1\nconvention = testlib", &[case]).run("judge");
        ran.check(2, &["the interactor boj-1/tests/interact.rs", cause, "0 passed, 0 failed"]);
    }
}

#[test]
fn a_kattis_interactor_is_recognised() {
    let site = with_cases("", &["kattis right", "kattis wrong read", "kattis panic"]);
    assert_eq!(site.run("judge --json").column("verdict"), ["AC", "WA", "RE"]);
    site.run("judge").check(1, &["interactive (convention: kattis)", "was Some(\"wrong\")"]);
}

#[test]
fn a_failure_shows_the_end_of_the_dialogue() {
    let site = with_cases("", &["rude chat wrong read", "plain right"]);
    let end = "interactor: pong\n            solution:   wrong\n            interactor: -1\n";
    // Of the deed, 2,000 questions and replies, the answer and the last word, 12 are shown.
    site.run("judge").check(1, &["dialogue  … (3,991 earlier lines)", end]);
    site.run("judge --case 1").check(0, &["dialogue  interactor: right\n"]);
}

const SAME_TEXT: &str = "fn main() {
    let texts: Vec<_> = std::env::args().skip(2).map(|path| std::fs::read(path).unwrap()).collect();
    std::process::exit(i32::from(texts[0] != texts[1]))
}";

#[test]
fn what_the_interactor_wrote_must_be_checked() {
    let site = with_cases("", &["reporting right", "reporting right", "reporting right"]);
    site.write("testdata/boj-1/0.out", "3 4\n").write("testdata/boj-1/1.out", "5\n");
    site.run("judge --case 0").check(0, &[]);
    for case in ["1", "2"] {
        site.run(&format!("judge --case {case}")).check(2, &["no special judge checks"]);
    }

    site.write("boj-1/tests/check.rs", SAME_TEXT);
    assert_eq!(site.run("judge --json").column("verdict"), ["AC", "WA", "RAN"]);
    site.run("judge --case 2").check(2, &["nothing was compared"]);
}

#[test]
fn with_no_answer_a_special_judge_counts_if_it_needs_none() {
    let site = with_cases("convention = testlib", &["reporting right", "plain right"]);
    let check = r#"fn main() {
        let output = std::fs::read(std::env::args().nth(2).unwrap()).unwrap();
        std::process::exit(i32::from(output != b"3 4\n"))
    }"#;
    site.write("boj-1/tests/check.rs", check);
    assert_eq!(site.run("judge --json").column("verdict"), ["AC", "WA"]);
}

#[test]
fn a_problem_that_runs_the_solution_twice_is_refused() {
    let site = with_cases("", &["first-step right"]);
    site.write("boj-1/tests/check.rs", SAME_TEXT).write("testdata/boj-1/0.out", "3 4\n");
    site.run("judge").check(2, &["runs the solution twice", "0 passed, 0 failed"]);
}

#[test]
fn nothing_passes_without_an_interactor_or_without_a_case() {
    let site = Site::misbehaving("interactive = yes");
    site.case("a", "nothing", "ok");
    for command in ["judge", "copy 1 --stdout"] {
        site.run(command).check(2, &["cannot be judged without an interactor"]).lacks("fn main");
    }
    with_cases("", &[]).run("judge").check(2, &["no .in file for the interactor"]);
}

#[test]
fn stress_needs_no_brute_force_and_shrinks_a_case_of_the_starters() {
    let site = Site::new();
    site.run("new 1 --interactive --stress").check(0, &[]);
    site.run("stress 1 --seconds 0.1")
        .check(0, &["judged by the interactor", "`--debug` does that"]);

    let skipping = site.read("boj-1/src/main.rs").replace("middle + 1", "middle + 2");
    site.write("boj-1/src/main.rs", skipping);
    site.run("stress 1 --seconds 60").check(1, &["the number is 2, not 3", "solution:   ! 3"]);
    assert_eq!(site.read("testdata/boj-1/found-1.in"), "2 2\n");
    site.run("judge --case found-1").check(1, &["WA"]);
}

#[test]
fn with_run_the_user_is_the_interactor_and_may_take_time() {
    let site = with_cases("time = 0.1", &[]);
    let mut command = site.command("run 1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut harness = command.spawn().unwrap();
    let mut keys = harness.stdin.take().unwrap();
    let mut screen = BufReader::new(harness.stdout.take().unwrap()).lines();

    writeln!(keys, "ping read right").unwrap();
    assert_eq!(screen.next().unwrap().unwrap(), "ping");
    thread::sleep(Duration::from_millis(200));
    writeln!(keys, "pong").unwrap();
    assert_eq!(screen.next().unwrap().unwrap(), "right");
    assert!(harness.wait().unwrap().success());
}
