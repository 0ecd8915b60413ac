//! `new --from`.

mod kattis;
mod polygon;

use crate::support::site::{has_tool, signal, wait_until, Background, Site};
use std::process::Stdio;

/// Writes each of these files in `from`, with its own path as its text.
fn write_named(site: &Site, paths: &str) {
    for path in paths.split_whitespace() {
        site.write(&format!("from/{path}"), path);
    }
}

/// Each file in problem 1's `tests`, as its name and its text.
fn helpers(site: &Site) -> Vec<String> {
    let describe = |name: &String| format!("{name} {}", site.read(&format!("boj-1/tests/{name}")));
    site.list("boj-1/tests").iter().map(describe).collect()
}

/// A workspace, and in it a setter's folder called `from`. Each program's text is its own name.
fn with_folder() -> Site {
    let site = Site::new();
    let metadata = "\u{feff}title: \"A: B\"\r\ntimeLimitMs: 1500\r\nmemoryLimitMb: 64\r\nisSpecialJudge: true\r\n";
    site.write("from/metadata.yaml", metadata);
    site.write("from/sample_1.in", "1")
        .write("from/sample_1.out", "one")
        .write("from/extra.in", "2");
    site.write("from/data/I.1", "3").write("from/data/O.1", "three");
    write_named(&site, "correct_a.py correct_b.cc correct.java rejected/correct.cpp testlib.h");
    write_named(&site, "generator.cpp gen.py generator_big.py");
    site.write("from/validator.cpp", "#include \"testlib.h\"");
    site
}

#[test]
fn it_copies_cases_limits_and_helpers_and_says_what_it_left_and_what_is_missing() {
    let site = with_folder();
    site.run("new 1 --from from --memory 32").check(
        0,
        &[
            "took      3 cases, 1 with no answer",
            "left      correct.java, correct_a.py, rejected/correct.cpp\n",
            "unmet = the problem has a special judge, which is not in the folder",
            "with your rights",
        ],
    );

    assert!(site.read("testdata/boj-1/judge.conf").starts_with("time = 1.5 s\nmemory = 32 MB\n"));
    assert_eq!(
        site.list("testdata/boj-1"),
        ["data", "extra.in", "judge.conf", "sample_1.in", "sample_1.out"]
    );
    assert_eq!(site.read("testdata/boj-1/data/1.out"), "three");
    assert_eq!(
        helpers(&site),
        [
            "brute.cpp correct_b.cc",
            "generate-2.py gen.py",
            "generate-big.py generator_big.py",
            "generate.cpp generator.cpp",
            "testlib.h testlib.h",
            "validate.cpp #include \"testlib.h\"",
        ]
    );
    assert!(!site.root.join("target").exists(), "nothing is built");
}

#[test]
fn it_adds_only_what_an_existing_problem_lacks() {
    let site = with_folder();
    site.write("boj-1/src/main.rs", "mine").write("boj-1/tests/brute.rs", "mine");
    site.write("testdata/boj-1/judge.conf", "time = 9").write("testdata/boj-1/sample_1.in", "mine");
    site.run("new 1 --from from").check(0, &["left as they are; the new ones were time"]);

    for path in ["boj-1/src/main.rs", "boj-1/tests/brute.rs", "testdata/boj-1/sample_1.in"] {
        assert_eq!(site.read(path), "mine");
    }
    assert!(site.read("testdata/boj-1/judge.conf").starts_with("time = 9\nmemory = 64 MB\n"));
    assert!(!site.root.join("boj-1/tests/brute.cpp").exists());
    // The answer stays with its own input, under a name that is free.
    assert!(!site.root.join("testdata/boj-1/sample_1.out").exists());
    assert_eq!(site.read("testdata/boj-1/sample_1-1.out"), "one");

    let before = [site.list("boj-1/tests"), site.list("testdata/boj-1")];
    site.run("new 1 --from from").check(0, &["0 cases; 3 more had been saved already"]);
    assert_eq!([site.list("boj-1/tests"), site.list("testdata/boj-1")], before);

    let ran = site.write("from/data/O.1", "four").run("new 1 --from from");
    ran.check(0, &["case data/1 has the same input with another answer"]);
    assert_eq!(site.read("testdata/boj-1/data/1.out"), "three");
}

