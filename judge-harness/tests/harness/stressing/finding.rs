//! Finding, shrinking and keeping a counterexample.

use crate::support::site::{program, signal, source, wait_until, Background, Site};
use std::fs::{self, File};

const PADS: &str = "boj-2342/tests";
const PRINTS_0: &str = "fn main() { println!(\"0\") }";

/// The brute force for 2342, with a statement planted before it prints.
fn with_fault(statement: &str) -> String {
    let brute = source("boj-2342/tests/brute.rs");
    brute.replace("    println!", &format!("{statement}\nprintln!"))
}

#[test]
fn the_greedy_shrinks_to_four_steps_from_every_seed() {
    let site = Site::stressing(&source("boj-2342/tests/wrong/wa-greedy.rs"), PADS);
    for seed in 0..3 {
        let input = site.found_from(seed, "--seconds 60").unwrap();
        assert_eq!(input.split_whitespace().count(), 4 + 1, "seed {seed}: {input}");
    }
}

#[test]
fn a_run_of_three_pads_is_cut_out_of_a_longer_input() {
    let fault = with_fault("assert!(!pads.windows(3).any(|run| run == [4, 1, 3]));");
    let site = Site::stressing(&fault, PADS);
    for seed in 0..2 {
        assert_eq!(site.found_from(seed, "--seconds 60").unwrap(), "4 1 3 0\n");
    }
}

#[test]
fn faults_in_other_shapes_shrink_to_their_smallest_inputs() {
    for (shape, smallest) in [
        ("array", "3\n147483648\n1000000000\n1000000000\n"),
        ("string", "cdcdc\n"),
        ("tree", "6\n1 2\n2 3\n2 4\n3 5\n4 6\n"),
    ] {
        let folder = format!("judge-harness/tests/programs/{shape}");
        let site = Site::stressing(&program(&format!("{shape}/main")), &folder);
        assert_eq!(site.found_from(1, "--seconds 60").unwrap(), smallest);
    }
}

#[test]
fn a_seed_gives_the_same_report_at_any_number_of_jobs() {
    // Only short inputs fail. On a slow machine, a large one would otherwise come first.
    let fault = with_fault("if (7..=12).contains(&pads.len()) && pads[2] > pads[5] { return; }");
    let site = Site::stressing(&fault, PADS);
    site.run("stress 1 --seed 7 --seconds 60").check(1, &["saved     testdata/boj-1/found-1.in"]);
    let [one, five] =
        [1, 5].map(|jobs| site.run(&format!("stress 1 --seed 7 --seconds 60 --jobs {jobs}")));
    assert_eq!(one.check(1, &["already, as testdata/boj-1/found-1.in"]).out, five.out);
    assert_eq!(site.list("testdata/boj-1"), ["found-1.in", "found-1.out", "judge.conf"]);
}

#[test]
fn the_verdict_stays_the_same_and_the_saved_case_replays_it() {
    // Shorter inputs fail too, but in another way, and only after the first failure.
    let site = Site::stressing(PRINTS_0, PADS);
    let seen = site.root.join("seen");
    let fault = format!(
        "if pads.len() >= 3 {{ std::fs::write({seen:?}, \"\").unwrap(); panic!() }}
        if std::path::Path::new({seen:?}).exists() {{ return; }}"
    );
    site.write("boj-1/src/main.rs", with_fault(&fault));
    site.write("testdata/boj-1/found-1.IN", "1 0").write("testdata/boj-1/found-1.ans", "2");
    let ran = site.run("stress 1 --seed 1 --jobs 1 --seconds 60");
    ran.check(
        1,
        &["input     1 1 1 0", "1  4           │ (no line)", "testdata/boj-1/found-2.in and .out"],
    );
    assert_eq!(site.read("testdata/boj-1/found-2.out"), "4\n");
    site.run("judge 1 --case found-2").check(1, &["RE"]);
}

