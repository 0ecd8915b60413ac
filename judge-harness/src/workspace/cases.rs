//! Finds a problem's cases.

use super::{order, visible_entries, Problem};
use crate::error::{cannot, fault, Result};
use crate::text::{escape, shown};
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    /// The path under the problem's test data, without the extension.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// The files that share one name.
#[derive(Default)]
pub(super) struct Group {
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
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
    pub(super) fn groups(&self) -> Result<Groups> {
        let mut groups = Groups::new();
        collect(&self.data, &mut groups, &mut HashSet::new()).map(|()| groups)
    }

    pub(super) fn case_name(&self, stem: impl AsRef<Path>) -> String {
        let stem = stem.as_ref();
        stem.strip_prefix(&self.data).unwrap_or(stem).to_string_lossy().into_owned()
    }

    pub(super) fn case_files(&self) -> Result<Vec<PathBuf>> {
        let files = |group: Group| group.inputs.into_iter().chain(group.answers);
        Ok(self.groups()?.into_values().flat_map(files).collect())
    }

    /// All cases, or the one that `only` names, with or without its extension.
    pub fn cases(&self, only: Option<&str>) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for (stem, Group { mut inputs, mut answers }) in self.groups()? {
            for (files, kind) in [(&inputs, "inputs"), (&answers, "answers")] {
                if let [one, other, ..] = &files[..] {
                    let (one, other) = (shown(one), shown(other));
                    return Err(fault!("two {kind} for one case: {one} and {other}"));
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
}
