//! The files of a folder to import. No file outside that folder is copied, whatever a manifest, a source
//! or a link names.

use crate::error::{cannot, fault, relative, Result};
use crate::exec::Language;
use crate::workspace::files::read_text;
use crate::workspace::walk::{kind_of, walk_within, FileKind};
use crate::workspace::TestData;
use std::path::{Path, PathBuf};

/// A `problem.xml` with a thousand tests has about 100 KB.
const MOST_MANIFEST_MEGABYTES: u64 = 4;

pub struct Listing {
    pub folder: PathBuf,
    real_folder: PathBuf,
    /// In the order of their paths.
    pub files: Vec<PathBuf>,
    pub links_to_outside: Vec<PathBuf>,
    /// Pipes, devices, and links whose target is gone.
    pub unreadable: Vec<PathBuf>,
}

impl Listing {
    pub fn read(folder: &Path) -> Result<Listing> {
        let real_folder = folder.canonicalize().map_err(cannot("read", folder))?;
        if !real_folder.is_dir() {
            return Err(fault!("{} is not a folder", relative(folder))
                .advising("if it is an archive, unpack it first"));
        }

        let mut listing = Listing {
            folder: folder.to_owned(),
            real_folder,
            files: Vec::new(),
            links_to_outside: Vec::new(),
            unreadable: Vec::new(),
        };
        for entry in walk_within(folder, &listing.real_folder)? {
            match entry.kind {
                FileKind::Plain => listing.files.push(entry.path),
                FileKind::LinkToOutside => listing.links_to_outside.push(entry.path),
                FileKind::Special | FileKind::BrokenLink => listing.unreadable.push(entry.path),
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

    /// Whether this is a file inside the folder, by whichever name.
    pub fn has(&self, path: &Path) -> bool {
        kind_of(path, &self.real_folder) == FileKind::Plain
    }

    /// The name in `files` of the file that has this real path.
    pub fn by_real_path(&self, real: &Path) -> Option<PathBuf> {
        Some(self.folder.join(real.strip_prefix(&self.real_folder).ok()?))
    }

    /// For a file that holds rules, and so cannot be left out.
    pub fn require(&self, path: &Path) -> Result<()> {
        match self.has(path) {
            true => Ok(()),
            false => Err(fault!("{} has rules, and is no file inside the folder", relative(path))
                .advising("if it is a link, put a copy of its target in its place")),
        }
    }

    /// The files in this folder at any depth, or the one file that has this path.
    pub fn under(&self, place: &Path) -> Result<Vec<PathBuf>> {
        if !place.is_dir() {
            return Ok(Vec::from_iter(self.has(place).then(|| place.to_owned())));
        }
        let walked = walk_within(place, &self.real_folder)?.into_iter();
        Ok(walked.filter(|file| file.kind == FileKind::Plain).map(|file| file.path).collect())
    }

    pub fn test_data(&self, place: &Path) -> Result<TestData> {
        Ok(TestData::of_files(place, walk_within(place, &self.real_folder)?))
    }
}

pub fn read_manifest(path: &Path) -> Result<String> {
    if path.metadata().is_ok_and(|file| file.len() > MOST_MANIFEST_MEGABYTES << 20) {
        let file = relative(path);
        return Err(fault!("{file} has over {MOST_MANIFEST_MEGABYTES} MB, which no manifest has"));
    }
    read_text(path)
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
