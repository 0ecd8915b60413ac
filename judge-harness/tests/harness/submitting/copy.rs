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
