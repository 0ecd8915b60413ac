//! From what the user typed to a problem: an id, an address, a source file or a folder.

use super::files::{is_rust, visible_entries};
use super::{current_folder, file_name, Problem, Workspace, PREFIX};
use crate::boj;
use crate::error::{fault, relative, Result};
use std::path::{Path, PathBuf};

impl Workspace {
    /// The problem that the user means, whether or not it exists.
    pub fn locate(&self, typed: &str) -> Result<Problem> {
        if let Some(id) = boj::id_in_address(typed) {
            return Ok(Problem::new(self, &id));
        }

        let (stated_id, path) = split(typed)?;
        if let Some(source) = source_at(&path) {
            let Some(id) = stated_id.or_else(|| self.id_of_source(&source)) else {
                let file = relative(&source);
                return Err(fault!("the names in {file} have no problem's number")
                    .advising(format!("put the number before it, as in `1000:{file}`")));
            };
            return Ok(Problem::new(self, &id).with_source(source, typed));
        }

        let folder_id = self.id_of_own_folder(&path).or_else(|| self.id_of_users_folder(&path));
        if let Some(id) = folder_id.filter(|_| typed.contains(['.', '/'])) {
            return Ok(Problem::new(self, &id));
        }
        let last = typed.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        Ok(Problem::new(self, without_prefix(last).unwrap_or(last)))
    }

    /// For a path in `boj-2342/` or in `testdata/boj-2342/`.
    fn id_of_own_folder(&self, path: &Path) -> Option<String> {
        let inner = path.strip_prefix(&self.root).ok()?;
        let top = inner.strip_prefix("testdata").unwrap_or(inner).iter().next()?;
        without_prefix(top.to_str()?).map(String::from)
    }

    /// For a folder such as `1916/` that holds this problem's solution, and none of another problem.
    fn id_of_users_folder(&self, path: &Path) -> Option<String> {
        let folder = path.ancestors().find(|folder| first_number(folder).is_some())?;
        let id =
            first_number(folder).filter(|_| path.is_dir() && folder.starts_with(&self.root))?;
        let is_of_another =
            |file: &PathBuf| is_rust(file) && first_number(file).is_some_and(|other| other != id);

        let is_shared = visible_entries(folder).ok()?.iter().any(is_of_another);
        (!is_shared && Problem::new(self, &id).source.starts_with(folder)).then_some(id)
    }

    fn id_of_source(&self, source: &Path) -> Option<String> {
        if let Some(id) = self.id_of_own_folder(source) {
            return Some(id);
        }
        let all = self.all_problems().ok()?;
        if let Some(problem) = all.iter().find(|problem| problem.source == source) {
            return Some(problem.id().to_owned());
        }
        source.ancestors().take_while(|&path| path != self.root).find_map(first_number)
    }
}

/// The root for a new workspace around a source: the repository that the user is in.
pub(super) fn root_for(typed: &str) -> Result<Option<PathBuf>> {
    let Some(source) = source_at(&split(typed)?.1) else { return Ok(None) };
    let here = current_folder()?;

    // A crate for one problem, such as `_1916/`, is no place for the cases of all.
    let numbered = source.ancestors().find(|path| first_number(path).is_some());
    let is_top = |folder: &&Path| {
        folder.join(".git").exists()
            || folder.join("Cargo.toml").exists() && Some(*folder) != numbered
    };
    Ok(Some(here.ancestors().find(is_top).unwrap_or(&here).to_owned()))
}

/// The two parts of `2042:src/fast.rs`. The path comes back absolute, and with no `..` if it exists.
fn split(typed: &str) -> Result<(Option<String>, PathBuf)> {
    let (id, path) = match typed.split_once(':').map(|(id, path)| (boj::parse_id(id), path)) {
        Some((Some(id), path)) => (Some(id), path),
        _ => (None, typed),
    };
    // A bare number is an id, even if a folder has that name.
    if id.is_none() && boj::parse_id(path).is_some() {
        return Ok((None, PathBuf::new()));
    }

    let path = current_folder()?.join(path);
    let real = match path.is_dir() {
        true => path.canonicalize(),
        false => path.with_file_name("").canonicalize().map(|real| real.join(file_name(&path))),
    };
    Ok((id, real.unwrap_or(path)))
}

/// The Rust file that a path names, or the `main.rs` of a folder.
fn source_at(path: &Path) -> Option<PathBuf> {
    if is_rust(path) {
        return Some(path.to_owned());
    }
    let mains = [path.join("src/main.rs"), path.join("main.rs")];
    mains.into_iter().find(|main| path.is_absolute() && main.is_file())
}

fn first_number(path: &Path) -> Option<String> {
    let name = file_name(path);
    name.split(|character: char| !character.is_ascii_digit()).find_map(boj::parse_id)
}

fn without_prefix(name: &str) -> Option<&str> {
    name.get(..PREFIX.len())?.eq_ignore_ascii_case(PREFIX).then(|| &name[PREFIX.len()..])
}
