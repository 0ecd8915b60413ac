//! What is known of a problem's rules, and the one place that writes it into `judge.conf`.
//!
//! A line that the user wrote is never changed. A line that only shows a default says so in a comment,
//! and gives way to whatever becomes known later.

use super::config::{setting_in, SOURCE, UNMET};
use super::files::{read_text, refuse_utf16, replace};
use super::{Config, Problem, CONFIG_NAME};
use crate::error::{cannot, fault, Result};
use crate::units::{seconds, Bytes};
use std::path::{Path, PathBuf};
use std::{fmt::Display, fs, time::Duration};

/// The lines of a new file.
const DEFAULT_LINES: [&str; 3] =
    ["time = 2 s  # the default", "memory = 256 MB  # the default", "# compare = float 1e-6"];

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
        Config::load(path)?;
        let text = read_text(path)?;
        let stated = text.lines().filter(|line| !is_default_line(line)).filter_map(setting_in);
        let stated = stated.filter(|(key, _)| key != SOURCE);
        Ok(Settings(stated.map(|(key, value)| (key, value.to_owned())).collect()))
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

        let line = format!("{SOURCE} = {path}");
        let reads_back = setting_in(&line).is_some_and(|(_, value)| value == path);
        if !reads_back || inner.to_str().is_none() || path.contains(char::is_control) {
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
        let mut lines = match &old_path {
            Some(path) => Lines::read(path)?,
            None => Lines::of_new_file(),
        };

        let config = problem.config()?;
        for (key, value) in &self.0 {
            let line = format!("{key} = {value}");
            let mut changed = config.clone();
            let changes_nothing = changed.set(key, value).is_ok() && changed == config;
            match lines.state(key, value) {
                true => saved.written.push(line),
                false if changes_nothing || key == UNMET => {}
                false => saved.overruled.push(line),
            }
        }

        if old_path.is_some() && saved.written.is_empty() {
            return Ok(saved);
        }
        let path = old_path.clone().unwrap_or(problem.data.join(CONFIG_NAME));
        replace(&path, &lines.0.concat())?;
        saved.created = old_path.is_none().then_some(path);
        Ok(saved)
    }
}

fn is_default_line(line: &str) -> bool {
    DEFAULT_LINES.iter().any(|default| *default == line.trim_start_matches('\u{feff}').trim())
}

/// Each with its ending. They stay bytes, since a comment may be in any encoding.
struct Lines(Vec<Vec<u8>>);

impl Lines {
    fn of_new_file() -> Lines {
        Lines(DEFAULT_LINES.map(|line| format!("{line}\n").into_bytes()).to_vec())
    }

    fn read(path: &Path) -> Result<Lines> {
        let bytes = fs::read(path).map_err(cannot("read", path))?;
        refuse_utf16(path, &bytes)?;
        let last_of_line = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
        Ok(Lines(bytes.split_inclusive(|&byte| byte == last_of_line).map(<[u8]>::to_vec).collect()))
    }

    /// Writes a setting in place of its default, or at the end. False if a line has set it already.
    fn state(&mut self, key: &str, value: &str) -> bool {
        let texts: Vec<_> = self.0.iter().map(|line| String::from_utf8_lossy(line)).collect();
        let mut stated =
            texts.iter().filter(|line| !is_default_line(line)).filter_map(|line| setting_in(line));
        if stated.any(|(own_key, own_value)| own_key == key && (key != UNMET || own_value == value))
        {
            return false;
        }

        let ending = if texts.iter().any(|line| line.contains('\r')) { "\r\n" } else { "\n" };
        let line = format!("{key} = {value}{ending}").into_bytes();
        let default = texts
            .iter()
            .position(|text| is_default_line(text) && text.contains(&format!("{key} =")));
        match (default, self.0.last_mut()) {
            (Some(place), _) => self.0[place] = line,
            (None, Some(last)) if !matches!(last.last(), Some(b'\n' | b'\r')) => {
                last.extend(ending.bytes());
                self.0.push(line);
            }
            (None, _) => self.0.push(line),
        }
        true
    }
}
