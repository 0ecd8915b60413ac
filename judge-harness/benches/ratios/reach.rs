//! Whether `stress` finds the faults that take size, a bound or a shape, from real bounds.

use crate::measure::row;
use crate::site::{names_in, repository, Site};
use crate::stress::{report_finds, seeds};

const SEEDS: u64 = 10;

pub fn run() {
    let files = names_in(&repository("judge-harness/tests/programs/planted"));
    let names: Vec<&str> = files.iter().map(|file| file.trim_end_matches(".rs")).collect();

    let mut false_alarms = Vec::new();
    for name in &names {
        report_finds(name, &Site::planted(name, "faulty"), seeds(SEEDS));
        if Site::planted(name, "right").found_from(0, "").is_some() {
            false_alarms.push(name);
        }
    }
    let figures = format!("{} of {} {false_alarms:?}", false_alarms.len(), names.len());
    row("false alarms on the right solutions", &figures);
}
