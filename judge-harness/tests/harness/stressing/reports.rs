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
fn a_pass_describes_its_largest_input_and_guesses_nothing() {
    let seven_numbers = format!("7\n{}", "1234567\n".repeat(7));
    let long_line = format!("{}\n", "5 ".repeat(2000));
    let long_word = format!("{}\nb\n", "가".repeat(1000));
    let echo = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
    for (input, largest) in [
        (&*seven_numbers, "`7` and 7 more lines; numbers from 7 to 1,234,567"),
        ("2 4\n1001\n0110\n", "`2 4` and 2 more lines"),
        ("1\nabracadabra\n", "`1` and 1 more line; words of up to 11 letters"),
        (&long_line, "a line of 2,000 words"),
        (&long_word, "a line of 1,000 letters and 1 more line"),
    ] {
        let site = with_inputs(SUM, &[input]);
        site.write("boj-1/src/main.rs", echo).write("boj-1/tests/brute.rs", echo);
        site.run(SAVED_INPUTS_ONLY).check(0, &[&format!("  largest   {largest}\n")]);
    }
}

#[test]
fn a_large_saved_case_does_not_hide_how_small_the_other_inputs_were() {
    let site = with_brute(SUM, &["2\n3 4\n"]);
    site.case("large", repeated(1000, 7), "7000\n");
    site.run(SAVED_INPUTS_ONLY).check(0, &["largest   `2` and 1 more line; numbers from 2 to 4"]);
}

#[test]
fn a_search_that_has_tried_every_input_says_so_in_three_lines() {
    if !has_tool("python3") {
        return;
    }
    let site = Site::with(&printing("values[0]"), "");
    site.write("boj-1/tests/brute.rs", printing("values[0]")).case("sample-1", "1 5\n", "5\n");
    site.write("boj-1/tests/generate.py", "import random\nprint(1, random.randint(1, 12))");
    let is_finished = |report: &String| !report.contains("not finished");
    let mut reports = [1, 4, 16].into_iter().map(|seconds| {
        site.run(&format!("stress 1 --seconds {seconds}")).check(0, &[]).out.clone()
    });

    let report = reports.find(is_finished).unwrap();
    assert!(
        report.contains("no failure in the 12 inputs that the generator can print"),
        "{report}"
    );
    assert_eq!(report.lines().skip(1).count(), 3, "{report}");
}

#[test]
fn a_saved_case_that_fails_is_status_1_and_is_shrunk_into_a_new_case() {
    let site = with_brute(&format!("{SUM} + i64::from(values.contains(&4321))"), &[]);
    site.case("board", "3\n7 4321 9\n", "4337\n");
    site.run("stress 1 --seconds 0.1")
        .check(1, &["the saved input board", "already, as testdata/boj-1/board.in"]);
    site.run("stress 1 --seconds 0.1 --no-brute").check(1, &["expected │ got", "4337     │ 4338"]);
    if !has_tool("python3") {
        return;
    }

    site.write("boj-1/tests/validate.py", LIST_VALIDATOR);
    let report = "
WA 틀렸습니다  the saved input board, shrunk from 11 to 7 bytes
  input     1
            4321
            brute force │ got
       > 1  4321        │ 4322
  saved     testdata/boj-1/found-1.in and .out; delete them if the problem forbids this input
";
    assert!(site.run(SAVED_INPUTS_ONLY).check(1, &[]).out.ends_with(report));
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
    site.run("stress 1").check(0, &["in 1 saved case and no new input"]);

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
    site.run("stress 1")
        .check(1, &["WA", "an input of the generator boj-1/tests/generate-once-large.rs"]);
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

    // Junk that had been grown would show as higher numbers.
    let largest = report.lines().find(|line| line.starts_with("  largest")).unwrap();
    let highest: u64 = largest.rsplit(' ').next().unwrap().replace(',', "").parse().unwrap();
    assert!(highest <= 9, "{report}");
}

#[test]
fn copy_knows_of_a_search_that_passed_until_the_source_changes() {
    let site = with_brute(SUM, &["2\n3 4\n"]);
    site.case("sample-1", "1\n5\n", "5\n").run(SAVED_INPUTS_ONLY).check(0, &[]);
    let grounds = "rests on 1 sample, and on `stress`, which ran 1 input, all compared with the brute force; it was not finished";
    site.run("copy 1 --stdout").check(0, &[grounds]);

    site.write("boj-1/src/main.rs", printing(SUM) + "\n");
    site.run("copy 1 --stdout").check(0, &["rests on 1 sample alone"]);
}
