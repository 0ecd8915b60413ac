//! `run`.

use crate::support::site::{Ran, Site};
use std::io::Write;
use std::{fs::File, process::Stdio, thread, time::Duration};

fn run_on(site: &Site, flags: &str, input: &str) -> Ran {
    let input = File::open(site.write("input", input).root.join("input")).unwrap();
    Ran::from(site.command(&format!("run 1 {flags}")).stdin(input))
}

#[test]
fn stdout_is_the_solutions_alone_and_whole() {
    let site = Site::misbehaving("");
    let text = "\x1b[1m가\t\r\n".repeat(100_000) + "no newline";
    let ran = run_on(&site, "", &format!("echo\n{text}"));
    assert!(ran.status == 0 && ran.out == text);
    assert!(ran.err.contains(" ms of 2 s, ") && ran.err.lines().count() == 1, "{}", ran.err);

    let ran = run_on(&site, "", "log\ndebugging");
    assert_eq!(ran.out, "ok\n");
    assert!(ran.err.starts_with("debugging\n"), "{}", ran.err);
}

#[test]
fn a_verdict_goes_to_stderr() {
    let site = Site::misbehaving("time = 0.2");
    let ran = run_on(&site, "", "answer-then-hang");
    assert_eq!(ran.check(1, &["TLE"]).out, "ok\n");

    run_on(&site, "", "overflow 1").check(0, &[]);
    run_on(&site, "--debug", "overflow 1").check(1, &["RE", "attempt to add with overflow"]);
    site.write("boj-1/src/main.rs", "fn main() {");
    assert_eq!(run_on(&site, "", "").check(1, &["CE", "unclosed"]).out, "");
}

#[test]
fn waiting_for_the_input_is_not_charged() {
    let site = Site::misbehaving("time = 0.2");
    run_on(&site, "", "nothing").check(0, &[]);

    let mut command = site.command("run 1");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    thread::sleep(Duration::from_millis(500));
    child.stdin.take().unwrap().write_all(b"nothing").unwrap();
    assert!(child.wait().unwrap().success());
}
