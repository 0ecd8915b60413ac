//! Writes a new workspace, problem or helper from the templates. It never overwrites.

use super::files::{create, visible_entries};
use super::problem::OWN_SOURCE;
use super::template::own_template;
use super::{current_folder, file_name, is_root, naming, Problem, Role, Workspace, CONFIG_NAME};
use crate::boj;
use crate::error::{cannot, fault, relative, Result};
use crate::exec::Language;
use std::path::PathBuf;
use std::{fs, process};

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../templates/", $name))
    };
}

/// How their names start.
const FILES_OF_A_FRESH_REPOSITORY: [&str; 5] =
    ["readme", "license", "licence", "unlicense", "copying"];

const WORKSPACE_FILES: [[&str; 2]; 4] = [
    // The usual .gitignore for C++ would keep every answer out of the repository.
    ["testdata/.gitignore", "!*.out\n"],
    [".gitignore", "/target\n"],
    [".rustfmt.toml", "use_small_heuristics = \"Max\"\n"],
    ["Cargo.toml", template!("workspace.toml")],
];

impl Workspace {
    /// The workspace that this folder is in, or else one that can be started for what was `typed`.
    pub fn find_or_plan(typed: &[String]) -> Result<Workspace> {
        let here = current_folder()?;
        let found = Workspace::find(typed);
        if found.is_ok() {
            return found;
        }
        if let Some(root) = naming::root_for(typed.first().map_or("", String::as_str))? {
            return Workspace::at(&root);
        }

        let is_usual = |path: &PathBuf| {
            let name = file_name(path).to_lowercase();
            FILES_OF_A_FRESH_REPOSITORY.iter().any(|start| name.starts_with(start))
        };
        match visible_entries(&here)?.iter().all(is_usual) {
            true => Workspace::at(&here),
            false => found,
        }
    }

    /// Writes a planned workspace's own files, and returns their paths. One in the user's own layout
    /// gets only the first.
    pub fn start(&self, problem: &Problem) -> Result<Vec<PathBuf>> {
        let mut created = Vec::new();
        if is_root(&self.root) {
            return Ok(created);
        }
        let count = if problem.is_elsewhere() { 1 } else { WORKSPACE_FILES.len() };
        for [name, text] in &WORKSPACE_FILES[..count] {
            let path = self.root.join(name);
            if !path.exists() {
                create(&path, text.as_bytes())?;
                created.push(path);
            }
        }
        Ok(created)
    }

    /// For a problem that is new, and whose solution lies in the user's own layout.
    pub fn require_room_for(&self, problem: &Problem) -> Result<()> {
        let manifest = fs::read_to_string(self.root.join("Cargo.toml")).unwrap_or_default();
        let members = manifest.split_once("members").and_then(|(_, rest)| rest.split(']').next());
        let takes_all =
            members.is_some_and(|list| list.contains("\"*\"") || list.contains("\"./*\""));
        if takes_all && !manifest.contains("testdata") {
            let advice = "add \"testdata\" to `exclude` under `[workspace]` in Cargo.toml first";
            return Err(fault!("Cargo would take testdata for one of your crates").advising(advice));
        }

        let folder = problem.source.with_file_name("");
        match folder.is_dir() {
            true => Ok(()),
            false => Err(fault!("there is no folder {}; create it first", relative(&folder))),
        }
    }
}

pub fn refuse_if_present(problem: &Problem) -> Result<()> {
    if !problem.exists() && problem.folder.symlink_metadata().is_err() {
        return Ok(());
    }
    let config = relative(&problem.data.join(CONFIG_NAME));
    Err(fault!("{} already exists, and is left as it is", problem.name).advising(format!(
        "its limits are set in {config}; `source = PATH` there names its solution"
    )))
}

pub fn create_solution(problem: &Problem, is_interactive: bool) -> Result<()> {
    let solution = starter_solution(problem, is_interactive)?;
    if problem.is_elsewhere() {
        return create(&problem.source, solution.as_bytes());
    }
    refuse_if_present(problem)?;

    // Half a crate would stop Cargo in the whole workspace, so it is made under a hidden name.
    let hidden = problem.folder.with_file_name(format!(".new-{}-{}", problem.name, process::id()));
    let manifest = template!("crate.toml").replace("{name}", &problem.name);
    let result = create(&hidden.join("Cargo.toml"), manifest.as_bytes())
        .and_then(|()| create(&hidden.join(OWN_SOURCE), solution.as_bytes()))
        .and_then(|()| {
            fs::rename(&hidden, &problem.folder).map_err(cannot("create", &problem.folder))
        });
    if result.is_err() {
        let _ = fs::remove_dir_all(&hidden);
    }
    result
}

fn starter_solution(problem: &Problem, is_interactive: bool) -> Result<String> {
    let header = format!("//! BOJ {}: <{}>\n\n", problem.id(), boj::problem_url(problem.id()));
    let body = if is_interactive {
        // It flushes before it reads. The usual starter does not, and the user's own may not.
        template!("interactive-main.rs").to_owned()
    } else {
        own_template(problem)?.unwrap_or(template!("main.rs").to_owned())
    };
    Ok(header + &body)
}

/// Writes a starter for each of `roles` that no file has yet, and returns their paths. An interactor
/// is always in Rust.
pub fn create_starters(
    problem: &Problem,
    roles: &[Role],
    language: Language,
    is_interactive: bool,
) -> Result<Vec<PathBuf>> {
    let helpers = problem.helpers()?;
    let mut created = Vec::new();
    for &role in roles.iter().filter(|&&role| !helpers.has(role)) {
        let in_python =
            python_starter(role, is_interactive).filter(|_| language == Language::Python);
        let (path, text) = match in_python {
            Some(text) => (problem.rust_helper(role).with_extension("py"), text.to_owned()),
            None => (problem.rust_helper(role), rust_starter(role, is_interactive)),
        };
        create(&path, text.as_bytes())?;
        created.push(path);
    }
    Ok(created)
}

fn rust_starter(role: Role, is_interactive: bool) -> String {
    match role {
        Role::Generator if is_interactive => with_dice(template!("interactive-generate.rs")),
        Role::Generator => with_dice(template!("generate.rs")),
        Role::Brute => template!("brute.rs").to_owned(),
        Role::Validator => template!("validate.rs").to_owned(),
        Role::Checker => template!("check.rs").to_owned(),
        Role::Interactor => template!("interact.rs").to_owned(),
    }
}

fn python_starter(role: Role, is_interactive: bool) -> Option<&'static str> {
    match role {
        Role::Generator if is_interactive => Some(template!("interactive-generate.py")),
        Role::Generator => Some(template!("generate.py")),
        Role::Brute => Some(template!("brute.py")),
        Role::Validator => Some(template!("validate.py")),
        Role::Checker => Some(template!("check.py")),
        Role::Interactor => None,
    }
}

fn with_dice(generator: &str) -> String {
    generator.replace("include!(\"dice.rs\");\n", template!("dice.rs"))
}
