//! The paths of one problem.

use super::config_file::ConfigFile;
use super::files::{file_name, is_rust, visible_entries, CONFIG_NAME};
use super::operand::PREFIX;
use super::root::DATA_FOLDER;
use super::walk::walk;
use super::{cargo, git, Config, Helpers, Role, TestData, Workspace, HELPERS_FOLDER};
use crate::boj;
use crate::error::{cannot, fault, relative, Error, Result};
use crate::exec::{Build, Language, Purpose};
use crate::hint::as_typed;
use std::fs;
use std::path::{Path, PathBuf};

pub(super) const OWN_SOURCE: &str = "src/main.rs";

#[derive(Clone)]
pub struct Problem {
    /// As in `boj-2342`.
    pub name: String,
    /// Its crate, which a solution that lies elsewhere does not need.
    pub(super) folder: PathBuf,
    /// The solution.
    pub source: PathBuf,
    /// How a command names this problem with this solution.
    pub word: String,
    pub data: PathBuf,
    /// The user's own modules and headers, which all problems share.
    pub library: PathBuf,
    /// What the harness keeps for this problem, and can do without.
    pub generated: PathBuf,
}

impl Problem {
    pub(super) fn new(Workspace { root, generated, .. }: &Workspace, id: &str) -> Problem {
        let name = format!("{PREFIX}{id}");
        let mut problem = Problem {
            folder: root.join(&name),
            source: root.join(&name).join(OWN_SOURCE),
            word: id.to_owned(),
            data: root.join(DATA_FOLDER).join(&name),
            library: root.join("library"),
            generated: generated.join(&name),
            name,
        };

        // A mistake in that file is told by whatever needs the source, since that reads the limits first.
        if let Ok(Config { source: Some(source), .. }) = problem.config() {
            problem.source = root.join(source);
        }
        problem
    }

    pub fn id(&self) -> &str {
        &self.name[PREFIX.len()..]
    }

    /// Its name, and its solution's file unless that is the usual one.
    pub fn title(&self) -> String {
        match self.is_elsewhere() {
            true => format!("{} ({})", self.name, relative(&self.source)),
            false => self.name.clone(),
        }
    }

    /// Every folder of cases is a problem, and so is a crate that has none yet.
    pub fn exists(&self) -> bool {
        self.data.is_dir() || self.has_crate() && boj::parse_id(self.id()).is_some()
    }

    pub fn has_crate(&self) -> bool {
        self.folder.join(OWN_SOURCE).exists()
    }

    /// Nothing is ever used in place of a solution that has moved.
    pub fn require_source(&self) -> Result<()> {
        if self.source.exists() {
            return Ok(());
        }
        let config = relative(&self.data.join(CONFIG_NAME));
        let mut fault =
            fault!("there is no file {}, the solution of {}", relative(&self.source), self.name)
                .advising(format!(
                    "if you have moved it, write its path as `source = PATH` in {config}"
                ));
        if !self.is_elsewhere() && !self.folder.exists() {
            let new = as_typed("new", &format!("{}:{}", self.id(), relative(&self.source)), &[]);
            fault = fault.advising(format!("if you have none yet, `{new}` writes a starter"));
        }
        Err(fault)
    }

