//! What `new` says.

mod importing;

pub use importing::imported;

use super::console::{Console, Line};
use super::excerpt::labelled;
use super::warn;
use crate::companion::Page;
use crate::error::{relative, Result};
use crate::hint::as_typed;
use crate::units::counted;
use crate::workspace::{Case, Problem, Role, SavedSettings};
use std::path::PathBuf;

pub fn created(console: &mut Console, paths: &[PathBuf]) -> Result<()> {
    console.lines(paths.iter().map(|path| Line::from(format!("created {}", relative(path)))))
}

pub fn configured(console: &mut Console, problem: &Problem, saved: &SavedSettings) -> Result<()> {
    let folder = relative(&problem.data);
    if !saved.overruled.is_empty() {
        let wanted = saved.overruled.join(", ");
        warn(&format!("the settings in {folder} are left as they are; the new ones were {wanted}"));
    }
    console.lines(saved.written.iter().map(|line| labelled("set", line)))
}

/// What to do after `new`, by what the problem has now.
pub fn next_step(console: &mut Console, problem: &Problem, wrote_starters: bool) -> Result<()> {
    let command = |name| as_typed(name, &problem.word, &[]);
    let has_cases = problem.test_data().is_ok_and(|data| !data.cases.is_empty());
    let helpers = problem.helpers()?;
    let is_interactive = problem.is_interactive()?;
    let can_stress = helpers.has(Role::Generator) && (is_interactive || helpers.has(Role::Brute));
    let checks = command(if can_stress { "stress" } else { "judge" });

    console.line(if is_interactive && !has_cases && !can_stress {
        let add = as_typed("add", &problem.word, &["--no-answer"]);
        format!("next: fit the interactor to the problem, then paste an input for it with `{add}`")
    } else if wrote_starters {
        format!("next: fit the starter files to the problem, then `{checks}`")
    } else if has_cases || can_stress {
        format!("next: write {}, then `{checks}`", relative(&problem.source))
    } else {
        format!("next: paste a sample with `{}`", command("add"))
    })
}

pub fn disputed(case: &str) {
    warn(&format!("case {case} has the same input with another answer, and is left as it is"));
}

fn cases_taken(cases: &[Case], known: usize) -> String {
    let mut text = counted(cases.len(), "case");
    let unanswered = cases.iter().filter(|case| case.answer.is_none()).count();
    if unanswered > 0 {
        text += &format!(", {unanswered} with no answer");
    }
    if known > 0 {
        text += &format!("; {known} more had been saved already");
    }
    text
}

pub fn listening(console: &mut Console, port: u16) -> Result<()> {
    console.line(format!(
        "listening on port {port}: open the problem, and press Competitive Companion's green plus"
    ))
}

pub fn refused_request(cause: &str) {
    warn(&format!("refused a request: {}", super::text::fit(cause, 200)));
}

pub fn received(console: &mut Console, page: &Page, saved: &[Case]) -> Result<()> {
    let cases = cases_taken(saved, page.samples.len() - saved.len());
    let note =
        "a page does not tell of a special judge or a tolerance; see `--check` and `--compare`";
    console.lines([labelled("took", &format!("{}: {cases}", page.title)), labelled("note", note)])
}

pub fn received_dialogues(console: &mut Console, page: &Page) -> Result<()> {
    let took = format!("{}: the limits", page.title);
    let left = "the samples, because in an interactive problem they are dialogues and not inputs";
    console.lines([labelled("took", &took), labelled("left", left)])
}
