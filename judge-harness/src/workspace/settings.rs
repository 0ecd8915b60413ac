//! What is known of a new problem's rules, and the `judge.conf` that says so.

use super::{Config, Convention, Mode};
use crate::units::{seconds, Bytes};
use std::time::Duration;

#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    pub time: Option<Duration>,
    pub memory: Option<Bytes>,
    pub compare: Option<Mode>,
    pub convention: Option<Convention>,
    /// Whether the problem is known to be interactive.
    pub interactive: bool,
    /// Lines for the keys that only a `judge.conf` can give.
    pub other_lines: String,
}

impl Settings {
    pub fn of(config: &Config) -> Settings {
        let mut other_lines = String::new();
        if config.edition != Config::DEFAULT.edition {
            other_lines += &format!("edition = {}\n", config.edition);
        }
        if config.helper_time != Config::DEFAULT.helper_time {
            other_lines += &format!("helper-time = {}\n", seconds(config.helper_time));
        }
        if config.build_time != Config::DEFAULT.build_time {
            other_lines += &format!("build-time = {}\n", seconds(config.build_time));
        }
        Settings {
            time: Some(config.time),
            memory: Some(config.memory),
            compare: Some(config.compare.mode),
            convention: config.convention,
            interactive: config.interactive,
            other_lines,
        }
    }

    /// With `fallback` for what these do not say.
    pub fn or(self, fallback: &Settings) -> Settings {
        Settings {
            time: self.time.or(fallback.time),
            memory: self.memory.or(fallback.memory),
            compare: self.compare.or(fallback.compare),
            convention: self.convention.or(fallback.convention),
            interactive: self.interactive || fallback.interactive,
            other_lines: self.other_lines + &fallback.other_lines,
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Settings::default()
    }

    pub fn agree_with(&self, config: &Config) -> bool {
        self.time.map_or(true, |time| time == config.time)
            && self.memory.map_or(true, |memory| memory == config.memory)
            && self.compare.map_or(true, |mode| mode == config.compare.mode)
            && (self.convention.is_none() || self.convention == config.convention)
            && (!self.interactive || config.interactive)
    }

    pub(super) fn to_text(&self) -> String {
        let time = seconds(self.time.unwrap_or(Config::DEFAULT.time));
        let memory = self.memory.unwrap_or(Config::DEFAULT.memory);
        let compare = match self.compare {
            Some(mode) => format!("compare = {mode}"),
            None => "# compare = float 1e-6".to_owned(),
        };

        let mut text = format!("time = {time}\nmemory = {memory}\n{compare}\n");
        if let Some(convention) = self.convention {
            text += &format!("convention = {}\n", convention.name());
        }
        if self.interactive {
            text += "interactive = yes\n";
        }
        text + &self.other_lines
    }
}
