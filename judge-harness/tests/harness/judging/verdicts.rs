//! Misbehaving programs, and the verdict that each must get.

use crate::support::site::{
    has_tool, is_running, program, signal, source, wait_until, Background, Ran, Site, HARNESS,
};
use std::process::{Command, Stdio};
use std::thread;

/// Judges each deed against the answer `ok`, and expects `verdict` for all.
fn all_get(verdict: &str, config: &str, deeds: &[&str]) -> Ran {
    let site = Site::misbehaving(config);
    for (number, deed) in deeds.iter().enumerate() {
        site.case(&number.to_string(), format!("{deed}\n"), "ok\n");
    }
    let ran = Ran::from(site.command("judge --json").env("RUST_BACKTRACE", "1"));
    assert_eq!(ran.column("verdict"), vec![verdict; deeds.len()], "{}", ran.out);
    ran.check(i32::from(verdict != "AC"), &[]);
    ran
}

fn numbers(ran: &Ran, key: &str) -> Vec<f64> {
    ran.column(key).iter().map(|value| value.parse().unwrap()).collect()
}

#[test]
fn odd_but_right_programs_are_accepted() {
    let unread = format!("nothing\n{}", "x".repeat(1 << 20));
    let deeds = [
        "recurse 1000000",
        "thread-stack 250",
        "reserve 256",
        &unread,
        "flood-stderr 50",
        "sleep 50",
    ];
    all_get("AC", "time = 10", &deeds);
}

#[test]
fn any_bytes_can_be_an_answer() {
    let site = Site::misbehaving("time = 10");
    let big = "1234 6789\n".repeat(1_000_000);
    site.case("big", format!("echo\n{big}"), big).case("silent", "echo\n", "");
    site.case("binary", b"echo\n\xff\xfd\0\x80", b"\xff\xfd\0\x80");
    site.run("judge").check(0, &["3 passed, 0 failed\n"]);
}

#[test]
fn a_grandchild_that_holds_stdout_is_not_awaited_but_killed() {
    let site = Site::misbehaving("");
    site.case("a", format!("grandchild {}", site.root.join("pid").display()), "ok");
    site.run("judge").check(0, &[]);
    wait_until(|| !is_running(site.read("pid").trim()));
}

#[test]
fn time_limit() {
    let deeds = ["spin", "thread-spin", "sleep", "answer-then-hang", "drip", "flood-stderr"];
    let ran = all_get("TLE", "time = 0.15", &deeds);
    ran.check(1, &["ran for over 0.15 s", "slept or waited for over 0.15 s"]);
    assert!(numbers(&ran, "cpu_ms")[0] >= 150.0);
}

#[test]
fn memory_limit() {
    let deeds = ["touch 36", "runaway", "recurse", "reserve 1000000000000"];
    let peaks = numbers(&all_get("MLE", "memory = 32\ntime = 10", &deeds), "memory_kib");
    assert!(peaks[1] < 1_000_000.0, "the runaway reached {} KiB", peaks[1]);
    all_get("AC", "memory = 32", &["touch 34"]);
}

#[test]
fn output_limit_is_64_mb_or_twice_the_answer() {
    let site = Site::misbehaving("compare = tokens\ntime = 20");
    let long_answer = "ok".to_owned() + &"\n".repeat(33 << 20);
    site.case("1", "flood", "ok").case("2", "flood 64", "ok").case("3", "flood 63", "ok");
    site.case("4", "flood 65", long_answer);
    assert_eq!(site.run("judge --json").column("verdict"), ["OLE", "OLE", "AC", "AC"]);
}

