//! Adds a case to a problem's test data, and never writes over a file.

use super::{Case, Problem};
use crate::error::{cannot, Result};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

impl Problem {
    /// The name of a case that has exactly this input, and an answer.
    pub fn case_with_input(&self, input: &[u8]) -> Result<Option<String>> {
        let holds_it = |path: &PathBuf| {
            path.metadata().is_ok_and(|file| file.len() == input.len() as u64)
                && fs::read(path).is_ok_and(|bytes| bytes == input)
        };
        let mut answered =
            self.groups()?.into_iter().filter(|(_, group)| !group.answers.is_empty());
        Ok(answered
            .find(|(_, group)| group.inputs.iter().any(holds_it))
            .map(|(stem, _)| self.case_name(stem)))
    }

    /// Saves both files or neither, as the first free `prefix-N`.
    pub fn save_case(&self, prefix: &str, input: &[u8], answer: &[u8]) -> Result<Case> {
        fs::create_dir_all(&self.data).map_err(cannot("create", &self.data))?;
        let taken: HashSet<_> =
            self.groups()?.keys().map(|stem| self.case_name(stem).to_lowercase()).collect();
        let mut names =
            (1..).map(|number| format!("{prefix}-{number}")).filter(|name| !taken.contains(name));
        loop {
            let name = names.next().expect("numbers do not run out");
            let [input_path, answer_path] =
                ["in", "out"].map(|end| self.data.join(format!("{name}.{end}")));
            let saved = write_new(&input_path, input).and_then(|()| {
                write_new(&answer_path, answer).map_err(|cause| undo(&input_path, cause))
            });
            match saved {
                // Another harness took the name meanwhile.
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {}
                Err(cause) => return Err(cannot("write", &input_path)(cause)),
                Ok(()) => return Ok(Case { name, input: input_path, answer: Some(answer_path) }),
            }
        }
    }
}

/// Never writes over a file, and leaves none half written.
pub(super) fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create_new(true).open(path)?;
    file.write_all(bytes).map_err(|cause| undo(path, cause))
}

fn undo(created: &Path, cause: io::Error) -> io::Error {
    let _ = fs::remove_file(created);
    cause
}
