//! Copies a problem's cases and helpers from a `Folder`.

mod cases;
mod folder;

pub use folder::Folder;

use super::files::{create, file_name};
use super::saving::holds;
use super::{Case, HelperSource, Problem, Role};
use crate::error::{cannot, fault, Result};
use crate::exec::Language;
use crate::os;
use folder::language;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Imported {
    pub cases: Vec<Case>,
    /// Cases that the problem had already.
    pub known_cases: usize,
    /// Those of them whose saved answer is not the folder's.
    pub disputed_cases: Vec<String>,
    pub programs: Vec<Copied>,
    /// The files that were not taken, by their paths in the folder.
    pub left: Vec<PathBuf>,
    /// Whether the folder says that several answers are right.
    pub needs_checker: bool,
}

pub struct Copied {
    /// Its path in the folder.
    pub from: PathBuf,
    pub to: PathBuf,
    /// A header has none.
    pub role: Option<Role>,
}

/// Adds what this problem lacks, and changes nothing that it has.
pub fn import(problem: &Problem, folder: &Folder) -> Result<Imported> {
    let mut imported =
        Imported { needs_checker: folder.needs_checker == Some(true), ..Imported::default() };
    // In this order, an import that is stopped leaves no case without its special judge.
    import_programs(problem, folder, &mut imported)?;
    cases::copy(problem, &folder.data.cases, &mut imported)?;

    for leftover in &folder.data.leftovers {
        let inner = folder.data.inner(leftover.path());
        let is_copied = imported.programs.iter().any(|copied| copied.from == inner);
        if !is_copied && folder.settings_file.as_deref() != Some(leftover.path()) {
            imported.left.push(inner.to_owned());
        }
    }
    Ok(imported)
}

/// Is called between files, so that Ctrl-C never leaves half of a file or of a case.
fn stop_if_interrupted() -> Result<()> {
    if os::interrupted() {
        return Err(fault!("the import was stopped, so some cases or helpers are missing")
            .advising("run the same command again to take the rest"));
    }
    Ok(())
}

fn import_programs(problem: &Problem, folder: &Folder, imported: &mut Imported) -> Result<()> {
    let own = problem.helpers()?;
    let mut copy = |from: &Path, name: String, role| {
        let to = problem.tests().join(name);
        if to.symlink_metadata().is_err() {
            create(&to, File::open(from).map_err(cannot("read", from))?)?;
            imported.programs.push(Copied { from: folder.data.inner(from).to_owned(), to, role });
        }
        Result::Ok(())
    };

    for role in [Role::Brute, Role::Validator, Role::Checker] {
        if let Some(best) = folder.candidates(role).first().filter(|_| !own.has(role)) {
            copy(best, with_extension_of(role.stem(), best), Some(role))?;
        }
    }

    let mut stems: Vec<_> = own.sources.iter().map(|source| stem(&source.path)).collect();
    for generator in folder.candidates(Role::Generator) {
        let text = fs::read(generator).map_err(cannot("read", generator))?;
        if own.sources.iter().any(|HelperSource { path, .. }| holds(path, &text)) {
            continue;
        }
        let name = generator_name(&stem(generator), &stems);
        copy(generator, with_extension_of(&name, generator), Some(Role::Generator))?;
        stems.push(name);
    }

    let is_header = |path: &&Path| path.extension().is_some_and(|end| end == "h" || end == "hpp");
    for header in folder.other_files().filter(is_header) {
        copy(header, file_name(header), None)?;
    }
    Ok(())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn with_extension_of(stem: &str, source: &Path) -> String {
    format!("{stem}.{}", language(source).map_or("", Language::extension))
}

/// `generator_small` becomes `generate-small`, with a number added if that is taken.
fn generator_name(original: &str, taken: &[String]) -> String {
    let lower = original.to_lowercase();
    let kind = ["generator", "generate", "gen"].iter().find_map(|word| lower.strip_prefix(word));
    let words = kind.unwrap_or_default().split(|character: char| !character.is_alphanumeric());

    let mut name = Role::Generator.stem().to_owned();
    for word in words.filter(|word| !word.is_empty()) {
        name = format!("{name}-{word}");
    }
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    [name.clone()]
        .into_iter()
        .chain(numbered)
        .find(|name| !taken.contains(name))
        .unwrap_or_default()
}
