//! `new`, `add` and `copy`.

use crate::site::{program, Ran, Site, HARNESS};
use std::env;

const KOREAN: &str = "// 한글 주석\r\nfn main() { println!(\"1\") }";

#[test]
fn new_starts_a_workspace_whose_scaffold_is_judged_and_has_no_warnings() {
    let site = Site::folder_in(&env::temp_dir());
    site.run("judge").check(2, &["no workspace"]);
    site.run("new https://www.acmicpc.net/problem/1000 --time 500ms --memory 1GB --stress --check")
        .check(0, &["created boj-1000/src/main.rs"]);
    assert!(site.read("boj-1000/src/main.rs").contains("https://www.acmicpc.net/problem/1000"));
    site.write("in", "7\n").run("add 1000 --input in --answer in").check(0, &[]);
    site.run("judge")
        .check(0, &["boj-1000  0.5 s, 1024 MB, special judge", "1 passed"])
        .lacks("warning");
    site.run("stress 1000").check(2, &["write the brute force"]);
    // `make lint` gives the templates to rustfmt and clippy, which the tests must not need.
    let mut cargo = site.tool(env!("CARGO"));
    Ran::from(cargo.args(["check", "--all-targets"]).env("RUSTFLAGS", "-Dwarnings")).check(0, &[]);
}

#[test]
fn new_overwrites_nothing() {
    // A shared build of the starter would bring a `target` folder.
    let site = Site::building_alone();
    site.write("boj-1/src/main.rs", "mine").write("testdata/boj-1/judge.conf", "time = 9");
    site.run("new 1").check(2, &["already exists"]);
    site.write("boj-1/tests/brute.rs", "mine").run("new 1 --stress").check(0, &["generate.rs"]);
    site.run("new 1 --stress").check(2, &["already"]);
    site.write("testdata/boj-2/judge.conf", "time = 9")
        .run("new boj-2/src/main.rs --time 1")
        .check(0, &["left as they are"]);
    assert_eq!(site.read("testdata/boj-2/judge.conf"), "time = 9");
    for path in ["boj-1/src/main.rs", "boj-1/tests/brute.rs"] {
        assert_eq!(site.read(path), "mine");
    }
    for id in ["abc", "../3", "3a", "0", "+3", "3.0"] {
        site.run(&format!("new {id}")).check(2, &["name a problem by its number"]);
    }
    site.run("new 3 --time soon").check(2, &["--time"]);
    site.run("new 3 --time 1000").check(2, &["1000ms for milliseconds"]);
    site.run("new 3 --memory 131072").check(2, &["131072KB"]);
    site.write("testdata/boj-4", "a file in the way").run("new 4").check(2, &["testdata/boj-4"]);
    assert_eq!(site.list(""), ["Cargo.toml", "boj-1", "boj-2", "testdata"]);

    site.run("new 5 --compare=float1e-9").check(0, &[]);
    assert!(site.read("testdata/boj-5/judge.conf").ends_with("\ncompare = float 1e-9\n"));

    let elsewhere = Site::folder_in(&env::temp_dir());
    elsewhere.write("thesis.tex", "").run("new 1").check(2, &["empty folder"]);
    assert_eq!(elsewhere.list(""), ["thesis.tex"]);
}

#[test]
fn new_interactive_writes_both_sides_and_adds_only_its_key_to_a_judge_conf() {
    let site = Site::with("mine", "time = 9\r\n# no end of line");
    site.run("new 2 --interactive --stress").check(0, &[]);
    assert_eq!(site.list("boj-2/tests"), ["generate.rs", "interact.rs"]);
    assert!(site.read("boj-2/src/main.rs").contains(".flush()"));
    assert!(site.read("testdata/boj-2/judge.conf").ends_with("\ninteractive = yes\n"));

    site.run("new 1 --interactive").check(0, &["set       interactive = yes", "--no-answer"]);
    site.run("new 1 --interactive").check(2, &["already has its interactor"]);
    assert_eq!(site.read("boj-1/src/main.rs"), "mine");
    let config = "time = 9\r\n# no end of line\r\ninteractive = yes\r\n";
    assert_eq!(site.read("testdata/boj-1/judge.conf"), config);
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

#[test]
fn add_saves_an_input_with_no_answer_or_an_empty_one() {
    let site = Site::with("", "");
    site.write("a", "1\n")
        .run("add 1 --input a")
        .check(0, &["extra-1.in (1 line), with no answer"]);
    site.write("a", "2\n").run("add 1 --input a --empty-answer").check(0, &[]);
    assert_eq!(
        site.list("testdata/boj-1"),
        ["extra-1.in", "judge.conf", "sample-1.in", "sample-1.out"]
    );
    assert_eq!(site.read("testdata/boj-1/sample-1.out"), "");
}

#[test]
fn a_harness_that_dies_while_writing_leaves_no_part_of_a_file() {
    // Going over the limit on a file's size kills a process in the middle of its write.
    let site = Site::with("", "");
    let dies = |blocks: u32, arguments: &str| {
        let script = format!("ulimit -c 0; ulimit -f {blocks}; \"$0\" {arguments}");
        assert!(Ran::from(site.tool("sh").args(["-c", &script, HARNESS])).status > 128);
    };
    let visible = |folder| -> Vec<String> {
        site.list(folder).into_iter().filter(|name| !name.starts_with('.')).collect()
    };

    site.write("in", "1\n").write("out", "2\n".repeat(9000));
    dies(1, "add 1 --input in --answer out");
    assert_eq!(visible("testdata/boj-1"), ["judge.conf"]);

    dies(0, "new 2");
    assert_eq!(visible("testdata"), ["boj-1"]);
    assert!(!site.root.join("boj-2").exists());
    site.run("new 2").check(0, &["judge.conf"]);
}

#[test]
fn a_default_gives_way_to_a_later_setting_and_the_users_lines_stay() {
    let site = Site::new();
    site.run("new 1").check(0, &[]);
    let edited = site.read("testdata/boj-1/judge.conf").replace("256 MB", "64 MB") + "# mine";
    site.write("testdata/boj-1/judge.conf", edited.replace('\n', "\r\n"));

    site.run("new 1 --interactive --time 3 --memory 32 --compare exact")
        .check(0, &["the new ones were memory = 32 MB"]);
    let expected =
        "time = 3 s\nmemory = 64 MB  # the default\ncompare = exact\n# mine\ninteractive = yes\n";
    assert_eq!(site.read("testdata/boj-1/judge.conf"), expected.replace('\n', "\r\n"));
}

#[test]
fn add_saves_no_input_twice() {
    let site = Site::with("", "");
    site.write("in", "1").write("out", "2").write("other", "3");
    site.run("add 1 --input in").check(0, &["extra-1.in"]);
    site.run("add 1 --input in --answer out").check(0, &["saved the answer to"]);
    site.run("add 1 --input in --answer out").check(0, &["has this input already"]);
    site.run("add 1 --input in --answer other").check(2, &["with another answer"]);
    assert_eq!(site.list("testdata/boj-1"), ["extra-1.in", "extra-1.out", "judge.conf"]);
    assert_eq!(site.read("testdata/boj-1/extra-1.out"), "2");
}

#[test]
fn add_says_when_an_input_lacks_its_final_newline() {
    let site = Site::with("", "");
    site.write("a", "walnut").run("add 1 --input a").check(0, &["does not end with a newline"]);
    site.write("a", "pecan\r\n").run("add 1 --input a").check(0, &[]).lacks("newline");
}
