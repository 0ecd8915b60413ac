//! This repository's own problems and rules.

use crate::support::site::{repository, source, wait_until, Ran, Site, HARNESS};

const SHIPPED: [&str; 2] = ["boj-2342", "boj-12869"];

#[test]
fn every_answer_is_the_brute_forces_and_the_submissions() {
    for problem in SHIPPED {
        let site = Site::new();
        std::os::unix::fs::symlink(repository("testdata"), site.root.join("testdata")).unwrap();
        for program in ["tests/brute.rs", "src/main.rs"] {
            site.write(&format!("{problem}/src/main.rs"), source(&format!("{problem}/{program}")));
            site.run(&format!("judge {problem}")).check(0, &[]);
        }
    }
}

#[test]
fn the_shipped_generators_have_the_templates_dice_and_make_valid_inputs() {
    for problem in SHIPPED {
        let generator = source(&format!("{problem}/tests/generate.rs"));
        assert!(generator.ends_with(&source("judge-harness/templates/dice.rs")), "{problem}");
        let site = Site::stressing(
            &source(&format!("{problem}/src/main.rs")),
            &format!("{problem}/tests"),
        );
        assert_eq!(site.found_from(1, "--seconds 0.3"), None);
    }
}

#[test]
fn make_tests_and_lints_a_users_problem_only_if_it_is_named() {
    let site = Site::new();
    site.write("Makefile", source("Makefile"));
    site.write("target/release/judge-harness.built", "");
    std::os::unix::fs::symlink(HARNESS, site.root.join("target/release/judge-harness")).unwrap();
    site.write("boj-7/src/main.rs", "");
    site.write("boj-2342/src/main.rs", "").write("boj-7/tests/wrong/wa.rs", "");
    let plan = |arguments: &[&str]| Ran::from(site.tool("make").arg("--dry-run").args(arguments));

    for target in ["test", "lint"] {
        plan(&[target]).check(0, &["--package boj-2342 --package judge-harness"]).lacks("boj-7");
        for name in ["P=7", "P=boj-7/", "P=https://www.acmicpc.net/problem/7"] {
            plan(&[target, name])
                .check(0, &["--package boj-7"])
                .lacks("boj-2342")
                .lacks("--package judge-harness");
        }
        plan(&[target, "P=8"]).check(2, &["unknown problem boj-8"]);
    }
}

#[test]
fn make_builds_the_harness_only_if_it_is_stale_or_gone() {
    let site = Site::new();
    site.write("Makefile", source("Makefile")).write("Cargo.toml", "");
    site.write("target/release/judge-harness.built", "");
    let plan = || Ran::from(site.tool("make").args(["--dry-run", "judge"]));
    plan().check(0, &["cargo build"]);

    site.write("target/release/judge-harness", "");
    plan().check(0, &[]).lacks("cargo build");

    // The clock of a file system may be coarse.
    wait_until(|| {
        site.write("judge-harness/src/a/b/c/d/e/deep.rs", "");
        plan().out.contains("cargo build")
    });
}

#[test]
fn make_tags_the_target_folder_that_it_creates() {
    let site = Site::new();
    // The manifest is empty, so Cargo fails before it does anything.
    site.write("Makefile", source("Makefile")).write("Cargo.toml", "");
    Ran::from(site.tool("make").arg("judge")).check(2, &[]);
    assert_eq!(site.read("target/CACHEDIR.TAG"), "Signature: 8a477f597d28d172789f06886806bc55\n");
}

#[test]
fn the_changelog_starts_with_this_version() {
    let changelog = source("judge-harness/CHANGELOG.md");
    let heading = changelog.lines().find(|line| line.starts_with("## ")).unwrap();
    let version = heading.split(' ').nth(1).unwrap();
    Site::new().run("--version").check(0, &[&format!("judge-harness {version}\n")]);
}
