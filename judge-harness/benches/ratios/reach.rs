//! Whether `stress` finds the faults that take size, a bound or a shape, from real bounds.

use crate::measure::row;
use crate::site::{repository, Site};
use crate::stress::report_finds;
use std::fs;

const SEEDS: u64 = 10;

pub fn run() {
    let folder = fs::read_dir(repository("judge-harness/tests/programs/planted")).unwrap();
    let stem =
        |entry: fs::DirEntry| entry.path().file_stem().unwrap().to_string_lossy().into_owned();
    let mut names: Vec<String> = folder.flatten().map(stem).collect();
    names.sort();

    let mut false_alarms = Vec::new();
    for name in &names {
        report_finds(name, &Site::planted(name, "faulty"), SEEDS);
        if Site::planted(name, "right").found_from(0, "").is_some() {
            false_alarms.push(name);
        }
    }
    let figures = format!("{} of {} {false_alarms:?}", false_alarms.len(), names.len());
    row("false alarms on the right solutions", &figures);
}
