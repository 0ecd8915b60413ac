//! The rules that packages carry, as a user sets them by hand.

use crate::support::site::{has_tool, Site};

const SAME_BYTES: &str = "//! check INPUT OUTPUT ANSWER
fn main() {
    let words: Vec<_> = std::env::args().collect();
    let is_same = std::fs::read(&words[2]).unwrap() == std::fs::read(&words[3]).unwrap();
    let is_lenient = words[4..] == [\"be\", \"lenient\"];
    std::process::exit(i32::from(!is_same && !is_lenient))
}";

/// It accepts a text that holds its argument, by Kattis's status, and ends with 0 otherwise.
const HOLDS_ITS_ARGUMENT: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    if text.contains(&std::env::args().nth(1).unwrap()) {
        std::process::exit(42)
    }
}";

#[test]
fn letter_case_is_ignored_only_on_request() {
    let site = Site::misbehaving("");
    site.case("a", "nothing", "OK").run("judge").check(1, &["WA"]);
    site.write("testdata/boj-1/judge.conf", "ignore-case = yes");
    site.run("judge").check(0, &["any letter case"]);
}

#[test]
fn a_special_judge_can_get_trimmed_texts_and_arguments() {
    let site = Site::misbehaving("convention = testlib");
    site.write("boj-1/tests/check.rs", SAME_BYTES).case("a", "echo\n 1 \n\n2\t\n\n", " 1\r\n\r\n2");
    site.run("judge").check(1, &["WA"]);
    site.write("testdata/boj-1/judge.conf", "convention = testlib\ntrim = yes");
    site.run("judge").check(0, &[]);

    site.case("a", "echo\n1\n2", "1\n\n2").run("judge").check(1, &["WA"]);
    site.write("boj-1/tests/check.args", "\u{feff}be lenient\r\n\r\n").run("judge").check(0, &[]);
    site.write("boj-1/tests/check.args", "one\ntwo").run("judge").check(2, &["several lines"]);
}

#[test]
fn every_validator_must_accept_with_the_arguments_of_one_group() {
    let site = Site::misbehaving("valid-status = 42");
    site.write("boj-1/tests/generate-once-a.rs", r#"fn main() { print!("echo\nab") }"#);
    site.write("boj-1/tests/validate.rs", HOLDS_ITS_ARGUMENT);
    site.write("boj-1/tests/validate-more.rs", HOLDS_ITS_ARGUMENT);

    for (first, second, status) in
        [("a", "b", 0), ("a", "x", 2), ("x\na", "x\nb", 0), ("a\nx", "x\nb", 2)]
    {
        site.write("boj-1/tests/validate.args", first)
            .write("boj-1/tests/validate-more.args", second);
        site.run("stress 1 --no-brute --seconds 0.001").check(status, &[]);
    }
}

#[test]
fn a_helper_may_have_other_sources_and_flags_of_its_own() {
    if !has_tool("g++") {
        return;
    }
    let site = Site::building_alone();
    site.write("boj-1/src/main.rs", "fn main() {}").case("a", "", "");
    site.write("testdata/boj-1/judge.conf", "convention = testlib");
    site.write("boj-1/tests/check.flags", "-std=gnu++14\r\nrule.cpp\r\n");
    let main =
        "static_assert(__cplusplus == 201402L, \"\");\nint rule();\nint main() { return rule(); }";
    site.write("boj-1/tests/check.cpp", main);
    site.write("boj-1/tests/rule.cpp", "#include \"rule.h\"\nint rule() { return STATUS; }");

    for status in [0, 1] {
        site.write("boj-1/tests/rule.h", format!("#define STATUS {status}"));
        site.run("judge").check(status, &[]).lacks("note");
    }
    site.write("boj-1/tests/rule.cpp", "int rule() { return 0; }").run("judge").check(0, &[]);
}

#[test]
fn a_rule_that_is_not_met_stops_every_verdict() {
    let site = Site::misbehaving("unmet = The checker is in Java");
    site.case("a", "nothing", "ok");
    for command in ["judge", "stress 1", "copy 1 --stdout"] {
        site.run(command)
            .check(2, &["The checker is in Java", "delete its `unmet` line"])
            .lacks("fn main");
    }
}

#[test]
fn a_new_header_that_hides_another_is_a_change() {
    if !has_tool("cc") {
        return;
    }
    let site = Site::misbehaving("convention = testlib");
    site.case("a", "nothing", "ok").write("library/rule.h", "#define STATUS 0");
    let check = "#include \"rule.h\"\n#include <iso646.h>\nint main(void) { return STATUS; }";
    site.write("boj-1/tests/check.c", check).run("judge").check(0, &[]);

    site.write("boj-1/tests/rule.h", "#define STATUS 1").run("judge").check(1, &["WA"]);
    site.write("library/iso646.h", "#undef STATUS\n#define STATUS 2")
        .run("judge")
        .check(1, &["PE"]);
}
