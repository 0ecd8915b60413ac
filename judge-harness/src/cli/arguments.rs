//! Sorts one command's words into flags and the rest.

use crate::error::{fault, Result};
use crate::hint::as_typed;
use crate::units::Parsed;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

const MAX_JOBS: usize = 256;

pub struct Arguments {
    pub command: &'static str,
    /// The words that are no flag or value, such as problems.
    pub operands: Vec<String>,
    /// A flag that takes no value has an empty one.
    flags: HashMap<&'static str, OsString>,
}

impl Arguments {
    /// Each of `known` is a flag, followed by a name for its value if it takes one.
    pub fn read(command: &'static str, known: &[&'static str], words: &[OsString]) -> Result<Self> {
        let mut given = Arguments { command, operands: Vec::new(), flags: HashMap::new() };
        let mut words = words.iter();
        while let Some(word) = words.next() {
            if !word.as_bytes().starts_with(b"-") {
                let not_text = || fault!("`{}` is not UTF-8", word.to_string_lossy());
                given.operands.push(word.to_str().ok_or_else(not_text)?.to_owned());
                continue;
            }

            let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
            let typed = parts.next().unwrap_or_default().to_string_lossy();
            let attached = parts.next();
            let Some(form) = known.iter().find(|form| flag_of(form) == typed) else {
                let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
                return Err(fault!("unknown flag `{typed}`; `{command}` takes {known}"));
            };

            let takes_value = form.contains(' ');
            let value = match attached {
                Some(_) if !takes_value => return Err(fault!("`{typed}` takes no value")),
                Some(value) => value,
                None if takes_value => {
                    words.next().ok_or_else(|| fault!("`{form}` lacks its value"))?
                }
                None => OsStr::new(""),
            };
            let earlier = given.flags.insert(flag_of(form), value.to_owned());
            if earlier.is_some() && takes_value {
                return Err(fault!("`{typed}` is given twice"));
            }
        }
        Ok(given)
    }

    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains_key(flag)
    }

    pub fn path(&self, flag: &str) -> Option<&Path> {
        self.flags.get(flag).map(Path::new)
    }

    pub fn parsed<T>(&self, flag: &str, parse: impl Fn(&str) -> Parsed<T>) -> Result<Option<T>> {
        let Some(value) = self.flags.get(flag) else { return Ok(None) };
        let text = value.to_string_lossy();
        match parse(&text) {
            Ok(parsed) => Ok(Some(parsed)),
            Err(wanted) => Err(fault!("`{flag}` takes {wanted}, not `{text}`")),
        }
    }

    pub fn jobs(&self) -> Result<Option<usize>> {
        self.parsed("--jobs", |text| match text.parse() {
            Ok(jobs @ 1..=MAX_JOBS) => Ok(jobs),
            _ => Err("a number from 1 to 256"),
        })
    }

    /// With no word, it is the problem of the current folder.
    pub fn one_problem(&self) -> Result<&str> {
        match &self.operands[..] {
            [] => Ok("."),
            [problem] => Ok(problem),
            _ => Err(fault!("name one problem, as in `{}`", as_typed(self.command, "1000", &[]))),
        }
    }
}

fn flag_of(form: &'static str) -> &'static str {
    form.split(' ').next().unwrap_or(form)
}
