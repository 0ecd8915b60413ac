//! `run`: runs the solution on one input that is typed, pasted or piped.

use super::{paste, Arguments};
use crate::error::{cannot, Result};
use crate::exec::{rewrite, Invocation};
use crate::judge::{build_submission, limits, Verdict};
use crate::report::{running, Console, Status};
use crate::workspace::{head_of, refuse_utf16, Workspace};
use std::io::{self, IsTerminal};

pub const FLAGS: &[&str] = &["--debug"];

pub fn run(given: &Arguments) -> Result<Status> {
    let typed = given.one_problem()?;
    let workspace = Workspace::find()?;
    let problem = workspace.problem(typed)?;
    let config = problem.config()?;
    let mut executor = workspace.executor(Some(1))?;
    let slot = &mut executor.slots[0];

    let mut console = Console::stderr();
    console.progress(|| "building".to_owned());
    let built =
        match build_submission(&executor.builder, slot, &problem, &config, given.has("--debug"))? {
            Ok(built) => built,
            Err(error) => {
                running::not_compiled(&mut console, &problem, &error)?;
                return Ok(Status::Failed);
            }
        };
    running::warnings(&mut console, &built.warnings)?;

    // The solution starts only when the input is whole, so the time to type it is not charged.
    let input = slot.file("in");
    if io::stdin().is_terminal() {
        slot.stage("in", &paste::Terminal::open()?.ask("the input")?)?;
    } else {
        rewrite(&input, io::stdin()).map_err(cannot("copy stdin to", &input))?;
    }
    refuse_utf16("the input".as_ref(), &head_of(&input))?;

    let limits = limits(&config);
    let captured = slot.capture(&Invocation::new(&built.program, limits).reading(input))?;
    running::ran(&mut console, &captured, limits)?;
    Ok(match Verdict::of_ending(&captured.run.ending) {
        Some(_) => Status::Failed,
        None => Status::Passed,
    })
}
