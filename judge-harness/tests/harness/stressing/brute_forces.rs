//! A brute force is written for small inputs. Out of its depth, it must not convict a solution.

use crate::support::site::{has_tool, Ran};
use crate::support::sums::{printing, repeated, with_inputs, SAVED_INPUTS_ONLY, SUM};

const SMALL: &str = "2\n1 2\n";
const NOT_BELIEVED: &str = "the brute force overflowed, and was not believed, on 1 input";
const SUM_IN_AN_INT: &str = "int scanf(const char *, ...), printf(const char *, ...);
    int main() {
        int count, value, sum = 0;
        scanf(\"%d\", &count);
        while (scanf(\"%d\", &value) == 1) sum += value;
        printf(\"%d\\n\", sum);
    }";

#[track_caller]
fn assert_declines(file: &str, brute: &str, large: &str, notes: &[&str]) {
    let site = with_inputs(SUM, &[SMALL, large]);
    site.write(&format!("boj-1/tests/{file}"), brute)
        .write("testdata/boj-1/judge.conf", "helper-time = 1");

    let ran = site.run(SAVED_INPUTS_ONLY);
    ran.check(0, &["in 2 inputs, 1 of them compared"]).check(0, notes);
    assert_eq!(site.list("testdata/boj-1"), ["0.in", "1.in", "judge.conf"]);
}

#[test]
fn one_whose_shift_wraps_is_not_believed() {
    let best_subset = printing(
        "(0..1u64 << values.len()).map(|set| {
            (0..values.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| values[bit]).sum::<i64>()
        }).max().unwrap()",
    );
    let notes = [NOT_BELIEVED, "brute.rs:4: attempt to shift left with overflow"];
    assert_declines("brute.rs", &best_subset, &repeated(64, 1), &notes);
}

#[test]
fn one_that_sums_in_an_int_is_not_believed() {
    let large = repeated(3, 1_000_000_000);
    if has_tool("cc") {
        assert_declines("brute.c", SUM_IN_AN_INT, &large, &[NOT_BELIEVED]);
    }
    if has_tool("g++") {
        assert_declines(
            "brute.cpp",
            &format!("extern \"C\" {SUM_IN_AN_INT}"),
            &large,
            &[NOT_BELIEVED],
        );
    }
}

#[test]
fn in_c_a_hash_that_wraps_excuses_no_other_overflow() {
    let brute = "int scanf(const char *, ...), printf(const char *, ...);
    volatile int hash = 1000003;
    int main() {
        int count, value, sum = 0;
        scanf(\"%d\", &count);
        while (scanf(\"%d\", &value) == 1) {
            hash = hash * 1000003 + value;
            sum += value;
        }
        printf(\"%d\\n\", sum);
    }";
    if has_tool("cc") {
        assert_declines("brute.c", brute, &repeated(3, 1_000_000_000), &[NOT_BELIEVED]);
    }
}

#[test]
fn one_that_asserts_a_small_size_declines_a_larger_one() {
    let brute = printing(&format!("{{ assert!(values.len() <= 15); {SUM} }}"));
    let notes = ["the brute force crashed on 1 input", "values.len() <= 15"];
    assert_declines("brute.rs", &brute, &repeated(16, 1), &notes);
}

#[test]
fn one_that_recurses_too_deep_declines() {
    let brute = "def total(values): return values[0] + total(values[1:]) if values else 0
input()
print(total(list(map(int, input().split()))))";
    if has_tool("python3") {
        assert_declines("brute.py", brute, &repeated(2000, 1), &["RecursionError"]);
    }
}

#[test]
fn one_that_tries_every_order_declines_a_tiny_input() {
    let brute = "import itertools
input()
values = list(map(int, input().split()))
print(max(sum(values) + sum(sorted(order)[:0]) for order in itertools.permutations(range(values[0] + 2))))";
    if has_tool("python3") {
        assert_declines("brute.py", brute, "2\n10 1\n", &[]);
    }
}

#[test]
fn one_that_wraps_on_purpose_still_convicts() {
    let hash = "values.iter().fold(u64::MAX / 3, |hash, &value| hash * 1_000_003 + value as u64)";
    let on_purpose = hash.replace("hash * 1_000_003", "hash.wrapping_mul(1_000_003)");
    let site = with_inputs(&on_purpose.replace("iter()", "iter().take(2)"), &[SMALL, "3\n1 2 3\n"]);
    site.write("boj-1/tests/brute.rs", printing(hash));
    site.run(SAVED_INPUTS_ONLY).check(1, &["WA 틀렸습니다  the saved input 1"]);
}

#[test]
fn one_that_answers_nothing_gives_no_pass() {
    let site = with_inputs(SUM, &[&repeated(16, 1)]);
    let brute = printing(&format!("{{ assert!(values.len() <= 15); {SUM} }}"));
    site.write("boj-1/tests/brute.rs", brute);
    site.run(SAVED_INPUTS_ONLY).check(2, &["nothing was compared", "values.len() <= 15"]);
}

#[test]
fn with_no_library_for_the_sanitizer_an_overflow_is_still_not_believed() {
    if !has_tool("cc") {
        return;
    }
    let site = with_inputs(SUM, &[SMALL, &repeated(3, 1_000_000_000)]);
    site.write("boj-1/tests/brute.c", SUM_IN_AN_INT);
    let without_library =
        "case \"$*\" in *trap*) ;; *sanitize*) set -- \"$@\" -lno-such-library;; esac";
    site.write("compiler", format!("{without_library}; exec cc \"$@\""));

    let ran = Ran::from(site.command(SAVED_INPUTS_ONLY).env("CC", "sh compiler"));
    ran.check(0, &[NOT_BELIEVED, "an overflow, or other undefined behaviour"]);
}