#[test]
fn ctrl_c_while_shrinking_keeps_the_failure() {
    let site = Site::stressing(PRINTS_0, PADS);
    let failed = site.root.join("failed");
    let stuck = site.root.join("stuck");
    let fault = format!(
        "if std::path::Path::new({failed:?}).exists() {{
            std::fs::write({stuck:?}, \"\").unwrap();
            std::thread::sleep(std::time::Duration::MAX);
        }}
        if pads.len() >= 3 {{ return std::fs::write({failed:?}, \"\").unwrap(); }}"
    );
    site.write("boj-1/src/main.rs", with_fault(&fault))
        .write("testdata/boj-1/judge.conf", "time = 600");
    let mut command = site.command("stress 1 --seed 1 --jobs 1 --seconds 60");
    let mut harness =
        Background(command.stdout(File::create(site.root.join("out")).unwrap()).spawn().unwrap());
    wait_until(|| stuck.exists());
    assert!(signal("INT", &harness.0.id().to_string()));
    assert_eq!(harness.0.wait().unwrap().code(), Some(1));
    assert!(site.read("out").contains("shrinking stopped early"));
    assert!(site.read("testdata/boj-1/found-1.in").len() >= "1 1 1 0".len());
}

#[test]
fn a_shrunk_time_limit_is_told_with_the_problems_own_limit() {
    let stalls = "if !pads.is_empty() { loop { std::thread::park() } }";
    let site = Site::stressing(&with_fault(stalls), PADS);
    let generator = "fn main() { println!(\"{} 0\", Dice::new().roll(1..=2)) }\n";
    let dice = source("judge-harness/templates/dice.rs");
    site.write("boj-1/tests/generate.rs", generator.to_owned() + &dice);
    site.write("testdata/boj-1/judge.conf", "time = 0.1");
    site.run("stress 1 --seed 2 --jobs 1").check(1, &["input     1 0", "for over 0.1 s"]);
}

#[test]
fn a_generator_without_dice_works_unshrunk() {
    let site = Site::stressing(PRINTS_0, PADS);
    let generator = "fn main() {
        let seed: i32 = std::env::args().nth(1).unwrap().parse().unwrap();
        println!(\"{}{} 1 1 0\", seed % 4 + 1, \" 2\".repeat(40));
    }";
    site.write("boj-1/tests/generate.rs", generator)
        .run("stress 1")
        .check(1, &["with a validator, `stress` could shrink this input"]);
    assert!(site.read("testdata/boj-1/found-1.in").ends_with(" 1 1 0\n"));
}

#[test]
fn a_long_input_gets_the_choices_it_needs() {
    let site =
        Site::stressing(&with_fault("if pads.len() == 600 && pads[599] == 2 { return; }"), PADS);
    let generator = site.read("boj-1/tests/generate.rs").replace("0..=100_000", "600..=600");
    let input =
        site.write("boj-1/tests/generate.rs", generator).found_from(1, "--seconds 60").unwrap();
    assert_eq!(input, "1 ".repeat(599) + "2 0\n");
}

#[test]
fn with_nothing_found_it_counts_each_input_once() {
    // The saved inputs are all tried, however slow the machine is.
    let site = Site::stressing(PRINTS_0, PADS);
    for number in 0..4 {
        site.write(&format!("testdata/boj-1/{number}.in"), "0\n");
    }
    let ran = site.write("boj-1/tests/generate.rs", PRINTS_0).run("stress 1 --seconds 0.001");
    ran.check(0, &["no failure in 1 input,"]);
    ran.check(0, &["the largest inputs were not tried", "checked against no saved answer"]);
}

#[test]
fn a_helpers_fault_is_never_the_solutions() {
    let site = Site::stressing(PRINTS_0, PADS);
    site.write("testdata/boj-1/judge.conf", "helper-time = 0.3");
    let hangs = "fn main() { loop { std::thread::park() } }";
    for (helper, text, phrases) in [
        ("brute", "fn main() {", ["brute force boj-1/tests/brute.rs does not compile", "unclosed"]),
        ("brute", "fn main() { panic!(\"oh\") }", ["brute.rs panicked", "input     1 2 0"]),
        ("brute", hangs, ["brute.rs slept or waited for over 0.3 s", "input     1 2 0"]),
        (
            "generate",
            "fn main() { std::process::exit(3) }",
            ["generate.rs exited with status 3", "argument"],
        ),
    ] {
        site.write("boj-1/tests/generate.rs", "fn main() { println!(\"1 2 0\") }");
        site.write(&format!("boj-1/tests/{helper}.rs"), text);
        site.run("stress 1 --seconds 0.1").check(2, &phrases);
    }
    fs::remove_file(site.root.join("boj-1/tests/brute.rs")).unwrap();
    site.run("stress 1").check(
        2,
        &[
            "no brute force boj-1/tests/brute.rs",
            "judge-harness new 1 --stress",
            "stress 1 --no-brute",
        ],
    );
    assert_eq!(site.list("testdata/boj-1"), ["judge.conf"]);
}

#[test]
fn the_special_judge_rules_here_too() {
    let site = Site::misbehaving("");
    let prints = |text: &str| format!("fn main() {{ print!({text:?}) }}");
    site.write("boj-1/tests/check.rs", program("judged/check"));
    site.write("boj-1/tests/generate.rs", prints("echo\nYES"));
    for (answer, status, phrase) in
        [("yes", 0, "no failure"), ("untidy", 2, "rejects the answer"), ("no", 1, "YES is not no")]
    {
        site.write("boj-1/tests/brute.rs", prints(answer))
            .run("stress 1 --seconds 0.1")
            .check(status, &[phrase]);
    }
}

#[test]
fn a_brute_force_that_contradicts_a_saved_answer_is_blamed_first() {
    let site = Site::stressing(&source("boj-2342/src/main.rs"), PADS);
    site.write("boj-1/tests/brute.rs", PRINTS_0).case("sample-1", "1 2 2 4 0\n", "8\n");
    site.run("stress 1").check(2, &["brute.rs gets WA on case sample-1"]).lacks("replay");
}

#[test]
fn a_saved_input_with_no_answer_is_tried_first_and_is_found_with_its_answer() {
    let site = Site::stressing(PRINTS_0, PADS);
    let input = "1\n".repeat(30) + "0\n";
    let ran = site.write("testdata/boj-1/mine.in", &input).run("stress 1");
    ran.check(1, &["WA 틀렸습니다  the saved input mine", "found-1.in and .out"]);
    assert_eq!(site.read("testdata/boj-1/found-1.out"), "31\n");

    // It fits a screen, so it is shown through its last line.
    ran.check(1, &["            0\n            brute force │ got\n       > 1  31          │ 0\n"]);
}

#[test]
fn a_solution_that_fails_only_sometimes_is_said_to() {
    let site = Site::stressing(PRINTS_0, PADS);
    let marker = site.root.join("marker");
    let every_other_run = format!(
        "if std::fs::remove_file({marker:?}).is_err() {{ return std::fs::write({marker:?}, \"\").unwrap(); }}"
    );
    site.write("boj-1/src/main.rs", with_fault(&every_other_run));
    site.run("stress 1 --jobs 1").check(1, &["it fails only sometimes"]);
}

#[test]
fn a_space_for_a_line_break_is_wrong_against_a_sample_and_free_against_a_brute_force() {
    let site = Site::with("fn main() { println!(\"1 2\") }", "");
    site.write("boj-1/tests/brute.rs", "fn main() { println!(\"1\\n2\") }");
    site.write("boj-1/tests/generate.rs", PRINTS_0).case("found-1", "1\n", "1\n2\n");
    for command in ["judge", "stress 1 --seconds 0.001"] {
        site.run(command).check(0, &[]);
    }

    site.case("sample-1", "2\n", "1\n2\n");
    for command in ["judge", "stress 1 --seconds 0.001"] {
        site.run(command)
            .check(1, &["PE", "BOJ accepts that on some problems"])
            .lacks("only sometimes");
    }
}
