//! Reads `judge.conf`.

use crate::boj;
use crate::compare::Mode;
use crate::error::{cannot, fault, Result};
use crate::text::{escape, shown};
use crate::units::{parse_memory, parse_time, Bytes};
use std::{fs, path::Path, time::Duration};

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub time: Duration,
    pub memory: Bytes,
    pub compare: Mode,
    pub edition: &'static str,
    /// The time limit of a special judge, a generator or a brute force.
    pub helper_time: Duration,
    pub from_file: bool,
}

impl Config {
    pub const DEFAULT: Config = Config {
        time: Duration::from_secs(2),
        memory: Bytes::megabytes(256),
        compare: Mode::Boj,
        edition: boj::DEFAULT_EDITION,
        helper_time: Duration::from_secs(10),
        from_file: false,
    };

    pub fn load(path: &Path) -> Result<Config> {
        let text = fs::read_to_string(path).map_err(cannot("read", path))?;
        parse(&text).map_err(|(line, cause)| fault!("{}:{line}: {cause}", shown(path)))
    }
}

/// An error comes with its line number.
fn parse(text: &str) -> std::result::Result<Config, (usize, String)> {
    let mut config = Config { from_file: true, ..Config::DEFAULT };
    let mut seen = Vec::new();
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let line = line.split('#').next().unwrap_or_default().trim().to_lowercase();
        if line.is_empty() {
            continue;
        }
        let Some((key, value)) = line.split_once('=') else {
            return Err((number, format!("expected `key = value`, not `{}`", escape(line))));
        };
        let (key, value) = (key.trim(), value.trim());
        set(&mut config, key, value).map_err(|cause| (number, cause))?;
        if seen.iter().any(|earlier| earlier == key) {
            return Err((number, format!("`{key}` is set twice")));
        }
        seen.push(key.to_owned());
    }
    Ok(config)
}

fn set(config: &mut Config, key: &str, value: &str) -> std::result::Result<(), String> {
    let bad = |wanted: &str| format!("`{key}` takes {wanted}, not `{}`", escape(value));
    match key {
        "time" => config.time = parse_time(value).map_err(bad)?,
        "memory" => config.memory = parse_memory(value).map_err(bad)?,
        "helper-time" => config.helper_time = parse_time(value).map_err(bad)?,
        "compare" => {
            let mode = parse_mode(value);
            config.compare = mode.ok_or_else(|| bad("boj, tokens, exact or float 1e-6"))?;
        }
        "edition" => {
            let edition = boj::EDITIONS.into_iter().find(|&edition| edition == value);
            config.edition = edition.ok_or_else(|| bad(&boj::EDITIONS.join(" or ")))?;
        }
        _ => {
            let keys = "time, memory, compare, edition and helper-time";
            return Err(format!("unknown key `{}`; the keys are {keys}", escape(key)));
        }
    }
    Ok(())
}

fn parse_mode(value: &str) -> Option<Mode> {
    match value {
        "boj" => Some(Mode::Boj),
        "tokens" => Some(Mode::Tokens),
        "exact" => Some(Mode::Exact),
        _ => {
            let tolerance: f64 = value.strip_prefix("float")?.trim().parse().ok()?;
            (0.0..=1.0).contains(&tolerance).then_some(Mode::Float { tolerance })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_however_it_was_saved() {
        let text =
            "\u{feff}# 제한\r\n\r\nTIME=0.5 초 # fast\r\n\tCompare = Float 1E-6\redition = 2018";
        let expected = Config {
            time: Duration::from_millis(500),
            compare: Mode::Float { tolerance: 0.000_001 },
            edition: "2018",
            from_file: true,
            ..Config::DEFAULT
        };
        assert_eq!(parse(text), Ok(expected));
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
            ("edition = 2020", "`edition` takes"),
            ("time = 3", "`time` is set twice"),
        ] {
            let (number, message) = parse(&format!("time = 1\r\n\r\n{line}")).unwrap_err();
            assert!(number == 3 && message.starts_with(cause), "{number}: {message}");
        }
    }
}
