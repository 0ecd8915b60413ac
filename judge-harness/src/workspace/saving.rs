//! Adds a case to a problem's test data, and never writes over a file.

use super::files::{create, read_text, Draft};
use super::{Case, Problem, TestData};
use crate::error::{cannot, Result};
use std::collections::HashSet;
use std::{fs, io, path::Path};

/// What `keep_case` did.
pub enum Kept {
    New(Case),
    /// The input was there, and now has its answer.
    Answered(Case),
    Already(Case),
}

/// Saves a case unless one has its input already.
pub fn keep_case(
    problem: &Problem,
    prefix: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<Kept> {
    let data = TestData::read(&problem.data)?;
    let same_input = data.cases.into_iter().filter(|case| holds(&case.input, input));
    let Some(mut case) = same_input.max_by_key(|case| case.answer.is_some()) else {
        return save_case(problem, prefix, input, answer).map(Kept::New);
    };

    let Some(answer) = answer.filter(|_| case.answer.is_none()) else {
        return Ok(Kept::Already(case));
    };
    let path = case.input.with_extension("out");
    create(&path, answer)?;
    case.answer = Some(path);
    Ok(Kept::Answered(case))
}

/// Saves it as the first free `prefix-N`.
pub fn save_case(
    problem: &Problem,
    prefix: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<Case> {
    let taken = taken_names(problem)?;
    let mut number = 0;
    loop {
        number += 1;
        let name = format!("{prefix}-{number}");
        if taken.contains(&name.to_lowercase()) {
            continue;
        }
        match write_case(problem, &name, input, answer) {
            // Another harness took the name meanwhile.
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {}
            written => return written.map_err(cannot("write a case in", &problem.data)),
        }
    }
}

/// In lower case, since some file systems ignore it.
pub(super) fn taken_names(problem: &Problem) -> Result<HashSet<String>> {
    let data = TestData::read(&problem.data)?;
    let mut names: HashSet<_> = data.cases.iter().map(|case| case.name.to_lowercase()).collect();
    for leftover in &data.leftovers {
        let stem = data.inner(leftover.path()).with_extension("");
        names.insert(stem.to_string_lossy().to_lowercase());
    }
    Ok(names)
}

/// Both files are written before either appears, and an error leaves neither.
pub(super) fn write_case(
    problem: &Problem,
    name: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> io::Result<Case> {
    let input_path = problem.data.join(format!("{name}.in"));
    let input_draft = Draft::write(&input_path, input)?;
    let Some(answer) = answer else {
        input_draft.publish(&input_path)?;
        return Ok(Case { name: name.to_owned(), input: input_path, answer: None });
    };

    let answer_path = problem.data.join(format!("{name}.out"));
    let answer_draft = Draft::write(&answer_path, answer)?;
    input_draft.publish(&input_path)?;
    if let Err(cause) = answer_draft.publish(&answer_path) {
        let _ = fs::remove_file(&input_path);
        return Err(cause);
    }
    Ok(Case { name: name.to_owned(), input: input_path, answer: Some(answer_path) })
}

impl Case {
    /// Whether both have an answer, and their words differ.
    pub fn has_another_answer_than(&self, other: Option<&[u8]>) -> bool {
        let own = self.answer.as_deref().and_then(|path| read_text(path).ok());
        let Some((own, other)) = own.zip(other) else { return false };
        let other = String::from_utf8_lossy(other);
        own.split_whitespace().ne(other.trim_start_matches('\u{feff}').split_whitespace())
    }
}

pub(super) fn holds(path: &Path, content: &[u8]) -> bool {
    let is_as_long = path.metadata().is_ok_and(|file| file.len() == content.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|bytes| bytes == content)
}
