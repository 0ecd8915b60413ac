//! Kattis packages.

use super::{helpers, write_named};
use crate::support::site::Site;

fn with_package(manifest: &str) -> Site {
    let site = Site::new();
    site.write("from/problem.yaml", manifest);
    write_named(&site, "data/sample/1.in data/sample/1.ans data/sample/1.desc");
    write_named(&site, "data/secret/g/2.in data/secret/g/2.ans data/invalid_input/3.in");
    write_named(&site, "submissions/accepted/A.java submissions/accepted/checkmate.cc");
    write_named(&site, "submissions/wrong_answer/brute.cpp");
    write_named(&site, "input_validators/v/validate.h");
    write_named(&site, "output_validators/v/validate.h");
    site.write("from/input_validators/v/validate.cpp", "#include \"validate.h\" // in");
    site.write("from/output_validators/v/validate.cc", "#include \"validate.h\" // out");
    site
}

#[test]
fn the_manifest_and_the_folders_say_what_each_file_is() {
    let site = with_package("\u{feff}limits:\r\n  memory: 512 # MB\r\n# validation: custom\r\n");
    site.write("from/.timelimit", "1.5\r\n");
    site.write("from/data/test_group.yaml", "output_validator_args: [float_tolerance, '1e-4']");
    site.write("from/generators/tree.py", "seed(argv[1])");
    site.write("from/generators/sized.py", "n = argv[1]");
    site.run("new 1 --from from").check(0, &["2 cases\n", "generators/sized.py, since"]);

    let config = "time = 1.5 s\nmemory = 512 MB\ncompare = float 1e-4\nignore-case = yes\nvalid-status = 42\n";
    assert_eq!(site.read("testdata/boj-1/judge.conf"), config);
    assert_eq!(site.list("testdata/boj-1"), ["judge.conf", "sample", "secret"]);
    assert_eq!(site.read("testdata/boj-1/secret/g/2.out"), "data/secret/g/2.ans");
    assert_eq!(
        helpers(&site),
        [
            "brute.cpp submissions/accepted/checkmate.cc",
            "generate-tree.py seed(argv[1])",
            "validate.cpp #include \"validate.h\" // in",
            "validate.h input_validators/v/validate.h",
        ]
    );
}

#[test]
fn an_output_validator_is_the_special_judge_and_keeps_its_own_header() {
    let site = with_package("validation: custom\nvalidator_flags: strict");
    site.write("from/.timelimit", "1")
        .write("from/domjudge-problem.ini", "short-name=A\ntimelimit='3'\n");
    let expected = [
        "brute.cpp submissions/accepted/checkmate.cc",
        "check.args strict\n",
        "check.cpp #include \"validate.h\" // out",
        "lib2_validate.h input_validators/v/validate.h",
        "validate.cpp #include \"lib2_validate.h\" // in",
        "validate.h output_validators/v/validate.h",
    ];
    for _ in 0..2 {
        site.run("new 1 --from from").check(0, &["the memory limit, so 256 MB is used"]);
        assert_eq!(helpers(&site), expected);
        let config = site.read("testdata/boj-1/judge.conf");
        assert!(
            config.starts_with("time = 3 s")
                && config.contains("\nconvention = kattis\nhelper-time = 60 s\n")
        );
    }

    site.write("boj-2/tests/check.py", "mine").run("new 2 --from from").check(0, &[]);
    assert!(!site.read("testdata/boj-2/judge.conf").contains("convention"));
}

#[test]
fn an_interactive_package_is_known_as_one_even_without_its_interactor() {
    let site = with_package("validation: custom interactive");
    site.write("testdata/boj-1/judge.conf", "time = 9\n");
    site.run("new boj-1/src/main.rs --from from").check(0, &[]);
    assert_eq!(site.read("boj-1/tests/interact.cpp"), "#include \"validate.h\" // out");
    let config =
        "time = 9\nconvention = kattis\nhelper-time = 60 s\nvalid-status = 42\ninteractive = yes\n";
    assert_eq!(site.read("testdata/boj-1/judge.conf"), config);

    std::fs::remove_dir_all(site.root.join("from/output_validators")).unwrap();
    write_named(&site, "output_validator/Interactor.java");
    site.write("from/problem.yaml", "type:\n  - pass-fail\n  - interactive");
    site.run("new 2 --from from")
        .check(0, &["missing   an interactor", "Interactor.java is not in C++"]);
    assert!(site.read("testdata/boj-2/judge.conf").ends_with("\ninteractive = yes\n"));
}

