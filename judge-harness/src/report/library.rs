//! What `use` says.

use super::text::size;
use super::{errors, warn, Console};
use crate::error::{fault, relative, Result};
use crate::library::{Appended, CompileCheck};
use crate::workspace::Problem;

pub fn appended(console: &mut Console, problem: &Problem, appended: &Appended) -> Result<()> {
    let source = relative(&problem.source);
    for name in &appended.added {
        console.line(format!("appended `mod {name}` to {source}"))?;
    }
    for name in &appended.already_there {
        console.line(format!("{source} has `mod {name}` already, which is left as it is"))?;
    }

    match &appended.check {
        CompileCheck::NothingChanged => {}
        CompileCheck::Compiles { source_bytes } => {
            console.line(format!("{source} compiles, and has {}", size(*source_bytes)))?;
        }
        CompileCheck::StillFails(messages) => {
            let warning = fault!("{source} did not compile before, and it still does not");
            errors::print("warning: ", &warning.quoting("rustc", messages.as_str()));
        }
    }
    for name in &appended.private {
        warn(&format!("nothing in `mod {name}` is public; write `pub` before what you will call"));
    }
    for name in &appended.also_declared {
        warn(&format!("now delete the line `mod {name};` from {source}"));
    }
    Ok(())
}
