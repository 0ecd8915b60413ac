//! Polygon packages.

use super::{helpers, write_named};
use crate::support::site::Site;

const MANIFEST: &str = r#"<?xml version="1.0"?>
<problem>
  <judging input-file="" output-file="">
    <testset name="pretests"><time-limit>9000</time-limit></testset>
    <testset name="tests">
      <time-limit>1500</time-limit>
      <memory-limit>134217728</memory-limit>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" sample="true"/>
        <test cmd="tree 5  -deep" method="generated"/>
        <test cmd="tree 100000" method="generated"/>
        <test cmd="many 3" from-file="4" method="generated"/>
      </tests>
    </testset>
  </judging>
  <files><executables>
    <executable><source path="files/tree.cpp"/></executable>
    <executable><source path="files/many.cpp"/></executable>
  </executables></files>
  <assets>
    <checker name="std::rcmp6.cpp"><source path="files/check.cpp"/></checker>
    <!-- interactor -->
    <validators><validator><source path="files/v.cpp"/></validator></validators>
    <solutions>
      <solution tag="wrong-answer"><source path="solutions/correct.cpp"/></solution>
      <solution tag="accepted"><source path="solutions/other.cpp"/></solution>
      <solution tag="main"><source path="solutions/slow_wa.py"/></solution>
    </solutions>
  </assets>
</problem>"#;

fn with_package(manifest: &str) -> Site {
    let site = Site::new();
    site.write("from/problem.xml", manifest.replace('\n', "\r\n"));
    write_named(
        &site,
        "files/tree.cpp files/many.cpp files/check.cpp files/talk.cpp files/testlib.h",
    );
    write_named(&site, "solutions/correct.cpp solutions/other.cpp solutions/slow_wa.py");
    write_named(&site, "tests/02 tests/02.a files/tests/01 files/tests/01.a");
    site.write("from/files/v.cpp", "#include <testlib.h>").write("from/tests/01", "1\r\n");
    site.write("from/statements/korean/example.01", "1\n");
    site.write("from/statements/korean/example.01.a", "one\r\n");
    site
}

#[test]
fn the_manifest_says_what_each_file_is_and_how_generators_are_called() {
    let site = with_package(MANIFEST);
    site.run("new 1 --from from")
        .check(0, &["lacks 2 of the package's 4 tests", "`pretests` is left out", "`many 3`"]);

    let config = "time = 1.5 s\nmemory = 128 MB\ncompare = float 1e-6\n";
    assert_eq!(site.read("testdata/boj-1/judge.conf"), config);
    assert_eq!(
        site.list("testdata/boj-1"),
        ["judge.conf", "sample-01.in", "sample-01.out", "test-02.in", "test-02.out"]
    );
    assert_eq!(site.read("testdata/boj-1/sample-01.in"), "1\n");
    assert_eq!(site.read("testdata/boj-1/sample-01.out"), "one\n");
    assert_eq!(
        helpers(&site),
        [
            "brute.py solutions/slow_wa.py",
            "generate-tree.args 5 -deep\n100000\n",
            "generate-tree.cpp files/tree.cpp",
            "testlib.h files/testlib.h",
            "validate.cpp #include \"testlib.h\"",
        ]
    );
}

#[test]
fn an_interactor_comes_with_its_checker() {
    let interactor = r#"<interactor><source path="files/talk.cpp"/></interactor>"#;
    let site = with_package(&MANIFEST.replace("<!-- interactor -->", interactor));
    site.run("new 1 --from from").check(0, &[]).lacks("brute force");

    assert_eq!(site.read("boj-1/tests/interact.cpp"), "files/talk.cpp");
    assert_eq!(site.read("boj-1/tests/check.cpp"), "files/check.cpp");
    let config = site.read("testdata/boj-1/judge.conf");
    assert!(config.ends_with("\nconvention = testlib\ninteractive = yes\n"));
    assert!(!site.root.join("testdata/boj-1/sample-01.out").exists());
}

#[test]
fn a_program_that_cannot_be_used_is_named_and_the_next_best_is_taken() {
    let manifest = MANIFEST.replace("slow_wa.py", "Main.java").replace("std::rcmp6.cpp", "");
    let site = with_package(&manifest.replace("files/check.cpp", "../outside.cpp"));
    write_named(&site, "solutions/Main.java ../outside.cpp");
    site.run("new 1 --from from")
        .check(0, &["unmet = the special judge ../outside.cpp is not in the folder"]);
    assert_eq!(site.read("boj-1/tests/brute.cpp"), "solutions/other.cpp");
}

#[test]
fn a_validator_that_asks_for_its_group_gets_each() {
    let site = with_package(&MANIFEST.replace("cmd=", "group='big' cmd="));
    site.write("from/files/v.cpp", "validator.group()").run("new 1 --from from").check(0, &[]);
    assert_eq!(
        site.read("boj-1/tests/validate.args"),
        "--testset tests\n--testset tests --group big\n"
    );
}

#[test]
fn a_solution_in_python_2_gives_way_and_a_dialect_of_cpp_is_kept() {
    let manifest = MANIFEST.replace("slow_wa.py\"", "slow_wa.py\" type='python.2'");
    let site = with_package(&manifest.replace("other.cpp\"", "other.cpp\" type='cpp.g++11'"));
    site.run("new 1 --from from").check(0, &[]);
    assert_eq!(site.read("boj-1/tests/brute.cpp"), "solutions/other.cpp");
    assert_eq!(site.read("boj-1/tests/brute.flags"), "-std=gnu++11\n");
}

#[test]
fn a_manifest_that_cannot_be_followed_leaves_nothing() {
    for (manifest, cause) in [
        (&MANIFEST[..400], "is not understood"),
        (&MANIFEST.replace("134217728", "lots"), "`memory-limit` is no limit"),
        (&MANIFEST.replace("<judging", "<judging run-count='2'"), "cannot be judged here"),
    ] {
        let site = with_package(manifest);
        site.run("new 1 --from from").check(2, &[cause]);
        assert_eq!(site.list(""), ["Cargo.toml", "from"]);
    }
}
