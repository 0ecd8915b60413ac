//! What needs a terminal. util-linux's `script` provides one.

use crate::support::site::{wait_until, Background, Site, HARNESS};
use std::{fs::File, io::Write, process::Stdio};

/// Runs a shell line in a terminal, types each text once its prompt shows, and returns the screen.
fn screen(site: &Site, line: &str, dialogue: &[(&str, &str)]) -> String {
    let mut command = site.tool("script");
    command.args(["--quiet", "--flush", "--command", line, "/dev/null"]);
    command.envs([("HARNESS", HARNESS), ("TERM", "xterm"), ("SHELL", "/bin/sh")]);
    command.stdin(Stdio::piped()).stdout(File::create(site.root.join("screen")).unwrap());
    let mut script = Background(command.spawn().unwrap());
    for (prompt, keys) in dialogue {
        wait_until(|| site.read("screen").contains(prompt));
        script.0.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }
    wait_until(|| script.0.try_wait().unwrap().is_some());
    site.read("screen")
}

#[test]
fn colour_and_progress_are_for_a_terminal() {
    let site = Site::misbehaving("");
    site.case("a", "nothing", "ok");
    let plain = screen(&site, "NO_COLOR=1 \"$HARNESS\" judge", &[]);
    assert!(plain.contains("judging: 1 of 1") && !plain.contains("\x1b[1;"), "{plain:?}");
    assert!(screen(&site, "\"$HARNESS\" judge", &[]).contains("\x1b[1;32mAC"));
}

#[test]
fn a_paste_keeps_blank_and_long_lines_and_the_terminal_is_restored() {
    let site = Site::with("", "");
    let long = "12345 ".repeat(1000);
    let add = "before=$(stty -g); \"$HARNESS\" add 1; echo status $?; [ $before = $(stty -g) ] && echo restored";
    let shown = screen(&site, add, &[("the input", "1\r\x04"), ("the answer", "2\x03")]);
    assert!(shown.contains("status 2\r\nrestored"), "{shown}");
    assert_eq!(site.list("testdata/boj-1"), ["judge.conf"]);

    let input = format!("\r{long}\r\r끝\x04");
    let shown = screen(&site, add, &[("the input", &input), ("the answer", "3\r\x04")]);
    assert!(shown.contains("status 0\r\nrestored"), "{shown}");
    assert_eq!(site.read("testdata/boj-1/sample-1.in"), format!("\n{long}\n\n끝\n"));
    assert_eq!(site.read("testdata/boj-1/sample-1.out"), "3\n");
}

#[test]
fn run_takes_a_typed_input_and_shows_its_output_as_text() {
    let site = Site::misbehaving("");
    site.write("input", "echo\n\x1b[2J");
    assert!(screen(&site, "\"$HARNESS\" run 1 <input", &[]).contains("\\u{1b}[2J\r\n"));

    let shown = screen(&site, "\"$HARNESS\" run 1 >output", &[("the input", "echo\r1 2\x04")]);
    assert!(shown.contains(" ms of 2 s"), "{shown}");
    assert_eq!(site.read("output"), "1 2\n");
}

#[test]
fn watch_clears_the_screen_and_shows_the_local_time() {
    let site = Site::misbehaving("");
    site.case("a", "nothing", "ok");
    // Half an hour off every whole zone. The minute may change while it runs.
    let line = "export TZ=X-9:30; cd boj-1; trap : INT; date +%R; \"$HARNESS\" watch; date +%R";
    let shown = screen(&site, line, &[("watching", "\x03")]);

    let (before, after) = shown.split_once("\x1b[H\x1b[2Jjudged at ").expect(&shown);
    let minute = &after[..5];
    assert!(before.contains(minute) || after.trim_end().ends_with(minute), "{shown:?}");
}
