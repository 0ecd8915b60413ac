//! The user's files: where problems, cases and helpers lie, and how they are read and written.

mod cases;
mod config;
pub mod files;
mod helpers;
mod mode;
mod naming;
pub mod order;
mod pairing;
mod problem;
pub mod saving;
pub mod scaffold;
mod settings;
pub mod template;
pub mod walk;

pub use cases::{Case, Leftover, TestData, HELPERS_FOLDER};
pub use config::{Config, Convention};
pub use files::{file_name, head_of, refuse_utf16, CONFIG_NAME};
pub use helpers::{HelperSource, Helpers, Role};
pub use mode::{parse_mode, Comparison, Mode, Tolerance};
pub use problem::Problem;
pub use saving::Kept;
pub use settings::{SavedSettings, Settings};

use crate::error::{fault, relative, Result};
use crate::exec::Executor;
use crate::hint::as_typed;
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
    /// The nearest workspace at or above the current folder, or else above the first path that was `typed`.
    pub fn find(typed: &[String]) -> Result<Workspace> {
        let here = current_folder()?;
        let named = typed.first().and_then(|path| Path::new(path).canonicalize().ok());
        let mut folders = here.ancestors().chain(named.iter().flat_map(|path| path.ancestors()));
        match folders.find(|folder| is_root(folder)) {
            Some(root) => Workspace::at(root),
            None => Err(fault!("no workspace at or above {}", relative(&here))
                .advising("`judge-harness new 1000` starts one in an empty folder")
                .advising("`judge-harness new src/bin/1000.rs` starts one for a file of yours")),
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

    pub fn problem(&self, typed: &str) -> Result<Problem> {
        let problem = self.locate(typed)?;
        if problem.exists() {
            return Ok(problem);
        }
        if problem.is_elsewhere() {
            let new = as_typed("new", typed, &[]);
            let title = problem.title();
            return Err(fault!("{title} has no cases or limits yet; `{new}` starts them"));
        }
        Err(match typed {
            "." => fault!("name one problem, such as 1000 or its file, or go into its folder"),
            _ => fault!(
                "unknown problem `{typed}`: there is no folder {}",
                relative(&problem.folder)
            ),
        })
    }

    /// The problems named, each once, or all of them if none is.
    pub fn problems(&self, typed: &[String]) -> Result<Vec<Result<Problem>>> {
        let mut problems: Vec<_> = match typed {
            [] => self.all_problems()?.into_iter().map(Ok).collect(),
            _ => typed.iter().map(|typed| self.problem(typed)).collect(),
        };
        if problems.is_empty() {
            return Err(fault!("this workspace has no problems yet; `new ID` starts one"));
        }

        let key = |problem: &Result<Problem>| {
            problem.as_ref().ok().map(|problem| (order::key(&problem.name), problem.source.clone()))
        };
        sorting::sort_by_key(&mut problems, key);
        problems.dedup_by(|one, other| one.is_ok() && key(one) == key(other));
        Ok(problems)
    }

    fn all_problems(&self) -> Result<Vec<Problem>> {
        let names = [problem_names(&self.root)?, problem_names(&self.root.join("testdata"))?];
        let problem = |name: &String| Problem::new(self, &name[PREFIX.len()..]);
        Ok(sorting::distinct(names.concat()).iter().map(problem).filter(Problem::exists).collect())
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
    let has_problems = |folder: &Path| problem_names(folder).is_ok_and(|names| !names.is_empty());
    let data = folder.join("testdata");
    data.is_dir() && (has_problems(&data) || has_problems(folder))
}

fn problem_names(root: &Path) -> Result<Vec<String>> {
    let folders = visible_entries(root)?.into_iter().filter(|path| path.is_dir());
    Ok(folders.map(|path| file_name(&path)).filter(|name| name.starts_with(PREFIX)).collect())
}
