//! `use`: appends modules from the user's library to a submission.

use super::Arguments;
use crate::error::{fault, Error, Result};
use crate::hint::as_typed;
use crate::library::append_modules;
use crate::report::{library, Console, Status};
use crate::workspace::Workspace;

pub fn run(given: &Arguments) -> Result<Status> {
    let workspace = Workspace::find(&given.operands)?;
    let (problem, modules) = match &given.operands[..] {
        [] => return Err(no_module()),
        [typed, modules @ ..] => match (workspace.problem(typed), workspace.problem(".")) {
            (Err(_), Ok(here)) => (here, &given.operands[..]),
            _ if modules.is_empty() => return Err(no_module()),
            (named, _) => (named?, modules),
        },
    };
    let mut executor = workspace.executor(Some(1))?;

    let _lock = workspace.lock();
    let appended = append_modules(&mut executor, &problem, modules)?;
    library::appended(&mut Console::stdout(), &problem, &appended)?;
    Ok(Status::Passed)
}

fn no_module() -> Error {
    let example = as_typed("use", "1000", &["fenwick"]);
    fault!("name a problem and a module of library/, as in `{example}`")
}
