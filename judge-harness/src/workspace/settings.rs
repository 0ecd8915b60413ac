//! What `new` has learnt of a problem's rules, on its way into `judge.conf`.

use super::config_file::{can_hold_source, ConfigFile, SOURCE, UNMET};
use super::{Config, Problem, CONFIG_NAME};
use crate::error::{fault, Result};
use crate::units::{seconds, Bytes};
use std::path::{Path, PathBuf};
use std::{fmt::Display, time::Duration};

/// Keys of `judge.conf` with their values.
#[derive(Clone, Default)]
pub struct Settings(Vec<(String, String)>);

/// What `Settings::save` did. Settings are given as their lines.
#[derive(Default)]
pub struct SavedSettings {
    /// If there was no file.
    pub created: Option<PathBuf>,
    pub written: Vec<String>,
    /// The file says something else, and is left as it is.
    pub overruled: Vec<String>,
}

impl Settings {
    /// All that another `judge.conf` states, but for its source: that could be any file of this machine.
    pub fn read(path: &Path) -> Result<Settings> {
        let file = ConfigFile::read(path)?;
        Config::of(&file)?;
        let mut stated = file.settings()?;
        stated.retain(|setting| !setting.is_default && setting.key != SOURCE);
        Ok(Settings(stated.into_iter().map(|setting| (setting.key, setting.value)).collect()))
    }

    pub fn set(&mut self, key: &str, value: impl Display) {
        self.remove(key);
        self.0.push((key.to_owned(), value.to_string()));
    }

    pub fn set_limits(&mut self, time: Option<Duration>, memory: Option<Bytes>) {
        if let Some(time) = time {
            self.set("time", seconds(time));
        }
        if let Some(memory) = memory {
            self.set("memory", memory);
        }
    }

    /// Makes the problem's solution its `source`, in the edition of its Cargo package.
    pub fn remember_source(&mut self, problem: &Problem) -> Result<()> {
        if let Some(edition) =
            problem.package_edition().filter(|_| problem.source.exists() || problem.is_elsewhere())
        {
            self.set("edition", edition);
        }
        if !problem.is_elsewhere() {
            return Ok(());
        }

        let root = problem.folder.with_file_name("");
        let inner = problem.source.strip_prefix(root).unwrap_or(&problem.source);
        let mut path = inner.display().to_string();
        if path.starts_with(char::is_whitespace) {
            path.insert_str(0, "./");
        }

        if inner.to_str().is_none() || !can_hold_source(&path) {
            return Err(fault!("judge.conf cannot hold the path `{path}`; rename the file"));
        }
        self.set(SOURCE, path);
        Ok(())
    }

    /// `rule` is a sentence, which may hold the names of a package's files.
    pub fn add_unmet(&mut self, rule: &str) {
        let on_one_line =
            rule.replace(|character: char| character.is_control() || character == '#', " ");
        self.0.push((UNMET.to_owned(), on_one_line.trim().to_owned()));
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(own, _)| own != key);
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(own, _)| own == key)
    }

    pub fn is_interactive(&self) -> bool {
        self.0.iter().any(|(key, value)| key == "interactive" && value.eq_ignore_ascii_case("yes"))
    }

    /// With `fallback` for what these do not say.
    pub fn or(mut self, mut fallback: Settings) -> Settings {
        fallback.0.retain(|(key, _)| !self.has(key));
        self.0.extend(fallback.0);
        self
    }

    /// Adds these to the problem's `judge.conf`, which it creates if there is none.
    pub fn save(&self, problem: &Problem) -> Result<SavedSettings> {
        let mut saved = SavedSettings::default();
        let old_path = problem.config_file()?;
        let mut file = match &old_path {
            Some(path) => ConfigFile::read(path)?,
            None => ConfigFile::with_defaults(&problem.data.join(CONFIG_NAME)),
        };

        let config = Config::of(&file)?;
        for (key, value) in &self.0 {
            let line = format!("{key} = {value}");
            let mut changed = config.clone();
            let changes_nothing = changed.set(key, value).is_ok() && changed == config;
            match file.state(key, value)? {
                true => saved.written.push(line),
                false if changes_nothing || key == UNMET => {}
                false => saved.overruled.push(line),
            }
        }

        if old_path.is_some() && saved.written.is_empty() {
            return Ok(saved);
        }
        file.write()?;
        saved.created = old_path.is_none().then_some(file.path);
        Ok(saved)
    }
}
