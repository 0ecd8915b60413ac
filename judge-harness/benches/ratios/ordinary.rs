//! Whether a default `stress` finds ordinary mistakes, on an idle machine and on a busy one.

use crate::measure::row;
use crate::site::{names_in, repository, source, Site};
use crate::stress::{report_finds, seeds};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

const SEEDS: u64 = 3;

pub fn run() {
    let ids = names_in(&repository("judge-harness/tests/programs/ordinary"));
    find_all(&ids, "idle");
    with_a_busy_core(|| find_all(&ids, "busy"));

    let is_blamed = |id: &&String| site_of(id, "right").found_from(0, "").is_some();
    let blamed: Vec<_> = ids.iter().filter(is_blamed).collect();
    let figures = format!("{} of {} {blamed:?}", blamed.len(), ids.len());
    row("false alarms on the right solutions", &figures);
}

fn find_all(ids: &[String], load: &str) {
    let mut counts = vec![0; seeds(SEEDS) as usize];
    for id in ids {
        let site = site_of(id, "wrong");
        for seed in report_finds(&format!("{id}, {load}"), &site, seeds(SEEDS)) {
            counts[seed as usize] += 1;
        }
    }
    row(&format!("found from each seed, {load}"), &format!("{counts:?} of {}", ids.len()));
}

/// Problem 1 is a folder of `tests/programs/ordinary`, with its `wrong` or `right` solution.
fn site_of(id: &str, solution: &str) -> Site {
    let site = Site::new();
    let folder = format!("judge-harness/tests/programs/ordinary/{id}");
    for name in names_in(&repository(&folder)) {
        let path = match name.split('.').next().unwrap() {
            stem if stem == solution => "boj-1/src/main.rs".to_owned(),
            "wrong" | "right" => continue,
            "sample" | "judge" => format!("testdata/boj-1/{name}"),
            _ => format!("boj-1/tests/{name}"),
        };
        site.write(&path, source(&format!("{folder}/{name}")));
    }
    site
}

fn with_a_busy_core(work: impl FnOnce() + Send) {
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Relaxed) {
                std::hint::spin_loop()
            }
        });

        // A thread of its own, so that the spinning ends after a panic too.
        let ended = scope.spawn(work).join();
        is_done.store(true, Relaxed);
        ended.unwrap();
    });
}
