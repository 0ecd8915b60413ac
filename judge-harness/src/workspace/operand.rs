//! The word that names a problem on a command line, before any workspace is known.

use super::files::{current_folder, is_rust, real_path};
use crate::boj;
use crate::error::Result;
use std::path::{Path, PathBuf};

/// A problem's folders have this and its id for a name.
pub const PREFIX: &str = "boj-";

pub enum Operand {
    /// A number, `boj-ID` or an address, even if a file or a folder has that name too.
    Id(String),
    /// `ID:PATH`, or any other word. The path is absolute.
    Path { id: Option<String>, path: PathBuf },
}

impl Operand {
    pub fn read(typed: &str) -> Result<Operand> {
        if let Some(id) = boj::id_in_address(typed).or_else(|| id_in_word(typed)) {
            return Ok(Operand::Id(id));
        }

        // A shell completes `boj-1000` with a slash, and the user may then go to another folder.
        let without_slash = without_prefix(typed.trim_end_matches('/')).and_then(boj::parse_id);
        if let Some(id) = without_slash.filter(|_| !Path::new(typed).exists()) {
            return Ok(Operand::Id(id));
        }

        let (before, after) = typed.split_once(':').unwrap_or_default();
        let id = id_in_word(before).filter(|_| !after.is_empty());
        let path = if id.is_some() { after } else { typed };
        Ok(Operand::Path { id, path: real_path(&current_folder()?.join(path)) })
    }
}

fn id_in_word(word: &str) -> Option<String> {
    boj::parse_id(without_prefix(word).unwrap_or(word))
}

pub fn without_prefix(name: &str) -> Option<&str> {
    name.get(..PREFIX.len())?.eq_ignore_ascii_case(PREFIX).then(|| &name[PREFIX.len()..])
}

/// A path that ends with `.rs`, even if there is no such file yet, or else the `main.rs` of a folder.
pub fn rust_files_at(path: &Path) -> Vec<PathBuf> {
    if is_rust(path) {
        return vec![path.to_owned()];
    }
    let mains = [path.join("src/main.rs"), path.join("main.rs")];
    mains.into_iter().filter(|main| main.is_file()).map(|main| real_path(&main)).collect()
}