#[test]
fn runtime_error() {
    let deeds = [
        "panic no way",
        "panic-at-length first words",
        "abort",
        "signal TERM",
        "answer-then-exit 3",
        "thread-overflow",
    ];
    let ran = all_get("RE", "memory = 32", &deeds);
    ran.check(
        1,
        &[
            "boj-1/src/main.rs:",
            "no way",
            "first words",
            "SIGABRT",
            "SIGTERM",
            "status 3",
            "overflowed a stack",
        ],
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_low_limit_of_the_shell_is_the_machines_fault_and_hides_no_other() {
    let site = Site::misbehaving("memory = 1024");
    site.case("a", "nothing", "ok").run("judge").check(0, &[]);

    for (limit, deed, status, phrase) in [
        ("-s 16384", "recurse 1000000", 2, "only a stack of 16 MB"),
        ("-s 16384", "thread-overflow", 1, "RE"),
        ("-v 614400", "reserve 700", 2, "only 600 MB"),
        ("-d 614400", "thread-stack 700", 2, "only 600 MB"),
        ("-v 614400", "reserve 2000", 1, "MLE"),
        ("-v 614400", "panic", 1, "RE"),
        ("-t 1", "spin", 2, "only 1 s"),
    ] {
        site.case("a", deed, "ok");
        let script = format!("ulimit {limit} && exec \"$0\" judge");
        Ran::from(site.tool("sh").args(["-c", &script, HARNESS])).check(status, &[phrase]);
    }
}

#[test]
fn overflow_is_checked_only_on_request() {
    let site = Site::misbehaving("");
    site.case("a", "overflow 1", "ok");
    Ran::from(site.command("judge").env("RUSTFLAGS", "-Coverflow-checks=on")).check(0, &[]);
    site.run("judge --debug").check(1, &["attempt to add with overflow", "--case a --debug"]);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_counts_as_soon_as_it_is_allocated() {
    let config = "memory = 32\ntime = 0.3";
    all_get("AC", config, &["reserve 34", "capacity 34", "push 32", "thread-stack 34"]);
    let deeds = [
        "reserve 36",
        "capacity 36",
        "push 33",
        "thread-stack 36",
        "reserve-then-exit-in-thread 36",
        "reserve-then-spin 36",
    ];
    all_get("MLE", config, &deeds);
}

#[test]
#[cfg(target_os = "linux")]
fn a_static_table_counts_whole_and_the_report_says_how_little_was_touched() {
    let table = "static mut TABLE: [u8; 40 << 20] = [0; 40 << 20];
        fn main() { unsafe { std::hint::black_box(std::ptr::addr_of!(TABLE)) }; }";
    let site = Site::with(table, "memory = 32");
    let phrases = ["MLE", "it allocated 40.0 MB and touched only", "a static table"];
    site.case("a", "", "").run("judge").check(1, &phrases).lacks("thread");

    let site = Site::misbehaving("memory = 32");
    site.case("a", "thread-stack 40", "ok").run("judge").check(1, &["MLE", "a thread's stack"]);
    site.case("a", "touch 40", "ok").run("judge").check(1, &["MLE"]).lacks("touched only");
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_figure_is_what_the_program_allocates_beyond_an_empty_one() {
    let deeds = ["reserve 200", "nothing", "touch 10", "thread-stack 50"];
    let figures = numbers(&all_get("AC", "", &deeds), "memory_kib");
    for (figure, megabytes) in figures.into_iter().zip([200.0, 0.0, 10.0, 50.0]) {
        assert!((figure - 1024.0 * megabytes).abs() < 400.0, "{figure} KiB for {megabytes} MB");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn where_tracing_is_forbidden_the_limit_still_holds() {
    let site = Site::misbehaving("memory = 32");
    site.write("boj-2/src/main.rs", program("judged/forbid-tracing"));
    site.case("a", "reserve 34", "ok").case("b", "reserve 36", "ok");
    site.write("testdata/boj-2/a.in", "").run("judge 2");

    let forbidding = site.root.join("target/judge/cache/release/boj-2/src/main.rs/binary");
    let ran = Ran::from(site.tool(forbidding).args([HARNESS, "judge", "1", "--json"]));
    ran.check(1, &["only the memory that was touched"]);
    assert_eq!(ran.column("verdict"), ["AC", "MLE"]);
}

#[test]
#[cfg(target_os = "linux")]
fn busy_cores_cost_no_verdict() {
    // Each stays busy until the clock has passed the limit, and all share one core. None can use
    // more than its share of that core, however fast the machine is.
    const JOBS: usize = 16;
    let site = Site::misbehaving("time = 0.4");
    for number in 0..JOBS {
        site.case(&number.to_string(), ["share 600", "thread-share 600"][number % 2], "ok");
    }
    let script = format!("core=$(taskset -cp $$ | grep -o '[0-9]*$'); exec taskset -c $core \"$0\" judge --json --jobs {JOBS}");
    let ran = Ran::from(site.tool("sh").args(["-c", &script, HARNESS]));
    assert!(numbers(ran.check(0, &[]), "wall_ms").iter().all(|&wall| wall >= 600.0));
}

#[test]
fn a_file_that_one_case_leaves_does_not_reach_the_next() {
    let site = Site::misbehaving("");
    for name in ["a", "b", "c"] {
        site.case(name, "litter", "ok");
    }
    site.run("judge --jobs 1").check(0, &["3 passed"]);
}

#[test]
fn a_solution_may_have_3_mb_more_than_the_page_says() {
    let site = Site::misbehaving("memory = 4 MB");
    site.case("a", "touch 4", "ok").case("b", "touch 8", "ok");
    site.run("judge").check(1, &["2 s, 4 MB", "AC   a", "MLE  b", "used over 7 MB"]);
}

#[test]
fn no_solution_outlives_the_harness() {
    let site = Site::misbehaving("time = 600");
    site.case("a", format!("announce {}", site.root.join("pid").display()), "ok");
    for name in ["INT", "TERM", "KILL"] {
        site.write("pid", "");
        let script = ["-c", "trap '' INT; exec \"$0\" judge", HARNESS];
        let harness =
            Background(site.tool("sh").args(script).stdout(Stdio::null()).spawn().unwrap());
        wait_until(|| site.read("pid").ends_with('\n'));
        assert!(is_running(site.read("pid").trim()) && signal(name, &harness.0.id().to_string()));
        wait_until(|| !is_running(site.read("pid").trim()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn limits_hold_while_the_harness_is_stopped() {
    let site = Site::misbehaving("time = 1");
    site.write("pid", "");
    site.case("a", format!("announce-flood-sleep {}", site.root.join("pid").display()), "ok");
    let mut harness = Background(site.command("judge").stdout(Stdio::null()).spawn().unwrap());
    let harness_id = harness.0.id().to_string();
    wait_until(|| site.read("pid").ends_with('\n'));

    assert!(signal("STOP", &harness_id));
    site.write("pid-go", "");
    wait_until(|| !is_running(site.read("pid").trim()));
    assert!(signal("CONT", &harness_id));
    assert_eq!(harness.0.wait().unwrap().code(), Some(1));
}

#[test]
fn an_ignored_sigchld_does_no_harm() {
    let site = Site::misbehaving("");
    site.case("a", "nothing", "ok");
    let script = ["-c", "trap '' CHLD; exec \"$0\" judge", HARNESS];
    Ran::from(site.tool("bash").args(script)).check(0, &[]);
}

#[test]
fn harnesses_share_a_workspace() {
    let site = Site::misbehaving("");
    site.write("boj-1/tests/check.rs", program("judged/check"));
    for number in 0..40 {
        site.case(&number.to_string(), format!("echo\n{number}"), number.to_string());
    }
    let mut commands: [Command; 3] =
        ["judge", "judge", "judge --debug"].map(|words| site.command(words));
    thread::scope(|scope| {
        for command in &mut commands {
            scope.spawn(|| _ = Ran::from(command).check(0, &["40 passed"]));
        }
    });
}

#[test]
fn each_compare_mode_is_used() {
    let site = Site::misbehaving("");
    for (name, output) in [
        ("1", "0.5 1\n"),
        ("2", "0.5\n1"),
        ("3", "0.5  1\n"),
        ("4", "0.5001 1\n"),
        ("5", "NaN 1\n"),
    ] {
        site.case(name, format!("echo\n{output}"), "0.5 1\n");
    }
    for (mode, verdicts) in [
        ("exact", ["AC", "PE", "PE", "WA", "WA"]),
        ("boj", ["AC", "AC", "PE", "WA", "WA"]),
        ("tokens", ["AC", "AC", "AC", "WA", "WA"]),
        ("float 1e-3", ["AC", "AC", "AC", "AC", "WA"]),
    ] {
        site.write("testdata/boj-1/judge.conf", format!("compare = {mode}"));
        assert_eq!(site.run("judge --json").column("verdict"), verdicts, "{mode}");
    }
    site.write("testdata/boj-1/judge.conf", "compare = float 1e-6")
        .run("judge --case 4")
        .check(1, &["got 0.5001; the absolute error is 1.0e-4, and the tolerance is 1e-6"]);
}

#[test]
fn a_special_judge_decides_and_its_faults_are_its_own() {
    let site = Site::misbehaving("helper-time = 0.3");
    site.write("boj-1/tests/check.rs", program("judged/check"));
    site.case("1", "echo\nYES", "\u{feff}yes").case("2", "echo\nno", "yes").case(
        "3",
        "echo\nuntidy",
        "yes",
    );
    assert_eq!(
        site.run("judge --json").check(1, &["no is not yes"]).column("verdict"),
        ["AC", "WA", "PE"]
    );
    for (output, cause) in
        [("hang", "slept or waited for over 0.3 s"), ("crash", "the checker is broken")]
    {
        let ran = site.case("0", format!("echo\n{output}"), "yes").run("judge");
        ran.check(
            2,
            &["special judge boj-1/tests/check.rs", cause, "boj-1/0.in", "0 passed, 0 failed"],
        );
    }
    site.write("boj-1/tests/check.rs", "fn main() {")
        .run("judge")
        .check(2, &["check.rs does not compile"]);
}

#[test]
fn a_page_with_no_extra_memory_allows_13_mb_less_than_it_says() {
    let site = Site::new();
    Ran::from(site.command("new 1 --memory").arg("32 MB (추가\u{a0}메모리 없음)")).check(0, &[]);
    site.write("boj-1/src/main.rs", program("judged/misbehave"));
    site.case("a", "touch 16", "ok").case("b", "touch 20", "ok");
    site.run("judge").check(1, &["32 MB (no extra memory)", "AC   a", "MLE  b", "used over 19 MB"]);
}

#[test]
#[cfg(target_os = "linux")]
fn where_the_system_tells_no_peak_the_limit_still_holds() {
    if !has_tool("cc") {
        return;
    }
    let site = Site::misbehaving("memory = 32");
    site.case("a", "reserve 34", "ok").case("b", "reserve 36", "ok").run("judge");
    site.write("hide.c", source("judge-harness/tests/programs/judged/hide-peak.c"));
    Ran::from(site.tool("cc").args(["-shared", "-fPIC", "-o", "hide.so", "hide.c"])).check(0, &[]);

    // The loader would split the library's own path at its space.
    let library = std::env::temp_dir().join(format!("judge-hide-peak-{}.so", std::process::id()));
    std::fs::copy(site.root.join("hide.so"), &library).unwrap();
    let ran = Ran::from(site.command("judge --json").env("LD_PRELOAD", &library));
    std::fs::remove_file(library).unwrap();
    ran.check(1, &["only the memory that was touched"]);
    assert_eq!(ran.column("verdict"), ["AC", "MLE"]);
}
