//! Finds a problem's cases, and adds new ones.

use super::{order, visible_entries, Problem};
use crate::error::{cannot, fault, Result};
use crate::text::{escape, shown};
use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Case {
    /// The path under the problem's test data, without the extension.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// The files that share one name.
#[derive(Default)]
struct Group {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

/// Groups by their paths without the extension.
type Groups = BTreeMap<std::ffi::OsString, Group>;

/// `visited` keeps a loop of links from being followed for ever.
fn collect(folder: &Path, groups: &mut Groups, visited: &mut HashSet<PathBuf>) -> Result<()> {
    if !folder.canonicalize().map_or(true, |real| visited.insert(real)) {
        return Ok(());
    }
    let mut entries = visible_entries(folder)?;
    entries.sort_unstable_by(|left, right| left.as_os_str().cmp(right.as_os_str()));
    for path in entries {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let metadata = path.metadata();
        if metadata.as_ref().is_ok_and(fs::Metadata::is_dir) {
            collect(&path, groups, visited)?;
        } else if ["in", "out", "ans"].iter().any(|known| extension == *known) {
            if !metadata.map_err(cannot("read", &path))?.is_file() {
                return Err(fault!("{} is not a plain file", shown(&path)));
            }
            let group = groups.entry(path.with_extension("").into()).or_default();
            if extension == "in" { &mut group.inputs } else { &mut group.answers }.push(path);
        }
    }
    Ok(())
}

impl Problem {
    fn groups(&self) -> Result<Groups> {
        let mut groups = Groups::new();
        collect(&self.data, &mut groups, &mut HashSet::new()).map(|()| groups)
    }

    fn case_name(&self, stem: impl AsRef<Path>) -> String {
        let stem = stem.as_ref();
        stem.strip_prefix(&self.data).unwrap_or(stem).to_string_lossy().into_owned()
    }

    pub(super) fn case_files(&self) -> Result<Vec<PathBuf>> {
        Ok(self
            .groups()?
            .into_values()
            .flat_map(|group| [group.inputs, group.answers])
            .flatten()
            .collect())
    }

    /// All cases, or the one that `only` names, with or without its extension.
    pub fn cases(&self, only: Option<&str>) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for (stem, Group { mut inputs, mut answers }) in self.groups()? {
            for (files, kind) in [(&inputs, "inputs"), (&answers, "answers")] {
                if let [one, other, ..] = &files[..] {
                    return Err(fault!(
                        "two {kind} for one case: {} and {}",
                        shown(one),
                        shown(other)
                    ));
                }
            }
            let (name, answer) = (self.case_name(stem), answers.pop());
            let Some(input) = inputs.pop() else {
                let answer = shown(&answer.unwrap_or_default());
                return Err(fault!("{answer} is an answer with no input {}.in", escape(name)));
            };
            cases.push(Case { name, input, answer });
        }
        if let Some(only) = only {
            let exact = cases.iter().any(|case| case.name == only);
            let by_file = |case: &Case| {
                case.answer.iter().chain([&case.input]).any(|file| file.ends_with(only))
            };
            cases.retain(
                |case| if exact { case.name == only } else { !only.is_empty() && by_file(case) },
            );
        }
        cases.sort_by_cached_key(|case| order::key(&case.name));
        Ok(cases)
    }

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
