//! Finds the cases in a folder, and whatever else is there.

use super::files::{file_name, read_text, CONFIG_NAME};
use super::order;
use super::pairing::{self, Extension, ARCHIVES};
use super::walk::{walk, FileKind, WalkedFile};
use crate::error::{fault, relative, Error, Result};
use crate::sorting;
use std::collections::HashSet;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// It lies among the cases of a problem that has no crate, and nothing in it is a case.
pub const HELPERS_FOLDER: &str = "helpers";
const OVERFLOW_ENDING: &str = "overflow";

#[derive(Clone)]
pub struct Case {
    /// Its path in the folder, without the words that tell an input from an answer.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl Case {
    /// The cases that `stress` saves have this name and a number, as in `found-1`.
    pub const FOUND_PREFIX: &'static str = "found";

    pub fn is_found(&self) -> bool {
        let Some((prefix, number)) = self.name.split_once('-') else { return false };
        prefix == Case::FOUND_PREFIX && number.parse::<u64>().is_ok()
    }

    /// A pattern for its input and its answer, as in `testdata/boj-1/found-1.*`.
    pub fn files(&self) -> PathBuf {
        self.input.with_extension("*")
    }

    /// If this file exists, `stress` has found an overflow on the input. It holds another input, on which
    /// the solution's answer was right.
    pub fn overflow_mark(&self) -> PathBuf {
        self.input.with_extension(OVERFLOW_ENDING)
    }

    pub fn has_no_input(&self) -> bool {
        self.input.metadata().is_ok_and(|file| file.len() == 0)
    }

    pub fn has_empty_answer(&self) -> bool {
        let is_short = |path: &&Path| path.metadata().is_ok_and(|file| file.len() < 64);
        let text = self.answer.as_deref().filter(is_short).and_then(|path| read_text(path).ok());
        text.is_some_and(|text| text.trim().is_empty())
    }

    pub fn is_sample(&self) -> bool {
        order::is_sample(&self.name)
    }
}

/// A file that is part of no case.
pub enum Leftover {
    Stray(PathBuf),
    Archive(PathBuf),
    /// A link whose target is gone.
    BrokenLink(PathBuf),
}

pub struct TestData {
    pub folder: PathBuf,
    pub cases: Vec<Case>,
    pub leftovers: Vec<Leftover>,
}

impl TestData {
    /// As `read`, but a mistake is an error.
    pub(super) fn of_problem(folder: &Path) -> Result<TestData> {
        let mut data = TestData::read(folder)?;
        if let Some(mistake) = data.first_mistake() {
            return Err(mistake);
        }

        let is_config = |path: &Path| {
            path.parent() == Some(folder) && file_name(path).eq_ignore_ascii_case(CONFIG_NAME)
        };
        data.leftovers.retain(|leftover| !is_config(leftover.path()));
        Ok(data)
    }

    /// Reads a problem's folder in `testdata`.
    pub fn read(folder: &Path) -> Result<TestData> {
        let helpers = folder.join(HELPERS_FOLDER);
        let mut files = walk(folder)?;
        files.retain(|file| !file.path.starts_with(&helpers));
        Ok(TestData::of_files(folder, files))
    }

    /// `walked` are the files under `folder`.
    pub fn of_files(folder: &Path, walked: Vec<WalkedFile>) -> TestData {
        let mut data = TestData { folder: folder.to_owned(), cases: vec![], leftovers: vec![] };
        let mut files = Vec::new();
        for WalkedFile { path, kind } in walked {
            match kind {
                FileKind::Plain if path.extension() == Some(OVERFLOW_ENDING.as_ref()) => {}
                FileKind::Plain => files.push(path),
                FileKind::Special | FileKind::LinkToOutside => {
                    data.leftovers.push(Leftover::Stray(path))
                }
                FileKind::BrokenLink => data.leftovers.push(Leftover::BrokenLink(path)),
            }
        }

        let inner: Vec<_> =
            files.iter().map(|path| data.inner(path).as_os_str().as_bytes()).collect();
        let mut is_paired = vec![false; files.len()];
        for pair in pairing::pair(&inner) {
            is_paired[pair.input] = true;
            is_paired[pair.answer] = true;
            let answer = Some(files[pair.answer].clone());
            data.cases.push(Case { name: pair.name, input: files[pair.input].clone(), answer });
        }

        for (path, _) in files.into_iter().zip(is_paired).filter(|(_, is_paired)| !is_paired) {
            data.add_unpaired(path);
        }
        data.make_names_unique();
        sorting::sort_by_key(&mut data.cases, |case| order::key(&case.name));
        data
    }

