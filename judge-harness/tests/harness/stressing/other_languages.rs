//! Helpers in C++, C and Python, and searching under a validator. The problem is the sum of up to
//! 1,000 numbers, each up to 10^12.

use crate::support::site::{has_tool, Ran, Site};
use crate::support::sums::printing;

const BRUTE_IN_CPP: &str = "#include <cstdio>
#include \"number.h\"
#ifndef ONLINE_JUDGE
#error
#endif
int main() {
    number count, value, sum = 0;
    scanf(\"%lld\", &count);
    while (scanf(\"%lld\", &value) == 1) sum += value;
    printf(\"%lld\\n\", sum + OFFSET);
}";

const VALIDATOR_IN_C: &str = "#include <stdio.h>
int main(void) {
    long long count, value;
    if (scanf(\"%lld\", &count) != 1 || count < 1 || count > 1000 || getchar() != '\\n') return 3;
    while (count--) {
        if (scanf(\"%lld\", &value) != 1 || value < 1 || value > 1000000000000) {
            fputs(\"a value is out of range\", stderr);
            return 3;
        }
        if (getchar() != (count ? ' ' : '\\n')) return 3;
    }
    return getchar() == EOF ? 0 : 3;
}";

const GENERATOR_IN_PYTHON: &str = "import random, sys
random.seed(int(sys.argv[1]))
values = [random.randint(1, 20) for _ in range(random.randint(5, 9))]
print(len(values))
print(*values)";

/// `None` if a tool is missing.
fn with_helpers(expression: &str) -> Option<Site> {
    if !["g++", "cc", "python3"].into_iter().all(has_tool) {
        return None;
    }
    let site = Site::with(&printing(expression), "");
    site.write("boj-1/tests/brute.cpp", BRUTE_IN_CPP)
        .write("boj-1/tests/validate.c", VALIDATOR_IN_C);
    site.write("boj-1/tests/generate.py", GENERATOR_IN_PYTHON).case("sample-1", "2\n1 2\n", "3\n");
    site.write("library/number.h", "typedef long long number;\n#define OFFSET 0\n");
    Some(site)
}

#[test]
fn a_failure_from_a_generator_without_dice_is_shrunk_under_the_validator() {
    let Some(site) = with_helpers("values.iter().filter(|&&value| value != 13).sum::<i64>()")
    else {
        return;
    };
    assert_eq!(site.found_from(1, "--seconds 120").unwrap(), "1\n13\n");
}

#[test]
fn inputs_are_grown_to_the_validators_largest_values_and_sizes() {
    let Some(site) = with_helpers("values.iter().map(|&value| value as i32 as i64).sum::<i64>()")
    else {
        return;
    };
    assert_eq!(site.found_from(1, "--seconds 120").unwrap(), "1\n2147483648\n");

    site.write("boj-1/src/main.rs", printing("values.iter().take(999).sum::<i64>()"));
    assert!(site.found_from(1, "--seconds 120").unwrap().starts_with("1000\n"));
}

#[test]
fn all_generators_take_turns_and_an_invalid_input_is_never_the_solutions_fault() {
    let Some(site) = with_helpers("values.iter().map(|value| value.abs()).sum::<i64>()") else {
        return;
    };
    site.write("testdata/boj-1/invalid.in", "1\n-5\n");
    site.run("stress 1 --seconds 0.3").check(0, &["the validator refuses them: invalid"]);

    site.write("boj-1/tests/generate-negative.py", "print(1)\nprint(-1)");
    let refusal = "validate.c refuses an input of the generator boj-1/tests/generate-negative.py";
    site.run("stress 1").check(2, &[refusal, "a value is out of range"]);
    assert!(!site.root.join("boj-1/tests/__pycache__").exists());
}

#[test]
fn a_copy_of_a_workspace_builds_with_its_own_headers() {
    let Some(site) = with_helpers("values.iter().sum::<i64>()") else { return };
    site.run("stress 1 --seconds 0.000001").check(0, &[]);

    let copy = Site::building_alone();
    Ran::from(site.tool("cp").args(["-R", "."]).arg(&copy.root)).check(0, &[]);
    copy.write("library/number.h", "typedef long long number;\n#define OFFSET 1\n");
    copy.run("stress 1 --seconds 0.000001").check(2, &["brute.cpp gets WA on case sample-1"]);
}

#[test]
fn what_keeps_a_helper_from_building_is_named() {
    let Some(site) = with_helpers("values.iter().sum::<i64>()") else { return };
    site.run("stress 1 --seconds 0.01").check(0, &[]);

    site.write("library/number.h", "typedef long long number;\n#define OFFSET 1\n");
    site.run("stress 1").check(2, &["brute.cpp gets WA on case sample-1"]);
    std::fs::remove_file(site.root.join("library/number.h")).unwrap();
    site.run("stress 1").check(2, &["needs the header number.h", "put it at library/number.h"]);

    let ran = Ran::from(site.command("stress 1").env("CXX", "no-such-g++"));
    ran.check(2, &["cannot run no-such-g++, which boj-1/tests/brute.cpp needs", "`CXX`"]);
    site.write("boj-1/tests/generate.py", "print(")
        .run("stress 1 --no-brute")
        .check(2, &["SyntaxError"]);
    site.write("boj-1/tests/brute.py", "")
        .run("stress 1")
        .check(2, &["two files for one brute force"]);
}

#[test]
fn a_special_judge_in_python_that_crashes_gives_no_wrong_answer() {
    if !has_tool("python3") {
        return;
    }
    let site = Site::misbehaving("convention = testlib");
    site.write("boj-1/tests/check.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)");
    site.case("1", "echo\n2", "").case("2", "echo\n3", "");
    assert_eq!(site.run("judge --json").column("verdict"), ["AC", "WA"]);
    site.case("2", "echo\nx", "")
        .run("judge")
        .check(2, &["check.py exited with status 1", "ValueError"]);
}

#[test]
fn flags_in_cc_win_over_ours() {
    if !has_tool("cc") {
        return;
    }
    let brute = "#include <stdio.h>
        #ifndef ONLINE_JUDGE
        int main(void) { printf(\"%ld\", __STDC_VERSION__); return 0; }
        #endif";
    let site = Site::with("fn main() { println!(\"199901\") }", "");
    site.write("boj-1/tests/brute.c", brute).write("testdata/boj-1/empty.in", "");
    Ran::from(site.command("judge").env("CC", "cc -std=gnu99 -UONLINE_JUDGE")).check(0, &[]);
}
