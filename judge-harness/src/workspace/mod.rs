//! The user's files: where problems, cases and helpers lie, and how they are read and written.

mod cargo;
mod cases;
mod config;
mod config_file;
pub mod files;
mod git;
mod helpers;
mod layout;
mod mode;
mod naming;
mod numbers;
mod operand;
pub mod order;
mod pairing;
mod problem;
mod root;
pub mod saving;
pub mod scaffold;
mod searches;
mod settings;
pub mod template;
pub mod walk;

pub use cases::{Case, Leftover, TestData, HELPERS_FOLDER};
pub use config::{Config, Convention};
pub use files::{file_name, head_of, refuse_utf16, CONFIG_NAME};
pub use helpers::{HelperSource, Helpers, Role};
pub use layout::Placement;
pub use mode::{parse_mode, Comparison, Mode, Tolerance};
pub use problem::Problem;
pub use saving::Kept;
pub use searches::LastSearch;
pub use settings::{SavedSettings, Settings};

use crate::error::{cannot, fault, relative, Error, Result};
use crate::exec::Executor;
use crate::hint::as_typed;
use crate::sorting;
use crate::{boj, os};
use files::{current_folder, real_path, visible_entries};
use naming::Namer;
use operand::{Operand, PREFIX};
use root::{Newcomer, DATA_FOLDER};
use std::path::{Path, PathBuf};
use std::{env, fs, fs::File};

/// Backup programs skip a folder with the first. The second keeps the first out of the user's repository.
const TARGET_FILES: [[&str; 2]; 2] =
    [["CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n"], [".gitignore", "*\n"]];

#[derive(Clone)]
pub struct Workspace {
    root: PathBuf,
    /// `target/judge`, or the same under `CARGO_TARGET_DIR`.
    generated: PathBuf,
    /// Whether a command that names no path would find this workspace too.
    is_current: bool,
}

impl Workspace {
    /// The one around the first path that was `typed`, or else the one that the user stands in.
    pub fn find(typed: &[String]) -> Result<Workspace> {
        let here = current_folder()?;
        let operand = typed.first().map(|word| Operand::read(word)).transpose()?;
        let around_path = match &operand {
            Some(Operand::Path { path, .. }) => root::around(path),
            _ => None,
        };
        Workspace::at(around_path.or_else(|| root::around(&here)).ok_or_else(root::none_here)?)
    }

    /// For `new`, which may start one: in the repository of a file, or else in an empty folder.
    pub fn find_or_plan(typed: &[String]) -> Result<Workspace> {
        let found = Workspace::find(typed);
        let operand = typed.first().map(|word| Operand::read(word)).transpose()?;
        let Some(newcomer) = operand.as_ref().and_then(Newcomer::of) else {
            return found.or_else(Workspace::plan_here);
        };

        match (found, newcomer.repository()) {
            (Ok(workspace), _) if workspace.holds(&newcomer.file)? => Ok(workspace),
            (_, Some(repository)) => Workspace::at(repository),
            (Ok(workspace), None) => Ok(workspace),
            (Err(_), None) => Workspace::at(newcomer.plain_folder()?),
        }
    }

    /// In a repository that is not empty, `new` then asks for the path of the solution.
    fn plan_here(not_found: Error) -> Result<Workspace> {
        let here = current_folder()?;
        if root::is_fresh(&here)? {
            return Workspace::at(&here);
        }
        Workspace::at(root::repository_around(&here).ok_or(not_found)?)
    }

    fn at(root: &Path) -> Result<Workspace> {
        let here = current_folder()?;
        let target = match env::var_os("CARGO_TARGET_DIR").filter(|path| !path.is_empty()) {
            Some(path) => here.join(path),
            None => root.join("target"),
        };
        let mut folders = here.ancestors();
        let is_current =
            folders.find(|&folder| folder == root || root::is_root(folder)) == Some(root);
        Ok(Workspace { root: root.to_owned(), generated: target.join("judge"), is_current })
    }

    /// Whether the file lies in it, or is the source of one of its problems.
    fn holds(&self, file: &Path) -> Result<bool> {
        let is_its_source = |problem: &Problem| real_path(&problem.source) == file;
        Ok(file.starts_with(&self.root) || self.all_problems()?.iter().any(is_its_source))
    }

