//! Writes a new workspace, problem or helper from the templates. It never overwrites.

use super::files::{create, visible_entries};
use super::template::own_template;
use super::{current_folder, is_root, Problem, Role, Workspace};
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

const WORKSPACE_FILES: [[&str; 2]; 3] = [
    [".gitignore", "/target\n"],
    [".rustfmt.toml", "use_small_heuristics = \"Max\"\n"],
    ["Cargo.toml", template!("workspace.toml")],
];

impl Workspace {
    /// The workspace that this folder is in, or else one that `start` can make of it if it is empty.
    pub fn find_or_plan() -> Result<Workspace> {
        let root = current_folder()?;
        if root.ancestors().any(is_root) || !visible_entries(&root)?.is_empty() {
            return Workspace::find();
        }
        Workspace::at(&root)
    }

    /// Writes a planned workspace's own files, and returns their paths.
    pub fn start(&self) -> Result<Vec<PathBuf>> {
        let mut created = Vec::new();
        if is_root(&self.root) {
            return Ok(created);
        }
        for [name, text] in WORKSPACE_FILES {
            let path = self.root.join(name);
            if !path.exists() {
                create(&path, text.as_bytes())?;
                created.push(path);
            }
        }
        Ok(created)
    }
}

pub fn refuse_if_present(problem: &Problem) -> Result<()> {
    match problem.folder.symlink_metadata() {
        Ok(_) => Err(fault!("{} already exists, and is left as it is", relative(&problem.folder))),
        Err(_) => Ok(()),
    }
}

pub fn create_crate(problem: &Problem, is_interactive: bool) -> Result<()> {
    refuse_if_present(problem)?;

    // Half a crate would stop Cargo in the whole workspace, so it is made under a hidden name.
    let hidden = problem.folder.with_file_name(format!(".new-{}-{}", problem.name, process::id()));
    let draft = Problem { folder: hidden, ..problem.clone() };
    let result = write_crate(&draft, is_interactive).and_then(|()| {
        fs::rename(&draft.folder, &problem.folder).map_err(cannot("create", &problem.folder))
    });
    if result.is_err() {
        let _ = fs::remove_dir_all(&draft.folder);
    }
    result
}

fn write_crate(problem: &Problem, is_interactive: bool) -> Result<()> {
    let manifest = template!("crate.toml").replace("{name}", &problem.name);
    create(&problem.folder.join("Cargo.toml"), manifest.as_bytes())?;

    let header = format!("//! BOJ {}: <{}>\n\n", problem.id(), boj::problem_url(problem.id()));
    let body = if is_interactive {
        // The usual starter waits for the end of its input, and the user's own probably does too.
        template!("interactive-main.rs").to_owned()
    } else {
        own_template(problem)?.unwrap_or(template!("main.rs").to_owned())
    };
    create(&problem.submission(), (header + &body).as_bytes())
}

/// Writes a starter for each of `roles` that no file has yet, and returns their paths. A special judge
/// and an interactor are always in Rust.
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
        Role::Checker | Role::Interactor => None,
    }
}

fn with_dice(generator: &str) -> String {
    generator.replace("include!(\"dice.rs\");\n", template!("dice.rs"))
}
