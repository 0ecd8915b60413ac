//! What `new --from` says: what it took, what it left, and what is missing.

use super::{cases_taken, disputed};
use crate::error::{relative, Result};
use crate::hint::as_typed;
use crate::import::{Copied, Imported, Package, UsedAs};
use crate::report::console::Console;
use crate::report::excerpt::labelled;
use crate::sorting;
use crate::units::{counted, seconds};
use crate::workspace::{Helpers, Problem, Role, Settings};
use std::path::PathBuf;

const MOST_LEFT_NAMES: usize = 12;

pub fn imported(
    console: &mut Console,
    problem: &Problem,
    package: &Package,
    imported: &Imported,
    settings: &Settings,
) -> Result<()> {
    let mut lines = Vec::new();
    lines.push(labelled("took", &cases_taken(&imported.cases, imported.known_cases)));
    lines.extend(imported.copied.iter().map(|copied| labelled("took", &copy(copied))));
    if !imported.left.is_empty() {
        lines.push(labelled("left", &left(&imported.left)));
    }

    let helpers = problem.helpers()?;
    let mut missing = missing_for_a_verdict(problem, settings, &helpers);
    missing.extend(missing_for_stress(problem, settings, &helpers));
    lines.extend(missing.iter().map(|what| labelled("missing", what)));

    lines.extend(package.notes.iter().map(|note| labelled("note", note)));
    if problem.config().is_ok_and(|config| !config.unmet.is_empty()) {
        let folder = relative(&problem.data);
        let blocked = format!(
            "there is no verdict until you deal with each `unmet` line of judge.conf in {folder}"
        );
        lines.push(labelled("unmet", &blocked));
    }
    let lacks_answers =
        imported.cases.iter().any(|case| case.answer.is_none() && !case.has_no_input());
    if lacks_answers && helpers.has(Role::Brute) {
        let note =
            "`judge` checks only the limits of a case with no answer; `stress` checks its output";
        lines.push(labelled("note", note));
    }
    if !imported.copied.is_empty() {
        let note = "nothing has been run; helpers will run with your rights, so read them first";
        lines.push(labelled("note", note));
    }
    imported.disputed_cases.iter().for_each(|name| disputed(name));
    console.lines(lines)
}

fn copy(copied: &Copied) -> String {
    let from = copied.from.display();
    let to = relative(&copied.to);
    match copied.used_as {
        UsedAs::Helper(role) => format!("{from} as the {}, {to}", role.title()),
        UsedAs::PartOfHelper => format!("{from}, which a helper needs, as {to}"),
        UsedAs::CompilerFlags => format!("how to compile {from}, {to}"),
        UsedAs::Arguments { calls } => {
            format!("the arguments of {} of {from}, {to}", counted(calls, "call"))
        }
    }
}

/// A folder stands for its files, so that one line can tell of them all.
fn left(paths: &[PathBuf]) -> String {
    let tops: Vec<_> = paths.iter().map(|path| (path.iter().next(), path)).collect();
    let by_top = sorting::groups(&tops);

    let mut names = Vec::new();
    for paths in &by_top {
        let top = paths[0].iter().next().unwrap_or_default();
        names.push(match paths[..] {
            [only] => only.display().to_string(),
            _ => format!("{} in {}/", counted(paths.len(), "file"), top.to_string_lossy()),
        });
    }
    if names.len() > MOST_LEFT_NAMES {
        let others: usize = by_top.iter().skip(MOST_LEFT_NAMES).map(Vec::len).sum();
        names.truncate(MOST_LEFT_NAMES);
        names.push(format!("and {}", counted(others, "more file")));
    }
    names.join(", ")
}

/// The worst comes first.
fn missing_for_a_verdict(problem: &Problem, settings: &Settings, helpers: &Helpers) -> Vec<String> {
    let starter = |flag| as_typed("new", &problem.word, &[flag]);
    let mut missing = Vec::new();
    if settings.is_interactive() && !helpers.has(Role::Interactor) {
        let starter = starter("--interactive");
        missing
            .push(format!("an interactor, without which nothing passes; `{starter}` starts one"));
    }

    let config = problem.config().unwrap_or_default();
    let mut lacks_limit = |name, in_force: String| {
        let folder = relative(&problem.data);
        missing
            .push(format!("the {name} limit, so {in_force} is used; check judge.conf in {folder}"));
    };
    if !settings.has("time") {
        lacks_limit("time", seconds(config.time));
    }
    if !settings.has("memory") {
        lacks_limit("memory", config.memory.to_string());
    }
    missing
}

fn missing_for_stress(problem: &Problem, settings: &Settings, helpers: &Helpers) -> Vec<String> {
    let starter = as_typed("new", &problem.word, &["--stress"]);
    let mut missing = Vec::new();
    if !helpers.has(Role::Generator) {
        missing.push(format!("a generator, for `stress`; `{starter}` starts one"));
    }
    if !helpers.has(Role::Brute) && !settings.is_interactive() {
        missing.push(format!("a brute force, for `stress`; `{starter}` starts one"));
    }
    if !helpers.has(Role::Validator) {
        missing.push("a validator, with which `stress` makes inputs larger and smaller".to_owned());
    }
    missing
}
