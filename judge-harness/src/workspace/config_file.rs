//! The lines of `judge.conf`. This is the one place that reads them, and the one that writes them.
//!
//! A line that the user wrote is never changed. A line that only shows a default says so in a comment,
//! and gives way to whatever becomes known later.

use super::files::{refuse_utf16, replace};
use crate::error::{cannot, fault, relative, Error, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The one key that may stand on several lines.
pub const UNMET: &str = "unmet";
/// The one key whose value may hold `#`.
pub const SOURCE: &str = "source";
/// The lines of a new file.
const DEFAULT_LINES: [&str; 3] =
    ["time = 2 s  # the default", "memory = 256 MB  # the default", "# compare = float 1e-6"];

pub struct ConfigFile {
    pub path: PathBuf,
    /// Each with its ending. They stay bytes, since a comment may be in any encoding.
    lines: Vec<Vec<u8>>,
}

/// A line `key = value`.
pub struct Setting {
    /// In lower case.
    pub key: String,
    pub value: String,
    /// From 1.
    pub line: usize,
    pub is_default: bool,
}

impl ConfigFile {
    pub fn with_defaults(path: &Path) -> ConfigFile {
        ConfigFile::of_bytes(path, (DEFAULT_LINES.join("\n") + "\n").as_bytes())
    }

    pub fn read(path: &Path) -> Result<ConfigFile> {
        let bytes = fs::read(path).map_err(cannot("read", path))?;
        refuse_utf16(path, &bytes)?;
        Ok(ConfigFile::of_bytes(path, &bytes))
    }

    /// A line ends with LF, CRLF or CR.
    pub fn of_bytes(path: &Path, bytes: &[u8]) -> ConfigFile {
        let mut lines: Vec<Vec<u8>> = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
            match lines.last_mut() {
                Some(line) if piece == b"\n" && line.ends_with(b"\r") => line.push(b'\n'),
                _ => lines.push(piece.to_vec()),
            }
        }
        ConfigFile { path: path.to_owned(), lines }
    }

    pub fn write(&self) -> Result<()> {
        replace(&self.path, &self.lines.concat())
    }

    fn texts(&self) -> impl Iterator<Item = String> + '_ {
        let text = |line: &Vec<u8>| {
            String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim().to_owned()
        };
        self.lines.iter().map(text)
    }

    pub fn settings(&self) -> Result<Vec<Setting>> {
        let mut settings = Vec::new();
        for (line, text) in (1..).zip(self.texts()) {
            let bare = without_comment(&text);
            if bare.is_empty() {
                continue;
            }
            let Some((key, value)) = key_and_value(&text) else {
                return Err(self.mistake(line, &format!("expected `key = value`, not `{bare}`")));
            };
            let is_default = DEFAULT_LINES.contains(&&*text);
            settings.push(Setting { key, value: value.to_owned(), line, is_default });
        }
        Ok(settings)
    }

    pub fn mistake(&self, line: usize, cause: &str) -> Error {
        fault!("{}:{line}: {cause}", relative(&self.path))
    }

    /// Writes a setting in place of its default, or at the end. False if a line has set it already.
    pub fn state(&mut self, key: &str, value: &str) -> Result<bool> {
        let is_the_same = |own: &Setting| own.key == key && (key != UNMET || own.value == value);
        if self.settings()?.iter().any(|own| !own.is_default && is_the_same(own)) {
            return Ok(false);
        }

        let ending = if self.lines.concat().contains(&b'\r') { "\r\n" } else { "\n" };
        let line = format!("{key} = {value}{ending}").into_bytes();
        let is_its_default =
            |text: String| DEFAULT_LINES.contains(&&*text) && text.contains(&format!("{key} ="));
        let default = self.texts().position(is_its_default);
        match (default, self.lines.last_mut()) {
            (Some(place), _) => self.lines[place] = line,
            (None, Some(last)) if !matches!(last.last(), Some(b'\n' | b'\r')) => {
                last.extend(ending.bytes());
                self.lines.push(line);
            }
            (None, _) => self.lines.push(line),
        }
        Ok(true)
    }
}

/// Whether a line with this source would be read back as it was meant.
pub fn can_hold_source(path: &str) -> bool {
    let line = format!("{SOURCE} = {path}");
    !path.contains(char::is_control) && key_and_value(&line).is_some_and(|(_, read)| read == path)
}

fn key_and_value(line: &str) -> Option<(String, &str)> {
    let (key, value) = without_comment(line).split_once('=')?;
    let key = key.trim().to_lowercase();
    let (_, rest) = line.split_once('=')?;
    let path = rust_path_in(rest).filter(|_| key == SOURCE);
    Some((key, path.unwrap_or(value).trim()))
}

/// A path may hold `#`, so a comment starts only after its `.rs`.
fn rust_path_in(text: &str) -> Option<&str> {
    let lower = text.to_ascii_lowercase();
    let mut ends = lower.match_indices(".rs").map(|(place, ending)| place + ending.len());
    ends.find(|&end| without_comment(&text[end..]).is_empty()).map(|end| &text[..end])
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}
