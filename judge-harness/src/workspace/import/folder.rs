//! Reads a problem's folder as somebody else laid it out.

use crate::error::{cannot, fault, relative, Result};
use crate::exec::Language;
use crate::units::{parse_memory, parse_time};
use crate::workspace::files::{file_name, read_text};
use crate::workspace::problem::CONFIG_NAME;
use crate::workspace::{Config, Role, Settings, TestData};
use std::path::{Path, PathBuf};

const METADATA_NAME: &str = "metadata.yaml";
/// A path with one of these words holds solutions that are known to be wrong.
const WRONG_WORDS: [&str; 7] = ["rejected", "wrong", "incorrect", "wa", "tle", "mle", "re"];

/// A folder to import, as it was read.
pub struct Folder {
    pub(super) data: TestData,
    pub settings: Settings,
    /// Whether several answers are right, if the folder says.
    pub(super) needs_checker: Option<bool>,
    /// The file that the settings are from.
    pub(super) settings_file: Option<PathBuf>,
}

impl Folder {
    pub fn read(path: &Path) -> Result<Folder> {
        if !path.metadata().map_err(cannot("read", path))?.is_dir() {
            return Err(fault!("{} is not a folder", relative(path))
                .advising("if it is an archive, unpack it first"));
        }
        let mut folder = Folder {
            data: TestData::read(path)?,
            settings: Settings::default(),
            needs_checker: None,
            settings_file: None,
        };
        folder.read_settings()?;

        let has_helpers = Role::ALL.iter().any(|&role| !folder.candidates(role).is_empty());
        if folder.data.cases.is_empty() && !has_helpers && folder.settings_file.is_none() {
            return Err(fault!("{} has no cases, limits or helpers", relative(path))
                .advising("if they are in an archive, unpack it first"));
        }
        Ok(folder)
    }

    /// The files that are part of no case.
    pub(super) fn other_files(&self) -> impl Iterator<Item = &Path> {
        self.data.leftovers.iter().map(|leftover| leftover.path()).filter(|path| path.is_file())
    }

    fn read_settings(&mut self) -> Result<()> {
        let is_named = |path: &Path, name| file_name(path).eq_ignore_ascii_case(name);
        let has_settings =
            |path: &&Path| is_named(path, METADATA_NAME) || is_named(path, CONFIG_NAME);
        let files: Vec<_> = self.other_files().filter(has_settings).map(Path::to_owned).collect();

        let path = match &files[..] {
            [] => return Ok(()),
            [one, other, ..] if one.parent() != other.parent() => {
                let folder = relative(&self.data.folder);
                let example = relative(one.parent().unwrap_or(one));
                return Err(fault!("{folder} holds several problems; name one, such as {example}"));
            }
            [first, ..] => first,
        };

        if is_named(path, CONFIG_NAME) {
            self.settings = Settings::of(&Config::load(path)?);
        } else {
            self.read_metadata(path)?;
        }
        self.settings_file = Some(path.clone());
        Ok(())
    }

    /// Only its flat keys matter, which are lines of `key: value`.
    fn read_metadata(&mut self, path: &Path) -> Result<()> {
        for line in read_text(path)?.lines() {
            let line = line.split('#').next().unwrap_or_default().to_lowercase();
            let Some((key, value)) = line.split_once(':') else { continue };
            let value = value.trim().trim_matches(&['"', '\''][..]);
            let bad = |_| fault!("{}: `{key}` is no limit: `{value}`", relative(path));
            match key.trim_end() {
                _ if matches!(value, "" | "null" | "0") => {}
                "timelimitms" => {
                    self.settings.time = Some(parse_time(&format!("{value} ms")).map_err(bad)?)
                }
                "memorylimitmb" => self.settings.memory = Some(parse_memory(value).map_err(bad)?),
                "isspecialjudge" => self.needs_checker = Some(value == "true"),
                _ => {}
            }
        }
        Ok(())
    }

    /// The programs that could have this role, the best first.
    pub(super) fn candidates(&self, role: Role) -> Vec<&Path> {
        // Such a file checks something else then, and as a special judge it might accept anything.
        if role == Role::Checker && self.needs_checker == Some(false) {
            return Vec::new();
        }

        let fits = |path: &&Path| {
            let inner = self.data.inner(path).to_string_lossy().to_lowercase();
            let mut words = inner.split(|character: char| !character.is_alphabetic());
            let is_wrong = role == Role::Brute && words.any(|word| WRONG_WORDS.contains(&word));
            Role::suggested_by(path) == Some(role) && language(path).is_some() && !is_wrong
        };
        let rank = |path: &&Path| {
            let name = file_name(path).to_lowercase();
            let trust = role.common_names().iter().position(|start| name.starts_with(start));
            (trust, language(path), path.components().count())
        };

        let mut candidates: Vec<_> = self.other_files().filter(fits).collect();
        candidates.sort_by_key(rank);
        candidates
    }
}

/// With the spellings that others use.
pub(super) fn language(path: &Path) -> Option<Language> {
    match path.extension()?.to_str()?.to_lowercase().as_str() {
        "cc" | "cxx" => Some(Language::Cpp),
        other => Language::of(&path.with_extension(other)),
    }
}
