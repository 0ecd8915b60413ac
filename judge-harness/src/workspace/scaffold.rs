//! Writes a new workspace, problem or helper from the templates. It never overwrites.

use super::files::create;
use super::problem::OWN_SOURCE;
use super::root::is_root;
use super::template::own_template;
use super::{Problem, Role, Workspace};
use crate::boj;
use crate::error::{cannot, Result};
use crate::exec::Language;
use std::path::PathBuf;
use std::{fs, process};

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../templates/", $name))
    };
}

const WORKSPACE_FILES: [[&str; 2]; 3] = [
    [".gitignore", "/target\n"],
    [".rustfmt.toml", "use_small_heuristics = \"Max\"\n"],
    ["Cargo.toml", template!("workspace.toml")],
];

impl Workspace {
    /// Writes the problem's starter, and returns the paths of the new files. The first crate brings the
    /// files of a Cargo workspace with it.
    pub fn create_solution(&self, problem: &Problem, is_interactive: bool) -> Result<Vec<PathBuf>> {
        let solution = starter_solution(problem, is_interactive)?;
        if problem.is_elsewhere() || problem.folder.exists() {
            create(&problem.source, solution.as_bytes())?;
            return Ok(vec![problem.source.clone()]);
        }

        let mut created = Vec::new();
        if !is_root(&self.root) {
            for [name, text] in WORKSPACE_FILES {
                let path = self.root.join(name);
                if !path.exists() {
                    create(&path, text.as_bytes())?;
                    created.push(path);
                }
            }
        }
        create_crate(problem, &solution)?;
        created.push(problem.source.clone());
        Ok(created)
    }
}

fn create_crate(problem: &Problem, solution: &str) -> Result<()> {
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
