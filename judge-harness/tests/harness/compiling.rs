//! A submission is compiled as BOJ would, and a stale binary never runs.

use crate::site::{Ran, Site};
use std::fs;

const PRINTS_1: &str = "fn main() { println!(\"1\") }";

#[test]
fn what_boj_would_not_compile_is_a_compile_error() {
    let site = Site::with(PRINTS_1, "");
    let too_long = format!("{PRINTS_1}//{}", "x".repeat(512 * 1024));
    let sources = [
        ("fn main() { let }", "boj-2/src/main.rs:1:17"),
        ("mod util;\nfn main() {}", "compiles this file alone"),
        ("use rand::Rng;\nfn main() {}", "compiles this file alone"),
        ("fn main() { env!(\"CARGO_PKG_NAME\"); }", "CARGO_PKG_NAME"),
        (&too_long, "512 KB at most"),
    ];
    site.case("a", "", "1").write("boj-2/src/util.rs", "");
    site.write("testdata/boj-2/a.in", "").write("testdata/boj-2/a.out", "");
    for (source, cause) in sources {
        let ran = site.write("boj-2/src/main.rs", source).run("judge");
        ran.check(1, &[cause, "boj-2/src/main.rs", "1 passed, 1 failed\n"]);
        assert!(!ran.out.contains("target"), "{}", ran.out);
    }
    let ran = site.run("judge --json");
    assert_eq!((ran.column("verdict"), ran.column("case")), (vec!["AC", "CE"], vec!["a", "null"]));
}

#[test]
fn an_older_file_moved_over_the_source_is_compiled_and_the_cache_does_not_grow() {
    let site = Site::new();
    site.write("older.rs", PRINTS_1.replace('1', "2")).write("boj-1/src/main.rs", PRINTS_1);
    site.case("a", "", "1").run("judge").check(0, &["defaults: no judge.conf"]);
    fs::rename(site.root.join("older.rs"), site.root.join("boj-1/src/main.rs")).unwrap();
    site.run("judge").check(1, &["WA"]);
    assert_eq!(site.list("target/judge/cache/release/boj-1/src/main.rs").len(), 1);
    assert!(site.list("target/judge/run-0").is_empty());
}

#[test]
fn the_edition_is_the_configured_one() {
    let site = Site::with("fn main() { let async = 1; println!(\"{}\", async) }", "edition = 2015");
    site.case("a", "", "1").run("judge").check(0, &[]);
    site.write("testdata/boj-1/judge.conf", "").run("judge").check(1, &["CE"]);
}

#[test]
fn a_missing_compiler_is_not_the_solutions_fault() {
    let site = Site::with(PRINTS_1, "");
    site.case("a", "", "1");
    Ran::from(site.command("judge").env("RUSTC", "no-such-rustc"))
        .check(2, &["cannot run no-such-rustc"]);
}

#[test]
fn generated_files_follow_cargo_target_dir() {
    let site = Site::with(PRINTS_1, "");
    site.case("a", "", "1");
    Ran::from(site.command("judge").env("CARGO_TARGET_DIR", "built")).check(0, &[]);
    assert_eq!(site.list(""), ["Cargo.toml", "boj-1", "built", "testdata"]);
}
