//! The trial of a special judge, and the three conventions.

use crate::site::{program, Ran, Site};

/// The first output is right and is not the answer. The second has the answer's count, so a special
/// judge that gets its files mixed up accepts it.
fn with_style(style: &str) -> Site {
    let site = Site::misbehaving("");
    site.write("boj-1/tests/check.rs", program("judged/check-product"));
    for (name, output) in [("1", "2\n2 6\n"), ("2", "2\n5 5\n"), ("3", "what?\n")] {
        site.case(name, format!("echo {style}\n{output}"), "\u{feff}2\r\n3 4\r\n");
    }
    site
}

#[test]
fn each_convention_is_found_and_then_used() {
    for (style, phrases) in [
        ("testlib", ["special judge\n", "the special judge exited with status 1"]),
        ("boj-assert", ["(convention: boj)", "SIGABRT"]),
        ("boj-exit", ["(convention: boj)", "status 1"]),
        ("boj-count", ["(convention: boj)", "status 1"]),
        ("boj-number", ["(convention: boj)", "status 255"]),
        ("kattis", ["(convention: kattis)", "the product is not 12"]),
    ] {
        let site = with_style(style);
        assert_eq!(site.run("judge --json").column("verdict"), ["AC", "WA", "WA"], "{style}");
        site.run("judge").check(1, &phrases).lacks("note");
        assert_eq!(site.list("testdata/boj-1").len(), 7);
    }
}

#[test]
fn any_other_ending_of_a_kattis_validator_is_its_own_fault() {
    let site = with_style("kattis");
    site.case("1", "echo kattis\ncrash", "2 3 4");
    site.run("judge").check(2, &["check.rs exited with status 1", "0 passed, 0 failed"]);
}

#[test]
fn one_that_accepts_anything_or_rejects_the_answer_is_not_trusted() {
    let strict = ["rejects the answer itself", "nothing pleases me", "`convention = testlib`"];
    with_style("strict").run("judge").check(2, &strict);

    with_style("boj-gives-up").run("judge").check(2, &["accepts anything"]);
    let site = with_style("lenient");
    site.run("judge").check(2, &["check.rs accepts anything", "0 passed"]);
    site.write("testdata/boj-1/judge.conf", "convention = testlib");
    site.run("judge").check(0, &["3 passed"]);
}

#[test]
fn what_the_trial_could_not_show_is_said() {
    let site = with_style("same-text");
    site.run("judge").check(1, &["a trial did not show", "`convention = testlib`"]);

    let site = Site::misbehaving("");
    site.write("boj-1/tests/check.rs", program("judged/check-product"));
    site.case("1", "echo lenient\n", "\n").run("judge").check(0, &["was not tried"]);
}

#[test]
fn a_trial_is_repeated_only_after_a_change() {
    let site = with_style("boj-exit");
    let calls = || {
        site.write("log", "");
        Ran::from(site.command("judge --case 1").env("CALL_LOG", site.root.join("log")))
            .check(0, &["(convention: boj)"]);
        site.read("log").lines().count()
    };
    assert!(calls() > 1);
    assert_eq!(calls(), 1);
    site.write("testdata/boj-1/2.out", "2\n4 3\n");
    assert!(calls() > 1);
}
