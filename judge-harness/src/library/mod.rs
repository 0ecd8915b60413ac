//! Adds modules of the user's own `library/` to a solution.
//!
//! | Step of `use` | Files |
//! |---|---|
//! | Read Rust | `tokens`, `syntax`, `paths`, `outline` |
//! | Read the library, and find the modules asked for | `tree`, `typed` |
//! | Work out what they need | `index`, `lookup`, `needs` |
//! | Write, compile and save the new `main.rs` | `merge`, `append` |

mod append;
mod index;
mod lookup;
mod merge;
mod needs;
mod outline;
mod paths;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod typed;

pub use append::{append_modules, Appended, CompileCheck};

use crate::error::{fault, relative, Result};
use crate::workspace::files::read_code;
use crate::workspace::template::TEMPLATE;
use std::path::Path;
use tokens::{tokenize, BadBracket, Token, MOST_DEPTH};

fn tokens_of<'a>(source: &'a str, file: &Path) -> Result<Vec<Token<'a>>> {
    tokenize(source).map_err(|bracket| match bracket {
        BadBracket::Lone { line } => {
            fault!("a bracket in line {line} of {} has no partner", relative(file))
        }
        BadBracket::TooDeep { line } => {
            fault!("the brackets in line {line} of {} are over {MOST_DEPTH} deep", relative(file))
        }
    })
}