#[test]
fn a_checker_is_taken_unless_the_folder_says_that_there_is_no_special_judge() {
    let site = with_folder();
    site.write("from/checker.py", "")
        .run("new 1 --from from")
        .check(0, &["checker.py as the special judge", "convention = testlib", "trim = yes"]);

    site.write("from/metadata.yaml", "timeLimitMs: 1000\risSpecialJudge: false\r");
    site.run("new 2 --from from").check(0, &["left      checker.py"]);
    assert!(site.read("testdata/boj-2/judge.conf").starts_with("time = 1 s"));
}

#[test]
fn a_judge_conf_keeps_all_its_keys() {
    let site = Site::new();
    site.write("from/judge.conf", "edition = 2018\nhelper-time = 30\ncompare = exact");
    site.run("new 1 --from from --time 3").check(0, &[]);
    let written =
        "time = 3 s\nmemory = 256 MB  # the default\ncompare = exact\nedition = 2018\nhelper-time = 30\n";
    assert_eq!(site.read("testdata/boj-1/judge.conf"), written);
}

#[test]
fn a_folder_that_is_no_problems_leaves_nothing() {
    let site = with_folder();
    site.write("empty/notes.md", "").write("from.zip", "").write("many/1/metadata.yaml", "");
    site.write("many/2/metadata.yaml", "").write("bad/metadata.yaml", "timeLimitMs: soon");
    site.write("contest/all/A/1.in", "").write("contest/all/B. Cake/data/1.in", "");
    site.write("data-only/subway/1.in", "").write("data-only/database/1.in", "");
    site.write(&format!("deep/{}1.in", "a/".repeat(70)), "");
    for path in ["apple/1.in", "apple/apple.cpp", "pear/1.in", "pear/pear.py"] {
        site.write(&format!("named/{path}"), "");
    }
    for [folder, cause] in [
        ["nowhere", "cannot read nowhere"],
        ["from.zip", "unpack it"],
        ["empty", "no cases, limits or helpers"],
        ["many", "holds several problems: 1, 2\n"],
        ["contest", "holds several problems: all/A, all/B. Cake\n"],
        ["named", "holds several problems: apple, pear\n"],
        ["data-only", "holds several problems: database, subway\n"],
        ["deep", "over 64 deep"],
        ["bad", "is no limit"],
    ] {
        site.run(&format!("new 1 --from {folder}")).check(2, &[cause]);
    }
    assert!(!site.root.join("boj-1").exists() && !site.root.join("testdata").exists());
}

#[test]
fn groups_of_cases_are_one_problem_and_statements_are_no_cases() {
    let site = Site::new();
    write_named(&site, "subtask1/1.in subtask1/sol.py subtask2/1.in subtask2/sol.py");
    write_named(&site, "easy/1.in easy/gen.py hard/1.in hard/gen.py invalid_input/1.in");
    write_named(&site, "statement/example.01 statement/example.01.a");
    site.run("new 1 --from from").check(0, &[]);
    assert_eq!(site.list("testdata/boj-1"), ["easy", "hard", "judge.conf", "subtask1", "subtask2"]);
}

