//! Overflow in the solution, on inputs that the brute force cannot answer.

use crate::support::site::{has_tool, planted, Ran, Site};
use crate::support::sums::{printing, repeated, with_inputs, SAVED_INPUTS_ONLY, SUM};
use std::collections::HashSet;

const NARROW_SUM: &str = "values.iter().map(|&value| value as i32).sum::<i32>()";
const HASH: &str =
    "values.iter().fold(u64::MAX / 3, |hash, &value| hash * 1_000_003 + value as u64)";
const WRAPPING_HASH: &str =
    "values.iter().fold(u64::MAX / 3, |hash, &value| hash.wrapping_mul(1_000_003) + value as u64)";

fn with_a_modest_brute_force(site: &Site, answer: &str) {
    let modest = format!("{{ assert!(values.iter().all(|&value| value <= 1000)); {answer} }}");
    site.write("boj-1/tests/brute.rs", printing(&modest));
}

#[test]
fn it_is_found_with_its_line_shrunk_saved_and_replayed() {
    let site = Site::with(&printing(NARROW_SUM), "");
    site.write("boj-1/tests/generate.rs", planted("max-value", "generator"));
    with_a_modest_brute_force(&site, SUM);

    let place = "boj-1/src/main.rs:4";
    let cause = "attempt to add with overflow";
    let replay = "judge 1 --case found-1";
    site.run("stress 1 --seed 1 --seconds 120")
        .check(1, &[place, cause, "wrap round", "and .overflow"]);
    assert_eq!(site.read("testdata/boj-1/found-1.in"), "3 147483648 1000000000 1000000000\n");
    site.run(replay).check(
        1,
        &["WA", place, cause, "`stress` made this case", "delete testdata/boj-1/found-1.*"],
    );
}

#[test]
fn it_fails_judge_and_copy_until_it_is_gone_and_a_hash_does_not() {
    let site = with_inputs(NARROW_SUM, &[&repeated(20, 900), &repeated(21, 1_000_000_000)]);
    with_a_modest_brute_force(&site, SUM);
    site.case("sample-1", "1\n5\n", "5\n").run(SAVED_INPUTS_ONLY).check(1, &["with overflow"]);

    site.write("boj-1/src/main.rs", format!("// The line has moved.\n{}", printing(NARROW_SUM)));
    site.run("judge")
        .check(1, &["main.rs:5: attempt to add with overflow"])
        .lacks("part of no case");
    assert_eq!(site.run("copy 1 --stdout").check(1, &["not copied"]).out, "");

    // It does not wrap on the sample.
    let hash = HASH.replace("u64::MAX / 3", "0");
    site.write(
        "boj-1/src/main.rs",
        printing(&format!("{{ std::hint::black_box({hash}); {SUM} }}")),
    );
    site.run("copy 1 --stdout").check(0, &[]);
}

#[test]
fn a_pass_says_how_far_it_was_checked_only_if_that_fell_short() {
    let site = with_inputs(NARROW_SUM, &["1\n5\n", &repeated(20, 5000)]);
    with_a_modest_brute_force(&site, SUM);
    site.run(SAVED_INPUTS_ONLY).check(0, &[]).lacks("overflow");

    // Only the checked build has line tables.
    let is_checked = "std::backtrace::Backtrace::force_capture().to_string().contains(\"main.rs\")";
    let quits = format!("if values.len() > 9 && {is_checked} {{ std::process::exit(3) }}");
    site.write("boj-1/src/main.rs", printing(&format!("{{ {quits} {SUM} }}")));
    site.run(SAVED_INPUTS_ONLY).check(0, &["overflow  checked only up to `1` and 1 more line"]);
}

#[test]
fn a_hash_is_no_finding_and_a_note_says_where_the_check_stopped() {
    let site = with_inputs(HASH, &["1\n5\n", &repeated(20, 5000)]);
    with_a_modest_brute_force(&site, WRAPPING_HASH);
    let notes = [
        "not checked past line 4, which overflows even where the answer is right",
        "`wrapping_mul`",
    ];
    site.run(SAVED_INPUTS_ONLY).check(0, &notes);
}

#[test]
fn a_hash_is_no_finding_even_in_the_first_input_that_is_tried() {
    let site = with_inputs(HASH, &[&repeated(20, 5000)]);
    with_a_modest_brute_force(&site, WRAPPING_HASH);
    site.run("stress 1 --jobs 1 --seconds 0.1")
        .check(0, &["not checked past line 4", "no failure"]);
}

