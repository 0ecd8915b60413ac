//! Reads a Kattis package, in the old format and the new. Its `problem.yaml` has the rules, and each
//! other file is what its folder says.
//!
//! The limits come from `limits`, `.timelimit` or `domjudge-problem.ini`, and the cases from
//! `data/sample/` and `data/secret/`. The output validator is the special judge or the interactor. Only
//! status 42 of an input validator accepts. A generator is taken if its only argument is a seed.

mod comparing;
mod flags;
mod sources;

use super::listing::{has_extension, read_manifest};
use super::manifest::folder_of;
use super::package::Package;
use super::yaml::Map;
use crate::error::{fault, relative, Result};
use crate::units::{counted, parse_memory, parse_time, seconds, Parsed};
use crate::workspace::files::file_name;
use crate::workspace::{Case, Role};
use sources::ProgramFinder;
use std::path::Path;
use std::time::Duration;

const CASE_FOLDERS: [&str; 2] = ["sample", "secret"];
/// The words of `type` and of `validation` that can be judged here.
const KINDS: [&str; 6] = ["pass-fail", "scoring", "interactive", "default", "custom", "score"];
const VERSIONS: [&str; 3] = ["legacy", "2023-07", "2025-09"];
const USUAL_VALIDATION_TIME: Duration = Duration::from_secs(60);
/// Folders whose presence is a rule, each with that rule.
const UNMET_FOLDERS: [[&str; 2]; 2] = [
    ["include", "the package adds the files in include/ to each solution, which is not done here"],
    ["static_validator", "the package also judges the solution's source, which is not done here"],
];

pub fn read(package: &mut Package, manifest_path: &Path) -> Result<()> {
    let root = folder_of(manifest_path);
    let manifest = Map::read(manifest_path)?;
    let kinds = manifest.text("type")? + " " + &manifest.text("validation")?;
    if let Some(kind) = kinds.split_whitespace().find(|kind| !KINDS.contains(kind)) {
        let file = relative(manifest_path);
        return Err(fault!("{file} is a {kind} problem, which cannot be judged here"));
    }
    let is = |kind: &str| kinds.split_whitespace().any(|word| word == kind);

    // The old format may keep an output validator that it does not use.
    let version = manifest.text("problem_format_version")?;
    let is_old = version.is_empty() || version.starts_with("legacy");
    let has = |name| root.join(name).symlink_metadata().is_ok();
    let is_custom =
        is("custom") || has("output_validator") || (!is_old && has("output_validators"));
    if !is_old && !VERSIONS.iter().any(|known| version.starts_with(known))
        || manifest.has("validator")
    {
        package.unmet("problem.yaml is in a version of the format that is not known here");
    }
    for [_, rule] in UNMET_FOLDERS.into_iter().filter(|[folder, _]| has(folder)) {
        package.unmet(rule);
    }

    let limits = manifest.map("limits")?;
    read_limits(package, manifest_path, &limits)?;
    read_cases(package, root)?;
    let flags = flags::read(package, root, &manifest)?;

    let constants = manifest.map("constants")?.keys().into_iter().map(String::from).collect();
    let mut sources = ProgramFinder { package, root, constants };
    if is("interactive") || is_custom {
        let role = if is("interactive") { Role::Interactor } else { Role::Checker };
        sources.read_output_validator(role, &flags.of_output_validator)?;
        let time = limit(manifest_path, &limits.text("validation_time")?, parse_time)?;
        sources.package.settings.set("helper-time", seconds(time.unwrap_or(USUAL_VALIDATION_TIME)));
    } else {
        comparing::read(sources.package, &flags.of_output_validator);
    }
    sources.read_input_validators(&flags)?;
    sources.read_generators()?;

    if is("interactive") {
        package.settings.set("interactive", "yes");
        return Ok(());
    }
    sources.read_reference()
}

/// `None` if `value` is empty.
fn limit<T>(file: &Path, value: &str, parse: fn(&str) -> Parsed<T>) -> Result<Option<T>> {
    let parsed = Some(value).filter(|value| !value.is_empty()).map(parse).transpose();
    parsed.map_err(|_| fault!("{}: `{value}` is no limit", relative(file)))
}

/// The old format has no key for the time, so each judge has a file of its own for it. A later one wins.
fn read_limits(package: &mut Package, manifest: &Path, limits: &Map) -> Result<()> {
    let mut time = None;
    for name in [".timelimit", "domjudge-problem.ini"] {
        let path = manifest.with_file_name(name);
        if !path.exists() {
            continue;
        }
        package.listing.require(&path)?;
        for (key, value) in read_manifest(&path)?.lines().filter_map(setting_in) {
            match key {
                "timelimit" => time = limit(&path, value, parse_time)?,
                "special_compare" | "special_run" => package.unmet(format!(
                    "{name} has `{key} = {value}`, a program that only the contest's judge has"
                )),
                _ => {}
            }
        }
        package.read_files.push(path);
    }

    let time = limit(manifest, &limits.text("time_limit")?, parse_time)?.or(time);
    package.settings.set_limits(time, limit(manifest, &limits.text("memory")?, parse_memory)?);
    Ok(())
}

/// Of a line such as `timelimit='2'`. A line `2` means the same.
fn setting_in(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=').unwrap_or(("timelimit", line));
    let value = value.trim().trim_matches(['"', '\''].as_slice());
    let is_comment = line.trim_start().starts_with(['#', ';', '[']);
    (!value.is_empty() && !is_comment).then_some((key.trim(), value))
}

fn read_cases(package: &mut Package, root: &Path) -> Result<()> {
    let mut lost = Vec::new();
    for group in CASE_FOLDERS {
        let data = package.listing.test_data(&root.join("data").join(group))?;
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
            "{} in data/ could not be used, such as {first}: its input is missing, or it is a link to no file in the folder",
            counted(lost.len(), "file")
        ));
    }
    Ok(())
}
