//! The user's files: where problems, cases and helpers lie, and how they are read and written.

mod cases;
mod config;
pub mod files;
mod helpers;
mod last_search;
mod mode;
pub mod order;
mod pairing;
mod problem;
pub mod saving;
pub mod scaffold;
mod settings;
pub mod template;
pub mod walk;

pub use cases::{Case, Leftover, TestData};
pub use config::{Config, Convention};
pub use files::{file_name, head_of, refuse_utf16, CONFIG_NAME};
pub use helpers::{HelperSource, Helpers, Role};
pub use mode::{parse_mode, Comparison, Mode, Tolerance};
pub use problem::Problem;
pub use saving::Kept;
pub use settings::{SavedSettings, Settings};

use crate::boj;
use crate::error::{fault, relative, Result};
use crate::exec::Executor;
use crate::sorting;
use files::visible_entries;
use std::path::{Path, PathBuf};
use std::{env, fs};

const PREFIX: &str = "boj-";

#[derive(Clone)]
pub struct Workspace {
    root: PathBuf,
    /// `target/judge`, or the same under `CARGO_TARGET_DIR`.
    generated: PathBuf,
}

impl Workspace {
    /// The nearest workspace at or above the current folder.
    pub fn find() -> Result<Workspace> {
        let here = current_folder()?;
        match here.ancestors().find(|folder| is_root(folder)) {
            Some(root) => Workspace::at(root),
            None => Err(fault!("no workspace at or above {}", relative(&here))
                .advising("`judge-harness new ID` starts one in an empty folder")),
        }
    }

    pub fn executor(&self, jobs: Option<usize>) -> Result<Executor> {
        Executor::new(&self.root, &self.generated, jobs)
    }

    fn at(root: &Path) -> Result<Workspace> {
        let target = match env::var_os("CARGO_TARGET_DIR").filter(|path| !path.is_empty()) {
            Some(path) => current_folder()?.join(path),
            None => root.join("target"),
        };
        Ok(Workspace { root: root.to_owned(), generated: target.join("judge") })
    }

    /// The problem that the user means, whether or not it exists.
    pub fn locate(&self, typed: &str) -> Problem {
        Problem::new(self, &id_in(typed))
    }

    pub fn problem(&self, typed: &str) -> Result<Problem> {
        let problem = self.locate(typed);
        if !problem.exists() {
            let folder = relative(&problem.folder);
            return Err(fault!("unknown problem `{typed}`: there is no folder {folder}"));
        }
        Ok(problem)
    }

    /// The problems named, each once, or all of them if none is.
    pub fn problems(&self, typed: &[String]) -> Result<Vec<Result<Problem>>> {
        let mut names = match typed {
            [] => problem_names(&self.root)?,
            _ => typed.iter().map(|typed| self.locate(typed).name).collect(),
        };
        if names.is_empty() {
            return Err(fault!("this workspace has no problems yet; `new ID` starts one"));
        }

        sorting::sort_by_key(&mut names, |name| order::key(name));
        names.dedup();
        Ok(names.iter().map(|name| self.problem(name)).collect())
    }
}

/// The `2342` of `2342`, `boj-2342`, `boj-2342/` or the problem's address.
fn id_in(typed: &str) -> String {
    if let Some(id) = boj::id_in_address(typed) {
        return id;
    }
    let last = typed.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    match last.get(..PREFIX.len()) {
        Some(start) if start.eq_ignore_ascii_case(PREFIX) => last[PREFIX.len()..].to_owned(),
        _ => last.to_owned(),
    }
}

fn current_folder() -> Result<PathBuf> {
    env::current_dir().map_err(|cause| fault!("cannot find the current folder: {cause}"))
}

fn is_root(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
    if manifest.contains(&format!("\"{PREFIX}*\"")) {
        return true;
    }
    folder.join("testdata").is_dir() && problem_names(folder).is_ok_and(|names| !names.is_empty())
}

fn problem_names(root: &Path) -> Result<Vec<String>> {
    let folders = visible_entries(root)?.into_iter().filter(|path| path.is_dir());
    Ok(folders.map(|path| file_name(&path)).filter(|name| name.starts_with(PREFIX)).collect())
}
