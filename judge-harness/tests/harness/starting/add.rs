//! `add`.

use crate::support::site::Site;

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