#[test]
fn a_manifest_that_cannot_be_followed_leaves_nothing() {
    for [manifest, cause] in [
        ["type: multi-pass", "cannot be judged here"],
        ["limits:\n  time_limit: soon", "`soon` is no limit"],
        ["validator_flags: *usual", "`validator_flags` is not understood"],
        ["- validator_flags: x", "its layout is not understood"],
        [&"#".repeat(5 << 20), "has over 4 MB"],
    ] {
        let site = with_package(manifest);
        site.run("new 1 --from from").check(2, &[cause]);
        assert_eq!(site.list(""), ["Cargo.toml", "from"]);
    }
}

#[test]
fn a_rule_that_is_not_followed_stops_the_verdicts() {
    let custom = "validation: custom";
    for [manifest, path, text, cause] in [
        [
            "",
            "data/secret/g/testdata.yaml",
            "output_validator_flags: case_sensitive",
            "different ways",
        ],
        ["", "data/secret/g/2.yaml", "args: [a]", "arguments or files"],
        ["", "data/secret/g/2.files/x", "", "arguments or files"],
        ["", "include/rust/lib.rs", "", "include/"],
        ["", "domjudge-problem.ini", "special_compare='mine'", "`special_compare = mine`"],
        [
            "",
            "generators/generators.yaml",
            "data:\n  output_validator_args: [a]",
            "generators.yaml",
        ],
        ["validator_flags: float_tolerance tiny", "x", "", "`tiny` is no tolerance"],
        ["problem_format_version: 2099-01", "x", "", "version of the format"],
        [custom, "output_validators/second.py", "", "several output validators"],
        [custom, "output_validators/v/run", "", "started by a script"],
        [custom, "output_validators/v/validate.cc", "open(\"score.txt\")", "part of the points"],
        [
            "validation: custom\nconstants: {n: 5}",
            "output_validators/v/validate.cc",
            "{{n}}",
            "a constant",
        ],
    ] {
        let site = with_package(manifest);
        site.write(&format!("from/{path}"), text).run("new 1 --from from").check(0, &["unmet"]);
        site.run("judge 1").check(2, &[cause, "delete its `unmet` line"]);
    }
}

#[test]
fn validators_get_their_groups_arguments_and_come_all_or_not_at_all() {
    let site = with_package("");
    site.write("from/input_validators/distinct.py", "second");
    site.write("from/data/invalid_input/testdata.yaml", "output_validator_flags: case_sensitive");
    site.write("from/data/secret/testdata.yaml", "input_validator_flags: n=100");
    site.write(
        "from/data/secret/h/testdata.yaml",
        "input_validator_args:\n  v: [n=5]\n  distinct: [strict]",
    );
    write_named(&site, "data/secret/h/3.in data/secret/h/3.ans");
    site.run("new 1 --from from").check(0, &[]).lacks("unmet");
    assert_eq!(site.read("boj-1/tests/validate.py"), "second");
    assert_eq!(site.read("boj-1/tests/validate.args"), "strict\nn=100\n");
    assert_eq!(site.read("boj-1/tests/validate-2.args"), "n=5\nn=100\n");

    site.write("from/input_validators/distinct.py", "#!/usr/bin/env python2\n");
    site.run("new 2 --from from").check(0, &["no validator is taken", "Python 2"]);
    assert_eq!(site.list("boj-2/tests"), ["brute.cpp"]);
}

#[test]
fn a_program_that_is_a_folder_brings_all_its_sources() {
    let site = with_package("validation: custom");
    write_named(&site, "output_validators/v/check_rule.cpp");
    site.write("from/output_validators/v/validate.cc", "int main() {}").run("new 1 --from from");
    assert_eq!(site.read("boj-1/tests/check.flags"), "lib_check_rule.cpp\n");
    assert_eq!(site.read("boj-1/tests/lib_check_rule.cpp"), "output_validators/v/check_rule.cpp");
}

#[test]
fn a_link_hides_no_folder_and_brings_nothing_from_outside() {
    let site = with_package("validation: custom");
    let link = |target: &str, name: &str| {
        std::os::unix::fs::symlink(site.root.join(target), site.root.join(name)).unwrap()
    };
    site.write("private/1.in", "secret").write("private/1.ans", "secret");
    write_named(&site, "more/4.in more/4.ans data/secret/5.ans");
    link("from/output_validators", "from/attachments");
    link("from/more", "from/data/secret/linked");
    link("private", "from/data/secret/outside");
    link("private/1.in", "from/data/secret/5.in");

    site.run("new 1 --from from")
        .check(0, &["as the special judge", "2 links to something outside"]);
    assert_eq!(site.list("testdata/boj-1/secret"), ["g", "linked"]);
}
