//! The trial of a special judge, and the three conventions.

use crate::support::site::{has_tool, program, source, Ran, Site};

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

/// The answer has the least count that there is. `boj-at-most` takes BOJ's order, checks both texts alike,
/// and wants the output's count to be no higher.
#[test]
fn a_verdict_that_depends_on_an_unproven_order_is_refused() {
    let site = Site::misbehaving("");
    site.write("boj-1/tests/check.rs", program("judged/check-product"));
    site.case("as-good", "echo boj-at-most\n2\n2 6\n", "2\n3 4\n");
    site.case("broken", "echo boj-at-most\nwhat?", "2\n3 4\n");
    assert_eq!(site.run("judge --json").lacks("warning").column("verdict"), ["AC", "WA"]);

    site.case("worse", "echo boj-at-most\n3\n2 2 3\n", "2\n3 4\n");
    site.run("judge --case worse").check(2, &["gives AC or WA", "convention = boj"]);
    site.write("testdata/boj-1/judge.conf", "convention = boj");
    site.run("judge --case worse").check(1, &["WA"]);
}

#[test]
fn with_no_answer_to_try_it_on_the_order_must_be_stated_as_the_starter_does() {
    let check = "fn main() {
        let output = std::fs::read(std::env::args().nth(2).unwrap()).unwrap();
        std::process::exit(i32::from(output.is_empty()))
    }";
    let site = Site::misbehaving("");
    site.case("a", "nothing", "").write("boj-1/tests/check.rs", check);
    site.run("judge").check(2, &["convention = testlib"]);

    let starter = source("judge-harness/templates/check.rs");
    site.write("boj-1/tests/check.rs", format!("{}\n{check}", starter.lines().next().unwrap()));
    site.run("judge").check(0, &[]);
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

#[test]
fn where_the_order_is_unproven_a_crash_is_no_verdict_and_no_swapped_reason_is_quoted() {
    if !has_tool("python3") {
        return;
    }
    let site = Site::misbehaving("");
    site.case("a", "echo\n2", "1");
    let start = "import sys\nyours, best = (int(open(path).read()) for path in sys.argv[2:4])\n";
    let judge_with =
        |rule: &str| site.write("boj-1/tests/check.py", start.to_owned() + rule).run("judge");

    judge_with("assert yours == best or numbr").check(2, &["NameError", "0 passed, 0 failed"]);
    let ran = judge_with("assert yours == best, f'yours is {yours}'");
    ran.check(1, &["WA", "line 3: assert yours == best"]).lacks("yours is 1").lacks("yours is 2");
    let ran = judge_with("if yours != best: sys.exit(f'yours is {yours}')");
    ran.check(1, &["WA", "to see its reason"]).lacks("yours is");
}

#[test]
fn a_traceback_keeps_its_lines() {
    if !has_tool("python3") {
        return;
    }
    let site = Site::misbehaving("convention = boj");
    site.case("a", "echo\n2", "1");
    site.write("boj-1/tests/check.py", "import sys\n{'1': 0}[open(sys.argv[3]).read()]");
    let traceback = ["File \"boj-1/tests/check.py\", line 2, in <module>\n", "  KeyError: '2'\n"];
    site.run("judge").check(1, &traceback);
    site.write("boj-1/tests/check.py", "numbr").run("judge").check(2, &["NameError"]);
}

#[test]
fn the_starter_in_python_takes_the_answers_words_in_any_order() {
    if !has_tool("python3") {
        return;
    }
    let site = Site::with("fn main() { println!(\"2 1\") }", "");
    site.run("new 1 --check --python").check(0, &["created boj-1/tests/check.py"]);
    site.case("a", "", "1 2\n").case("b", "", "1 3\n");

    assert_eq!(site.run("judge --json").column("verdict"), ["AC", "WA"]);
    site.run("judge").check(1, &["these are not the answer's words"]);
}

#[test]
fn a_failed_assert_refuses_an_output_unless_the_answer_fails_it_too() {
    let in_rust = "fn main() {
        let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        assert!(output == \"1\", \"it is {}\", output);
    }";
    let in_python =
        "import sys\noutput = open(sys.argv[2]).read()\nassert output == '1', f'it is {output}'";
    let in_c = "#include <assert.h>\n#include <stdio.h>
        int main(int count, char **words) { assert(fgetc(fopen(words[2], \"r\")) == '1'); }";

    for (tool, name, check, phrases) in [
        ("rustc", "check.rs", in_rust, ["line 3: assert!(output == \"1\"", "it is 2"]),
        ("python3", "check.py", in_python, ["line 3: assert output == '1'", "it is 2"]),
        ("cc", "check.c", in_c, ["check.c:3", "fgetc("]),
    ] {
        if !has_tool(tool) {
            continue;
        }
        let site = Site::misbehaving("");
        site.write(&format!("boj-1/tests/{name}"), check).case("a", "echo\n2", "1");
        site.run("judge").check(1, &phrases).lacks("convention =");

        site.write("testdata/boj-1/judge.conf", "convention = testlib").case("a", "echo\n2", "3");
        site.run("judge").check(2, &["even on the right answer"]);
    }
}
