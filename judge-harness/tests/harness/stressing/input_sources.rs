//! Generators and validators as people write them. They are in Python, which needs no build.

use crate::support::site::{has_tool, Ran, Site};
use crate::support::sums::{printing, SUM};

const PATIENTLY: &str = "--seconds 120";
const ONE_NUMBER: &str = "import sys\nprint(1)\nprint(int(sys.argv[1]) % 9 + 1)";

/// `None` if there is no Python.
fn with_helpers(expression: &str, helpers: &[(&str, &str)]) -> Option<Site> {
    let site = has_tool("python3").then(|| Site::with(&printing(expression), ""))?;
    site.write("boj-1/tests/brute.rs", printing(SUM));
    for (name, text) in helpers {
        site.write(&format!("boj-1/tests/{name}"), text);
    }
    Some(site)
}

#[test]
fn a_validator_may_exit_with_42_and_43() {
    let validator = "import sys\nexit(42 if sys.stdin.read().split()[0] == '1' else 43)";
    let helpers = [("generate.py", ONE_NUMBER), ("validate.py", validator)];
    let Some(site) = with_helpers(SUM, &helpers) else { return };
    site.write("testdata/boj-1/one.in", "1\n5\n").write("testdata/boj-1/two.in", "2\n5 5\n");
    let ran = site.run("stress 1 --seconds 0.000001");
    ran.check(0, &["in 1 input, all compared", "the validator refuses them: two"]);
}

#[test]
fn a_late_input_that_the_validator_refuses_is_never_the_solutions_fault() {
    let generator = "import os
with open(os.path.dirname(__file__) + '/.runs', 'a') as runs:
    print(1, 1 if runs.tell() < 45 else 0)
    runs.write('.')";
    let validator = "assert open(0).read() == '1 1\\n'";
    let helpers = [("generate.py", generator), ("validate.py", validator)];
    let Some(site) = with_helpers("1 / values[0]", &helpers) else { return };
    let ran = site.run(&format!("stress 1 {PATIENTLY}"));
    ran.check(2, &["validate.py refuses an input", "input     1 0"]);
}

#[test]
fn a_validator_that_hangs_on_grown_inputs_is_named() {
    let validator = "import sys, time
count, *values = map(int, sys.stdin.read().split())
if count > 1: time.sleep(600)
assert count == len(values) == 1 and 1 <= values[0] <= 9";
    let helpers = [("generate.py", ONE_NUMBER), ("validate.py", validator)];
    let Some(site) = with_helpers(SUM, &helpers) else { return };

    // A slow machine needs longer to get as far as growing.
    let is_named = |seconds| {
        let ran = site.run(&format!("stress 1 --seconds {seconds}"));
        ran.check(0, &[]).out.contains("`, the validator boj-1/tests/validate.py slept")
    };
    assert!([1, 4, 16].into_iter().any(is_named));
}

#[test]
fn with_no_input_short_enough_to_grow_the_search_says_so_and_does_not_wait() {
    let helpers = [("generate-once-a.py", "print(3000, '1 ' * 3000)"), ("validate.py", "")];
    let Some(site) = with_helpers(SUM, &helpers) else { return };
    let ran = site.run(&format!("stress 1 {PATIENTLY}"));
    ran.check(0, &["no input was made larger; that needs a valid sample of up to 4,096 bytes"]);
    ran.lacks("not finished");
}

#[test]
fn a_generator_that_prints_nothing_is_blamed_unless_a_saved_input_is_empty() {
    let Some(site) = with_helpers(SUM, &[("generate.py", "")]) else { return };
    site.run("stress 1").check(2, &["generate.py printed nothing"]);
    assert_eq!(site.list("testdata/boj-1"), ["judge.conf"]);
    site.case("empty", "", "0\n").run("stress 1 --seconds 0.000001").check(0, &["no failure"]);
}

#[test]
fn a_generator_that_follows_the_clock_gets_a_note() {
    // Its clock is the number of its runs, and it is set forward once.
    let generator = "import os
with open(os.path.dirname(__file__) + '/.runs', 'a') as runs:
    print(1, 1 + (runs.tell() > 2))
    runs.write('.')";
    let Some(site) = with_helpers(SUM, &[("generate.py", generator)]) else { return };
    let is_told = |seconds| {
        site.write("boj-1/tests/.runs", "");
        let ran = site.run(&format!("stress 1 --jobs 1 --seconds {seconds}"));
        ran.check(0, &[]).out.contains("its first argument as its seed")
    };
    assert!([0.5, 4.0, 16.0].into_iter().any(is_told));
}

#[test]
fn a_listed_call_gets_a_seed_only_where_it_asks_for_one_or_a_validator_checks_the_result() {
    let generator = "import sys\nprint(2, sys.argv[1], len(sys.argv))";
    let helpers = [("generate.py", generator), ("generate.args", "\u{feff}5\r\n\r\n77\r\n")];
    let wrong_on = |test: &str| printing(&format!("if {test} {{ 0 }} else {{ {SUM} }}"));

    let Some(site) = with_helpers(SUM, &helpers) else { return };
    site.write("boj-1/src/main.rs", wrong_on("values[1] == 3"));
    site.run("stress 1").check(0, &["no failure in 2 ", "write `{seed}` where a generator takes"]);

    site.write("boj-1/tests/validate.py", "assert input()[:-1] in ['2 5 ', '2 77 ']");
    assert!(site.found_from(1, PATIENTLY).unwrap().ends_with(" 3\n"));

    std::fs::remove_file(site.root.join("boj-1/tests/validate.py")).unwrap();
    site.write("boj-1/tests/generate.args", "{seed}");
    site.write("boj-1/src/main.rs", wrong_on("values[0] % 7 == 3 && values[1] == 2"));
    assert!(site.found_from(1, PATIENTLY).unwrap().ends_with(" 2\n"));
}

