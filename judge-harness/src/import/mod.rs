//! Copies a problem from a folder that somebody else laid out.
//!
//! First the folder is read into a `Package`, which says what each file is. A manifest tells that
//! best (`kattis`, `polygon`), and without one it is told from names (`loose`). Then `import` copies
//! the package, in the same way for every kind. Nothing is built or run.

mod cases;
mod generators;
mod kattis;
mod listing;
mod loose;
mod manifest;
mod names;
mod needs;
mod package;
mod polygon;
mod programs;
mod testcase_ac;
mod xml;
mod yaml;

pub use package::Package;

use crate::error::{fault, Result};
use crate::os;
use crate::units::counted;
use crate::workspace::{Case, Problem, Role};
use listing::Listing;
use manifest::ManifestKind;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Imported {
    pub cases: Vec<Case>,
    /// Cases that the problem had already.
    pub known_cases: usize,
    /// Those of them whose saved answer is not the folder's.
    pub disputed_cases: Vec<String>,
    pub copied: Vec<Copied>,
    /// The files that were not taken, by their paths in the folder.
    pub left: Vec<PathBuf>,
}

pub struct Copied {
    /// Its path in the folder.
    pub from: PathBuf,
    pub to: PathBuf,
    pub used_as: UsedAs,
}

pub enum UsedAs {
    Helper(Role),
    /// A header, another source or a Python module.
    PartOfHelper,
    Arguments {
        calls: usize,
    },
    CompilerFlags,
}

pub fn read(folder: &Path) -> Result<Package> {
    let mut package = Package::empty(Listing::read(folder)?);
    let manifest = manifest::find(&package.listing)?;
    match &manifest {
        Some((ManifestKind::Kattis, path)) => kattis::read(&mut package, path)?,
        Some((ManifestKind::Polygon, path)) => polygon::read(&mut package, path)?,
        _ => loose::read(&mut package, manifest.as_ref())?,
    }
    if let Some(first) = package.listing.links_to_outside.first() {
        let links = counted(package.listing.links_to_outside.len(), "link");
        let first = package.listing.shown(first);
        package.note(format!("left out {links} to something outside the folder, such as {first}"));
    }
    package.read_files.extend(manifest.map(|(_, path)| path));
    Ok(package)
}

/// Adds what this problem lacks, and changes nothing that it has.
pub fn import(problem: &Problem, package: &Package) -> Result<Imported> {
    let mut imported = Imported::default();
    // In this order, an import that is stopped leaves no case without its special judge.
    let used_sources = programs::copy(problem, package, &mut imported)?;
    cases::copy(problem, package, &mut imported)?;

    let mut used: HashSet<&PathBuf> = used_sources.iter().chain(&package.read_files).collect();
    for case in &package.cases {
        used.insert(&case.input);
        used.extend(&case.answer);
    }
    let listing = &package.listing;
    let unused =
        listing.files.iter().chain(&listing.unreadable).filter(|path| !used.contains(path));
    imported.left = unused.map(|path| listing.inner(path).to_owned()).collect();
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
