//! `use`: appends modules from the user's library to a submission.

use super::Arguments;
use crate::error::{fault, Result};
use crate::hint::as_typed;
use crate::library::append_modules;
use crate::report::{library, Console, Status};
use crate::workspace::Workspace;

pub fn run(given: &Arguments) -> Result<Status> {
    let [typed, _, ..] = &given.operands[..] else {
        let example = as_typed("use", "1000", &["fenwick"]);
        return Err(fault!("name a problem and a module of library/, as in `{example}`"));
    };
    let workspace = Workspace::find()?;
    let problem = workspace.problem(typed)?;
    let mut executor = workspace.executor(Some(1))?;

    let appended = append_modules(&mut executor, &problem, &given.operands[1..])?;
    library::appended(&mut Console::stdout(), &problem, &appended)?;
    Ok(Status::Passed)
}
