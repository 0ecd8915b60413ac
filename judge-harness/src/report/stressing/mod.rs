//! The report of `stress`.

mod coverage;
mod failure;
mod gaps;
mod pass;

pub use failure::{failed, kept};
pub use pass::{passed, to_remember};

use super::console::{Console, Line};
use super::excerpt::labelled;
use super::notes;
use super::text::size;
use crate::hint::as_typed;
use crate::stress::{StressEvent, StressRequest};
use crate::units::{counted, seconds};
use crate::workspace::Problem;

/// A closed pipe must not lose a failure, so an error here waits for the conclusion to meet it.
pub fn tell(console: &mut Console, problem: &Problem, request: &StressRequest, event: StressEvent) {
    match event {
        StressEvent::Building { done, total } => console.count("building", done, total),
        StressEvent::Built { oracle, data, lookalikes } => {
            let mut lines = vec![title(problem, request)];
            lines.extend(notes::note_lines(&notes::file_notes(data, lookalikes)));
            lines.extend(notes::referee_note(&oracle.referee).map(|note| labelled("note", &note)));
            lines.extend(notes::warning_lines(&oracle.solution.warnings));
            _ = console.lines(lines);
        }
        StressEvent::Searching { tally, elapsed } => console.progress(|| {
            format!("{} in {} s", counted(tally.distinct(), "input"), elapsed.as_secs())
        }),
        StressEvent::Shrinking { bytes } => {
            console.progress(|| {
                format!("shrinking a failing input: {}; Ctrl-C keeps this", size(bytes))
            });
        }
    }
}

fn title(problem: &Problem, request: &StressRequest) -> Line {
    let mut duration = seconds(request.allowance.duration);
    if request.allowance.longest > request.allowance.duration {
        duration += &format!(" to {}", seconds(request.allowance.longest));
    }
    Line::from(format!("{}  seed {}, searching for {duration}", problem.title(), request.seed))
}

/// The same command with more time, and with the same seed.
fn with_more_time(problem: &Problem, request: &StressRequest) -> String {
    let seed = request.seed.to_string();
    let seconds = (4 * request.allowance.longest.as_secs()).max(30).to_string();
    let mut flags = vec!["--seed", &seed, "--seconds", &seconds];
    flags.extend(request.no_brute.then_some("--no-brute"));
    flags.extend(request.debug.then_some("--debug"));
    as_typed("stress", &problem.word, &flags)
}
