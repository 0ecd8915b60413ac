//! The files of a folder to import. No file outside this list is copied, whatever a manifest or a
//! source names.

use crate::error::{cannot, fault, relative, Result};
use crate::exec::Language;
use crate::workspace::files::walk;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub struct Listing {
    pub folder: PathBuf,
    pub files: BTreeSet<PathBuf>,
    /// Pipes, devices, and links whose target is gone.
    pub unreadable: Vec<PathBuf>,
}

impl Listing {
    pub fn read(folder: &Path) -> Result<Listing> {
        if !folder.metadata().map_err(cannot("read", folder))?.is_dir() {
            return Err(fault!("{} is not a folder", relative(folder))
                .advising("if it is an archive, unpack it first"));
        }

        let mut listing =
            Listing { folder: folder.to_owned(), files: BTreeSet::new(), unreadable: Vec::new() };
        for entry in walk(folder)? {
            if entry.is_file {
                listing.files.insert(entry.path);
            } else {
                listing.unreadable.push(entry.path);
            }
        }
        Ok(listing)
    }

    /// A path from the folder on.
    pub fn inner<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.folder).unwrap_or(path)
    }

    /// The same, for a message.
    pub fn shown(&self, path: &Path) -> String {
        self.inner(path).display().to_string()
    }

    /// The files in this folder at any depth, or the one file that has this path.
    pub fn under(&self, place: &Path) -> Vec<&Path> {
        let from_there = self.files.range(place.to_owned()..).map(PathBuf::as_path);
        from_there.take_while(|path| path.starts_with(place)).collect()
    }
}

/// With the spellings that others use.
pub fn language(path: &Path) -> Option<Language> {
    let extension = path.extension()?.to_str()?;
    match extension.to_lowercase().as_str() {
        "cc" | "cxx" | "c++" => Some(Language::Cpp),
        "c" if extension == "C" => Some(Language::Cpp),
        "py3" => Some(Language::Python),
        other => Language::of(&path.with_extension(other)),
    }
}

/// In lower case.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
