//! A submission is compiled as BOJ would, and a stale binary never runs.

use crate::support::site::{is_running, signal, wait_until, Background, Ran, Site, HARNESS};
use std::{env, fs, process::Stdio};

const CACHED: &str = "target/judge/cache/release/boj-1/src/main.rs";
const PRINTS_1: &str = "fn main() { println!(\"1\") }";

/// Problem 1 has this submission, which has never been built, and a case whose answer is 1.
fn unbuilt(submission: &str) -> Site {
    let site = Site::building_alone();
    site.write("boj-1/src/main.rs", submission).case("a", "", "1");
    site
}

/// `PATH` with the site's `bin` folder first.
fn path_with_bin(site: &Site) -> String {
    format!("{}:{}", site.root.join("bin").display(), env::var("PATH").unwrap())
}

#[test]
fn what_boj_would_not_compile_is_a_compile_error() {
    let site = Site::with(PRINTS_1, "");
    let too_long = format!("{PRINTS_1}//{}", "x".repeat(512 * 1024));
    let sources = [
        ("fn main() { let }", "boj-2/src/main.rs:1:17"),
        ("mod other;\nfn main() {}", "      `judge-harness use 2 other` appends library/other.rs"),
        ("mod util;\nfn main() {}", "copy boj-2/src/util.rs into library/; then"),
        ("use crate::fenwick::Tree;\nfn main() {}", "judge-harness use 2 NAME"),
        ("extern \"C\" { fn no_such(); }\nfn main() { unsafe { no_such() } }", "no_such"),
        ("use rand::Rng;\nfn main() {}", "compiles this file alone"),
        ("fn main() { env!(\"CARGO_PKG_NAME\"); }", "CARGO_PKG_NAME"),
        (&too_long, "512 KB at most"),
    ];
    site.case("a", "", "1").write("boj-2/src/util.rs", "");
    site.write("testdata/boj-2/a.in", "").write("testdata/boj-2/a.out", "");
    for (source, cause) in sources {
        let ran = site.write("boj-2/src/main.rs", source).run("judge");
        ran.check(1, &[cause, "boj-2 main.rs", "1 passed, 1 failed\n"]);
        assert!(!ran.out.contains("target"), "{}", ran.out);
    }
    let ran = site.run("judge --json");
    assert_eq!(ran.column("verdict"), ["AC", "CE"]);
    assert_eq!(ran.column("case"), ["a", "null"]);
}

#[test]
fn an_older_file_moved_over_the_source_is_compiled_and_the_cache_does_not_grow() {
    let site = Site::building_alone();
    site.write("older.rs", PRINTS_1.replace('1', "2")).write("boj-1/src/main.rs", PRINTS_1);
    site.case("a", "", "1").run("judge").check(0, &["defaults: no judge.conf"]);
    fs::rename(site.root.join("older.rs"), site.root.join("boj-1/src/main.rs")).unwrap();
    site.run("judge").check(1, &["WA"]);
    assert_eq!(site.list(CACHED), ["binary", "record"]);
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
    let site = unbuilt(PRINTS_1);
    Ran::from(site.command("judge").env("CARGO_TARGET_DIR", "built")).check(0, &[]);
    assert_eq!(site.list(""), ["Cargo.toml", "boj-1", "built", "testdata"]);
    assert_eq!(site.read("built/CACHEDIR.TAG"), "Signature: 8a477f597d28d172789f06886806bc55\n");

    // A folder that was there may hold something that is worth a backup.
    site.write("mine/notes.txt", "");
    Ran::from(site.command("judge").env("CARGO_TARGET_DIR", "mine")).check(0, &[]);
    assert_eq!(site.list("mine"), ["judge", "notes.txt"]);
}

#[test]
fn a_source_that_reads_another_file_is_a_compile_error_even_when_cached() {
    let site = unbuilt("");
    let other = site.write("other.rs", "fn one() -> u8 { 1 }").root.join("other.rs");
    for line in [
        format!("include!({other:?});"),
        format!("const TEXT: &str = include_str!({other:?});"),
        format!("#[path = {other:?}] mod other;"),
    ] {
        site.write("boj-1/src/main.rs", format!("{line}\n{PRINTS_1}"));
        site.run("judge").check(1, &["CE", "other.rs, and BOJ compiles this file alone"]);
    }
    assert_eq!(site.run("copy 1 --stdout").check(1, &["CE", "not copied"]).out, "");
}

#[test]
fn a_change_in_a_variable_that_the_source_reads_is_a_change() {
    let site = unbuilt("fn main() { println!(\"{}\", option_env!(\"ANSWER\").unwrap_or(\"0\")) }");
    Ran::from(site.command("judge").env("ANSWER", "1")).check(0, &[]);
    site.run("judge").check(1, &["expected 1, got 0"]);
}

