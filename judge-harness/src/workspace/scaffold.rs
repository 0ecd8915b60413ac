//! Writes a new workspace, problem or helper from the templates. It never overwrites.

use super::{current_folder, is_root, saving::write_new, visible_entries};
use super::{Problem, Role, Workspace, CONFIG_NAME};
use crate::boj;
use crate::config::Config;
use crate::error::{cannot, fault, Result};
use crate::text::shown;
use crate::units::seconds;
use std::path::{Path, PathBuf};
use std::{fs, process};

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../templates/", $name))
    };
}

fn create(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    write_new(path, text.as_bytes()).map_err(cannot("write", path))
}

/// Creates those of `files` that do not exist, and returns their paths.
fn create_missing(files: Vec<(PathBuf, String)>) -> Result<Vec<PathBuf>> {
    let missing = files.into_iter().filter(|(path, _)| !path.exists());
    missing.map(|(path, text)| create(&path, &text).map(|()| path)).collect()
}

impl Workspace {
    /// Starts a workspace here if the folder is empty and in none. Also returns what it created.
    pub fn find_or_start() -> Result<(Workspace, Vec<PathBuf>)> {
        let root = current_folder()?;
        if root.ancestors().any(is_root) || !visible_entries(&root)?.is_empty() {
            return Ok((Workspace::find()?, Vec::new()));
        }
        let files = [
            ("Cargo.toml", template!("workspace.toml")),
            (".gitignore", "/target\n"),
            (".rustfmt.toml", "use_small_heuristics = \"Max\"\n"),
        ];
        let created =
            create_missing(files.map(|(name, text)| (root.join(name), text.into())).into())?;
        Ok((Workspace { root }, created))
    }

    /// Creates the crate, and `judge.conf` unless there is one. Returns what it created.
    pub fn create_problem(&self, id: &str, config: &Config) -> Result<Vec<PathBuf>> {
        let problem = self.locate(id);
        if problem.folder.symlink_metadata().is_ok() {
            return Err(fault!("{} already exists, and is left as it is", shown(&problem.folder)));
        }
        let mut created = vec![problem.submission()];
        if problem.config_file()?.is_none() {
            let text = template!("judge.conf").replace("{time}", &seconds(config.time));
            let text = text.replace("{memory}", &config.memory.to_string());
            created.extend(create_missing(vec![(problem.data.join(CONFIG_NAME), text)])?);
        }
        // Half a crate would stop Cargo in the whole workspace, so it is made under a hidden name.
        let hidden = self.root.join(format!(".new-{}-{}", problem.name, process::id()));
        let draft = Problem { folder: hidden, ..problem.clone() };
        let result = draft.write_crate().and_then(|()| {
            fs::rename(&draft.folder, &problem.folder).map_err(cannot("create", &problem.folder))
        });
        if result.is_err() {
            let _ = fs::remove_dir_all(&draft.folder);
        }
        result.map(|()| created)
    }
}

impl Problem {
    fn write_crate(&self) -> Result<()> {
        create(
            &self.folder.join("Cargo.toml"),
            &template!("crate.toml").replace("{name}", &self.name),
        )?;
        let header = format!("//! BOJ {}: <{}>\n\n", self.id(), boj::problem_url(self.id()));
        create(&self.submission(), &(header + template!("main.rs")))
    }

    /// Creates whichever of the generator and the brute force is missing, and returns their paths.
    pub fn create_stress_helpers(&self) -> Result<Vec<PathBuf>> {
        let generator =
            template!("generate.rs").replace("include!(\"dice.rs\");\n", template!("dice.rs"));
        let brute = template!("brute.rs").to_owned();
        create_missing(vec![
            (self.helper(Role::Generator), generator),
            (self.helper(Role::Brute), brute),
        ])
    }
}
