//! The one rule for which problem and which file a command means.
//!
//! | What was typed                                      | The problem                | The file     |
//! |-----------------------------------------------------|----------------------------|--------------|
//! | A number, `boj-ID`, an address, or one of the       | That one                   | Its `source` |
//! | problem's own folders; `.` inside such a folder     |                            |              |
//! | `ID:PATH`                                           | `ID`                       | `PATH`       |
//! | A `.rs` file, or another folder with a `main.rs`    | The one whose `source` it  | That file    |
//! |                                                     | is, or that its path names |              |
//!
//! Anything else is refused, and so is anything that fits two problems or two files.

use super::files::{file_name, is_rust, real_path, visible_entries};
use super::numbers::{numbers_in_name, numbers_in_path};
use super::operand::{rust_files_at, without_prefix, Operand};
use super::{Problem, Workspace};
use crate::error::{fault, relative, Error, Result};
use crate::hint::retyped;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// What stands in a command for the id that only the user knows.
const UNKNOWN_ID: &str = "NUMBER";

const NAME_ONE: &str = "name one problem, by its number or its file, or go into its folder";

pub struct Meaning {
    /// The problem need not exist.
    pub id: String,
    /// `None` stands for the problem's `source`.
    pub file: Option<PathBuf>,
}

/// Reads every `judge.conf` once at most, however many words it is asked about.
pub struct Namer<'a> {
    workspace: &'a Workspace,
    ids_by_source: OnceCell<HashMap<PathBuf, Vec<String>>>,
}

