//! Cases as people keep them, and set-ups that must not pass for a success.

use crate::support::site::{Ran, Site};
use std::{fs, os::unix::fs::symlink};

#[test]
fn cases_are_found_however_they_are_kept_and_come_in_order() {
    let site = Site::misbehaving("");
    for (input, answer) in [
        ("10.in", "10.ans"),
        ("2.IN", "2.OUT"),
        ("sample-1.in", "sample-1.out"),
        ("더 많은/한 글.in", "더 많은/한 글.Ans"),
        ("v1.2.in", "v1.2.out"),
    ] {
        site.write(&format!("testdata/boj-1/{input}"), "nothing\r\n");
        site.write(&format!("testdata/boj-1/{answer}"), "\u{feff}ok\r\n\r\n");
    }
    for stray in ["notes.txt", ".DS_Store", "._10.in", "2.in~"] {
        site.write(&format!("testdata/boj-1/{stray}"), "?");
    }
    symlink(".", site.root.join("testdata/boj-1/loop")).unwrap();
    for jobs in [1, 4] {
        let ran = site.run(&format!("judge --json --jobs {jobs}"));
        assert_eq!(
            ran.check(0, &[]).column("case"),
            ["sample-1", "2", "10", "v1.2", "더 많은/한 글"]
        );
    }
    for typed in [
        "https://www.acmicpc.net/problem/1 --case 2",
        "1 --case v1.2",
        "boj-1 --case=10.in",
        "boj-1/ BOJ-1 --case 2",
    ] {
        let mut command = site.command(&format!("judge {typed}"));
        Ran::from(command.current_dir(site.root.join("boj-1/src"))).check(0, &["1 passed"]);
    }
}

#[test]
fn an_input_with_no_answer_is_run_and_never_accepted() {
    let site = Site::misbehaving("");
    site.write("testdata/boj-1/mine.in", "echo\n42");
    site.run("judge").check(2, &["RAN", "nothing was compared", "0 passed, 0 failed\n"]);
    let ran = site.case("sample-1", "nothing", "ok").run("judge");
    ran.check(0, &["output    42\n", "1 case ran with no answer to compare\n1 passed, 0 failed\n"]);
    site.write("testdata/boj-1/mine.in", "abort").run("judge").check(1, &["RE"]);
}

#[test]
fn a_bad_set_up_is_named_and_the_other_problems_are_still_judged() {
    let site = Site::misbehaving("");
    site.case("a", "nothing", "ok").write("boj-2/src/main.rs", "fn main() {}");
    let expect = |cause| _ = site.run("judge").check(2, &[cause, "1 passed, 0 failed\n"]);
    expect("testdata/boj-2 has no .in and .out files");
    site.write("testdata/boj-2/b.out", "");
    expect("testdata/boj-2/b.out is an answer with no input");
    site.write("testdata/boj-2/b.in", "").write("testdata/boj-2/b.ans", "");
    expect("two answers for one case: testdata/boj-2/b.ans and testdata/boj-2/b.out");
    site.write("testdata/boj-2/Judge.conf", "\ntime = soon");
    expect("testdata/boj-2/Judge.conf:2: `time` takes");

    site.run("judge 1").check(0, &[]);
    site.run("judge 1 77").check(2, &["unknown problem", "77", "1 passed"]);
    site.run("judge 1 --case z").check(2, &["no case `z`"]);
}

#[test]
fn wrong_solutions_must_get_the_verdict_in_their_name() {
    let site = Site::with("fn main() {}", "");
    site.case("a", "", "").run("judge --wrong").check(2, &["no .rs file in tests/wrong"]);
    site.write("boj-1/tests/wrong/wa-talks.rs", "fn main() { println!(\"1\") }");
    site.run("judge --wrong").check(0, &["wa-talks.rs gets WA on a", "1 passed"]);
    site.write("boj-1/tests/wrong/tle-right.rs", "fn main() {}");
    site.write("boj-1/tests/wrong/wa-panics.rs", "fn main() { panic!() }");
    site.write("boj-1/tests/wrong/wa-unbuilt.rs", "fn main() {");
    site.run("judge --wrong").check(1, &["gets AC, but its name says TLE", "1 passed, 3 failed"]);
    assert_eq!(site.run("judge --wrong --json").column("verdict"), ["AC", "RE", "WA", "CE"]);
    site.write("boj-1/tests/wrong/greedy.rs", "")
        .run("judge --wrong")
        .check(2, &["must start with a verdict"]);
}

