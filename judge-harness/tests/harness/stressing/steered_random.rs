//! A plain Python generator, whose `random` is steered as dice are.

use crate::support::site::{has_tool, Site};
use crate::support::sums::{printing, SUM};

const PATIENTLY: &str = "--seconds 120";

/// The generator prints the list `values`, and the solution is wrong where `fault` holds.
fn with_generator(values: &str, fault: &str) -> Option<Site> {
    let solution = printing(&format!("{SUM} + i64::from({fault})"));
    let site = has_tool("python3").then(|| Site::with(&solution, ""))?;
    site.write("boj-1/tests/brute.rs", printing(SUM));
    let imports = "from random import *\nimport random";
    let generator = format!("{imports}\nvalues = {values}\nprint(len(values), *values)");
    site.write("boj-1/tests/generate.py", generator);
    Some(site)
}

#[test]
fn each_call_reaches_its_extreme_and_shrinks() {
    let five = |call: &str| format!("[{call} for _ in range(randint(1, 5))]");
    let highest = "values.contains(&999_999_999)";
    for values in [
        five("random.randint(-5, 999_999_999)"),
        "[own.randrange(3, 10**9, 3) for own in [Random(7)] * randint(1, 5)]".to_owned(),
        five("choice(range(10**9))"),
        five("int(random.random() * 1e9)"),
        five("round(uniform(-9, 999_999_999))"),
        five("getrandbits(70) * 10**9 >> 70"),
        "choices(range(10**9), k=randint(1, 5))".to_owned(),
        "sample(range(10**9), randint(1, 5))".to_owned(),
    ] {
        let Some(site) = with_generator(&values, highest) else { return };
        assert_eq!(site.found_from(1, PATIENTLY).unwrap(), "1 999999999\n", "{values}");
    }
}

#[test]
fn a_shuffle_is_reversed_at_the_largest_size() {
    let values = "list(range(randint(1, 500))); shuffle(values)";
    let is_falling = "values.len() == 500 && values.windows(2).all(|pair| pair[0] > pair[1])";
    let Some(site) = with_generator(values, is_falling) else { return };
    let ran = site.run("stress 1 --seed 1 --seconds 120");
    ran.check(1, &["500 499 498", "delete them if the problem forbids this input"]);
}

#[test]
fn a_seed_repeats_a_search_whose_generator_never_seeds_and_prints_a_set() {
    let values = "list({str(randint(1, 99)) for _ in range(4)})";
    let Some(site) = with_generator(values, "values.len() > 2 && values[0] > values[2]") else {
        return;
    };
    let [first, second] = [(); 2].map(|()| site.found_from(3, PATIENTLY).unwrap());
    assert_eq!(first, second);
}

#[test]
fn a_generator_that_is_valid_only_by_chance_is_no_fault() {
    let values = "[randint(1, randint(0, 10**15)) for _ in range(5)]";
    let Some(site) = with_generator(values, "values[0] == values[1]") else { return };
    site.write("boj-1/tests/validate.py", "assert len(set(input().split()[1:])) == 5");
    let is_told = |seconds| {
        site.run(&format!("stress 1 --seconds {seconds}"))
            .check(0, &[])
            .out
            .contains("extreme values gave no valid input")
    };
    assert!([0.5, 2.0, 8.0].into_iter().any(is_told));
}

#[test]
fn one_that_replays_a_seed_is_left_to_chance() {
    let values = "[Random(7).randint(1, 99), randint(1, 99), Random(7).randint(1, 99)]";
    let Some(site) = with_generator(values, "values[0] != values[2]") else { return };
    site.run("stress 1 --seconds 0.3").check(0, &["the largest inputs were not tried"]);
}

#[test]
fn the_starters_fit_each_other_in_both_languages() {
    for (flag, extension) in
        [("--python", "py"), ("", "rs")].into_iter().filter(|_| has_tool("python3"))
    {
        let site = Site::with(&printing("{ assert!(values[0] > -1_000_000_000); 0 }"), "");
        let created =
            ["generate", "brute", "validate"].map(|name| format!("tests/{name}.{extension}"));
        site.run(format!("new 1 --stress --validate {flag}").trim_end())
            .check(0, &[&created[0], &created[1], &created[2]]);
        assert_eq!(
            site.found_from(1, &format!("--no-brute {PATIENTLY}")).unwrap(),
            "1\n-1000000000\n"
        );
    }
}

#[test]
fn one_that_fails_by_chance_too_is_at_fault() {
    let Some(site) = with_generator("[randint(1, 9), missing]", "false") else { return };
    site.run(&format!("stress 1 {PATIENTLY}")).check(2, &["generate.py exited", "NameError"]);
}

