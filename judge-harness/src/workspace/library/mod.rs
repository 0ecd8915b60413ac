//! The user's own code in `library/`: a template for new problems, and modules to add to one.
//!
//! | Step of `use` | Files |
//! |---|---|
//! | Read Rust | `tokens`, `syntax`, `paths`, `outline` |
//! | Read the library, and find the modules asked for | `tree`, `typed` |
//! | Work out what they need | `lookup`, `needs` |
//! | Write, compile and save the new `main.rs` | `merge`, `append`, `replace` |

mod append;
mod lookup;
mod merge;
mod needs;
mod outline;
mod paths;
mod replace;
mod syntax;
mod template;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod typed;

pub use append::{append_modules, Appended, CompileCheck};
pub use template::excuse_template;
pub(super) use template::own_template;

use super::files::read_text;
use crate::error::{fault, relative, Result};
use std::path::Path;
use tokens::{tokenize, Token};

const TEMPLATE: &str = "template";

/// Code is copied, so a part that cannot be read must not be dropped quietly.
fn read_code(path: &Path) -> Result<String> {
    let text = read_text(path)?;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(fault!("{} is not UTF-8", relative(path)));
    }
    Ok(text)
}

fn tokens_of<'a>(source: &'a str, file: &Path) -> Result<Vec<Token<'a>>> {
    tokenize(source).map_err(|lone| {
        fault!("a bracket in line {} of {} has no partner", lone.line, relative(file))
    })
}