#[test]
fn a_binary_is_small_and_is_rebuilt_only_if_it_is_damaged_or_the_compiler_changes() {
    let site = unbuilt(PRINTS_1);
    let script = "[ \"$1\" = -vV ] && exec cat version\necho >>builds\nexec rustc \"$@\"";
    let rustc = site.write("version", "1").write_script("bin/counting", script);
    let builds_after_judging = || {
        Ran::from(site.command("judge").env("RUSTC", &rustc)).check(0, &[]);
        site.read("builds").len()
    };
    assert_eq!(builds_after_judging(), 1);
    assert_eq!(builds_after_judging(), 1);

    let binary = fs::read(site.root.join(CACHED).join("binary")).unwrap();
    assert!(binary.len() < 1 << 20, "{} bytes", binary.len());
    site.write(&format!("{CACHED}/binary"), &binary[..binary.len() / 2]);
    assert_eq!(builds_after_judging(), 2);

    site.write("version", "2");
    assert_eq!(builds_after_judging(), 3);
}

#[test]
fn a_machine_that_cannot_build_is_not_the_solutions_fault() {
    let site = unbuilt(PRINTS_1);
    for [script, cause] in [
        ["echo cc is broken >&2; exit 1", "cc is broken"],
        ["echo ld: No space left on device >&2; exit 1", "No space left"],
    ] {
        site.write_script("bin/cc", script);
        let ran = Ran::from(site.command("judge").env("PATH", path_with_bin(&site)));
        ran.check(2, &["not for the source's fault", cause, "0 passed, 0 failed"]);
    }

    // Somewhere along here each step in turn runs out of descriptors, until the build succeeds.
    for descriptors in 6.. {
        let script = format!("ulimit -n {descriptors}; exec \"$0\" judge");
        let ran = Ran::from(site.tool("sh").args(["-c", &script, HARNESS]));
        if ran.status == 0 {
            break;
        }
        ran.check(2, &["error: "]).lacks("CE");
    }
}

#[test]
fn a_build_is_bounded_and_ends_with_the_harness() {
    let site = unbuilt(PRINTS_1);
    let pid_file = site.root.join("pid");
    site.write_script("bin/cc", &format!("echo $$ >{pid_file:?}; exec sleep 600"));
    let mut command = site.command("judge");
    command.env("PATH", path_with_bin(&site));

    site.write("pid", "");
    let harness = Background(command.stdout(Stdio::null()).spawn().unwrap());
    wait_until(|| site.read("pid").ends_with('\n'));
    assert!(signal("KILL", &harness.0.id().to_string()));
    wait_until(|| !is_running(site.read("pid").trim()));

    site.write("testdata/boj-1/judge.conf", "build-time = 0.3");
    Ran::from(&mut command).check(2, &["the build of boj-1/src/main.rs did not end within 0.3 s"]);
}

#[test]
fn warnings_are_shown_from_the_cache_too() {
    let site = unbuilt("fn main() {\n    let total = 0;\n    println!(\"1\")\n}");
    for _ in 0..2 {
        site.run("judge").check(0, &["  warning   main.rs:2: unused variable: `total`\n"]);
    }
    let ran = site.run("judge --json");
    assert!(ran.err.contains("unused variable") && ran.out.lines().count() == 1, "{}", ran.out);
}

#[test]
fn a_nightly_feature_is_a_compile_error_with_any_compiler() {
    let site = unbuilt("#![feature(never_type)]\nfn main() {}");
    Ran::from(site.command("judge").env("RUSTC_BOOTSTRAP", "1")).check(1, &["CE", "E0554"]);
}

#[test]
fn a_compile_error_names_the_edition_of_the_solutions_package_if_that_is_another() {
    let site = unbuilt("fn main() { let async = 1; assert_eq!(async, 1); }");
    site.write("boj-1/Cargo.toml", "[package]\nname = \"old\"");
    site.run("judge").check(1, &["CE", "write `edition = 2015` in judge.conf"]);
    site.write("boj-1/Cargo.toml", "[package]\nedition = \"2021\"");
    site.run("judge").check(1, &["CE"]).lacks("edition =");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_cdylib_with_its_own_start_runs_as_on_boj() {
    let solution = r#"#![crate_type = "cdylib"]
        #![no_std]
        #[no_link]
        extern crate std as hosted;
        #[no_mangle]
        unsafe fn _start() {
            const WRITE: usize = 1;
            const EXIT: usize = 231;
            hosted::arch::asm!("syscall", inout("rax") WRITE => _, in("rdi") 1, in("rsi") b"7".as_ptr(),
                in("rdx") 1, out("rcx") _, out("r11") _);
            hosted::arch::asm!("syscall", in("rax") EXIT, in("rdi") 0, options(noreturn));
        }"#;
    let site = Site::with(solution, "");
    site.case("right", "", "7").case("wrong", "", "8");
    assert_eq!(site.run("judge --json").column("verdict"), ["AC", "WA"]);
}

#[test]
fn the_rest_of_a_long_compile_error_is_in_a_file() {
    let calls: String = (1..=10).map(|number| format!("missing_{number}();\n")).collect();
    let site = Site::with(&format!("fn main() {{\n{calls}}}"), "");
    let path = "target/judge/boj-1/rustc.txt";
    site.case("a", "", "1").run("judge").check(1, &[path]).lacks("missing_10");
    assert!(site.read(path).contains("missing_10"));
}
