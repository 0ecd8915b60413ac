//! A helper answers, refuses or breaks, and a break is never silent.

use crate::support::site::{has_tool, Site};
use crate::support::sums::{printing, repeated, SAVED_INPUTS_ONLY, SUM};

const READING: &str = "import sys, threading\ncount, *values = map(int, open(0).read().split())\n";
const DEPTH: &str = "def depth(left): return left and 1 + depth(left - 1)\n";

/// The solution prints `expression`. Each helper is in Python, and has read the `count` and the `values`.
fn with_helpers(expression: &str, helpers: &[(&str, &str)]) -> Option<Site> {
    let site = has_tool("python3").then(|| Site::with(&printing(expression), ""))?;
    site.write("boj-1/tests/generate.py", "print(1, 1)");
    site.write("boj-1/tests/brute.py", format!("{READING}print(sum(values))"));
    for (name, text) in helpers {
        site.write(&format!("boj-1/tests/{name}.py"), format!("{READING}{DEPTH}{text}"));
    }
    site.write("testdata/boj-1/0.in", "2\n1 2\n");
    Some(site)
}

#[test]
fn a_brute_force_that_prints_nothing_has_not_answered() {
    let guard = "if count > 20: sys.exit()\nprint(sum(values))";
    let thread =
        "threading.Thread(target=lambda: print(depth(count * 99) and sum(values))).start()";
    let late_thread =
        "print(sum(values[:20]))\nthreading.Thread(target=depth, args=[count * 99]).start()";
    for (brute, note) in
        [(guard, "--empty-answer"), (thread, "RecursionError"), (late_thread, "in a thread")]
    {
        let Some(site) = with_helpers(SUM, &[("brute", brute)]) else { return };
        site.write("testdata/boj-1/1.in", repeated(21, 1));
        site.run(SAVED_INPUTS_ONLY).check(0, &["1 of them compared", note]);
        assert_eq!(site.list("testdata/boj-1"), ["0.in", "1.in", "judge.conf"]);
    }
}

#[test]
fn an_empty_answer_counts_only_once_the_user_has_saved_one() {
    let Some(site) = with_helpers(SUM, &[("brute", "")]) else { return };
    site.case("found-1", "1\n5\n", "");
    site.run("judge 1").check(2, &["its answer is empty", "printed nothing"]);

    site.case("none", "1\n7\n", "");
    site.run("judge 1 --case found-1").check(1, &["WA"]);
}

#[test]
fn a_validator_that_breaks_hides_no_failure_and_one_that_refuses_does() {
    let expression = format!("{SUM} + i64::from(values.len() == 50)");
    for (objection, status, phrase) in [
        ("depth(9999)", 2, "RecursionError"),
        ("values[count]", 2, "IndexError"),
        ("assert False, 'too long'", 0, "too long"),
        ("raise ValueError('too long')", 0, "too long"),
    ] {
        let validator = format!("if count == 50: {objection}");
        let Some(site) = with_helpers(&expression, &[("validate", &validator)]) else { return };
        site.write(
            "boj-1/tests/generate.py",
            "import sys\nn = int(sys.argv[1])\nprint(n, *[1] * n)",
        );
        site.write("boj-1/tests/generate.args", "50\n");
        let seconds = if status == 0 { "0.5" } else { "120" };
        site.run(&format!("stress 1 --seconds {seconds}")).check(status, &[phrase]);
    }
}

#[test]
fn judge_keeps_a_counterexample_that_the_validator_breaks_on() {
    let Some(site) = with_helpers("0 * values[0]", &[("validate", "depth(9999)")]) else { return };
    site.case("found-1", "1\n5\n", "5\n");
    site.run("judge 1").check(1, &["WA"]).lacks("if that helper is right");
}

#[test]
fn a_special_judge_that_loses_a_thread_accepts_nothing() {
    let Some(site) = with_helpers(SUM, &[]) else { return };
    site.write(
        "boj-1/tests/check.py",
        "import threading\nthreading.Thread(target=lambda: 1 / 0).start()",
    );
    site.write("testdata/boj-1/judge.conf", "convention = testlib").case("0", "1\n5\n", "6\n");
    site.run("judge 1").check(2, &["crashed in a thread", "ZeroDivisionError"]);
}

#[test]
fn the_brute_forces_own_answers_are_no_check_of_it() {
    let Some(site) = with_helpers("0 * values[0]", &[]) else { return };
    for _ in 0..2 {
        site.run(SAVED_INPUTS_ONLY).check(1, &[]).lacks("which agrees");
    }
    site.write("boj-1/src/main.rs", printing(SUM));
    site.run(SAVED_INPUTS_ONLY).check(0, &["checked against no saved answer"]);
    assert!(!site.list("testdata/boj-1").contains(&"0.out".to_owned()));
}

#[test]
fn a_helper_may_recurse_as_deep_as_under_plain_python() {
    let brute = "depth(995)\nsys.setrecursionlimit(2005)\nassert sys.getrecursionlimit() == 2005\n\
                 print(depth(2000) and sum(values))";
    let Some(site) = with_helpers(SUM, &[("brute", brute)]) else { return };
    site.run(SAVED_INPUTS_ONLY).check(0, &["in 1 input, all compared"]);
}

#[test]
fn a_time_out_is_called_slowness_unless_larger_inputs_were_answered() {
    let brute = "while count != 2: pass\nprint(sum(values))";
    let Some(site) = with_helpers(SUM, &[("brute", brute)]) else { return };
    site.write("testdata/boj-1/judge.conf", "helper-time = 0.3");
    site.write("testdata/boj-1/1.in", "1\n57\n").write("testdata/boj-1/2.in", repeated(500, 1));
    let slow = "compared  up to `2` and 1 more line; numbers from 1 to 2; a faster brute force";
    site.run(SAVED_INPUTS_ONLY).check(0, &[slow]).lacks("did not end");

    site.write("testdata/boj-1/1.in", "1\n1\n").write("testdata/boj-1/2.in", "1\n2\n");
    site.run(SAVED_INPUTS_ONLY).check(
        0,
        &[
            "answers larger inputs, but did not end in time on `1 / 1`",
            "compared  only some of the large inputs",
        ],
    );
}

#[test]
fn a_tiny_input_that_the_brute_force_crashes_on_too_blames_no_solution() {
    let site = Site::with("fn main() { panic!() }", "");
    site.write("boj-1/tests/brute.rs", "fn main() { todo!() }");
    site.write("testdata/boj-1/mine.in", "1\n").write("boj-1/tests/validate.rs", "fn main() {}");
    site.run("stress 1").check(2, &["brute.rs panicked", "the solution fails on this input too"]);
    assert_eq!(site.list("testdata/boj-1"), ["judge.conf", "mine.in"]);
}
