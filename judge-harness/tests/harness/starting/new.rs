//! `new`.

use crate::support::site::{Ran, Site, HARNESS};
use std::env;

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
