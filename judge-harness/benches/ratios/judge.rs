//! What the harness adds to running the programs.

use crate::measure::{baseline, compile, output, ratio, row, seconds, succeed};
use crate::site::{repository, source, Ran, Site, HARNESS};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, thread, time::Duration};

pub fn run() {
    first_make();
    edit_to_verdict();
    tiny_cases();
    large_output();
    many_exchanges();
    warm_make();
    many_problems();
}

/// The `target` of a new clone.
fn new_target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("new-target")
}

fn in_repository(site: &Site, program: &str, arguments: &[&str]) {
    let mut command = site.tool(program);
    command.current_dir(repository("")).env("CARGO_TARGET_DIR", new_target());
    succeed(command.args(arguments).stderr(Stdio::null()));
}

fn harness(site: &Site, arguments: &str) -> Command {
    let mut command = site.tool(HARNESS);
    command.args(arguments.split_whitespace());
    command
}

fn first_make() {
    let _ = fs::remove_dir_all(new_target());
    let time = seconds(|| in_repository(&Site::new(), "make", &["judge"]));
    row("the first make judge", &format!("{time:.0} s"));
}

fn with_tiny_cases(count: usize) -> Site {
    let site = Site::with(&baseline("read-to-end"), "");
    for number in 0..count {
        site.case(&number.to_string(), "1 2\n", "4\n");
    }
    site
}

fn edit_to_verdict() {
    let site = Site::building_alone();
    let template = source("judge-harness/templates/main.rs");
    site.write("Main.rs", &template).case("a", "7\n", "7\n");

    let mut edits = 0;
    let edit_and_judge = || {
        edits += 1;
        site.write("boj-1/src/main.rs", format!("{template}// {edits}\n"));
        succeed(&mut harness(&site, "judge"));
    };
    let flags = ["--edition", "2021", "-O", "-o", "Main", "Main.rs"];
    let compile_alone = || succeed(site.tool("rustc").args(flags));
    ratio("from an edit to its verdict / rustc alone", 41, edit_and_judge, compile_alone);

    let usage = Ran::from(site.tool("du").args(["-sk", "target/judge/cache"])).out;
    row("disk kept for a problem", &format!("{} KiB", usage.split_whitespace().next().unwrap()));
}

fn tiny_cases() {
    let site = with_tiny_cases(1000);
    let program = compile(&site, "program", &baseline("read-to-end"));
    for jobs in [1, 2] {
        let bare_loop = || {
            let next = AtomicUsize::new(0);
            let work = || {
                while let number @ 0..=999 = next.fetch_add(1, Relaxed) {
                    let file = |end| site.root.join(format!("testdata/boj-1/{number}.{end}"));
                    assert_eq!(output(&program, &file("in")), fs::read(file("out")).unwrap());
                }
            };
            thread::scope(|scope| (0..jobs).for_each(|_| _ = scope.spawn(work)));
        };
        let judge = || succeed(&mut harness(&site, &format!("judge --jobs {jobs}")));
        ratio(&format!("1,000 tiny cases, --jobs {jobs} / a bare loop"), 21, judge, bare_loop);
    }
    let large = with_tiny_cases(10_000);
    let ten_runs = || (0..10).for_each(|_| succeed(&mut harness(&site, "judge")));
    ratio(
        "10,000 cases / 1,000 cases ten times",
        1,
        || succeed(&mut harness(&large, "judge")),
        ten_runs,
    );
}

