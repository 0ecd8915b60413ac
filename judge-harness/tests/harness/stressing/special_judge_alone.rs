//! A special judge checks the outputs that have no answer too. The problem is to split n into two numbers
//! that are both above 0.

use crate::support::site::{has_tool, Site};

const CHECK: &str = "# check INPUT OUTPUT ANSWER
import sys
total = int(open(sys.argv[1]).read())
first, second = map(int, open(sys.argv[2]).read().split())
";
const RULE: &str =
    "if first + second != total or min(first, second) < 1: sys.exit('no such split')";
const WRONG_FROM_701: &str = "n / 2, n - n / 2 + u32::from(n > 700)";
const RIGHT: &str = "1, n - 1";

fn with_rule(numbers: &str, rule: &str) -> Option<Site> {
    let solution = format!(
        "fn main() {{
            let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
            println!(\"{{}} {{}}\", {numbers});
        }}"
    );
    let site = has_tool("python3").then(|| Site::with(&solution, ""))?;
    site.write("boj-1/tests/generate.py", "import random\nprint(random.randint(2, 1000))");
    site.write("boj-1/tests/check.py", CHECK.to_owned() + rule).case("sample-1", "5\n", "2 3\n");
    Some(site)
}

#[test]
fn with_a_generator_it_finds_a_failure_that_is_shrunk_and_lasts() {
    let as_testlib_does = "if first + second != total: sys.exit(3)";
    for rule in [RULE, "assert first + second == total", as_testlib_does] {
        let Some(site) = with_rule(WRONG_FROM_701, rule) else { return };
        site.run("stress 1 --seed 1 --seconds 120")
            .check(1, &["WA", "correct the special judge", "with no answer"]);
        assert_eq!(site.read("testdata/boj-1/found-1.in"), "701\n");
        site.run("judge").check(1, &["WA"]);
        assert_eq!(site.run("copy 1 --stdout").check(1, &[]).out, "");
    }
}

#[test]
fn it_sees_what_the_brute_force_declines() {
    let Some(site) = with_rule(WRONG_FROM_701, RULE) else { return };
    site.write("boj-1/tests/brute.py", "n = int(input())\nassert n < 20\nprint(1, n - 1)");
    assert_eq!(site.found_from(1, "--seconds 120").unwrap(), "701\n");
}

#[test]
fn a_pass_says_that_valid_is_not_the_best() {
    let Some(site) = with_rule(RIGHT, RULE) else { return };
    site.run("stress 1 --seconds 0.001").check(0, &["valid", "not for being the best"]);
}

#[test]
fn its_crash_is_no_verdict_even_where_the_convention_would_make_it_one() {
    let crashes = "if total > 700: [][0]\n".to_owned() + RULE;
    let Some(site) = with_rule(RIGHT, &crashes) else { return };
    site.write("testdata/boj-1/large.in", "800\n");
    for convention in ["testlib", "boj"] {
        site.write("testdata/boj-1/judge.conf", format!("convention = {convention}"));
        assert_eq!(site.run("judge --json").column("verdict"), ["AC", "RAN"]);
        site.run("stress 1 --seconds 0.001").check(2, &["IndexError", "input     800", "1 799"]);
    }

    // Running out of stack says nothing of the output, so the search goes on.
    let too_deep = "def deep(): deep()\nif total > 700: deep()\n".to_owned() + RULE;
    site.write("boj-1/tests/check.py", CHECK.to_owned() + &too_deep);
    site.write("testdata/boj-1/small.in", "8\n");
    site.run("stress 1 --seconds 0.001")
        .check(0, &["the special judge broke on", "RecursionError"]);
}

#[test]
fn one_that_needs_the_answer_is_not_asked_without_one() {
    let reads_a_hint = "assert open(sys.argv[3]).read() == 'possible'";
    let Some(site) = with_rule(RIGHT, reads_a_hint) else { return };
    site.write("testdata/boj-1/judge.conf", "convention = testlib");
    site.case("sample-1", "5\n", "possible").write("testdata/boj-1/large.in", "800\n");
    assert_eq!(site.run("judge --json").column("verdict"), ["AC", "RAN"]);
    site.run("stress 1").check(2, &["there is no brute force"]);

    let only_compares =
        "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())";
    site.write("boj-1/tests/check.py", only_compares).case("sample-1", "5\n", "1 4\n");
    site.run("stress 1").check(2, &["there is no brute force"]);

    let compares_numbers =
        "assert [first, second] == list(map(int, open(sys.argv[3]).read().split()))";
    site.write("boj-1/tests/check.py", CHECK.to_owned() + compares_numbers);
    site.run("stress 1").check(2, &["there is no brute force"]);
}
