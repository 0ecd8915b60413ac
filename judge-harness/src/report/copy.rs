//! What `copy` says.

use super::console::Console;
use super::{warn, Totals};
use crate::boj;
use crate::error::{relative, Result};
use crate::hint::as_typed;
use crate::units::counted;
use crate::workspace::Problem;

/// What the pass before a copy rests on.
pub fn grounds(console: &mut Console, problem: &Problem, totals: &Totals) -> Result<()> {
    let samples = counted(totals.passed_samples, "sample");
    let others = totals.passed - totals.passed_samples;
    console.line(if others == 0 {
        let stress = as_typed("stress", problem.id(), &[]);
        format!("this pass rests on {samples} alone; `{stress}` tries more")
    } else {
        format!("this pass rests on {samples} and {}", counted(others, "other case"))
    })?;

    if totals.wrote_to_stderr {
        warn("the solution wrote to stderr; that takes time, and whether BOJ allows it is unknown");
    }
    Ok(())
}

pub fn not_judged(console: &mut Console) -> Result<()> {
    console.line("it was not judged")
}

pub fn not_copied(console: &mut Console, problem: &Problem) -> Result<()> {
    let force = as_typed("copy", problem.id(), &["--force"]);
    console.line(format!("not copied; `{force}` skips the judging"))
}

pub fn copied(console: &mut Console, problem: &Problem) -> Result<()> {
    console.line(format!("copied {} to the clipboard", relative(&problem.submission())))
}

pub fn where_to_submit(console: &mut Console, problem: &Problem, edition: &str) -> Result<()> {
    console.line(format!(
        "submit it at {} as {}",
        boj::submit_url(problem.id()),
        boj::language(edition)
    ))
}