impl<'a> Namer<'a> {
    pub fn new(workspace: &'a Workspace) -> Namer<'a> {
        Namer { workspace, ids_by_source: OnceCell::new() }
    }

    pub fn meaning(&self, typed: &str) -> Result<Meaning> {
        let by_id = |id| Ok(Meaning { id, file: None });

        // A folder that was made by hand may have any id, such as `boj-practice`.
        let word = without_prefix(typed).unwrap_or(typed);
        if !word.contains('/') && self.workspace.has_problem(word) {
            return by_id(word.to_owned());
        }
        let (stated_id, path) = match Operand::read(typed)? {
            Operand::Id(id) => return by_id(id),
            Operand::Path { id, path } => (id, path),
        };
        self.workspace.refuse_another_workspace(&path)?;

        if let Some(id) = stated_id {
            return Ok(Meaning { id, file: Some(self.only_file_at(typed, &path)?) });
        }
        if let Some(id) = self.owner_of_folder(typed, &path)? {
            return by_id(id);
        }
        let file = self.only_file_at(typed, &path)?;
        Ok(Meaning { id: self.id_of_file(typed, &file)?, file: Some(file) })
    }

    /// A problem's own folders are `boj-ID`, `testdata/boj-ID`, and one that is named after it and holds
    /// its solution.
    fn owner_of_folder(&self, typed: &str, path: &Path) -> Result<Option<String>> {
        if is_rust(path) {
            return Ok(None);
        }
        let is_here = typed.trim_end_matches('/') == ".";
        let mut folders = path.ancestors().take(if is_here { usize::MAX } else { 1 });
        if let Some(id) = folders.find_map(|folder| self.workspace.id_of_folder(folder)) {
            return Ok(Some(id));
        }

        let mut inside = Vec::new();
        for (source, ids) in self.ids_by_source()? {
            if source.starts_with(path) {
                inside.extend(ids.iter().map(|id| (id, source)));
            }
        }
        let (id, source) = match inside[..] {
            [] => return Ok(None),
            [only] => only,
            _ if is_here => return Err(no_problem_here()),
            _ => {
                let fault = fault!("{} holds the solutions of several problems", relative(path));
                return Err(suggesting(fault, typed, [UNKNOWN_ID.to_owned()]));
            }
        };

        match rust_files_at(path).into_iter().find(|main| main != source) {
            _ if !is_named_after(path, id)? => Ok(None),
            Some(main) => Err(two_files(typed, id, [source, &main])),
            None => Ok(Some(id.clone())),
        }
    }

    fn only_file_at(&self, typed: &str, path: &Path) -> Result<PathBuf> {
        match &rust_files_at(path)[..] {
            [] => Err(self.no_solution_at(typed, path)),
            [file] => Ok(file.clone()),
            [one, other, ..] => Err(two_files(typed, &self.id_to_suggest(one), [one, other])),
        }
    }

    fn id_of_file(&self, typed: &str, file: &Path) -> Result<String> {
        let named = self.ids_in_path(file);
        if named.len() != 1 {
            // Only a `source` line can tell, and a mistake in a `judge.conf` may hide one.
            for problem in self.workspace.all_problems()? {
                problem.config()?;
            }
        }

        let ids = self.ids_by_source()?.get(file).unwrap_or(&named);
        let shown = relative(file);
        let with_id = |id: &str| format!("{id}:{shown}");
        match &ids[..] {
            [id] => Ok(id.clone()),
            [] if typed == "." => Err(no_problem_here()),
            [] => {
                let fault = fault!("the path {shown} has no problem's number, from 1000 to 99999");
                Err(suggesting(fault, typed, [with_id(UNKNOWN_ID)]))
            }
            _ => {
                let fault = fault!("{shown} fits more than one problem");
                Err(suggesting(fault, typed, ids.iter().map(|id| with_id(id))))
            }
        }
    }

    /// The folders above the workspace name nothing. A `boj-ID` folder names its own problem.
    fn ids_in_path(&self, file: &Path) -> Vec<String> {
        let mut top = file;
        let mut owner = None;
        while owner.is_none() && !self.workspace.root.starts_with(top) {
            top = top.parent().unwrap_or(top);
            owner = self.workspace.id_of_folder(top);
        }

        let numbers = numbers_in_path(file.strip_prefix(top).unwrap_or(file));
        let mut ids: Vec<String> = numbers.iter().map(u32::to_string).collect();
        ids.extend(owner.filter(|owner| !ids.contains(owner)));
        ids
    }

    fn ids_by_source(&self) -> Result<&HashMap<PathBuf, Vec<String>>> {
        if let Some(known) = self.ids_by_source.get() {
            return Ok(known);
        }
        let mut index = HashMap::<PathBuf, Vec<String>>::new();
        for problem in self.workspace.all_problems()? {
            index.entry(real_path(&problem.source)).or_default().push(problem.id().to_owned());
        }
        Ok(self.ids_by_source.get_or_init(|| index))
    }

    fn id_to_suggest(&self, path: &Path) -> String {
        match &self.ids_in_path(path)[..] {
            [id] if Problem::new(self.workspace, id).exists() => id.clone(),
            _ => UNKNOWN_ID.to_owned(),
        }
    }

    fn no_solution_at(&self, typed: &str, path: &Path) -> Error {
        let mut files = visible_entries(path).unwrap_or_default();
        files.push(path.with_file_name(file_name(path) + ".rs"));
        files.retain(|file| is_rust(file) && file.exists());

        let fault = match typed {
            "." => fault!("{NAME_ONE}"),
            _ => {
                fault!("name a problem by its number, its address or its Rust file, not `{typed}`")
            }
        };
        match &files[..] {
            [file] if !self.ids_in_path(file).is_empty() => {
                suggesting(fault, typed, [relative(file)])
            }
            _ => suggesting(fault, typed, [self.id_to_suggest(path)]),
        }
    }
}

/// `01000/` is not named after problem 1000 if it holds `1008.rs` too.
fn is_named_after(folder: &Path, id: &str) -> Result<bool> {
    let is_the_id = |numbers: &[u32]| matches!(numbers, [number] if number.to_string() == id);
    let name = file_name(folder);
    let names_another = |file: &PathBuf| {
        is_rust(file) && !is_the_id(&numbers_in_path(&Path::new(&name).join(file_name(file))))
    };
    Ok(is_the_id(&numbers_in_name(&name)) && !visible_entries(folder)?.iter().any(names_another))
}

fn no_problem_here() -> Error {
    let fault = fault!("{NAME_ONE}");
    suggesting(fault, ".", [UNKNOWN_ID.to_owned()])
}

fn two_files(typed: &str, id: &str, files: [&PathBuf; 2]) -> Error {
    let [one, other] = files.map(|file| relative(file));
    let fault = fault!("`{typed}` may mean {one} or {other}");
    suggesting(fault, typed, [format!("{id}:{one}"), format!("{id}:{other}")])
}

/// Adds the command that would work, with each of `words` in place of what was `typed`.
pub fn suggesting(mut fault: Error, typed: &str, words: impl IntoIterator<Item = String>) -> Error {
    const MOST: usize = 6;
    for (place, word) in words.into_iter().take(MOST).enumerate() {
        let lead = if place == 0 { "try" } else { " or" };
        fault = fault.advising(format!("{lead} `{}`", retyped(typed, &word)));
    }
    fault
}