    fn refuse_another_workspace(&self, path: &Path) -> Result<()> {
        let mut folders = path.ancestors().take_while(|folder| !self.root.starts_with(folder));
        match folders.find(|folder| root::is_root(folder)) {
            Some(_) => Err(fault!("{} is in another workspace; name it alone", relative(path))),
            None => Ok(()),
        }
    }

    /// Until the result is dropped, no other harness adds to this workspace.
    pub fn lock(&self) -> Option<File> {
        // Where folders cannot be locked, two harnesses at once may save a case twice, and lose nothing.
        File::open(&self.root).ok().filter(|root| os::lock(root).is_ok())
    }

    pub fn executor(&self, jobs: Option<usize>) -> Result<Executor> {
        self.create_target()?;
        Executor::new(&self.root, &self.generated, jobs)
    }

    /// Cargo tags the folder only if it creates it.
    fn create_target(&self) -> Result<()> {
        let target = self.generated.with_file_name("");
        if target.exists() {
            return Ok(());
        }
        fs::create_dir_all(&target).map_err(cannot("create", &target))?;
        for [name, text] in TARGET_FILES {
            let path = target.join(name);
            fs::write(&path, text).map_err(cannot("create", &path))?;
        }
        Ok(())
    }

    /// The problem that the user means, with the solution that they mean.
    pub fn problem(&self, typed: &str) -> Result<Problem> {
        self.problem_by(&Namer::new(self), typed)
    }

    fn problem_by(&self, namer: &Namer, typed: &str) -> Result<Problem> {
        let meaning = namer.meaning(typed)?;
        let stored = Problem::new(self, &meaning.id);
        if !stored.exists() {
            let new = as_typed("new", typed, &[]);
            return Err(fault!("unknown problem {}; `{new}` starts it", stored.name));
        }

        let file = meaning.file.unwrap_or_else(|| real_path(&stored.source));
        if !file.exists() && file != real_path(&stored.source) {
            return Err(fault!("there is no file {}", relative(&file)));
        }
        Ok(self.with_solution(stored, file, typed))
    }

    /// Commands that we print name a problem by its id, where that means the same as what was `typed`.
    fn with_solution(&self, mut problem: Problem, file: PathBuf, typed: &str) -> Problem {
        let is_usual = file == real_path(&problem.source);
        if !is_usual {
            problem.source = file;
        }
        if !is_usual || !self.is_current {
            problem.word = typed.to_owned();
        }
        problem
    }

    /// The problems named, each once, or all of them if none is.
    pub fn problems(&self, typed: &[String]) -> Result<Vec<Result<Problem>>> {
        let namer = Namer::new(self);
        let mut problems: Vec<_> = match typed {
            [] => {
                self.all_problems()?.into_iter().map(Ok).chain(self.misnamed_problems()?).collect()
            }
            _ => typed.iter().map(|typed| self.problem_by(&namer, typed)).collect(),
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
        let entries =
            [visible_entries(&self.root)?, visible_entries(&self.root.join(DATA_FOLDER))?];
        let names =
            sorting::distinct(entries.concat().iter().map(|path| file_name(path)).collect());
        let ids = names.iter().filter_map(|name| name.strip_prefix(PREFIX));
        Ok(ids.map(|id| Problem::new(self, id)).filter(Problem::exists).collect())
    }

    /// An error for each folder of `testdata` that has a `judge.conf`, and is not named as a problem's.
    fn misnamed_problems(&self) -> Result<Vec<Result<Problem>>> {
        let mut folders = visible_entries(&self.root.join(DATA_FOLDER))?;
        folders.retain(|folder| {
            !file_name(folder).starts_with(PREFIX) && folder.join(CONFIG_NAME).exists()
        });
        let fault = |folder: &PathBuf| {
            Err(fault!("{} is not judged; name it {PREFIX}NUMBER", relative(folder)))
        };
        Ok(folders.iter().map(fault).collect())
    }

    fn has_problem(&self, id: &str) -> bool {
        Problem::new(self, id).exists()
    }

    /// For `boj-ID` and `testdata/boj-ID`, even if they do not exist yet.
    fn id_of_folder(&self, folder: &Path) -> Option<String> {
        let name = file_name(folder);
        let id = name.strip_prefix(PREFIX)?;
        let places = [self.root.join(&name), self.root.join(DATA_FOLDER).join(&name)];
        let is_in_place = places.iter().any(|place| real_path(place) == folder);
        let is_an_id = boj::parse_id(id).as_deref() == Some(id) || self.has_problem(id);
        (is_in_place && is_an_id).then(|| id.to_owned())
    }
}