#[test]
fn the_inputs_that_excuse_a_hash_are_not_tried_and_counted_again() {
    let site = with_inputs(HASH, &[&repeated(20, 5000)]);
    with_a_modest_brute_force(&site, WRAPPING_HASH);
    let generator = r#"fn main() {
        let log = std::env::var("SEED_LOG").unwrap();
        let seed = std::env::args().nth(1).unwrap();
        let seeds = std::fs::read_to_string(&log).unwrap() + &seed + "\n";
        std::fs::write(&log, &seeds).unwrap();
        assert!(seeds.lines().count() < 100, "enough");
        println!("1\n1");
    }"#;
    site.write("boj-1/tests/generate.rs", generator).write("seeds", "");

    let mut command = site.command("stress 1 --seed 1 --jobs 1 --seconds 120");
    Ran::from(command.env("SEED_LOG", site.root.join("seeds"))).check(2, &["enough"]);

    // Seed 1 only shows whether the generator has dice.
    let log = site.read("seeds");
    let seeds: Vec<&str> = log.lines().filter(|&seed| seed != "1").collect();
    assert_eq!(seeds.iter().collect::<HashSet<_>>().len(), seeds.len());
}

#[test]
fn a_helpers_fault_beside_a_harmless_overflow_is_not_lost() {
    let site = with_inputs(HASH, &[&repeated(20, 5000), "1\n7\n"]);
    with_a_modest_brute_force(&site, &format!("{{ assert!(values != [7]); {WRAPPING_HASH} }}"));
    site.run("stress 1 --jobs 2 --seconds 0.1").check(2, &["brute.rs panicked"]);
}

#[test]
fn a_crash_that_is_found_beside_a_harmless_overflow_is_not_lost() {
    let crashing = format!("{{ assert!(values.len() != 21); {HASH} }}");
    let site = with_inputs(&crashing, &[&repeated(20, 5000), &repeated(21, 5000)]);
    with_a_modest_brute_force(&site, WRAPPING_HASH);
    site.run("stress 1 --jobs 2 --seconds 0.1").check(1, &["RE 런타임 에러  the saved input 1"]);
}

#[test]
fn the_checked_build_is_of_the_source_that_the_search_began_with() {
    let site = with_inputs(NARROW_SUM, &[&repeated(20, 1_000_000_000)]);
    let submission = site.root.join("boj-1/src/main.rs");
    let saves = format!("{{ std::fs::write({submission:?}, \"fn main() {{}}\").unwrap(); {SUM} }}");
    with_a_modest_brute_force(&site, &saves);
    site.case("sample-1", "1\n5\n", "5\n");
    site.run(SAVED_INPUTS_ONLY).check(1, &["attempt to add with overflow"]);
}

#[test]
fn a_checked_build_that_fails_is_told() {
    if !has_tool("g++") {
        return;
    }
    let site = with_inputs(SUM, &["1\n5\n"]);
    site.write(
        "boj-1/tests/brute.cpp",
        "extern \"C\" int puts(const char *); int main() { puts(\"6\"); }",
    );
    site.write(
        "cxx",
        "case \"$*\" in *sanitize*) echo no sanitizer >&2; exit 1;; esac; exec g++ \"$@\"",
    );
    let ran = Ran::from(site.command(SAVED_INPUTS_ONLY).env("CXX", "sh cxx"));
    ran.check(2, &["brute.cpp does not compile with overflow checks", "no sanitizer"]);
}

#[test]
fn it_is_seen_in_a_thread_whose_result_is_ignored() {
    let solution = "fn main() {
        let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        let _ = std::thread::spawn(move || println!(\"{}\", n * n)).join();
    }";
    let site = Site::with(solution, "");
    site.write("boj-1/tests/generate.rs", "fn main() { println!(\"100000\") }");
    site.run("stress 1 --no-brute --seconds 0.000001")
        .check(1, &["main.rs:3: attempt to multiply"]);
}

#[test]
fn a_brute_force_that_overflows_alike_excuses_nothing() {
    let product = "values.iter().map(|&value| value as i32).product::<i32>()";
    for (expression, input) in
        [(NARROW_SUM, repeated(40, 1_000_000_000)), (product, repeated(5, 999))]
    {
        let site = with_inputs(expression, &[&input]);
        site.write("boj-1/tests/brute.rs", printing(expression)).case("sample-1", "1\n5\n", "5\n");
        site.run(SAVED_INPUTS_ONLY).check(1, &["with overflow"]);
        site.run("judge").check(1, &["with overflow"]);
    }
}

#[test]
fn a_saved_answer_excuses_a_hash_that_the_brute_force_has_too() {
    let site = with_inputs(HASH, &[&repeated(20, 5000)]);
    let answer = (u64::MAX / 3).wrapping_mul(1_000_003) + 5;
    site.write("boj-1/tests/brute.rs", printing(HASH)).case(
        "sample-1",
        "1\n5\n",
        answer.to_string(),
    );
    site.run(SAVED_INPUTS_ONLY).check(0, &["overflows even where the answer is right"]);
}
