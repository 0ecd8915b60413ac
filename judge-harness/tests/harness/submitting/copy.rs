//! `copy`.

use crate::support::site::{program, Ran, Site};

const KOREAN: &str = "// 한글 주석\r\nfn main() { println!(\"1\") }";

#[test]
fn copy_hands_over_only_what_passed() {
    let site = Site::with(KOREAN, "edition = 2018");
    let ran = site.case("a", "", "1").run("copy 1 --stdout");
    ran.check(0, &["1 passed", "https://www.acmicpc.net/submit/1 as Rust 2018"]);
    assert_eq!(ran.out, KOREAN);
    assert_eq!(site.case("a", "", "2").run("copy 1 --stdout").check(1, &["not copied"]).out, "");
    assert_eq!(site.run("copy 1 --stdout --force").check(0, &[]).out, KOREAN);
}

#[test]
fn copy_never_reports_a_copy_that_did_not_happen() {
    let site = Site::with(KOREAN, "");
    let copy = |name: &str, script: &str| {
        site.write_script(&format!("bin/{name}"), &format!("PATH=/usr/bin:/bin\n{script}"));
        let mut command = site.command("copy 1 --force");
        Ran::from(command.env("PATH", site.root.join("bin")).env("DISPLAY", "mock"))
    };
    copy("unrelated", "").check(2, &["no clipboard program", "copy 1 --stdout"]);
    copy("xclip", "exit 1").check(2, &["not copied", "xclip"]);
    copy("xclip", "cat >/dev/null").check(2, &["does not give the text back"]);
    copy("xsel", "if [ \"$2\" = --output ]; then cat board; else cat >board; fi")
        .check(0, &["copied boj-1"]);
    assert_eq!(site.read("board"), KOREAN);
    copy("xsel", "[ \"$2\" = --input ] && exec cat >board; exec sleep 600")
        .check(2, &["timed out"]);
    site.write("boj-1/src/main.rs", "/".repeat(4001));
    copy("xsel", "").check(2, &["not reliable above 4000 bytes"]);

    site.write("boj-1/src/main.rs", KOREAN);
    copy("clip.exe", "iconv -f UTF-16LE -t UTF-8 >windows").check(0, &[]);
    assert_eq!(site.read("windows"), KOREAN);
}

#[test]
fn copy_says_what_its_pass_rests_on() {
    let site = Site::with(&program("judged/misbehave"), "");
    site.case("sample-1", "nothing", "ok").case("sample-2", "nothing", "ok");
    site.run("copy 1 --stdout").check(0, &["rests on 2 samples alone"]).lacks("warning:");

    let ran = site.case("found-1", "log\ndebugging", "ok").run("copy 1 --stdout");
    ran.check(0, &["rests on 2 samples and 1 other case", "warning: the solution wrote to stderr"]);
    site.run("copy 1 --stdout --force").check(0, &["it was not judged"]);
}

/// It prints 1, and 2 if the file `unlucky` exists. The brute force prints 1.
fn with_luck() -> Site {
    let site = Site::with("", "");
    let unlucky = site.root.join("unlucky");
    let solution = format!("fn main() {{ print!(\"{{}}\", 1 + u8::from(std::path::Path::new({unlucky:?}).exists())) }}");
    site.write("boj-1/src/main.rs", solution);
    for helper in ["generate", "brute"] {
        site.write(&format!("boj-1/tests/{helper}.rs"), "fn main() { println!(\"1\") }");
    }
    site
}

#[test]
fn a_failed_search_stands_while_the_source_and_its_case_are_unchanged() {
    let site = with_luck();
    site.write("unlucky", "").run("stress 1").check(1, &["found-1.in"]);
    std::fs::remove_file(site.root.join("unlucky")).unwrap();
    let is_copied = || !site.run("copy 1 --stdout").out.is_empty();

    site.run("copy 1 --stdout").check(1, &["1 passed", "fail on found-1", "not copied"]);
    site.run("stress 1 --seconds 0.001").check(0, &[]);
    assert!(!is_copied());

    let solution = site.read("boj-1/src/main.rs");
    site.write("boj-1/src/main.rs", format!("{solution}\n"));
    assert!(is_copied());
    site.write("boj-1/src/main.rs", solution);
    assert!(!is_copied());
    site.write("testdata/boj-1/found-1.in", "2\n");
    assert!(is_copied());
}

#[test]
fn a_search_under_other_limits_is_not_quoted() {
    let site = with_luck();
    site.case("sample-1", "", "1").run("stress 1 --seconds 0.001").check(0, &[]);
    site.run("copy 1 --stdout").check(0, &["and on `stress`"]);
    site.write("testdata/boj-1/judge.conf", "memory = 128");
    site.run("copy 1 --stdout").check(0, &["1 sample alone"]);
}

#[test]
fn a_failure_stands_under_another_name_and_after_a_later_one_is_deleted() {
    let site = with_luck();
    let data = site.root.join("testdata/boj-1");
    site.write("unlucky", "").run("stress 1").check(1, &["found-1.in"]);
    for ending in ["in", "out"] {
        let found = data.join("found-1").with_extension(ending);
        std::fs::rename(found, data.join("order").with_extension(ending)).unwrap();
    }

    site.write("boj-1/tests/generate.rs", "fn main() { println!(\"2\") }");
    site.run("stress 1").check(1, &["found-1.in"]);
    for file in [data.join("found-1.in"), data.join("found-1.out"), site.root.join("unlucky")] {
        std::fs::remove_file(file).unwrap();
    }
    site.run("copy 1 --stdout").check(1, &["fail on order"]);
}

#[test]
fn a_search_with_other_helpers_is_not_quoted() {
    let site = with_luck();
    site.case("sample-1", "", "1").run("stress 1 --seconds 0.001").check(0, &[]);
    for helper in ["boj-1/tests/generate.rs", "boj-1/tests/brute.rs"] {
        let text = site.read(helper);
        site.write(helper, format!("{text}\n")).run("copy 1 --stdout").check(0, &["sample alone"]);
        site.write(helper, text).run("copy 1 --stdout").check(0, &["and on `stress`"]);
    }
}
