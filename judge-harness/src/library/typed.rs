//! Finds the module that the user means.

use super::tokens::is_identifier;
use super::tree::{ModuleId, Tree, ROOT};
use crate::error::{fault, relative, Error, Result};
use crate::workspace::files::file_name;
use std::path::Path;

/// `typed` is `graph::flow`, `graph/flow`, or the path of the module's file or folder.
pub fn find_module(tree: &Tree, library: &Path, typed: &str) -> Result<ModuleId> {
    let names = names_in(library, typed);
    let mut module = ROOT;
    for name in &names {
        match tree.child(module, name) {
            Some(child) => module = child,
            None => return Err(unknown_module(tree, library, module, &names)),
        }
    }
    if module == ROOT {
        return Err(fault!("`{typed}` is not one module").advising(list_of_children(tree, ROOT)));
    }
    Ok(module)
}

fn names_in(library: &Path, typed: &str) -> Vec<String> {
    // `library` may be a link to a crate's `src`, and the path may go through either.
    let real_path = Path::new(typed).canonicalize().unwrap_or_default();
    let real_library = library.canonicalize().unwrap_or(library.to_owned());
    let path = match real_path.strip_prefix(real_library) {
        Ok(inside) => inside.to_string_lossy().into_owned(),
        Err(_) => {
            let start = format!("{}/", file_name(library));
            typed.rsplit(&start).next().unwrap_or(typed).replace("::", "/")
        }
    };

    let names = path.trim_end_matches(".rs").split('/');
    names.filter(|name| !matches!(*name, "" | "." | "crate" | "mod")).map(String::from).collect()
}

/// `parent` is the last module on the way that exists.
fn unknown_module(tree: &Tree, library: &Path, parent: ModuleId, names: &[String]) -> Error {
    if let Some(trouble) = &tree.modules[parent].trouble {
        return fault!("{trouble}");
    }
    let file = library.join(names.join("/") + ".rs");
    if file.exists() {
        let name = &names[names.len() - 1];
        if parent != ROOT && is_identifier(name) {
            return fault!("{} is not a part of the library", relative(&file)).advising(format!(
                "the module above it needs a line `mod {name};` that is not only for tests"
            ));
        }
        return fault!("{} cannot be a module under that name", relative(&file)).advising(
            "a name has letters, digits and `_`, and is not a keyword, `template`, `lib` or `main`",
        );
    }

    let error = fault!("there is no module {}", relative(&file));
    let namesakes = tree.modules.iter().filter(|module| module.path.last() == names.last());
    let namesakes: Vec<_> = namesakes.map(|module| format!("`{}`", module.full_name())).collect();
    match namesakes[..] {
        [] => error.advising(list_of_children(tree, parent)),
        _ => error.advising(format!("did you mean {}?", namesakes.join(" or "))),
    }
}

fn list_of_children(tree: &Tree, parent: ModuleId) -> String {
    let owner = match parent {
        ROOT => "the library".to_owned(),
        _ => format!("`{}`", tree.modules[parent].full_name()),
    };
    let children = tree.modules[parent].children.iter();
    let names: Vec<_> = children.map(|&child| tree.modules[child].name()).collect();
    match names[..] {
        [] => format!("{owner} has no modules in it"),
        _ => format!("{owner} has {}", names.join(", ")),
    }
}
