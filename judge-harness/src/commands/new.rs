//! `new`: starts a problem, or adds starter files for `stress` to one.

use crate::cli::{as_typed, New};
use crate::config::Config;
use crate::error::{fault, Result};
use crate::process;
use crate::report::{complain, Console, Status};
use crate::text::shown;
use crate::workspace::Workspace;

pub fn run(options: &New) -> Result<Status> {
    // The work takes a millisecond, and is better finished than cut short.
    process::catch_interrupts();
    let New { id, time, memory, stress } = options;
    let (workspace, mut created) = Workspace::find_or_start()?;
    let is_new = !stress || workspace.problem(id).is_err();
    if is_new {
        let (time, memory) =
            (time.unwrap_or(Config::DEFAULT.time), memory.unwrap_or(Config::DEFAULT.memory));
        created.extend(workspace.create_problem(id, &Config { time, memory, ..Config::DEFAULT })?);
    }
    let problem = workspace.problem(id)?;
    if *stress {
        created.extend(problem.create_stress_helpers()?);
    }
    if created.is_empty() {
        return Err(fault!("{} has a generator and a brute force already", problem.name));
    }
    if (time.is_some() || memory.is_some())
        && !created.iter().any(|path| path.starts_with(&problem.data))
    {
        complain(
            "warning",
            &format!("the limits in {} are left as they are", shown(&problem.data)),
        );
    }
    let mut console = Console::stdout();
    created.iter().try_for_each(|path| console.line(&format!("created {}", shown(path))))?;
    console.line(&match is_new {
        true => format!("next: paste a sample with `{}`", as_typed("add", id, &[])),
        false => format!("next: fit them to the problem, then `{}`", as_typed("stress", id, &[])),
    })?;
    Ok(Status::Passed)
}
