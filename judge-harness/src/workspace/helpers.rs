//! Finds the optional programs in a problem's `tests` folder by their names.

use super::files::{file_name, read_text, visible_entries};
use crate::error::{fault, relative, Result};
use crate::exec::Language;
use std::path::{Path, PathBuf};

/// The endings of an editor's backup, and of the files that a helper needs beside it.
const SIDE_FILE_ENDINGS: [&str; 5] = ["~", ".args", ".flags", ".h", ".hpp"];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Generator,
    Brute,
    Validator,
    Checker,
    Interactor,
}

impl Role {
    pub const ALL: [Role; 5] =
        [Role::Generator, Role::Brute, Role::Validator, Role::Checker, Role::Interactor];

    pub fn title(self) -> &'static str {
        match self {
            Role::Generator => "generator",
            Role::Brute => "brute force",
            Role::Validator => "validator",
            Role::Checker => "special judge",
            Role::Interactor => "interactor",
        }
    }

    /// Its file's name, without the extension.
    pub fn stem(self) -> &'static str {
        match self {
            Role::Generator => "generate",
            Role::Brute => "brute",
            Role::Validator => "validate",
            Role::Checker => "check",
            Role::Interactor => "interact",
        }
    }

    /// Then they have names such as `generate-tree`.
    pub fn may_be_several(self) -> bool {
        matches!(self, Role::Generator | Role::Validator)
    }

    /// How the names start that people give such a program, the most trusted first.
    pub fn common_names(self) -> &'static [&'static str] {
        match self {
            Role::Generator => &["gen"],
            Role::Brute => &["correct", "solution", "brute"],
            Role::Validator => &["validat"],
            Role::Checker => &["check", "spj"],
            Role::Interactor => &["interact"],
        }
    }

    /// The role that a file's name suggests.
    pub fn suggested_by(path: &Path) -> Option<Role> {
        let name = file_name(path).to_lowercase();
        let fits = |role: &Role| role.common_names().iter().any(|start| name.starts_with(start));
        Role::ALL.into_iter().find(fits)
    }

    /// The role that a file has.
    fn of(path: &Path) -> Option<Role> {
        Language::of(path)?;
        let stem = path.file_stem()?.to_string_lossy();
        let has_name = |role: &Role| {
            let rest = stem.strip_prefix(role.stem());
            rest.is_some_and(|rest| {
                rest.is_empty() || role.may_be_several() && rest.starts_with('-')
            })
        };
        Role::ALL.into_iter().find(has_name)
    }
}

#[derive(Clone)]
pub struct HelperSource {
    pub role: Role,
    pub path: PathBuf,
}

impl HelperSource {
    /// Whether it is a generator that is never given a seed.
    pub fn runs_once(&self) -> bool {
        file_name(&self.path).starts_with("generate-once-")
    }

    /// The file beside it that lists its arguments.
    pub fn arguments_file(&self) -> PathBuf {
        self.path.with_extension("args")
    }

    /// The words of each line of that file. `None` if there is no such file.
    pub fn listed_calls(&self) -> Result<Option<Vec<Vec<String>>>> {
        let file = self.arguments_file();
        if !file.exists() {
            return Ok(None);
        }
        let text = read_text(&file)?;
        let words = |line: &str| line.split_whitespace().map(String::from).collect::<Vec<_>>();
        Ok(Some(text.lines().map(words).filter(|call| !call.is_empty()).collect()))
    }
}

#[derive(Default)]
pub struct Helpers {
    pub sources: Vec<HelperSource>,
    /// Files that are named much like a helper, and are not one.
    pub lookalikes: Vec<HelperSource>,
}

impl Helpers {
    pub(super) fn find(folder: &Path) -> Result<Helpers> {
        let mut helpers = Helpers::default();
        for path in visible_entries(folder)? {
            let name = file_name(&path).to_lowercase();
            let is_side_file =
                path.is_dir() || SIDE_FILE_ENDINGS.iter().any(|ending| name.ends_with(ending));
            if let Some(role) = Role::of(&path) {
                helpers.sources.push(HelperSource { role, path });
            } else if let Some(role) = Role::suggested_by(&path).filter(|_| !is_side_file) {
                helpers.lookalikes.push(HelperSource { role, path });
            }
        }
        Ok(helpers)
    }

    pub fn has(&self, role: Role) -> bool {
        self.sources.iter().any(|source| source.role == role)
    }

    /// Those with one of `roles`.
    pub fn with_roles(&self, roles: &[Role]) -> Result<Vec<&HelperSource>> {
        let mut chosen: Vec<&HelperSource> = Vec::new();
        for source in self.sources.iter().filter(|source| roles.contains(&source.role)) {
            let twin =
                chosen.iter().find(|other| other.path.file_stem() == source.path.file_stem());
            if let Some(twin) = twin {
                let title = source.role.title();
                let files = format!("{} and {}", relative(&twin.path), relative(&source.path));
                return Err(fault!("two files for one {title}: {files}; keep one"));
            }
            chosen.push(source);
        }
        Ok(chosen)
    }
}