#[test]
fn a_failing_case_is_found_under_any_contests_names() {
    let site = Site::misbehaving("");
    site.case("sample-1", "nothing", "ok");
    for [input, answer] in [
        ["I.1", "O.1"],
        ["name.in.1a", "name.out.1a"],
        ["01", "01.a"],
        ["in/x", "out/x"],
        ["input1.txt", "output1.txt"],
        ["usaco/2.in", "usaco/2.sol"],
    ] {
        site.write(&format!("testdata/boj-1/{input}"), "nothing");
        site.write(&format!("testdata/boj-1/{answer}"), "no");
    }
    let ran = site.run("judge --json");
    assert_eq!(
        ran.column("case"),
        ["sample-1", "01", "1", "input1.txt", "name.1a", "usaco/2", "x"]
    );
    assert_eq!(ran.check(1, &[]).lacks("not judged").column("verdict")[1..], ["WA"; 6]);
}

#[test]
fn a_folder_of_cases_can_be_chosen() {
    let site = Site::misbehaving("");
    site.case("big/1", "log\none", "ok")
        .case("big/more/2", "log\ntwo", "ok")
        .case("bigger", "abort", "");
    for folder in ["big", "big/", "testdata/boj-1/big"] {
        site.run(&format!("judge 1 --case {folder}")).check(0, &["one", "two", "2 passed"]);
    }
}

#[test]
fn what_is_left_over_is_named_and_changes_no_status() {
    let site = Site::misbehaving("");
    site.case("a", "nothing", "ok").write("testdata/boj-1/notes.txt", "");
    site.write("testdata/boj-1/tests.zip", "").write("boj-1/tests/checker.cpp", "");
    symlink("gone", site.root.join("testdata/boj-1/secret")).unwrap();

    let phrases = [
        "secret (a link whose target is gone), tests.zip (an archive: unpack it), notes.txt\n",
        "boj-1/tests/checker.cpp is not used: a special judge is check.rs",
    ];
    site.run("judge").check(0, &phrases);
    assert_eq!(site.run("judge --json").check(0, &phrases).column("case"), ["a"]);
}

#[test]
fn a_tests_folder_that_cannot_be_listed_is_a_fault() {
    let site = Site::misbehaving("");
    let tests = site.case("a", "nothing", "ok").root.join("boj-1/tests");
    for target in ["tests", "gone"] {
        symlink(target, &tests).unwrap();
        site.run("judge").check(2, &["cannot list boj-1/tests"]);
        fs::remove_file(&tests).unwrap();
    }
}

#[test]
fn utf16_is_named_and_so_is_a_no_break_space() {
    let site = Site::misbehaving("");
    site.case("a", "nothing", b"\xff\xfeo\0k\0").run("judge").check(2, &["a.out is in UTF-16"]);
    site.case("a", b"\xfe\xff\0n", "ok").run("judge").check(2, &["a.in is in UTF-16"]);

    let ran = site.case("a", "echo\n1 2", "1\u{a0}2").run("judge");
    ran.check(1, &["line 1, column 2: the answer has a no-break space"]);
}

#[test]
fn judge_conf_is_read_as_people_type_it() {
    let site = Site::misbehaving("");
    let judged_with = |text: &[u8]| site.write("testdata/boj-1/judge.conf", text).run("judge");
    site.case("a", "nothing", "ok");

    judged_with(b"time = 3 seconds # \xc1\xa6\xc7\xd1\nmemory = 64M\ncompare = float 10^-6")
        .check(0, &["3 s, 64 MB, float 1e-6"]);
    judged_with("time = 1 초 (추가 시간 없음)\t128 MB".as_bytes()).check(2, &["judge.conf:1"]);
    judged_with("\u{feff}time = 3\r\n\r\nmemory = 64\rcompare = exact # x".as_bytes())
        .check(1, &["3 s, 64 MB, exact"]);
    judged_with(b"time = 2000").check(0, &["2000 s, "]);
}

#[test]
fn a_verdict_that_depends_on_the_unit_of_time_is_refused() {
    let site = Site::misbehaving("time = 100");
    site.case("endless", format!("spin {}", u64::MAX), "ok\n");
    site.run("judge 1").check(2, &["write `time = 100 ms` or `time = 100 s`"]).lacks("TLE");
    site.write("testdata/boj-1/judge.conf", "time = 100 ms");
    site.run("judge 1").check(1, &["TLE"]);
}
