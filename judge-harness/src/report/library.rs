//! What `use` says.

use super::{warn, Console};
use crate::error::{relative, Result};
use crate::workspace::library::Appended;
use crate::workspace::Problem;

pub fn appended(console: &mut Console, problem: &Problem, appended: &Appended) -> Result<()> {
    let source = relative(&problem.submission());
    for name in &appended.added {
        console.line(format!("appended `mod {name}` to {source}"))?;
    }
    for name in &appended.already_there {
        console.line(format!("{source} has `mod {name}` already, which is left as it is"))?;
    }
    for name in &appended.also_declared {
        warn(&format!("now delete the line `mod {name};` from {source}"));
    }
    Ok(())
}
