//! Which folder is the workspace, or will be.

use super::cargo::CargoToml;
use super::files::{current_folder, file_name, visible_entries};
use super::numbers::{numbers_in_name, numbers_in_path};
use super::operand::{rust_files_at, Operand, PREFIX};
use crate::error::{fault, relative, Error, Result};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub const DATA_FOLDER: &str = "testdata";
/// How the names start of what a folder may hold and still count as empty.
const FILES_OF_A_FRESH_REPOSITORY: [&str; 6] =
    ["readme", "license", "licence", "unlicense", "copying", DATA_FOLDER];

pub fn is_root(folder: &Path) -> bool {
    let data = folder.join(DATA_FOLDER);
    data.is_dir() && (has_problem_folder(&data) || has_problem_folder(folder))
        || CargoToml::in_folder(folder).has_problem_crates()
}

fn has_problem_folder(folder: &Path) -> bool {
    let mut paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.any(|path| file_name(&path).starts_with(PREFIX) && path.is_dir())
}

/// The nearest workspace at or above `path`.
pub fn around(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| is_root(folder))
}

pub fn is_fresh(folder: &Path) -> Result<bool> {
    let is_usual = |path: &PathBuf| {
        let name = file_name(path).to_lowercase();
        FILES_OF_A_FRESH_REPOSITORY.iter().any(|start| name.starts_with(start))
    };
    Ok(visible_entries(folder)?.iter().all(is_usual))
}

pub fn none_here() -> Error {
    let here = current_folder().unwrap_or_default();
    fault!("no workspace at or above {}", here.display())
        .advising("`judge-harness new 1000` starts one in an empty folder")
        .advising("`judge-harness new src/bin/1000.rs` starts one for a file of yours")
}

/// A solution for which `new` has to choose a workspace.
pub struct Newcomer {
    pub file: PathBuf,
    /// The folder that holds the file, or else that holds the folder of this one problem, such as `_1916`.
    holder: PathBuf,
}

impl Newcomer {
    /// `None` if the operand names no file.
    pub fn of(operand: &Operand) -> Option<Newcomer> {
        let Operand::Path { id, path } = operand else { return None };
        let file = rust_files_at(path).into_iter().next()?;
        let numbers = match id {
            Some(id) => numbers_in_name(id),
            None => numbers_in_path(&file),
        };

        let folder = file.parent()?;
        let package = if folder.ends_with("src") { folder.parent()? } else { folder };
        let is_of_one_problem =
            !numbers.is_empty() && numbers_in_name(&file_name(package)) == numbers;
        let holder = if is_of_one_problem { package.parent()? } else { folder };
        Some(Newcomer { holder: holder.to_owned(), file: file.clone() })
    }

    pub fn repository(&self) -> Option<&Path> {
        // With nothing around it, a repository that has a number in its name is the user's only one.
        let is_here = |folder: &&Path| current_folder().is_ok_and(|here| here.starts_with(folder));
        let mut own = self.file.ancestors().take_while(|&folder| folder != self.holder);
        repository_around(&self.holder).or_else(|| own.find(is_marked).filter(is_here))
    }

    /// For a file in no repository. Only a user who stands beside it shows where the solutions are kept.
    pub fn plain_folder(&self) -> Result<&Path> {
        if self.holder == current_folder()? && !is_home(&self.holder) {
            return Ok(&self.holder);
        }
        let file = relative(&self.file);
        Err(fault!("{file} is in no repository, so there is no place for its cases").advising(
            "run `mkdir testdata` in the top folder of your solutions, which is not your home folder, and try again",
        ))
    }
}

/// The nearest folder with `testdata` or `.git`, or else the outermost with `Cargo.toml`.
pub fn repository_around(folder: &Path) -> Option<&Path> {
    let folders = || folder.ancestors().filter(|folder| !is_home(folder));
    folders()
        .find(is_marked)
        .or_else(|| folders().filter(|folder| folder.join("Cargo.toml").exists()).last())
}

fn is_marked(folder: &&Path) -> bool {
    folder.join(DATA_FOLDER).exists() || folder.join(".git").exists()
}

/// As a workspace, it would take in every folder of the user's.
fn is_home(folder: &Path) -> bool {
    let home = env::var_os("HOME").and_then(|home| Path::new(&home).canonicalize().ok());
    home.is_some_and(|home| home == folder)
}
