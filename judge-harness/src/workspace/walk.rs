//! Lists all that is visible under a folder, through links too.

use super::files::visible_entries;
use crate::error::{cannot, fault, relative, Result};
use crate::sorting;
use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

/// Real folders of cases and libraries are less than ten deep.
pub const MOST_FOLDER_DEPTH: usize = 64;

/// Anything that is not a folder to go into.
pub struct WalkedFile {
    pub path: PathBuf,
    pub kind: FileKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Plain,
    /// A pipe or a device.
    Special,
    /// A link whose target is gone.
    BrokenLink,
    /// A link that leaves the boundary of `walk_within`.
    LinkToOutside,
}

pub fn walk(folder: &Path) -> Result<Vec<WalkedFile>> {
    walk_within(folder, Path::new("/"))
}

/// `boundary` is a real path. A folder that has several names is listed once, and under its own name if
/// that is among them.
pub fn walk_within(folder: &Path, boundary: &Path) -> Result<Vec<WalkedFile>> {
    let mut found = Vec::new();
    let mut visited = HashSet::new();
    // Each with its depth. Links wait at the back.
    let mut waiting = VecDeque::from([(folder.to_owned(), 0)]);

    while let Some((inner, depth)) = waiting.pop_front() {
        if depth > MOST_FOLDER_DEPTH {
            let folder = relative(folder);
            return Err(fault!("{folder} has folders that are over {MOST_FOLDER_DEPTH} deep"));
        }
        let real = inner.canonicalize().unwrap_or(inner.clone());
        if inner.exists() && !real.starts_with(boundary) {
            found.push(WalkedFile { path: inner, kind: FileKind::LinkToOutside });
            continue;
        }
        let is_new = visited.insert(real);
        if !is_new {
            continue;
        }

        for path in visible_entries(&inner)? {
            let own = path.symlink_metadata().map_err(cannot("read", &path))?;
            if own.is_dir() {
                waiting.push_front((path, depth + 1));
            } else if own.is_file() {
                found.push(WalkedFile { path, kind: FileKind::Plain });
            } else if path.is_dir() {
                waiting.push_back((path, depth + 1));
            } else {
                found.push(WalkedFile { kind: kind_of(&path, boundary), path });
            }
        }
    }
    sorting::sort_by_key(&mut found, |entry| entry.path.clone());
    Ok(found)
}

pub fn kind_of(path: &Path, boundary: &Path) -> FileKind {
    match path.canonicalize() {
        Err(_) => FileKind::BrokenLink,
        Ok(real) if !real.starts_with(boundary) => FileKind::LinkToOutside,
        Ok(real) if real.is_file() => FileKind::Plain,
        Ok(_) => FileKind::Special,
    }
}