    /// Whether the right output may be nothing at all. The brute force's own answers do not show that.
    pub fn has_empty_answer(&self) -> bool {
        self.cases.iter().any(|case| !case.is_found() && case.has_empty_answer())
    }

    /// A path from the folder on.
    pub fn inner<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.folder).unwrap_or(path)
    }

    fn add_unpaired(&mut self, path: PathBuf) {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if extension(&path) == Extension::Input {
            let name = self.inner(&path).with_extension("").to_string_lossy().into_owned();
            self.cases.push(Case { name, input: path, answer: None });
        } else if ARCHIVES.contains(&&*ending) {
            self.leftovers.push(Leftover::Archive(path));
        } else {
            self.leftovers.push(Leftover::Stray(path));
        }
    }

    /// A case whose name is empty or taken goes by its input's path. `NAME.in` always keeps `NAME`.
    fn make_names_unique(&mut self) {
        let mut cases = std::mem::take(&mut self.cases);
        sorting::sort_by_key(&mut cases, |case| {
            self.inner(&case.input).with_extension("") != Path::new(&case.name)
        });

        let mut taken = HashSet::from([String::new()]);
        for case in &mut cases {
            if taken.contains(&case.name) {
                case.name = self.inner(&case.input).to_string_lossy().into_owned();
            }
            taken.insert(case.name.clone());
        }
        self.cases = cases;
    }

    /// Keeps the case of this name, or else those with this file or in this folder.
    pub fn select(&mut self, wanted: &str) {
        if self.cases.iter().any(|case| case.name == wanted) {
            return self.cases.retain(|case| case.name == wanted);
        }
        let is_wanted = |file: &PathBuf| {
            let mut places = file.ancestors().take_while(|place| place.starts_with(&self.folder));
            !wanted.is_empty() && places.any(|place| place.ends_with(wanted))
        };
        self.cases.retain(|case| case.answer.iter().chain([&case.input]).any(is_wanted));
    }

    /// A file named `.in`, `.out` or `.ans` is surely meant as test data, so it must not be left.
    fn first_mistake(&self) -> Option<Error> {
        let is_meant =
            |path: &&Path| matches!(extension(path), Extension::Input | Extension::Answer);
        let paths = || self.leftovers.iter().map(Leftover::path).filter(is_meant);
        if let Some(path) = paths().find(|path| !path.is_file()) {
            let cause =
                if path.exists() { "not a plain file" } else { "a link whose target is gone" };
            return Some(fault!("{} is {cause}", relative(path)));
        }

        let answer = paths().next()?;
        let stem = answer.with_extension("");
        let mut others = self.cases.iter().filter_map(|case| case.answer.as_ref());
        Some(match others.find(|other| other.with_extension("") == stem) {
            Some(other) => {
                fault!("two answers for one case: {} and {}", relative(other), relative(answer))
            }
            None => {
                let input = self.inner(&stem).display();
                fault!("{} is an answer with no input {input}.in", relative(answer))
            }
        })
    }
}

impl Leftover {
    pub fn path(&self) -> &Path {
        let (Leftover::Stray(path) | Leftover::Archive(path) | Leftover::BrokenLink(path)) = self;
        path
    }
}

fn extension(path: &Path) -> Extension {
    Extension::of(path.file_name().unwrap_or_default().as_bytes())
}
