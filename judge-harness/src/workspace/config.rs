//! What the settings of `judge.conf` mean.

use super::config_file::{ConfigFile, Setting, SOURCE, UNMET};
use super::mode::{parse_mode, Comparison, Mode};
use crate::boj::{self, MemoryLimit};
use crate::error::Result;
use crate::units::{looks_like_milliseconds, parse_memory, parse_time, Bytes, Parsed};
use std::time::Duration;

const KEYS: &str = "time, memory, compare, ignore-case, convention, trim, interactive, valid-status, edition, helper-time, build-time, source and unmet";

/// How a special judge or an interactor is called, and how it tells its verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    Testlib,
    Boj,
    Kattis,
}

impl Convention {
    pub const ALL: [Convention; 3] = [Convention::Testlib, Convention::Boj, Convention::Kattis];

    /// As in `judge.conf`.
    pub fn name(self) -> &'static str {
        match self {
            Convention::Testlib => "testlib",
            Convention::Boj => "boj",
            Convention::Kattis => "kattis",
        }
    }

    pub fn named(name: &str) -> Option<Convention> {
        Convention::ALL.into_iter().find(|convention| convention.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// The path of the solution, from the root of the workspace.
    pub source: Option<String>,
    pub time: Duration,
    pub memory: MemoryLimit,
    pub compare: Comparison,
    /// If it is not stated, a trial finds it.
    pub convention: Option<Convention>,
    /// Whether a special judge gets the output and the answer with no white space at the ends of lines.
    pub trims: bool,
    /// The only exit status by which a validator accepts. If none is stated, 0 and 42 do.
    pub valid_status: Option<i32>,
    /// Rules of an imported problem that are not followed here. While there is one, there is no verdict.
    pub unmet: Vec<String>,
    /// Whether the problem is known to be interactive, even if it has no interactor yet.
    pub interactive: bool,
    pub edition: &'static str,
    pub helper_time: Duration,
    pub build_time: Duration,
    pub from_file: bool,
    /// Whether `time` is a large number with no unit.
    pub time_looks_like_milliseconds: bool,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            source: None,
            time: Duration::from_secs(2),
            memory: MemoryLimit { stated: Bytes::megabytes(256), has_extra: true },
            compare: Comparison { mode: Mode::Boj, ignores_case: false },
            convention: None,
            trims: false,
            valid_status: None,
            unmet: Vec::new(),
            interactive: false,
            edition: boj::DEFAULT_EDITION,
            helper_time: Duration::from_secs(10),
            build_time: Duration::from_secs(60),
            from_file: false,
            time_looks_like_milliseconds: false,
        }
    }
}

impl Config {
    pub(super) fn of(file: &ConfigFile) -> Result<Config> {
        let mut config = Config { from_file: true, ..Config::default() };
        let mut seen = Vec::new();
        for Setting { key, value, line, .. } in file.settings()? {
            config.set(&key, &value).map_err(|cause| file.mistake(line, &cause))?;
            if seen.contains(&key) && key != UNMET {
                return Err(file.mistake(line, &format!("`{key}` is set twice")));
            }
            seen.push(key);
        }
        Ok(config)
    }

    /// The error is the cause, in words.
    pub(super) fn set(&mut self, key: &str, typed: &str) -> std::result::Result<(), String> {
        let lower = typed.to_lowercase();
        let value = lower.as_str();
        let bad = |wanted: &str| format!("`{key}` takes {wanted}, not `{value}`");
        match key {
            "time" => {
                self.time = parse_time(value).map_err(bad)?;
                self.time_looks_like_milliseconds = looks_like_milliseconds(value);
            }
            "memory" => {
                self.memory = MemoryLimit::with_remarks(parse_memory(value).map_err(bad)?, value)
            }
            "compare" => self.compare.mode = parse_mode(value).map_err(bad)?,
            "ignore-case" => self.compare.ignores_case = parse_yes(value).map_err(bad)?,
            "convention" => {
                let convention = Convention::named(value);
                self.convention = Some(convention.ok_or_else(|| bad("testlib, boj or kattis"))?);
            }
            "interactive" => self.interactive = parse_yes(value).map_err(bad)?,
            "trim" => self.trims = parse_yes(value).map_err(bad)?,
            "valid-status" => {
                let status: u8 = value.parse().map_err(|_| bad("an exit status, such as 42"))?;
                self.valid_status = Some(status.into());
            }
            SOURCE if typed.is_empty() => return Err(bad("the path of a Rust file")),
            SOURCE => self.source = Some(typed.to_owned()),
            UNMET => self.unmet.push(typed.to_owned()),
            "edition" => {
                let edition = boj::EDITIONS.into_iter().find(|&edition| edition == value);
                self.edition = edition.ok_or_else(|| bad(&boj::EDITIONS.join(" or ")))?;
            }
            "helper-time" => self.helper_time = parse_time(value).map_err(bad)?,
            "build-time" => self.build_time = parse_time(value).map_err(bad)?,
            _ => return Err(format!("unknown key `{key}`; the keys are {KEYS}")),
        }
        Ok(())
    }
}

fn parse_yes(text: &str) -> Parsed<bool> {
    match text {
        "yes" => Ok(true),
        "no" => Ok(false),
        _ => Err("yes or no"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Config> {
        Config::of(&ConfigFile::of_bytes("a".as_ref(), text.as_bytes()))
    }

    #[test]
    fn a_source_may_hold_a_hash_and_be_followed_by_a_comment() {
        for path in ["a.rs", "12174. #include/#include.rs", "a.rs.d/C#.RS", "x=1/가\u{2005}나.rs"]
        {
            for comment in ["", " ", "# was b.rs", "  # mine"] {
                let config = parse(&format!("source = {path}{comment}")).unwrap();
                assert_eq!(config.source.as_deref(), Some(path));
            }
        }
    }

    #[test]
    fn an_error_has_its_line_and_cause() {
        for (line, cause) in [
            ("tiem = 2", "unknown key `tiem`"),
            ("memory 128", "expected `key = value`"),
            ("memory = lots", "`memory` takes a size"),
            ("compare = float", "`compare` takes"),
            ("compare = float nan", "`compare` takes"),
            ("compare = float 1e6", "`compare` takes"),
            ("convention = icpc", "`convention` takes"),
            ("interactive = maybe", "`interactive` takes"),
            ("edition = 2020", "`edition` takes"),
            ("helper-time = 1 초 (추가 시간 없음)\t128 MB", "`helper-time` takes"),
            ("time = 3", "`time` is set twice"),
        ] {
            let mistake = parse(&format!("time = 1\r\n\r\n{line}")).unwrap_err();
            assert!(mistake.summary().starts_with(&format!("a:3: {cause}")), "{mistake:?}");
        }
    }

    #[test]
    fn a_file_is_read_however_it_was_typed() {
        let text = "# 제한\n\nTIME=0.5 초 # fast\n\tCompare = Float 1E-6\nedition = 2018";
        let expected = Config {
            time: Duration::from_millis(500),
            compare: Comparison { mode: Mode::float(0.000_001), ignores_case: false },
            edition: "2018",
            from_file: true,
            ..Config::default()
        };
        assert_eq!(parse(text).unwrap(), expected);
    }

    #[test]
    fn what_is_known_of_the_helpers_is_read() {
        let config =
            parse("Convention = Kattis\r\ninteractive = YES\nunmet = A\nunmet = b = c").unwrap();
        assert_eq!((config.convention, config.interactive), (Some(Convention::Kattis), true));
        assert_eq!(config.unmet, ["A", "b = c"]);
    }
}
