//! Keeps the latest binary of each source.
//!
//! Content decides whether it is fresh, never time: an older file moved over the source is a
//! change too. Beside each binary lies a record whose first line is one digest of everything: the
//! source, the compiler and its flags, whatever else the build read, and the binary itself. So a
//! stale, cut or mismatched entry is simply a miss.

use super::{Purpose, Workbench};
use crate::random::fingerprint;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// What a build leaves to know besides its binary.
#[derive(Default)]
pub struct Record {
    /// The files that it read or looked for, other than the source. Those in the workspace are named
    /// from its root, so that a copy of the workspace looks at its own.
    pub files: Vec<PathBuf>,
    /// The environment variables that it read.
    pub variables: Vec<String>,
    /// What the compiler printed.
    pub messages: String,
}

impl Record {
    fn to_text(&self) -> String {
        let mut text = String::new();
        for file in &self.files {
            text += &format!("file {}\n", file.display());
        }
        for name in &self.variables {
            text += &format!("variable {name}\n");
        }
        text + "\n" + &self.messages
    }

    fn from_text(text: &str) -> Record {
        let mut record = Record::default();
        let mut lines = text.split_inclusive('\n');
        for line in lines.by_ref() {
            match line.trim_end_matches('\n').split_once(' ') {
                Some(("file", path)) => record.files.push(path.into()),
                Some((_, name)) => record.variables.push(name.to_owned()),
                None => break,
            }
        }
        record.messages = lines.collect();
        record
    }
}

/// Raise it when builds change in a way that no flag shows, so that older entries miss.
const VERSION: u32 = 2;

/// The place of one source in the cache.
pub struct Entry {
    root: PathBuf,
    folder: PathBuf,
    /// A fingerprint of the source, the compiler and its flags.
    key: u64,
}

impl Entry {
    pub(super) fn new(workbench: &Workbench, compiler: u64, flags: &[&str]) -> Entry {
        let profile = match workbench.build.purpose {
            Purpose::Submission { debug: true } => "debug",
            Purpose::Checked => "checked",
            _ => "release",
        };
        Entry {
            root: workbench.builder.root.clone(),
            folder: workbench.builder.cache.join(profile).join(workbench.name_in_cache()),
            key: fingerprint((VERSION, &workbench.text, compiler, flags)),
        }
    }

    /// If the entry is fresh, puts its binary at `binary`.
    pub fn fetch(&self, binary: &Path) -> Option<Record> {
        let stored = fs::read_to_string(self.folder.join("record")).ok()?;
        let (digest, text) = stored.split_once('\n')?;
        let record = Record::from_text(text);

        share(&self.folder.join("binary"), binary).ok()?;
        if self.digest(binary, &record).is_ok_and(|now| now == digest) {
            return Some(record);
        }
        let _ = fs::remove_file(binary);
        None
    }

    /// The cache only saves time, so failing to store, as in a race with another harness, is no error.
    pub fn store(&self, binary: &Path, record: &Record) {
        let _ = self.try_store(binary, record);
    }

    fn try_store(&self, binary: &Path, record: &Record) -> io::Result<()> {
        let digest = self.digest(binary, record)?;
        let spare = binary.with_extension("spare");
        share(binary, &spare)?;

        let _ = fs::remove_dir_all(&self.folder);
        fs::create_dir_all(&self.folder)?;
        fs::rename(spare, self.folder.join("binary"))?;
        fs::write(self.folder.join("record"), format!("{digest}\n{}", record.to_text()))
    }

    /// A fingerprint of all that the binary is built from.
    pub fn ingredients(&self, record: &Record) -> u64 {
        let read = |file| fs::read(self.root.join(file)).ok();
        let files: Vec<_> = record.files.iter().map(read).collect();
        let values: Vec<_> = record.variables.iter().map(env::var_os).collect();
        fingerprint((self.key, files, values))
    }

    fn digest(&self, binary: &Path, record: &Record) -> io::Result<String> {
        let digest = fingerprint((self.ingredients(record), fs::read(binary)?, record.to_text()));
        Ok(format!("{digest:016x}"))
    }
}

/// A link keeps a binary for this harness even if another replaces it in the cache.
fn share(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))
}

/// What a compiler lists in the form of a Makefile: a line `PATH:` for each file that it read.
/// rustc adds a comment for each variable.
pub fn dependencies_in(listing: &[u8], root: &Path) -> Record {
    let mut record = Record::default();
    for line in String::from_utf8_lossy(listing).lines() {
        if let Some(setting) = line.strip_prefix("# env-dep:") {
            record.variables.extend(setting.split('=').next().map(String::from));
        } else if let Some(path) = line.strip_suffix(':') {
            let path = PathBuf::from(path.replace("\\ ", " "));
            record.files.push(path.strip_prefix(root).unwrap_or(&path).to_owned());
        }
    }
    record
}
