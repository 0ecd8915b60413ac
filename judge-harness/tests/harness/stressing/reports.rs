//! What a pass or a failure of `stress` says that it rests on, and the part that saved cases play.

use crate::support::site::{has_tool, Site};
use crate::support::sums::{printing, repeated, with_inputs, SAVED_INPUTS_ONLY, SUM};

const LIST_VALIDATOR: &str = "lines = open(0).read().split('\\n')
count, values = int(lines[0]), list(map(int, lines[1].split()))
assert 1 <= count <= 50
assert len(values) == count and all(0 <= value <= 9999 for value in values)";

fn with_brute(solution: &str, inputs: &[&str]) -> Site {
    let site = with_inputs(solution, inputs);
    site.write("boj-1/tests/brute.rs", printing(SUM));
    site
}

/// A slow machine needs longer to get as far.
#[track_caller]
fn assert_passes_with(site: &Site, phrase: &str) -> String {
    let mut reports = [1, 4, 16].into_iter().map(|seconds| {
        site.run(&format!("stress 1 --seconds {seconds}")).check(0, &[]).out.clone()
    });
    reports.find(|report| report.contains(phrase)).expect(phrase)
}

#[test]
fn the_table_tells_what_ran_from_what_was_compared() {
    let site = with_inputs(SUM, &["2\n-7 5\n", &repeated(1000, 2000)]);
    site.write(
        "boj-1/tests/brute.rs",
        printing(&format!("{{ assert!(values.len() < 9); {SUM} }}")),
    );
    let table = "
                ran           compared
  first line    1,000         2
  lines         2             the same
  longest line  1,000 words   2 words
  numbers       -7 to 2,000   -7 to 5
";
    site.run(SAVED_INPUTS_ONLY).check(0, &[table, "an `as` cast is not checked"]);
}

#[test]
fn a_saved_case_that_fails_is_status_1_and_is_shrunk_into_a_new_case() {
    let site = with_brute(&format!("{SUM} + i64::from(values.contains(&4321))"), &[]);
    site.case("board", "3\n7 4321 9\n", "4337\n");
    site.run("stress 1 --seconds 0.1")
        .check(1, &["the saved input board gets WA", "already, as board"]);
    site.run("stress 1 --seconds 0.1 --no-brute").check(1, &["expected │ got", "4337     │ 4338"]);
    if !has_tool("python3") {
        return;
    }

    site.write("boj-1/tests/validate.py", LIST_VALIDATOR);
    let grounds =
        "rests on  the brute force, which agrees with 1 saved answer, and an edited input";
    site.run(SAVED_INPUTS_ONLY).check(1, &[grounds, "delete testdata/boj-1/found-1.*"]);
    assert_eq!(site.read("testdata/boj-1/found-1.in"), "1\n4321\n");
    assert_eq!(site.read("testdata/boj-1/board.in"), "3\n7 4321 9\n");
}

#[test]
fn a_found_case_that_a_corrected_helper_contradicts_is_named() {
    let site = with_brute(SUM, &[]);
    site.case("found-1", "1\n5\n", "6\n").case("found-on-board", "1\n7\n", "8\n");
    let way_out = "delete testdata/boj-1/found-1.*";
    site.write("boj-1/tests/validate.rs", "does not compile");
    site.run("judge 1").check(2, &["brute.rs now gives another answer", way_out]);
    site.run("judge 1 --case found-on-board").check(1, &["WA"]);

    site.write("boj-1/tests/brute.rs", printing(&format!("{SUM} + 1")));
    site.run("judge 1").check(1, &["WA"]);
    site.write("boj-1/tests/validate.rs", "fn main() { panic!() }");
    site.run("judge 1").check(2, &["validate.rs refuses an input", way_out]);
}

#[test]
fn a_found_case_that_the_validator_now_refuses_does_not_fail_stress() {
    let site = with_brute("{ assert!(values[0] != 5); values[0] }", &[]);
    site.write("testdata/boj-1/found-1.in", "1\n5\n").write("testdata/boj-1/mine.in", "1\n7\n");
    site.write("boj-1/tests/validate.rs", printing("{ assert!(values[0] != 5); 0 }"));
    site.run(SAVED_INPUTS_ONLY).check(0, &["the validator refuses them: found-1"]);
}

#[test]
fn saved_cases_alone_are_a_pass_only_where_no_generator_is_wanted() {
    let site = Site::with(&printing("7"), "");
    site.write("boj-1/tests/brute.rs", printing("7")).case("empty", "", "7\n");
    site.run("stress 1").check(0, &["1 saved case passed"]);

    site.write("boj-1/tests/generate.rs", "fn main() { panic!() }")
        .write("boj-1/tests/generate.args", "{seed}");
    site.run("stress 1 --seconds 0.1").check(2, &["no valid input was made"]);
}

#[test]
fn a_listed_call_is_compared_however_slow_the_brute_force_is() {
    let site = with_inputs(&format!("{SUM} + i64::from(values.len() == 20)"), &[]);
    let slow = "if values.len() > 9 { std::thread::sleep(std::time::Duration::from_millis(1500)) }";
    site.write("boj-1/tests/brute.rs", printing(&format!("{{ {slow}; {SUM} }}")));
    let generator = format!("fn main() {{ print!({:?}) }}", repeated(20, 50));
    site.write("boj-1/tests/generate-once-large.rs", generator);
    site.run("stress 1").check(1, &["the input from a line of an `.args` file gets WA"]);
}

#[test]
fn junk_that_a_validator_ignores_is_no_coverage() {
    if !has_tool("python3") {
        return;
    }
    let site = with_brute("values[0]", &[]);
    site.write("boj-1/tests/brute.rs", printing("values[0]"));
    site.write(
        "boj-1/tests/validate.py",
        "assert input() == '1'\nassert 0 <= int(input().split()[0]) <= 9",
    );
    site.write("boj-1/tests/generate.rs", "fn main() { println!(\"1\\n1 2 3\") }")
        .case("sample", "1\n5\n", "5\n");
    let report = assert_passes_with(&site, "the validator accepts junk after an input");
    assert!(report.contains("longest line  3 words"), "{report}");
}

#[test]
fn copy_knows_of_a_search_that_passed_until_the_source_changes() {
    let site = with_brute(SUM, &["2\n3 4\n"]);
    site.case("sample-1", "1\n5\n", "5\n").run(SAVED_INPUTS_ONLY).check(0, &[]);
    let grounds = "rests on 1 sample, and on `stress`, which ran 1 input and compared 1, and was not finished";
    site.run("copy 1 --stdout").check(0, &[grounds]);

    site.write("boj-1/src/main.rs", printing(SUM) + "\n");
    site.run("copy 1 --stdout").check(0, &["rests on 1 sample alone"]);
}