#[test]
fn what_it_prints_by_chance_is_tried_and_shows_the_errors_that_steering_hides() {
    let is_plain = "random.Random.__name__ == 'Random'";
    let Some(site) =
        with_generator(&format!("[randint(1, 9), 70 * ({is_plain})]"), "values[1] == 70")
    else {
        return;
    };
    let is_found = |seconds| {
        site.run(&format!("stress 1 --seconds {seconds}")).out.contains("ordinary run 1 of")
    };
    assert!([0.6, 4.0, 16.0].into_iter().any(is_found));

    let site =
        with_generator("choices([1, 2, 3], weights=[1, 1], k=randint(1, 9))", "false").unwrap();
    site.run(&format!("stress 1 {PATIENTLY}")).check(2, &["generate.py exited", "ValueError"]);
}

#[test]
fn a_steered_run_that_is_too_slow_is_skipped() {
    let values = "[randint(1, 10**15), randint(1, 10**15)]
while values == [10**15] * 2: open(__file__ + '.hung', 'w').close()";
    let Some(site) = with_generator(values, "false") else { return };
    site.write("testdata/boj-1/judge.conf", "helper-time = 0.2");
    let has_hung = |seconds| {
        site.run(&format!("stress 1 --seconds {seconds}")).check(0, &["no failure"]);
        site.root.join("boj-1/tests/generate.py.hung").exists()
    };
    assert!([1, 4, 16].into_iter().any(has_hung));
}

#[test]
fn one_that_takes_its_seed_for_a_size_is_named() {
    let values = "[randint(0, 9) for _ in range(10**6 * int(__import__('sys').argv[1]) - 999_999)]";
    let Some(site) = with_generator(values, "false") else { return };
    site.run("stress 1 --seconds 0.01")
        .check(2, &["no valid input", "generate.py is given only a seed"]);
}

#[test]
fn a_size_from_a_fraction_is_small_in_small_inputs() {
    let list = "[randint(1, 9) for _ in range(1 + int(random.random() * 10**5))]";
    let Some(site) = with_generator(list, "values.len() == 3") else { return };
    assert_eq!(site.found_from(1, PATIENTLY).unwrap(), "3 1 1 1\n");
}

#[test]
fn a_generator_that_restores_its_state_is_not_steered() {
    let values =
        "[(state := getstate()) and randint(1, 10**9), setstate(state) or randint(1, 10**9)]";
    let Some(site) = with_generator(values, "values[0] != values[1]") else { return };
    site.run("stress 1 --seconds 0.3").check(0, &["no failure"]);
}

#[test]
fn a_brute_force_that_never_ends_on_one_value_is_still_asked_about_more() {
    let values = "[randint(1, 100) for _ in range(randint(1, 50))]";
    let Some(site) = with_generator(values, "values.len() >= 6") else { return };
    site.write(
        "boj-1/tests/brute.rs",
        printing(&format!("{{ while values.len() == 1 {{ std::thread::park() }} {SUM} }}")),
    );
    site.case("sample-1", "3\n1 5 2\n", "8\n");
    assert_eq!(site.found_from(1, PATIENTLY).unwrap(), "6 1 1 1 1 1 1\n");
}

#[test]
fn the_shortest_search_compares_an_input_though_the_brute_force_is_slow_on_large_values() {
    let Some(site) = with_generator("[randint(1, 10**9) for _ in range(3)]", "false") else {
        return;
    };
    let slow = format!("{{ while values[0] > 1000 {{ std::thread::park() }} {SUM} }}");
    site.write("boj-1/tests/brute.rs", printing(&slow));
    site.run("stress 1 --seconds 0.000001").check(0, &["in 1 input, all compared"]);
}

#[test]
fn a_size_that_steering_cannot_afford_is_reached_by_a_run_that_is_nearly_plain() {
    let is_steered = "random.Random.__name__ != 'Random'";
    let values = format!(
        "[size := randint(1, 10**9), randint(1, 9)]\nassert size < 10**9 or not {is_steered}"
    );
    let Some(site) = with_generator(&values, "values[0] == 1_000_000_000") else { return };
    let is_found = |seconds| site.found_from(1, &format!("--seconds {seconds}")).is_some();
    assert!([1, 4, 16].into_iter().any(is_found));
}

#[test]
fn ordinary_runs_get_their_turns_while_a_large_input_never_ends() {
    let is_steered = "random.Random.__name__ != 'Random'";
    let values = format!(
        "[randint(1, 9) for _ in range(randint(1, 10**4))]
if {is_steered} and len(values) == 10**4: __import__('time').sleep(3)
values[0] = 9 if {is_steered} else randint(10, 11)"
    );
    let Some(site) = with_generator(&values, "false") else { return };
    let has_all_runs = |seconds| {
        let ran = site.run(&format!("stress 1 --jobs 2 --seconds {seconds}"));
        !ran.check(0, &["of the largest inputs"]).out.contains("ordinary")
    };
    assert!([2.5, 12.0].into_iter().any(has_all_runs));
}
