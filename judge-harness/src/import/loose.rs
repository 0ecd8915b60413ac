//! Reads a folder whose manifest, if it has one, gives only the limits. Its files are told apart by
//! their names.

use super::listing::{has_extension, language, stem, Listing};
use super::manifest::{folder_of, several_problems, Manifest, ManifestKind};
use super::names::{self, role_by_name};
use super::needs::imported_modules;
use super::package::{GeneratorCalls, Package};
use super::yaml;
use crate::error::{fault, relative, Result};
use crate::units::{parse_memory, parse_time};
use crate::workspace::files::{file_name, read_text};
use crate::workspace::{Case, Role, Settings, TestData};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub fn read(package: &mut Package, manifest: Option<&Manifest>) -> Result<()> {
    let mut may_have_checker = true;
    match manifest {
        Some((ManifestKind::JudgeConf, path)) => package.settings = Settings::read(path)?,
        Some((_, path)) => {
            let text = read_text(path)?;
            read_limits(&mut package.settings, path, &text)?;
            let is_special = yaml::words(&text, "isspecialjudge");
            package.needs_checker = is_special == ["true"];
            // A checker checks something else then, and as a special judge it might accept anything.
            may_have_checker = is_special != ["false"];
        }
        None => {}
    }

    read_cases(package)?;
    check_that_it_is_one_problem(package)?;
    read_programs(package, may_have_checker)?;

    if package.cases.is_empty() && package.programs.is_empty() && manifest.is_none() {
        return Err(fault!(
            "{} has no cases, limits or helpers",
            relative(&package.listing.folder)
        )
        .advising("if they are in an archive, unpack it first"));
    }
    let is_foreign =
        |path: &&PathBuf| path.ends_with("problem.xml") || path.ends_with("problem.yaml");
    if let Some(foreign) = package.listing.files.iter().find(is_foreign) {
        let foreign = package.listing.shown(foreign);
        package
            .note(format!("{foreign} is not read, because this is no Kattis or Polygon package"));
    }
    Ok(())
}

/// From testcase.ac's `metadata.yaml`, where 0 stands for a limit that is not known.
fn read_limits(settings: &mut Settings, path: &Path, text: &str) -> Result<()> {
    let stated =
        |key| Some(yaml::words(text, key).join(" ")).filter(|value| !["", "0"].contains(&&**value));
    let bad = |key, value| fault!("{}: `{key}` is no limit: `{value}`", relative(path));
    if let Some(milliseconds) = stated("timelimitms") {
        let time = parse_time(&format!("{milliseconds} ms"));
        settings.set_limits(Some(time.map_err(|_| bad("timeLimitMs", milliseconds))?), None);
    }
    if let Some(megabytes) = stated("memorylimitmb") {
        settings.set_limits(
            None,
            Some(parse_memory(&megabytes).map_err(|_| bad("memoryLimitMb", megabytes))?),
        );
    }
    Ok(())
}

fn read_cases(package: &mut Package) -> Result<()> {
    let data = TestData::read(&package.listing.folder)?;
    package.cases = data.cases;
    for path in data.leftovers.iter().map(|leftover| leftover.path()) {
        // testcase.ac's fixed inputs.
        if stem(path).starts_with("testcase") && has_extension(path, "txt") && path.is_file() {
            let name = package.listing.shown(&path.with_extension(""));
            package.cases.push(Case { name, input: path.to_owned(), answer: None });
        }
    }
    package.cases.retain(|case| !names::is_among_no_cases(package.listing.inner(&case.input)));
    Ok(())
}

/// Cases in several folders may be one problem's groups, or a contest's problems.
fn check_that_it_is_one_problem(package: &mut Package) -> Result<()> {
    let listing = &package.listing;
    let folders = diverging_folders(listing, &package.cases);

    let has_own_program = |folder: &Path| {
        let is_program = |path: &&Path| {
            language(path).is_some() && role_by_name(listing.inner(path)) != Some(Role::Generator)
        };
        listing.under(folder).iter().any(is_program)
    };
    let looks_like_problem =
        |folder: &&&Path| names::is_problem_letter(&file_name(folder)) || has_own_program(folder);
    let unexplained: BTreeSet<&Path> =
        folders.into_iter().filter(|folder| !names::is_group(&file_name(folder))).collect();
    if unexplained.iter().filter(looks_like_problem).count() > 1 {
        return Err(several_problems(listing, unexplained));
    }

    if let [one, other, ..] = Vec::from_iter(unexplained)[..] {
        let examples = format!("{} and {}", listing.shown(one), listing.shown(other));
        package.note(format!("folders such as {examples} are taken for parts of one problem"));
    }
    Ok(())
}

/// The folders of cases at the first depth where there is more than one.
fn diverging_folders<'a>(listing: &Listing, cases: &'a [Case]) -> BTreeSet<&'a Path> {
    let mut parent = listing.folder.as_path();
    let mut folders = BTreeSet::new();
    loop {
        for case in cases {
            let mut above = folder_of(&case.input).ancestors();
            folders.extend(above.find(|folder| folder.parent() == Some(parent)));
        }
        if folders.len() != 1 {
            return folders;
        }
        parent = folders.pop_first().unwrap_or(parent);
    }
}

fn read_programs(package: &mut Package, may_have_checker: bool) -> Result<()> {
    let listing = &package.listing;
    let mut sources: Vec<_> =
        listing.files.iter().filter(|path| language(path).is_some()).collect();
    let modules = imported_modules(listing, &sources)?;
    sources.retain(|source| !modules.contains(*source));

    let mut programs = Vec::new();
    for role in Role::ALL {
        let has_role = |source: &&PathBuf| role_by_name(listing.inner(source)) == Some(role);
        let mut candidates: Vec<_> = sources.iter().copied().filter(has_role).collect();
        candidates.sort_by_key(|path| {
            let distrust = names::distrust(listing.inner(path), role).unwrap_or(usize::MAX);
            (distrust, language(path), path.iter().count())
        });
        match role {
            Role::Generator => {}
            Role::Checker if !may_have_checker => continue,
            _ => candidates.truncate(1),
        }
        programs.extend(candidates.into_iter().map(|source| (source.clone(), role)));
    }

    // An interactor in a language that we cannot run still tells what kind of problem this is.
    let is_interactor = |path: &PathBuf| {
        let is_source = language(path).is_some() || has_extension(path, "java");
        is_source && role_by_name(listing.inner(path)) == Some(Role::Interactor)
    };
    package.set_interactive(listing.files.iter().any(is_interactor));

    for (source, role) in programs {
        if role == Role::Brute && names::distrust(package.listing.inner(&source), role).is_none() {
            let source = package.listing.shown(&source);
            package
                .note(format!("nothing says that {source} is a correct solution, so check that"));
        }
        let is_fixed = stem(&source).starts_with(names::FIXED_GENERATOR);
        let calls = if is_fixed { GeneratorCalls::Once } else { GeneratorCalls::Usual };
        package.offer(&source, role, calls);
    }
    Ok(())
}