#[test]
fn fixed_inputs_and_the_modules_of_python_helpers_come_along() {
    let site = Site::new();
    write_named(&site, "testcase_big.txt singlegen_max.cpp notes.txt unused.py tools.py");
    site.write("from/generator_tree.py", "import sys, gen_base\r\n");
    site.write("from/gen_base.py", "from tools import *\n");
    site.write("from/correct.cpp", "#include \"testlib.h\"\n#include \"../Cargo.toml\"");
    site.run("new 1 --from from").check(0, &["left      notes.txt, unused.py"]);

    assert_eq!(site.read("testdata/boj-1/testcase_big.in"), "testcase_big.txt");
    let expected = [
        "brute.cpp #include \"testlib.h\"\n#include \"../Cargo.toml\"",
        "generate-once-max.cpp singlegen_max.cpp",
        "generate-tree.py import sys, lib_gen_base as gen_base\r\n",
        "lib_gen_base.py from tools import *\n",
        "tools.py tools.py",
    ];
    assert_eq!(helpers(&site), expected);
    site.run("new 1 --from from").check(0, &[]);
    assert_eq!(helpers(&site), expected);
}

#[test]
fn a_folder_of_python_modules_is_copied_whole() {
    let site = Site::new();
    write_named(&site, "shapes/__init__.py shapes/tree.py");
    site.write("from/gen.py", "import shapes.tree").run("new 1 --from from").check(0, &[]);
    assert_eq!(site.read("boj-1/tests/generate.py"), "import shapes.tree");
    assert_eq!(site.list("boj-1/tests/shapes"), ["__init__.py", "tree.py"]);
}

#[test]
fn ctrl_c_leaves_only_whole_cases_and_a_second_import_takes_the_rest() {
    const CASES: usize = 1000;
    let site = Site::new();
    for number in 0..CASES {
        site.write(&format!("from/{number}.in"), format!("{number:04}"));
        site.write(&format!("from/{number}.out"), "answer");
    }
    let mut command = site.command("new 1 --from from");
    let command = command.stdout(Stdio::null()).stderr(Stdio::null());
    let mut harness = Background(command.spawn().unwrap());
    wait_until(|| site.root.join("testdata/boj-1/0.in").exists());
    signal("INT", &harness.0.id().to_string());
    let status = harness.0.wait().unwrap().code();

    let names = site.list("testdata/boj-1");
    let count = |ending| names.iter().filter(|name| name.ends_with(ending)).count();
    assert_eq!(count(".in"), count(".out"));
    assert_eq!(names.len(), 2 * count(".in") + count("judge.conf"), "a draft is left");
    // On a fast disk, the import may have ended before the signal.
    assert!(status == Some(2) || count(".in") == CASES);

    site.run("new 1 --from from").check(0, &["had been saved already"]);
    assert_eq!(site.list("testdata/boj-1").len(), 2 * CASES + 1);
}

#[test]
fn a_generator_that_wants_a_size_is_left_out() {
    let site = Site::new();
    site.write("from/1.in", "").write("from/gen.py", "n = int(sys.argv[1])");
    site.run("new 1 --from from").check(0, &["such as gen.py", "generate-NAME.args"]);
    assert!(!site.root.join("boj-1/tests").exists());
}

#[test]
fn a_dialect_becomes_a_flag_and_a_problem_with_no_input_is_judged_by_its_solution() {
    if !has_tool("cc") {
        return;
    }
    let site = Site::new();
    site.write("from/metadata.yaml", "outputOnly: true\ncodes:\n  correct.c: c99");
    let source =
        "#include <stdio.h>\nint main() { printf(\"%I64d\", __STDC_VERSION__ * 1000000LL); }";
    site.write("from/correct.c", source).run("new 1 --from from").check(0, &["1 case"]);

    site.write("boj-1/src/main.rs", "fn main() { print!(\"199901000000\") }");
    site.run("judge 1").check(0, &["the answer is what the brute force"]);
    site.write("boj-1/src/main.rs", "fn main() {}").run("judge 1").check(1, &["WA"]);
}

#[test]
fn imports_at_the_same_time_make_no_duplicates() {
    let site = Site::new();
    for number in 0..100 {
        site.write(&format!("from/{number}.in"), number.to_string());
    }
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| _ = site.run("new 1 --from from").check(0, &[]));
        }
    });
    assert_eq!(site.list("testdata/boj-1").len(), 101);
}
