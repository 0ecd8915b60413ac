//! How fast `stress` finds a rare fault, and shrinks.

use crate::measure::{median, row, seconds};
use crate::site::{program, source, Site};

const SEEDS: u64 = 20;

/// A quick run may ask for fewer seeds, as in `SEEDS=1 make bench`.
pub fn seeds(usual: u64) -> u64 {
    std::env::var("SEEDS").map_or(usual, |count| count.parse().expect("SEEDS is a number"))
}

pub fn run() {
    for shape in ["array", "string", "tree"] {
        let folder = format!("judge-harness/tests/programs/{shape}");
        catch(&format!("the planted {shape} fault"), &program(&format!("{shape}/main")), &folder);
    }
    catch("2342's greedy", &source("boj-2342/tests/wrong/wa-greedy.rs"), "boj-2342/tests");
    catch(
        "12869's visited-once search",
        &source("boj-12869/tests/wrong/wa-visited-once.rs"),
        "boj-12869/tests",
    );
}

fn catch(what: &str, submission: &str, helpers: &str) {
    report_finds(what, &Site::stressing(submission, helpers), seeds(SEEDS));
}

/// Runs `stress` with its defaults from each seed, and tells what it found. Gives the seeds that
/// found something.
pub fn report_finds(what: &str, site: &Site, seeds: u64) -> Vec<u64> {
    // This builds the programs, which is not to be timed.
    site.found_from(seeds, "--seconds 0.001");

    let mut finders = Vec::new();
    let mut times = Vec::new();
    let mut lengths = Vec::new();
    for seed in 0..seeds {
        let mut input = None;
        times.push(seconds(|| input = site.found_from(seed, "")));
        finders.extend(input.is_some().then_some(seed));
        lengths.extend(input.map(|input| input.split_whitespace().count()));
    }

    lengths.sort();
    let mut figures = format!("{} of {seeds} seeds, median {:.1} s", lengths.len(), median(times));
    if let Some(longest) = lengths.last() {
        let shortest = lengths.iter().filter(|&&length| length == lengths[0]).count();
        figures += &format!("; tokens: {} from {shortest}, {longest} at most", lengths[0]);
    }
    row(&format!("{what}: found and shrunk"), &figures);
    finders
}
