//! Where the solution of a new problem goes, so that the user's layout is kept.

use super::cargo::CargoToml;
use super::files::{file_name, is_rust, real_path, visible_entries};
use super::naming::{suggesting, Namer};
use super::numbers::numbers_in_path;
use super::root::{is_fresh, DATA_FOLDER};
use super::{Config, Problem, Workspace};
use crate::error::{fault, relative, Result};
use crate::hint::shell_word;
use std::path::{Path, PathBuf};

/// Paths have their numbers as they are, or with zeros before them, as in `p01000.rs`.
const NUMBER_WIDTHS: [usize; 2] = [0, 5];
/// What may follow the number in a path that has no title.
const PLAIN_ENDINGS: [&str; 3] = [".rs", "/main.rs", "/src/main.rs"];

/// What `new` is to do about the solution.
pub struct Placement {
    pub problem: Problem,
    /// Whether its file becomes the problem's `source`.
    pub is_first: bool,
    pub needs_starter: bool,
}

impl Workspace {
    /// A starter is for a new problem or a new path. It never takes the place of a file that has moved.
    pub fn place(&self, typed: &str) -> Result<Placement> {
        let meaning = Namer::new(self).meaning(typed)?;
        let stored = Problem::new(self, &meaning.id);
        let config = stored.config()?;

        let has_usual_source = stored.source.symlink_metadata().is_ok();
        let has_had_a_crate = config.from_file && stored.folder.is_dir();
        let is_first = config.source.is_none() && !has_usual_source && !has_had_a_crate;
        let file = match meaning.file {
            Some(file) => file,
            None if is_first && !config.from_file => self.path_for(&stored, typed)?,
            None => return Placement::of_stored(stored, &config),
        };

        let is_stored_source = real_path(&stored.source) == file && !is_first;
        let problem = self.with_solution(stored, file, typed);
        if is_stored_source {
            return Placement::of_stored(problem, &config);
        }
        let needs_starter = problem.source.symlink_metadata().is_err();
        if problem.is_elsewhere() {
            self.require_room_for(&problem, typed)?;
        }
        Ok(Placement { problem, is_first, needs_starter })
    }

    /// For a new problem that was named with no path.
    fn path_for(&self, problem: &Problem, typed: &str) -> Result<PathBuf> {
        let mut others = self.all_problems()?;
        others.retain(|other| other.is_elsewhere() || other.source.exists());

        let has_crates = CargoToml::in_folder(&self.root).has_problem_crates()
            || others.iter().all(|other| !other.is_elsewhere())
                && (!others.is_empty() || is_fresh(&self.root)?);
        let entries =
            [visible_entries(&problem.folder)?, visible_entries(&problem.folder.join("src"))?];
        let has_own_file = entries.concat().iter().any(|path| is_rust(path));
        if has_crates && !has_own_file {
            return Ok(problem.source.clone());
        }

        let id = problem.id();
        let by_form = NUMBER_WIDTHS.iter().find_map(|&width| self.follow_form(&others, id, width));
        let by_form = by_form.filter(|_| !has_crates);
        if let Some(path) = by_form.as_ref().filter(|path| path.exists()) {
            return Ok(path.clone());
        }

        // A starter must not hide a solution that lies somewhere else.
        let mut files = Vec::new();
        self.find_files_of(id, &self.root, &mut files)?;
        if let Some(path) = by_form.filter(|path| files.is_empty() && has_a_place(path, id)) {
            return Ok(path);
        }
        let fault = fault!("it is not clear where you keep the solution of {}", problem.name)
            .advising("give the path of its file, which need not exist yet");
        let found = files.iter().map(|file| relative(file));
        Err(suggesting(fault, typed, found.chain([format!("{id}:PATH")])))
    }

    /// Adds the Rust files under `folder` whose paths name this problem.
    fn find_files_of(&self, id: &str, folder: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
        for path in visible_entries(folder)? {
            let is_ours = ["target", DATA_FOLDER].contains(&&*file_name(&path));
            let numbers = numbers_in_path(path.strip_prefix(&self.root).unwrap_or(&path));
            if is_rust(&path) && matches!(numbers[..], [number] if number.to_string() == id) {
                found.push(path);
            } else if path.is_dir() && !path.is_symlink() && !is_ours {
                // A folder that cannot be read holds nothing that could be judged.
                let _ = self.find_files_of(id, &path, found);
            }
        }
        Ok(())
    }

    /// The path for `id`, if the sources of the `others` differ only in their number.
    fn follow_form(&self, others: &[Problem], id: &str, width: usize) -> Option<PathBuf> {
        let padded = |id: &str| format!("{id:0>width$}");
        let first = others.first()?;
        let example = first.source.strip_prefix(&self.root).ok()?.to_str()?;
        let pieces = split_at_number(example, &padded(first.id()));
        let path_of = |id: &str| self.root.join(pieces.join(&padded(id)));

        let is_shared = others.iter().all(|other| other.source == path_of(other.id()));
        // One example does not show whether the words after its number are a title.
        let has_no_title = others.len() > 1 || PLAIN_ENDINGS.contains(pieces.last()?);
        let path = real_path(&path_of(id));
        (pieces.len() > 1 && is_shared && (has_no_title || path.is_file())).then_some(path)
    }

    /// Cargo stops in the whole repository if it finds a member that is no crate.
    fn require_room_for(&self, problem: &Problem, typed: &str) -> Result<()> {
        if !problem.exists() && CargoToml::in_folder(&self.root).takes_for_a_crate(DATA_FOLDER) {
            let advice = "add \"testdata\" to `exclude` under `[workspace]` in Cargo.toml first";
            return Err(fault!("Cargo would take testdata for one of your crates").advising(advice));
        }

        let folder = problem.source.with_file_name("");
        let follows_a_form = !typed.to_lowercase().ends_with(".rs");
        match folder.parent().filter(|_| folder.ends_with("src")) {
            _ if folder.is_dir() => Ok(()),
            Some(package) => {
                let package = relative(package);
                let create = format!("cargo new --name p{} {}", problem.id(), shell_word(&package));
                Err(fault!("there is no crate {package}; `{create}` creates it"))
            }
            None if follows_a_form => Ok(()),
            None => Err(fault!("there is no folder {}; create it first", relative(&folder))),
        }
    }
}

impl Placement {
    fn of_stored(problem: Problem, config: &Config) -> Result<Placement> {
        problem.require_source()?;
        Ok(Placement { problem, is_first: !config.from_file, needs_starter: false })
    }
}

/// Only a folder of this one problem may be missing. Any other has been moved.
fn has_a_place(path: &Path, id: &str) -> bool {
    let missing = path.ancestors().skip(1).take_while(|folder| !folder.exists());
    missing.last().map_or(true, |outermost| file_name(outermost).contains(id))
}

/// As `split`, but only where `number` is not a part of a longer one.
fn split_at_number<'a>(path: &'a str, number: &str) -> Vec<&'a str> {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut pieces = Vec::new();
    let mut start = 0;
    for (place, _) in path.match_indices(number) {
        let end = place + number.len();
        if !path[..place].ends_with(is_digit) && !path[end..].starts_with(is_digit) {
            pieces.push(&path[start..place]);
            start = end;
        }
    }
    pieces.push(&path[start..]);
    pieces
}
