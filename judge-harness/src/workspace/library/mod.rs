//! The user's own code in `library/`: a template for new problems, and modules to append to one.

mod names;
mod template;

pub use template::excuse_template;
pub(super) use template::own_template;

use super::files::{read_text, visible_entries};
use super::Problem;
use crate::error::{cannot, fault, relative, Error, Result};
use std::fs::File;
use std::io::Write;
use std::path::Path;

const TEMPLATE: &str = "template";
/// A module is written for many problems, so no one of them uses all of it.
const ALLOW_UNUSED: &str = "#![allow(dead_code, unused_imports, unused_macros)]";

#[derive(Default)]
pub struct Appended {
    pub added: Vec<String>,
    pub already_there: Vec<String>,
    /// Added modules that a line `mod NAME;` declares a second time.
    pub also_declared: Vec<String>,
}

/// Code is copied, so a part that cannot be read must not be dropped quietly.
fn read_code(path: &Path) -> Result<String> {
    let text = read_text(path)?;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(fault!("{} is not UTF-8", relative(path)));
    }
    Ok(text)
}

/// Appends these modules to the submission, and those that they name in turn.
pub fn append_modules(problem: &Problem, typed: &[String]) -> Result<Appended> {
    let available = module_names(problem)?;
    let mut wanted = Vec::new();
    for name in typed {
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        match available.iter().find(|known| **known == stem) {
            Some(known) => wanted.push(known),
            None => return Err(unknown_module(problem, &stem, &available)),
        }
    }

    let source = read_text(&problem.submission())?;
    let present = names::modules_in(&source);
    let mut appended = Appended::default();
    let mut addition = String::new();

    // The list grows as modules name others.
    let mut next = 0;
    while let Some(&name) = wanted.get(next) {
        let is_repeat = wanted[..next].contains(&name);
        next += 1;
        if is_repeat {
            continue;
        }
        if present.with_body.contains(name) {
            appended.already_there.push(name.clone());
            continue;
        }

        let text = read_code(&problem.library.join(name).with_extension("rs"))?;
        let named = names::siblings_named_by(&text);
        wanted.extend(available.iter().filter(|known| named.contains(known)));

        // It is not indented, since that would change a string that spans lines.
        let body = text.trim_end();
        addition += &format!("\n#[rustfmt::skip]\nmod {name} {{\n{ALLOW_UNUSED}\n{body}\n}}\n");
        appended.added.push(name.clone());
        if present.without_body.contains(name) {
            appended.also_declared.push(name.clone());
        }
    }

    append(&problem.submission(), &addition)?;
    Ok(appended)
}

fn module_names(problem: &Problem) -> Result<Vec<String>> {
    let mut modules = Vec::new();
    for path in visible_entries(&problem.library)? {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_rust = path.extension().is_some_and(|extension| extension == "rs");
        if is_rust && stem != TEMPLATE && names::is_identifier(&stem) {
            modules.push(stem.into_owned());
        }
    }
    Ok(modules)
}

fn unknown_module(problem: &Problem, name: &str, available: &[String]) -> Error {
    let path = problem.library.join(format!("{name}.rs"));
    if path.exists() {
        return fault!("{} cannot be a module under that name", relative(&path))
            .advising("a name has letters, digits and `_`, and is not `template` or a keyword");
    }
    let error = fault!("there is no module {}", relative(&path));
    match available {
        [] => error,
        _ => error.advising(format!("the library has {}", available.join(", "))),
    }
}

/// A write that fails is taken back.
fn append(path: &Path, text: &str) -> Result<()> {
    let mut file = File::options().append(true).open(path).map_err(cannot("write", path))?;
    let length = file.metadata().map_err(cannot("write", path))?.len();
    file.write_all(text.as_bytes()).map_err(|cause| {
        let _ = file.set_len(length);
        cannot("write", path)(cause)
    })
}