#[test]
fn a_generator_that_wants_arguments_is_pointed_to_its_file() {
    let Some(site) = with_helpers(SUM, &[("generate.py", "import sys\nsys.argv[2]")]) else {
        return;
    };
    site.run("stress 1").check(2, &["list its calls in boj-1/tests/generate.args"]);
}

#[test]
fn a_validator_and_a_sample_need_no_generator_and_refused_shapes_are_told() {
    // No input has the first list at its shortest and the second at its longest.
    let validator = "first, *rows = open(0).read().splitlines()
n, m = map(int, first.split())
assert 1 <= n <= 50 and 1 <= m <= n and len(rows) == 2
assert [len(row.split()) for row in rows] == [n, m] and set(' '.join(rows).split()) == {'7'}";
    let Some(site) = with_helpers(SUM, &[("validate.py", validator)]) else { return };
    site.case("sample-1", "3 2\n7 7 7\n7 7\n", "37\n");
    let is_told = |seconds| {
        let ran = site.run(&format!("stress 1 --seconds {seconds}"));
        assert!(!ran.err.contains("generator"), "{}", ran.err);
        ran.check(0, &[]).out.contains("of the largest inputs could not be made valid")
    };
    assert!([2, 8, 32].into_iter().any(is_told));
}

#[test]
fn a_machines_fault_while_growing_is_no_pass() {
    let validator = "import os, sys
if sys.stdin.read() != '1\\n5\\n':
    runner = os.getppid()
    while not open(f'/proc/{runner}/cmdline').read().startswith('runner'):
        runner = int(open(f'/proc/{runner}/stat').read().split()[3])
    os.kill(runner, 9)";
    let helpers = [("generate.py", "print(1)\nprint(5)"), ("validate.py", validator)];
    let Some(site) = with_helpers(SUM, &helpers).filter(|_| cfg!(target_os = "linux")) else {
        return;
    };
    site.run(&format!("stress 1 {PATIENTLY}")).check(2, &["its runner process was killed"]);
}

#[test]
fn a_generator_that_breaks_when_shrinking_starts_leaves_the_text_to_be_shrunk() {
    let validator =
        "count, *values = map(int, open(0).read().split())\nassert count == len(values) > 0";
    let generator = "import os\nassert not os.path.exists(os.path.dirname(__file__) + '/.failed')\nprint(3, 5, 6, 7)";
    let Some(site) = with_helpers(SUM, &[("generate.py", generator), ("validate.py", validator)])
    else {
        return;
    };
    let marker = site.root.join("boj-1/tests/.failed");
    let solution = format!(
        "{{ std::fs::write({marker:?}, \"\").unwrap(); {SUM} + i64::from(values.contains(&6)) }}"
    );
    site.write("boj-1/src/main.rs", printing(&solution));
    assert_eq!(site.found_from(1, "--jobs 1").unwrap(), "1 6\n");
}

#[test]
fn a_generator_of_one_input_is_called_once() {
    let Some(site) = with_helpers(SUM, &[("generate-once-a.py", "print(1, 5)")]) else { return };
    site.run(&format!("stress 1 {PATIENTLY}")).check(0, &["no failure in 1 input,"]);
}

#[test]
fn a_python_helper_runs_as_it_would_from_a_shell() {
    let generator = "import os, sys, threading, __main__
from parts import COUNT
assert __name__ == '__main__' and __main__.COUNT == 1 and sys.argv[0] == __file__
assert 'launcher' not in globals()
import installed
threading.Thread(target=lambda: print(COUNT, installed.VALUE)).start()
exit()";
    let helpers = [("generate.py", generator), ("parts.py", "COUNT = 1")];
    let Some(site) = with_helpers("0 * values[0]", &helpers) else { return };

    // A package that only a `.pth` file of a virtual environment leads to.
    Ran::from(site.tool("python3").args(["-m", "venv", "--without-pip", "own"])).check(0, &[]);
    let packages = format!("own/lib/{}/site-packages", site.list("own/lib")[0]);
    site.write(&format!("{packages}/more.pth"), "more\n");
    site.write(&format!("{packages}/more/installed.py"), "VALUE = 7");

    let path = format!("{}/own/bin:{}", site.root.display(), std::env::var("PATH").unwrap());
    let ran = Ran::from(site.command("stress 1").env("PATH", path));
    ran.check(1, &["input     1 7"]);
}

#[test]
fn a_limit_that_is_broken_only_by_far_more_tests_names_their_number() {
    let validator =
        "count, *values = open(0).read().split()\nassert int(count) == len(values) <= 900\n\
                     assert all(value == '1' for value in values)";
    let helpers = [("generate.py", "print(3, 1, 1, 1, sep='\\n')"), ("validate.py", validator)];
    let slow = format!("{{ while std::hint::black_box(values.len()) == 900 {{}} {SUM} }}");
    let Some(site) = with_helpers(&slow, &helpers) else { return };
    site.write("testdata/boj-1/judge.conf", "time = 0.05");
    let ran = site.run("stress 1 --seed 1 --seconds 120");
    ran.check(1, &["first number is 900", "go up to 3", "number of tests"]);
}
