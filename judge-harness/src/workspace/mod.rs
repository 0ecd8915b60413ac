//! Where everything is. No other module knows the layout.

mod cases;
mod order;
mod saving;
mod scaffold;

pub use cases::Case;

use crate::config::Config;
use crate::error::{cannot, fault, Result};
use crate::text::{escape, shown};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const PREFIX: &str = "boj-";
const CONFIG_NAME: &str = "judge.conf";

pub struct Workspace {
    pub root: PathBuf,
}

#[derive(Clone)]
pub struct Problem {
    /// As in `boj-2342`.
    pub name: String,
    folder: PathBuf,
    pub data: PathBuf,
}

/// An optional program in a problem's `tests` folder.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Generator,
    Brute,
    Checker,
}

impl Role {
    pub fn title(self) -> &'static str {
        match self {
            Role::Generator => "generator",
            Role::Brute => "brute force",
            Role::Checker => "special judge",
        }
    }
}

impl Workspace {
    /// The nearest workspace at or above the current folder.
    pub fn find() -> Result<Workspace> {
        let here = current_folder()?;
        let root = here.ancestors().find(|folder| is_root(folder)).ok_or_else(|| {
            fault!(
                "no workspace at or above {}; `judge-harness new ID` starts one in an empty folder",
                shown(&here)
            )
        })?;
        Ok(Workspace { root: root.to_owned() })
    }

    /// Where all that the harness generates goes.
    pub fn target(&self) -> Result<PathBuf> {
        let target = match env::var_os("CARGO_TARGET_DIR").filter(|path| !path.is_empty()) {
            Some(path) => current_folder()?.join(path),
            None => self.root.join("target"),
        };
        Ok(target.join("judge"))
    }

    /// The problem called `2342`, `boj-2342` or `boj-2342/`, whether or not it exists.
    fn locate(&self, typed: &str) -> Problem {
        let last = typed.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let prefixed =
            last.get(..PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(PREFIX));
        let name = format!("{PREFIX}{}", if prefixed { &last[PREFIX.len()..] } else { last });
        Problem {
            folder: self.root.join(&name),
            data: self.root.join("testdata").join(&name),
            name,
        }
    }

    pub fn problem(&self, typed: &str) -> Result<Problem> {
        let problem = self.locate(typed);
        if !problem.folder.is_dir() {
            let folder = shown(&problem.folder);
            return Err(fault!("unknown problem `{}`: there is no folder {folder}", escape(typed)));
        }
        Ok(problem)
    }

    /// The problems named, each once, or all of them if none is.
    pub fn problems(&self, typed: &[String]) -> Result<Vec<Result<Problem>>> {
        let mut names: Vec<_> = typed.iter().map(|typed| self.locate(typed).name).collect();
        if typed.is_empty() {
            names = problem_names(&self.root)?;
        }
        if names.is_empty() {
            return Err(fault!("this workspace has no problems yet; `new ID` starts one"));
        }
        names.sort_by_cached_key(|name| order::key(name));
        names.dedup();
        Ok(names.iter().map(|name| self.problem(name)).collect())
    }
}

impl Problem {
    pub fn id(&self) -> &str {
        &self.name[PREFIX.len()..]
    }

    pub fn submission(&self) -> PathBuf {
        self.folder.join("src/main.rs")
    }

    pub fn helper(&self, role: Role) -> PathBuf {
        self.folder.join(match role {
            Role::Generator => "tests/generate.rs",
            Role::Brute => "tests/brute.rs",
            Role::Checker => "tests/check.rs",
        })
    }

    pub fn wrong_solutions(&self) -> Result<Vec<PathBuf>> {
        let mut sources = visible_entries(&self.folder.join("tests/wrong"))?;
        sources.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rs")));
        sources.sort();
        Ok(sources)
    }

    /// `judge.conf` in any letter case, if there is one.
    fn config_file(&self) -> Result<Option<PathBuf>> {
        let exact = self.data.join(CONFIG_NAME);
        if exact.exists() {
            return Ok(Some(exact));
        }
        let entries = visible_entries(&self.data)?;
        Ok(entries.into_iter().find(|path| file_name(path).eq_ignore_ascii_case(CONFIG_NAME)))
    }

    pub fn config(&self) -> Result<Config> {
        self.config_file()?.map_or(Ok(Config::DEFAULT), |path| Config::load(&path))
    }

    /// Every file that can change a verdict. What cannot be listed is left for judging to report.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = vec![self.submission(), self.helper(Role::Checker)];
        files.extend(self.config_file().ok().flatten());
        files.extend(self.wrong_solutions().unwrap_or_default());
        files.extend(self.case_files().unwrap_or_default());
        files
    }
}

fn current_folder() -> Result<PathBuf> {
    env::current_dir().map_err(|cause| fault!("cannot find the current folder: {cause}"))
}

fn is_root(folder: &Path) -> bool {
    let lists_problems = |manifest: String| manifest.contains(&format!("\"{PREFIX}*\""));
    fs::read_to_string(folder.join("Cargo.toml")).is_ok_and(lists_problems)
        || folder.join("testdata").is_dir()
            && problem_names(folder).is_ok_and(|names| !names.is_empty())
}

fn problem_names(root: &Path) -> Result<Vec<String>> {
    let folders = visible_entries(root)?.into_iter().filter(|path| path.is_dir());
    Ok(folders.map(|path| file_name(&path)).filter(|name| name.starts_with(PREFIX)).collect())
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A folder that does not exist has none. Hidden names belong to editors and file managers.
fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()),
    };
    let mut paths: Vec<PathBuf> = entries.map_err(cannot("list", folder))?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    Ok(paths)
}
