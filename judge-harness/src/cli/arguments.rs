//! Sorts one command's words into flags and problems.

use super::as_typed;
use crate::error::{fault, Result};
use crate::text::escape;
use std::ffi::OsString;

/// A flag's value, or what it should have been.
pub type Parsed<T> = std::result::Result<T, &'static str>;

pub struct Arguments<'a> {
    command: &'a str,
    pub problems: Vec<String>,
    /// A flag that takes no value has an empty one.
    flags: Vec<(String, OsString)>,
}

impl<'a> Arguments<'a> {
    /// Each of `known` is a flag, followed by a name for its value if it takes one.
    pub fn read(command: &'a str, known: &[&str], words: &[OsString]) -> Result<Self> {
        let mut given = Arguments { command, problems: Vec::new(), flags: Vec::new() };
        let mut words = words.iter();
        while let Some(word) = words.next().map(|word| word.to_string_lossy()) {
            if !word.starts_with('-') {
                given.problems.push(word.into_owned());
                continue;
            }
            let (flag, attached) =
                word.split_once('=').map_or((&*word, None), |(flag, value)| (flag, Some(value)));
            let Some(form) = known.iter().find(|form| form.split(' ').next() == Some(flag)) else {
                return Err(fault!(
                    "unknown flag `{}`; `{command}` takes {}",
                    escape(flag),
                    known.join(", ")
                ));
            };
            let value = match (form.contains(' '), attached) {
                (true, Some(value)) => value.into(),
                (true, None) => {
                    words.next().cloned().ok_or_else(|| fault!("`{form}` lacks its value"))?
                }
                (false, Some(_)) => return Err(fault!("`{flag}` takes no value")),
                (false, None) => OsString::new(),
            };
            if given.has(flag) && form.contains(' ') {
                return Err(fault!("`{flag}` is given twice"));
            }
            given.flags.push((flag.to_owned(), value));
        }
        Ok(given)
    }

    pub fn value(&self, flag: &str) -> Option<&OsString> {
        self.flags.iter().find(|(name, _)| name == flag).map(|(_, value)| value)
    }

    pub fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    pub fn parsed<T>(&self, flag: &str, parse: impl Fn(&str) -> Parsed<T>) -> Result<Option<T>> {
        let Some(text) = self.value(flag).map(|value| value.to_string_lossy()) else {
            return Ok(None);
        };
        parse(&text)
            .map(Some)
            .map_err(|wanted| fault!("`{flag}` takes {wanted}, not `{}`", escape(&*text)))
    }

    pub fn one_problem(&self) -> Result<String> {
        match &self.problems[..] {
            [problem] => Ok(problem.clone()),
            _ => Err(fault!("name one problem, as in `{}`", as_typed(self.command, "1000", &[]))),
        }
    }
}
