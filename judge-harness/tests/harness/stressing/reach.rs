//! Faults that only size, bounds or shape bring out. `make bench` has more, from many seeds.

use crate::support::site::{planted, program, Site};
use crate::support::sums::printing;

/// Long enough for any machine. A search ends at its first failure.
const PATIENTLY: &str = "--seconds 120";

#[test]
fn a_value_at_a_bound_or_repeated_is_found_and_left_alone() {
    for [name, smallest] in [
        ["max-value", "1 1000000000\n"],
        ["lowest-value", "1 -1000000\n"],
        ["whole-range", "-9223372036854775808\n"],
        ["duplicates-large", "2 1000000 1000000\n"],
    ] {
        assert_eq!(Site::planted(name, "faulty").found_from(1, PATIENTLY).unwrap(), smallest);
    }
}

#[test]
fn an_overflow_is_found_with_the_first_dice_and_shrunk_to_its_least_length() {
    let site = Site::planted("overflow-signed", "faulty");
    let generator = "fn main() {
        let mut dice = Dice::new();
        let count = dice.roll(1..=200_000);
        let values: Vec<_> = (0..count).map(|_| dice.roll(-1_000_000..=1_000_000)).collect();
        assert!(values.iter().all(|value: &i64| value.abs() <= 1_000_000));
        println!(\"{count} {}\", format!(\"{values:?}\").replace(['[', ']', ','], \"\"));
    }\n";
    site.write("boj-1/tests/generate.rs", generator.to_owned() + &program("first-dice"));
    assert_eq!(site.found_from(1, PATIENTLY).unwrap().split_whitespace().count(), 2149);
}

#[test]
fn the_second_dice_reach_the_largest_size_and_the_lowest_value() {
    let generator = "fn main() {
        let mut dice = Dice::new();
        let count = dice.roll(1..=3000);
        println!(\"{count}\");
        for _ in 0..count { println!(\"{}\", dice.roll(-1_000_000..=1_000_000)); }
    }\n";
    let fault = "{ assert!(values.len() < 3000 || values[0] > -1_000_000); 0 }";
    let site = Site::with(&printing(fault), "");
    site.write("boj-1/tests/generate.rs", generator.to_owned() + &program("second-dice"));

    let input = site.found_from(1, &format!("--no-brute {PATIENTLY}")).unwrap();
    assert_eq!(input, "3000\n-1000000\n".to_owned() + &"0\n".repeat(2999));
}

#[test]
fn a_time_limit_above_what_the_brute_force_affords_is_saved_with_no_answer() {
    // Both wait for ever on a long list, which costs the test no CPU time.
    let stalling = |role| {
        let stall = "if numbers.len() > 1000 { loop { std::thread::park() } } match ROLE {";
        planted("max-value", role).replace("match ROLE {", stall)
    };
    let site = Site::planted("max-value", "right");
    site.write("boj-1/src/main.rs", stalling("right"))
        .write("boj-1/tests/brute.rs", stalling("brute"));
    site.write("testdata/boj-1/judge.conf", "time = 0.2\nhelper-time = 0.5");

    let ran = site.run(&format!("stress 1 --seed 1 {PATIENTLY}"));
    ran.check(1, &["TLE 시간 초과", "found-1.in, with no answer"]).lacks("shrunk");
    assert_eq!(site.list("testdata/boj-1"), ["found-1.in", "judge.conf"]);
    site.run("judge 1 --case found-1").check(1, &["TLE"]);
}

#[test]
fn with_no_brute_force_it_says_so_and_debug_checks_find_an_overflow() {
    let sum = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!(\"{}\", text.split_whitespace().skip(1).map(|word| word.parse::<i32>().unwrap()).sum::<i32>());
    }";
    let site = Site::with(&sum.replace("i32", "i64"), "");
    site.write("boj-1/tests/generate.rs", planted("max-value", "generator"));
    site.run("stress 1 --no-brute --seconds 0.000001")
        .check(0, &["checked only for limits, crashes and overflow"]);

    site.write("boj-1/src/main.rs", sum);
    let input = site.found_from(1, &format!("--no-brute --debug {PATIENTLY}")).unwrap();
    assert_eq!(input, "3 147483648 1000000000 1000000000\n");
}

#[test]
fn a_pass_says_how_far_it_got() {
    let site = Site::planted("max-value", "right");
    site.write("testdata/boj-1/mine.in", "3 10 20 30\n").case("sample-1", "1 5\n", "5\n");
    site.run("stress 1 --seed 7 --seconds 0.000001").check(
        0,
        &[
            "no failure in 1 input, all compared with the brute force\n",
            "  largest   `3 10 20 30`; numbers from 3 to 30\n  worst ",
            " ms of 2 s, ",
            " MB of 256 MB",
            "not finished: the time ran out with 300 small inputs, ",
            " or more of the largest inputs, 8 ordinary generator runs still to try",
            "run `judge-harness stress 1 --seed 7 --seconds 30`",
        ],
    );
}
