//! Reads a Kattis package, in the old format and the new. Its `problem.yaml` has the rules, and each
//! other file is what its folder says.

mod comparing;
mod sources;

use super::listing::has_extension;
use super::manifest::folder_of;
use super::package::{Package, POINTS_NOTE};
use super::yaml;
use crate::error::{fault, relative, Result};
use crate::units::{counted, parse_memory, parse_time};
use crate::workspace::files::{file_name, read_text};
use crate::workspace::{Case, TestData};
use std::path::Path;

const CASE_FOLDERS: [&str; 2] = ["sample", "secret"];

pub fn read(package: &mut Package, manifest: &Path) -> Result<()> {
    let root = folder_of(manifest);
    let text = read_text(manifest)?;
    let kinds = [yaml::words(&text, "type"), yaml::words(&text, "validation")].concat();
    let is = |kind: &str| kinds.iter().any(|word| word == kind);
    if let Some(kind) = ["multi-pass", "submit-answer"].into_iter().find(|kind| is(kind)) {
        return Err(fault!(
            "{} is a {kind} problem, which cannot be judged here",
            relative(manifest)
        ));
    }

    // The old format may keep an output validator that it does not use.
    let version = yaml::words(&text, "problem_format_version");
    let is_old = version.iter().all(|word| word.starts_with("legacy"));
    let has = |name| root.join(name).is_dir();
    let is_custom =
        is("custom") || has("output_validator") || (!is_old && has("output_validators"));
    package.set_interactive(is("interactive"));
    package.needs_checker = is_custom && !is("interactive");

    read_limits(package, manifest, &text)?;
    read_cases(package, root)?;
    sources::read(package, root)?;
    comparing::read(package, root, &text)?;

    if is("scoring") || is("score") {
        package.note(POINTS_NOTE);
    }
    if has("include") {
        package.note(
            "the package adds the files in include/ to each solution, which is not done here",
        );
    }
    if !yaml::words(&text, "constants").is_empty() {
        package.note(
            "the package has constants; replace each `{{NAME}}` in the helpers with its value",
        );
    }
    Ok(())
}

fn read_limits(package: &mut Package, manifest: &Path, text: &str) -> Result<()> {
    let bad = |path: &Path, value: &str| fault!("{}: `{value}` is no limit", relative(path));
    let limits = yaml::words(text, "limits");
    if let Some(megabytes) = yaml::after(&limits, "memory") {
        package
            .settings
            .set_limits(None, Some(parse_memory(megabytes).map_err(|_| bad(manifest, megabytes))?));
    }
    if let Some(seconds) = yaml::after(&limits, "time_limit") {
        package
            .settings
            .set_limits(Some(parse_time(seconds).map_err(|_| bad(manifest, seconds))?), None);
        return Ok(());
    }

    // The old format has no key for the time, so each judge has a file of its own for it.
    for name in [".timelimit", "domjudge-problem.ini"] {
        let path = manifest.with_file_name(name);
        if !path.is_file() {
            continue;
        }
        if let Some(seconds) = read_text(&path)?.lines().find_map(seconds_in) {
            package
                .settings
                .set_limits(Some(parse_time(seconds).map_err(|_| bad(&path, seconds))?), None);
            package.read_files.push(path);
            break;
        }
    }
    Ok(())
}

/// The 2 of a line `2` or `timelimit='2'`.
fn seconds_in(line: &str) -> Option<&str> {
    let (key, value) = line.split_once('=').unwrap_or(("timelimit", line));
    let value = value.trim().trim_matches(['"', '\''].as_slice());
    let is_comment = value.starts_with(['#', ';']);
    (key.trim() == "timelimit" && !value.is_empty() && !is_comment).then_some(value)
}

fn read_cases(package: &mut Package, root: &Path) -> Result<()> {
    let mut lost = Vec::new();
    for group in CASE_FOLDERS {
        let data = TestData::read(&root.join("data").join(group))?;
        for case in &data.cases {
            // A folder `NAME.files` holds what the solution may open, and no cases.
            let is_attached = case.input.ancestors().any(|folder| has_extension(folder, "files"));
            if has_extension(&case.input, "in") && !is_attached {
                package.cases.push(Case { name: format!("{group}/{}", case.name), ..case.clone() });
            }
        }

        let is_meant = |path: &&Path| has_extension(path, "in") || has_extension(path, "ans");
        lost.extend(data.leftovers.iter().map(|one| one.path()).filter(is_meant).map(file_name));
    }

    if let Some(first) = lost.first() {
        package.note(format!(
            "{} in data/ could not be used, such as {first}: its input or its link's target is gone",
            counted(lost.len(), "file")
        ));
    }
    Ok(())
}
