//! No program can change a stored file, or what the next program reads.

use crate::support::site::{program, Ran, Site};

#[test]
#[cfg(target_os = "linux")]
fn a_solution_that_empties_its_stdin_changes_no_input() {
    let site = Site::misbehaving("convention = testlib");
    site.case("a", "empty-input", "ok").run("judge").check(0, &[]);
    assert_eq!(site.read("testdata/boj-1/a.in"), "empty-input");

    let sees_the_input = r#"fn main() {
        assert_eq!(std::fs::read(std::env::args().nth(1).unwrap()).unwrap(), b"empty-input");
    }"#;
    site.write("boj-1/tests/check.rs", sees_the_input).run("judge").check(0, &[]);
}

#[test]
fn a_special_judge_that_writes_to_its_files_changes_no_case() {
    let input = "echo testlib vandal\n2\n2 6\n";
    let site = Site::misbehaving("");
    site.write("boj-1/tests/check.rs", program("judged/check-product"));
    site.case("a", input, "2\n3 4\n").run("judge").check(0, &[]);

    assert_eq!(site.read("testdata/boj-1/a.in"), input);
    assert_eq!(site.read("testdata/boj-1/a.out"), "2\n3 4\n");
}

#[test]
fn an_interactor_that_writes_to_its_files_changes_no_case() {
    let vandal = r#"fn main() {
        for place in [1, 3] {
            std::fs::write(std::env::args().nth(place).unwrap(), "spoilt").unwrap();
        }
        println!("nothing");
    }"#;
    let site = Site::misbehaving("");
    site.write("boj-1/tests/interact.rs", vandal);
    site.case("a", "input", "answer").run("judge").check(0, &[]);

    assert_eq!(site.read("testdata/boj-1/a.in"), "input");
    assert_eq!(site.read("testdata/boj-1/a.out"), "answer");
}

#[test]
fn a_byte_order_mark_is_no_part_of_an_input() {
    let site = Site::misbehaving("");
    site.case("a", "\u{feff}nothing\r\n", "\u{feff}ok\r\n").run("judge").check(0, &[]);

    let marked = std::fs::File::open(site.root.join("testdata/boj-1/a.in")).unwrap();
    assert_eq!(Ran::from(site.command("run 1").stdin(marked)).check(0, &[]).out, "ok\n");
}

#[test]
fn the_input_that_a_helper_failed_on_is_kept_outside_the_test_data() {
    let site = Site::misbehaving("convention = testlib");
    site.write("boj-1/tests/generate.rs", r#"fn main() { print!("echo\ncrash") }"#);
    site.write("boj-1/tests/brute.rs", r#"fn main() { print!("yes") }"#);
    site.write("boj-1/tests/check.rs", program("judged/check"));

    let kept = "target/judge/boj-1/helper-failed.in";
    site.run("stress 1").check(2, &["the checker is broken", kept]);
    assert_eq!(site.read(kept), "echo\ncrash");
    assert_eq!(site.list("testdata/boj-1"), ["judge.conf"]);
}
