//! What `copy` says.

use super::console::Console;
use super::{warn, Totals};
use crate::boj;
use crate::error::{relative, Result};
use crate::hint::as_typed;
use crate::units::counted;
use crate::workspace::{Case, Problem};

/// What the pass before a copy rests on.
pub fn grounds(
    console: &mut Console,
    problem: &Problem,
    totals: &Totals,
    search: Option<String>,
) -> Result<()> {
    let mut cases = counted(totals.passed_samples, "sample");
    let others = totals.passed - totals.passed_samples;
    if others > 0 {
        cases += &format!(" and {}", counted(others, "other case"));
    }

    let stress = as_typed("stress", &problem.word, &[]);
    console.line(match search {
        Some(search) => format!("this pass rests on {cases}, and on `stress`, which {search}"),
        None if others == 0 => format!("this pass rests on {cases} alone; `{stress}` tries more"),
        None => format!("this pass rests on {cases}"),
    })?;

    if totals.wrote_to_stderr {
        warn("the solution wrote to stderr; BOJ allows that, but it takes time");
    }
    Ok(())
}

pub fn not_judged(console: &mut Console) -> Result<()> {
    console.line("it was not judged")
}

pub fn not_copied(console: &mut Console, problem: &Problem) -> Result<()> {
    let force = as_typed("copy", &problem.word, &["--force"]);
    console.line(format!("not copied; `{force}` skips the judging"))
}

pub fn failure_stands(console: &mut Console, problem: &Problem, case: &Case) -> Result<()> {
    console.line(format!(
        "`stress` saw this very solution fail on {}, although it passed just now; if that case is wrong, delete {}",
        case.name,
        relative(&case.files())
    ))?;
    not_copied(console, problem)
}

pub fn copied(console: &mut Console, problem: &Problem) -> Result<()> {
    console.line(format!("copied {} to the clipboard", relative(&problem.source)))
}

pub fn where_to_submit(console: &mut Console, problem: &Problem, edition: &str) -> Result<()> {
    console.line(format!(
        "submit {} at {} as {}",
        relative(&problem.source),
        boj::submit_url(problem.id()),
        boj::language(edition)
    ))
}
