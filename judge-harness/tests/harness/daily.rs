//! `new`, `add`, `watch` and `copy`.

use crate::site::{signal, wait_until, Background, Ran, Site};
use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::{env, process::Stdio};

const KOREAN: &str = "// 한글 주석\r\nfn main() { println!(\"1\") }";

#[test]
fn new_starts_a_workspace_whose_scaffold_is_judged_and_has_no_warnings() {
    let site = Site::folder_in(&env::temp_dir());
    site.run("judge").check(2, &["no workspace"]);
    site.run("new 1000 --time 500ms --memory 1GB --stress")
        .check(0, &["created boj-1000/src/main.rs"]);
    assert!(site.read("boj-1000/src/main.rs").contains("https://www.acmicpc.net/problem/1000"));
    site.write("in", "7\n").run("add 1000 --input in --answer in").check(0, &[]);
    site.run("judge").check(0, &["boj-1000  0.5 s, 1024 MB", "1 passed"]);
    site.run("stress 1000").check(2, &["write the brute force"]);
    // `make lint` gives the templates to rustfmt and clippy, which the tests must not need.
    let mut cargo = site.tool(env!("CARGO"));
    Ran::from(cargo.args(["check", "--all-targets"]).env("RUSTFLAGS", "-Dwarnings")).check(0, &[]);
}

#[test]
fn new_overwrites_nothing() {
    let site = Site::with("mine", "time = 9");
    site.run("new 1").check(2, &["already exists"]);
    site.write("boj-1/tests/brute.rs", "mine").run("new 1 --stress").check(0, &["generate.rs"]);
    site.run("new 1 --stress").check(2, &["already"]);
    site.write("testdata/boj-2/judge.conf", "mine")
        .run("new boj-2 --time 1")
        .check(0, &["left as they are"]);
    for path in ["boj-1/src/main.rs", "boj-1/tests/brute.rs", "testdata/boj-2/judge.conf"] {
        assert_eq!(site.read(path), "mine");
    }
    for id in ["abc", "../3", "3a", "0", "+3", "3.0"] {
        site.run(&format!("new {id}")).check(2, &["id is a number"]);
    }
    site.run("new 3 --time soon").check(2, &["--time"]);
    site.write("testdata/boj-4", "a file in the way").run("new 4").check(2, &["testdata/boj-4"]);
    assert_eq!(site.list(""), ["Cargo.toml", "boj-1", "boj-2", "testdata"]);

    let elsewhere = Site::folder_in(&env::temp_dir());
    elsewhere.write("thesis.tex", "").run("new 1").check(2, &["empty folder"]);
    assert_eq!(elsewhere.list(""), ["thesis.tex"]);
}

#[test]
fn add_saves_files_unchanged_under_the_next_free_name() {
    let site = Site::with("", "");
    site.write("testdata/boj-1/Sample-1.ans", "").write("a", "\u{feff}1\r\n\r\n").write("b", "");
    site.run("add 1 --input a --answer missing").check(2, &["cannot read missing"]);
    site.run("add 1").check(2, &["needs a terminal"]);
    site.run("add 1 --input a --answer b").check(0, &["sample-2.in"]);
    assert_eq!(
        site.list("testdata/boj-1"),
        ["Sample-1.ans", "judge.conf", "sample-2.in", "sample-2.out"]
    );
    assert_eq!(site.read("testdata/boj-1/sample-2.in"), "\u{feff}1\r\n\r\n");
}

#[test]
fn watch_follows_every_kind_of_save_and_survives_errors() {
    let site = Site::with(KOREAN, "");
    site.case("a", "", "1");
    let log = File::create(site.root.join("log")).unwrap();
    let mut command = site.command("judge 1 --watch");
    let mut watch =
        Background(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    let expect = |phrase: &str| {
        wait_until(|| {
            site.read("log").rsplit("watching").nth(1).is_some_and(|last| last.contains(phrase))
        });
    };
    expect("1 passed, 0 failed");
    site.write("saving", "fn main() {");
    fs::rename(site.root.join("saving"), site.root.join("boj-1/src/main.rs")).unwrap();
    expect("CE");
    site.write("boj-1/src/main.rs", KOREAN).case("deeper/b", "", "2");
    expect("1 passed, 1 failed");
    site.write("testdata/boj-1/judge.conf", "time");
    expect("judge.conf:1");
    assert!(signal("INT", &watch.0.id().to_string()));
    assert_eq!(watch.0.wait().unwrap().code(), Some(0));
}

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
        let path = format!("bin/{name}");
        site.write(&path, format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n"));
        fs::set_permissions(site.root.join(&path), fs::Permissions::from_mode(0o755)).unwrap();
        // Another test's child may have inherited the script while it was open for writing.
        let mut probe = site.tool(site.root.join(&path));
        wait_until(|| probe.stdout(Stdio::null()).status().is_ok());
        let mut command = site.command("copy 1 --force");
        Ran::from(command.env("PATH", site.root.join("bin")).env("DISPLAY", "mock"))
    };
    copy("unrelated", "").check(2, &["no clipboard program", "copy 1 --stdout"]);
    copy("xclip", "exit 1").check(2, &["not copied", "xclip"]);
    copy("xclip", "cat >/dev/null").check(2, &["does not give the text back"]);
    copy("xsel", "if [ \"$2\" = --output ]; then cat board; else cat >board; fi")
        .check(0, &["copied boj-1"]);
    assert_eq!(site.read("board"), KOREAN);
    copy("clip.exe", "iconv -f UTF-16LE -t UTF-8 >windows").check(0, &[]);
    assert_eq!(site.read("windows"), KOREAN);
}
