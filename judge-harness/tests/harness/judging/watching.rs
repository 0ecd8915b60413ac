//! `watch`, and `judge --watch`.

use crate::support::site::{signal, wait_until, Background, Site};
use std::fs::{self, File};

const PRINTS_1: &str = "fn main() { println!(\"1\") }";

fn start(site: &Site, arguments: &str) -> Background {
    let log = File::create(site.root.join("log")).unwrap();
    let mut command = site.command(arguments);
    Background(command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap())
}

/// Waits until the last round that has ended printed `phrase`.
fn expect(site: &Site, phrase: &str) {
    wait_until(|| {
        site.read("log").rsplit("watching").nth(1).is_some_and(|last| last.contains(phrase))
    });
}

#[test]
fn it_follows_every_kind_of_save_and_survives_errors() {
    let site = Site::with(PRINTS_1, "");
    let mut watch = start(site.case("a", "", "1"), "watch 1");
    expect(&site, "1 passed, 0 failed");

    site.write("saving", "fn main() {");
    fs::rename(site.root.join("saving"), site.root.join("boj-1/src/main.rs")).unwrap();
    expect(&site, "CE");
    site.write("boj-1/src/main.rs", PRINTS_1).case("deeper/b", "", "2");
    expect(&site, "1 passed, 1 failed");
    site.write("testdata/boj-1/judge.conf", "time");
    expect(&site, "judge.conf:1");

    assert!(!site.read("log").contains('\x1b'));
    assert!(signal("INT", &watch.0.id().to_string()));
    assert_eq!(watch.0.wait().unwrap().code(), Some(0));
}

#[test]
fn a_save_calls_off_a_round_that_would_never_end() {
    let site = Site::misbehaving("time = 99999 s");
    let pid_file = site.root.join("pid");
    let _watch =
        start(site.case("a", format!("announce {}", pid_file.display()), "ok"), "judge 1 --watch");
    wait_until(|| pid_file.exists());

    site.write("testdata/boj-1/a.in", "nothing");
    expect(&site, "1 passed, 0 failed");
}