    /// The edition that Cargo builds the solution in, if it lies in a package.
    pub fn package_edition(&self) -> Option<&'static str> {
        cargo::edition_of(&self.source)
    }

    /// For advice that fits only a solution with this text in it.
    pub fn source_has(&self, text: &str) -> bool {
        fs::read_to_string(&self.source).is_ok_and(|source| source.contains(text))
    }

    /// For whatever saves a case.
    pub fn protect_cases_from_git(&self) -> Result<()> {
        git::protect_cases(&self.data.with_file_name(""))
    }

    pub fn is_interactive(&self) -> Result<bool> {
        Ok(self.config()?.interactive || self.helpers()?.has(Role::Interactor))
    }

    /// Whether its solution is another file than `boj-ID/src/main.rs`.
    pub fn is_elsewhere(&self) -> bool {
        self.source != self.folder.join(OWN_SOURCE)
    }

    /// The folder of the helpers. With no crate they lie with the cases, where Cargo does not see them.
    /// Once there is such a folder, it stays the one.
    pub fn tests(&self) -> PathBuf {
        let in_crate = self.folder.join("tests");
        let with_cases = self.data.join(HELPERS_FOLDER);
        match in_crate.symlink_metadata().is_ok() || self.has_crate() && !with_cases.exists() {
            true => in_crate,
            false => with_cases,
        }
    }

    pub fn test_data(&self) -> Result<TestData> {
        TestData::of_problem(&self.data)
    }

    pub fn helpers(&self) -> Result<Helpers> {
        let folder = self.tests();
        let with_cases = self.data.join(HELPERS_FOLDER);
        if folder != with_cases {
            if let Some(unused) = Helpers::find(&with_cases)?.sources.first() {
                let file = relative(&unused.path);
                let folder = relative(&folder);
                return Err(fault!(
                    "the helpers of {} are in {folder}; move {file} there",
                    self.name
                ));
            }
        }
        Helpers::find(&folder)
    }

    /// Where the helper would be if it were in Rust.
    pub fn rust_helper(&self, role: Role) -> PathBuf {
        self.tests().join(role.stem()).with_extension("rs")
    }

    pub fn wrong_solutions(&self) -> Result<Vec<PathBuf>> {
        let mut sources = visible_entries(&self.tests().join("wrong"))?;
        sources.retain(|path| is_rust(path));
        Ok(sources)
    }

    /// `judge.conf` in any letter case, if there is one.
    pub(super) fn config_file(&self) -> Result<Option<PathBuf>> {
        let mut files = visible_entries(&self.data)?;
        files.retain(|path| file_name(path).eq_ignore_ascii_case(CONFIG_NAME));
        // Of several, the one in lower case sorts last.
        Ok(files.pop())
    }

    pub fn config(&self) -> Result<Config> {
        match self.config_file()? {
            Some(path) => Config::of(&ConfigFile::read(&path)?),
            None => Ok(Config::default()),
        }
    }

    /// The same, for what gives verdicts. It refuses a problem that has a rule which is not followed.
    pub fn config_for_judging(&self) -> Result<Config> {
        let config = self.config()?;
        if config.unmet.is_empty() {
            return Ok(config);
        }
        let mut fault = fault!(
            "{} has a rule that is not followed here, so a verdict could be wrong",
            self.name
        );
        for rule in &config.unmet {
            fault = fault.advising(format!("  {rule}"));
        }
        let folder = relative(&self.data);
        Err(fault.advising(format!(
            "deal with that, and then delete its `unmet` line from judge.conf in {folder}"
        )))
    }

    /// Writes a file among the `generated` ones, over any older one of that name.
    pub fn keep(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = self.generated.join(name);
        let written =
            fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, content));
        written.map_err(cannot("write", &path))?;
        Ok(path)
    }

    /// Keeps the input that a helper failed on, so that the user can run the helper on it.
    pub fn keep_input_of(&self, fault: Error) -> Error {
        match fault.input().map(|input| self.keep("helper-failed.in", input)) {
            Some(Ok(path)) => fault.advising(format!("this input is kept in {}", relative(&path))),
            _ => fault,
        }
    }

    /// How to build one of this problem's sources.
    pub fn build<'a>(&'a self, source: &'a Path, purpose: Purpose, config: &Config) -> Build<'a> {
        Build {
            source,
            text: None,
            language: Language::of(source).unwrap_or(Language::Rust),
            purpose,
            edition: config.edition,
            headers: &self.library,
            time_limit: config.build_time,
        }
    }

    /// Every file that can change a verdict. What cannot be listed is left for judging to report.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = vec![self.source.clone()];
        // A special judge may include a header from the library.
        for folder in [&self.tests(), &self.data, &self.library] {
            files.extend(walk(folder).unwrap_or_default().into_iter().map(|entry| entry.path));
        }
        files
    }
}
