//! Reads a folder whose manifest, if it has one, gives only the limits. Its files are told apart by
//! their names.

use super::generators::{self, ArgumentUse};
use super::listing::{has_extension, language, stem, Listing};
use super::manifest::{folder_of, several_problems, Manifest, ManifestKind};
use super::names::{self, role_by_name};
use super::needs::imported_modules;
use super::package::{Package, PackagedProgram};
use super::testcase_ac::Metadata;
use crate::error::{fault, relative, Result};
use crate::sorting;
use crate::workspace::files::{file_name, read_text};
use crate::workspace::{Case, Role, Settings};
use std::path::{Path, PathBuf};

/// A program in one of these cannot be run here, but it still tells what kind of problem this is.
const OTHER_LANGUAGES: [&str; 10] =
    ["java", "kt", "pas", "dpr", "go", "cs", "js", "sh", "ctd", "viva"];
const FOREIGN_MANIFESTS: [&str; 3] = ["problem.xml", "problem.yaml", "problem.yml"];

pub fn read(package: &mut Package, manifest: Option<&Manifest>) -> Result<()> {
    let mut metadata = None;
    match manifest {
        Some((ManifestKind::JudgeConf, path)) => package.settings = Settings::read(path)?,
        Some((_, path)) => metadata = Some(Metadata::read(package, path)?),
        None => {}
    }

    read_cases(package)?;
    let mut programs = find_programs(&package.listing)?;
    if manifest.is_none() {
        check_that_it_is_one_problem(package, &programs)?;
        if package.cases.is_empty() && programs.is_empty() {
            let folder = relative(&package.listing.folder);
            return Err(fault!("{folder} has no cases, limits or helpers")
                .advising("if they are in an archive, unpack it first"));
        }
    }

    if let Some(metadata) = &metadata {
        metadata.apply(package, &mut programs)?;
    }
    take_programs(package, programs, metadata.is_some())?;

    let is_foreign =
        |path: &&PathBuf| FOREIGN_MANIFESTS.contains(&&*file_name(path).to_lowercase());
    let mut everything = package.listing.files.iter().chain(&package.listing.links_to_outside);
    if let Some(foreign) = everything.find(is_foreign) {
        let foreign = package.listing.shown(foreign);
        package.unmet(format!("{foreign} is not read, because this is no Kattis or Polygon package; copy its rules here"));
    }
    Ok(())
}

fn read_cases(package: &mut Package) -> Result<()> {
    let data = package.listing.test_data(&package.listing.folder)?;
    package.cases = data.cases;
    for path in data.leftovers.iter().map(|leftover| leftover.path()) {
        // testcase.ac's fixed inputs.
        if stem(path).starts_with("testcase")
            && has_extension(path, "txt")
            && package.listing.has(path)
        {
            let name = package.listing.shown(&path.with_extension(""));
            package.cases.push(Case { name, input: path.to_owned(), answer: None });
        }
    }
    package.cases.retain(|case| !names::is_among_no_cases(package.listing.inner(&case.input)));
    Ok(())
}

/// Cases in several folders may be one problem's groups, or a contest's problems. They are one problem if
/// their names say so, or if they share a program that lies outside them.
fn check_that_it_is_one_problem(package: &Package, programs: &[PackagedProgram]) -> Result<()> {
    let listing = &package.listing;
    let mut folders = diverging_folders(listing, &package.cases);
    folders.retain(|folder| !names::is_group(&file_name(folder)));

    let is_shared = |program: &PackagedProgram| {
        program.role == Role::Brute
            && !program.source.ancestors().any(|folder| folders.binary_search(&folder).is_ok())
    };
    let has_letters =
        folders.iter().filter(|folder| names::is_problem_letter(&file_name(folder))).count() > 1;
    if folders.len() > 1
        && (has_letters || programs.iter().filter(|program| is_shared(program)).count() != 1)
    {
        let folder = relative(&listing.folder);
        return Err(several_problems(listing, folders).advising(format!(
            "if they are parts of one problem, put an empty file judge.conf in {folder}"
        )));
    }
    Ok(())
}

/// The folders of cases at the first depth where there is more than one.
fn diverging_folders<'a>(listing: &Listing, cases: &'a [Case]) -> Vec<&'a Path> {
    let mut parent = listing.folder.as_path();
    loop {
        let mut folders = Vec::new();
        for case in cases {
            let mut above = folder_of(&case.input).ancestors();
            folders.extend(above.find(|folder| folder.parent() == Some(parent)));
        }
        match sorting::distinct(folders) {
            folders if folders.len() == 1 => parent = folders[0],
            folders => return folders,
        }
    }
}

/// Every file whose name gives it a role, the most trusted first.
fn find_programs(listing: &Listing) -> Result<Vec<PackagedProgram>> {
    let is_source = |path: &&PathBuf| {
        language(path).is_some() || OTHER_LANGUAGES.iter().any(|other| has_extension(path, other))
    };
    let sources: Vec<_> = listing.files.iter().filter(is_source).collect();
    let modules = imported_modules(listing, &sources)?;

    let mut programs = Vec::new();
    for source in sources.into_iter().chain(listing.links_to_outside.iter().filter(is_source)) {
        let Some(role) = role_by_name(listing.inner(source)).filter(|_| !modules.contains(source))
        else {
            continue;
        };
        let runs_once = stem(source).starts_with(names::FIXED_GENERATOR);
        programs.push(PackagedProgram { runs_once, ..PackagedProgram::new(source, role) });
    }
    sorting::sort_by_key(&mut programs, |PackagedProgram { source, role, .. }| {
        let distrust = names::distrust(listing.inner(source), *role).unwrap_or(usize::MAX);
        (distrust, language(source).is_none(), language(source), source.iter().count())
    });
    Ok(programs)
}

fn take_programs(
    package: &mut Package,
    programs: Vec<PackagedProgram>,
    generators_take_seeds: bool,
) -> Result<()> {
    let with_role = |role| {
        programs.iter().filter(move |program| program.role == role).cloned().collect::<Vec<_>>()
    };

    let mut generators = with_role(Role::Generator);
    generators.retain(|generator| package.obstacle(generator).is_none());
    let mut safe = vec![ArgumentUse::Ignored, ArgumentUse::OnlyASeed];
    safe.extend(generators_take_seeds.then_some(ArgumentUse::Other));
    generators::offer(package, generators, &safe)?;

    package.offer_one_of(with_role(Role::Brute));
    let is_doubted = |program: &&PackagedProgram| {
        program.role == Role::Brute
            && names::distrust(package.listing.inner(&program.source), Role::Brute).is_none()
    };
    if let Some(brute) = package.programs.iter().find(is_doubted) {
        let source = package.listing.shown(&brute.source);
        package.note(format!("nothing says that {source} is a correct solution, so check that"));
    }

    package.offer_validators(with_role(Role::Validator));
    for role in [Role::Checker, Role::Interactor] {
        let judges = with_role(role);
        let usable = judges.iter().filter(|judge| package.obstacle(judge).is_none());
        let texts: Vec<_> = usable.map(|judge| read_text(&judge.source).ok()).collect();
        if texts.iter().any(|text| *text != texts[0]) {
            package.unmet(format!(
                "several files may be the {}; see that the right one was taken",
                role.title()
            ));
        }
        package.offer_one_of(judges);
    }
    if !with_role(Role::Interactor).is_empty() {
        package.settings.set("interactive", "yes");
    }
    Ok(())
}
