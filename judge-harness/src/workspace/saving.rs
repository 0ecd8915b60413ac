//! Adds a case to a problem's test data, and never writes over a file.

use super::files::{create, read_text, replace, Draft};
use super::{Case, Problem, TestData};
use crate::error::{cannot, fault, relative, Result};
use std::collections::HashSet;
use std::{fs, io, path::Path};

/// What `keep_case` did.
pub enum Kept {
    New(Case),
    /// The input was there, and now has its answer.
    Answered(Case),
    Already(Case),
}

/// Saves a case as the first free `prefix-N`, unless one has its input already.
pub fn keep_case(
    problem: &Problem,
    prefix: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<Kept> {
    problem.protect_cases_from_git()?;
    let data = TestData::read(&problem.data)?;
    let mut taken = taken_names(&data);
    let same_input = data.cases.into_iter().filter(|case| holds(&case.input, input));

    // Only a case's name tells that its answer is the brute force's, so that goes to no other case.
    let is_by_brute = prefix == Case::FOUND_PREFIX && answer.is_some();
    let fits = |case: &Case| !is_by_brute || case.answer.is_some() || case.is_found();
    match same_input.filter(fits).max_by_key(|case| case.answer.is_some()) {
        Some(case) => complete(case, answer),
        None => save_as(problem, numbered(prefix), &mut taken, input, answer).map(Kept::New),
    }
}

impl Kept {
    pub fn case(&self) -> &Case {
        let (Kept::New(case) | Kept::Answered(case) | Kept::Already(case)) = self;
        case
    }
}

/// From now on, `judge` looks for an overflow on this case.
pub fn mark_overflow(case: &Case, known_good: &[u8]) -> Result<()> {
    replace(&case.overflow_mark(), known_good)
}

/// Gives a saved case the answer, if it has none.
pub fn complete(mut case: Case, answer: Option<&[u8]>) -> Result<Kept> {
    let Some(answer) = answer.filter(|_| case.answer.is_none()) else {
        return Ok(Kept::Already(case));
    };
    let path = case.input.with_extension("out");
    create(&path, answer)?;
    case.answer = Some(path);
    Ok(Kept::Answered(case))
}

pub fn numbered(prefix: &str) -> impl Iterator<Item = String> + '_ {
    (1..).map(move |number| format!("{prefix}-{number}"))
}

/// Saves it under the first of `names` that is free, and adds that to `taken`.
pub fn save_as(
    problem: &Problem,
    names: impl Iterator<Item = String>,
    taken: &mut HashSet<String>,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<Case> {
    for name in names {
        let is_free = taken.insert(name.to_lowercase());
        if !is_free {
            continue;
        }
        // A file where the folder should be also gives `AlreadyExists`, and no other name helps.
        let folder = problem.data.join(&name).with_file_name("");
        fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
        match write_case(problem, &name, input, answer) {
            // Another harness took the name meanwhile.
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {}
            written => return written.map_err(cannot("write a case in", &problem.data)),
        }
    }
    Err(fault!("no name is free for a case in {}", relative(&problem.data)))
}

/// In lower case, since some file systems ignore it.
pub fn taken_names(data: &TestData) -> HashSet<String> {
    let mut names: HashSet<_> = data.cases.iter().map(|case| case.name.to_lowercase()).collect();
    for leftover in &data.leftovers {
        let stem = data.inner(leftover.path()).with_extension("");
        names.insert(stem.to_string_lossy().to_lowercase());
    }
    names
}

/// Both files are written before either appears, and an error leaves neither.
fn write_case(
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

pub fn holds(path: &Path, content: &[u8]) -> bool {
    let is_as_long = path.metadata().is_ok_and(|file| file.len() == content.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|bytes| bytes == content)
}