fn large_output() {
    let site = Site::with(&baseline("copy"), "");
    compile(&site, "program", &baseline("copy"));
    let text: String = (100_000_000..105_000_000).map(|number| format!("{number}\n")).collect();
    site.write("input", &text).write("answer", &text);

    let judge = || succeed(&mut harness(&site, "judge"));
    let piped = || succeed(site.tool("sh").args(["-c", "./program < input | cmp - answer"]));
    site.case("a", &text, &text);
    ratio("50 MB copied to stdout / piped into cmp", 21, judge, piped);
    row("the same: the harness's peak memory", &peak_memory(&site));

    // Here the program makes thousands of small writes, each of which can wake the harness.
    let lines: String = (1_000_000..7_250_000).map(|number| format!("{number}\n")).collect();
    compile(&site, "program", &baseline("echo-lines"));
    site.write("boj-1/src/main.rs", baseline("echo-lines")).case("a", &lines, &lines);
    site.write("input", &lines).write("answer", &lines);
    let one_job = || succeed(&mut harness(&site, "judge --jobs 1"));
    ratio("6,250,000 short lines echoed one by one / piped into cmp", 11, one_job, piped);

    // Here the program formats each line, as a solution would.
    compile(&site, "program", &baseline("count"));
    site.write("boj-1/src/main.rs", baseline("count"))
        .write("input", "5000000")
        .write("answer", &text);
    site.case("a", "5000000", text.replace('\n', "\r\n"));
    ratio("50 MB of numbers, with a CRLF answer / piped into cmp, with LF", 11, judge, piped);
}

fn many_exchanges() {
    let site = Site::with(&baseline("reply"), "time = 60\nhelper-time = 60");
    site.write("boj-1/tests/interact.rs", baseline("ask")).write("testdata/boj-1/a.in", "100000");
    let interactor = compile(&site, "interactor", &baseline("ask"));
    let solution = compile(&site, "solution", &baseline("reply"));

    let bare_pipes = || {
        let mut command = site.tool(&solution);
        let mut replying = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut asking = site.tool(&interactor);
        asking.stdin(replying.stdout.take().unwrap()).stdout(replying.stdin.take().unwrap());
        assert!(asking.arg("testdata/boj-1/a.in").status().unwrap().success());

        // The command holds the pipe whose end the solution waits for.
        drop(asking);
        assert!(replying.wait().unwrap().success());
    };
    let judge = || succeed(&mut harness(&site, "judge"));
    ratio("100,000 exchanges with an interactor / joined by bare pipes", 11, judge, bare_pipes);
}

fn peak_memory(site: &Site) -> String {
    let mut judging = harness(site, "judge").stdout(Stdio::null()).spawn().unwrap();
    let mut peak = "unknown without /proc".to_owned();
    while judging.try_wait().unwrap().is_none() {
        let status =
            fs::read_to_string(format!("/proc/{}/status", judging.id())).unwrap_or_default();
        if let Some(size) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            peak = size.trim().to_owned();
        }
        thread::sleep(Duration::from_millis(1));
    }
    peak
}

fn warm_make() {
    let site = Site::new();
    let make = || in_repository(&site, "make", &["judge", "P=2342"]);
    let cargo = || in_repository(&site, "cargo", &["build"]);
    ratio("warm make judge P=2342 / a no-op cargo build", 31, make, cargo);
}

fn many_problems() {
    let [alone, many] = [(); 2].map(|()| with_tiny_cases(2));
    succeed(&mut harness(&many, "judge"));
    // Linked copies share one binary, which spares the benchmark 499 builds.
    let script =
        "for id in $(seq 2 500); do for place in . testdata target/judge/cache/release; do \
                  cp -Rl $place/boj-1 $place/boj-$id; done; done";
    succeed(many.tool("sh").args(["-c", script]));
    let first_50: String = (1..=50).map(|id| format!(" {id}")).collect();
    let ten_runs =
        || (0..10).for_each(|_| succeed(&mut harness(&many, &format!("judge{first_50}"))));
    ratio(
        "500 problems / 50 problems ten times",
        3,
        || succeed(&mut harness(&many, "judge")),
        ten_runs,
    );
    let [among, only] = [&many, &alone].map(|site| || succeed(&mut harness(site, "judge 1")));
    ratio("one problem among 500 / alone", 31, among, only);
}
