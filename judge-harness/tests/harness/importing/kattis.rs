//! Kattis packages.

use super::{helpers, write_named};
use crate::site::Site;

fn with_package(manifest: &str) -> Site {
    let site = Site::new();
    site.write("from/problem.yaml", manifest);
    write_named(&site, "data/sample/1.in data/sample/1.ans data/sample/1.desc");
    write_named(&site, "data/secret/g/2.in data/secret/g/2.ans data/invalid_input/3.in");
    write_named(&site, "submissions/accepted/A.java submissions/accepted/checkmate.cc");
    write_named(&site, "submissions/wrong_answer/brute.cpp");
    write_named(&site, "input_validators/a.ctd input_validators/v/validate.h");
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
    site.run("new 1 --from from").check(
        0,
        &["2 cases\n", "would refuse: input_validators/a.ctd", "generators/sized.py: the"],
    );

    let config = "time = 1.5 s\nmemory = 512 MB\ncompare = float 1e-4\n";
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
    site.write("from/domjudge-problem.ini", "short-name=A\ntimelimit='3'\n");
    let expected = [
        "brute.cpp submissions/accepted/checkmate.cc",
        "check.cpp #include \"validate.h\" // out",
        "lib2_validate.h input_validators/v/validate.h",
        "validate.cpp #include \"lib2_validate.h\" // in",
        "validate.h output_validators/v/validate.h",
    ];
    for _ in 0..2 {
        let phrases = ["time = 3 s", "arguments `strict`", "the memory limit, so 256 MB is used"];
        site.run("new 1 --from from").check(0, &phrases);
        assert_eq!(helpers(&site), expected);
        assert!(site.read("testdata/boj-1/judge.conf").ends_with("1e-6\nconvention = kattis\n"));
    }

    site.write("boj-2/tests/check.py", "mine").run("new 2 --from from").check(0, &[]);
    assert!(!site.read("testdata/boj-2/judge.conf").contains("convention"));
}

#[test]
fn an_interactive_package_is_known_as_one_even_without_its_interactor() {
    let site = with_package("validation: custom interactive");
    site.write("testdata/boj-1/judge.conf", "time = 9\n").run("new 1 --from from").check(0, &[]);
    assert_eq!(site.read("boj-1/tests/interact.cpp"), "#include \"validate.h\" // out");
    let config = "time = 9\nconvention = kattis\ninteractive = yes\n";
    assert_eq!(site.read("testdata/boj-1/judge.conf"), config);

    std::fs::remove_dir_all(site.root.join("from/output_validators")).unwrap();
    write_named(&site, "output_validator/Interactor.java");
    site.write("from/problem.yaml", "type:\n  - pass-fail\n  - interactive");
    site.run("new 2 --from from")
        .check(0, &["missing   an interactor", "Interactor.java is left out"]);
    assert!(site.read("testdata/boj-2/judge.conf").ends_with("1e-6\ninteractive = yes\n"));
}

#[test]
fn a_manifest_that_cannot_be_followed_leaves_nothing() {
    for [manifest, cause] in [
        ["type: multi-pass", "cannot be judged here"],
        ["limits:\n  time_limit: soon", "`soon` is no limit"],
        ["validator_flags: float_tolerance tiny", "`tiny` is no tolerance"],
    ] {
        let site = with_package(manifest);
        site.run("new 1 --from from").check(2, &[cause]);
        assert_eq!(site.list(""), ["Cargo.toml", "from"]);
    }
}
