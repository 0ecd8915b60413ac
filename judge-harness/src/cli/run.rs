//! `run`: runs the solution on one input that is typed, pasted or piped. In an interactive problem,
//! the user plays the interactor.

use super::{paste, Arguments};
use crate::error::{cannot, Result};
use crate::exec::{Invocation, Run, Slot};
use crate::judge::{build_submission, limits, require_enough_room, Verdict};
use crate::os;
use crate::report::{running, Console, Status};
use crate::workspace::files::without_byte_order_mark;
use crate::workspace::{refuse_utf16, Workspace};
use std::io::{self, IsTerminal, Read};
use std::{fs::File, thread};

pub const FLAGS: &[&str] = &["--debug"];

pub fn run(given: &Arguments) -> Result<Status> {
    let typed = given.one_problem()?;
    let workspace = Workspace::find(&given.operands)?;
    let problem = workspace.problem(typed)?;
    let config = problem.config()?;
    let mut executor = workspace.executor(Some(1))?;
    let slot = &mut executor.slots[0];

    let mut console = Console::stderr();
    if typed != problem.id() || problem.is_elsewhere() {
        console.line(problem.title())?;
    }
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

    let limits = limits(&config);
    let invocation = Invocation::new(&built.program, limits);
    let is_interactive = problem.is_interactive()?;
    let run = if is_interactive {
        converse(slot, invocation, &mut console)?
    } else {
        run_on_whole_input(slot, invocation, &mut console)?
    };

    require_enough_room(&run, limits)?;
    running::ran(&mut console, &problem, &config, is_interactive, &run)?;
    Ok(match Verdict::of_ending(&run.ending) {
        Some(_) => Status::Failed,
        None => Status::Passed,
    })
}

/// The solution starts only when the input is whole, so the time to type it is not charged.
fn run_on_whole_input(
    slot: &mut Slot,
    invocation: Invocation,
    console: &mut Console,
) -> Result<Run> {
    console.clear_progress();
    let mut typed = Vec::new();
    if io::stdin().is_terminal() {
        typed = paste::Terminal::open()?.ask("the input")?;
    } else {
        io::stdin().read_to_end(&mut typed).map_err(cannot("read", "stdin".as_ref()))?;
    }
    refuse_utf16("the input".as_ref(), &typed)?;

    let input = slot.input(without_byte_order_mark(&typed))?;
    let captured = slot.capture(&invocation.reading(input))?;
    Console::stdout().verbatim(&captured.stdout)?;
    Ok(captured.run)
}

/// The solution gets each line when it is typed, and what it prints is shown at once.
fn converse(slot: &mut Slot, invocation: Invocation, console: &mut Console) -> Result<Run> {
    running::invite(console, io::stdin().is_terminal())?;
    let pipe = slot.file("typed");
    os::new_named_pipe(&pipe).map_err(cannot("create", &pipe))?;
    let invocation = invocation.listening_to_a_person(pipe.clone());

    // It is never joined, since the solution may end while the user types nothing.
    thread::spawn(move || {
        // As a `dyn Read` it is not spliced, which could keep the pipe locked between two lines.
        let keyboard: &mut dyn Read = &mut io::stdin();
        io::copy(keyboard, &mut File::options().write(true).open(pipe)?)
    });

    let mut screen = Console::stdout();
    let mut shown = Ok(());
    let run = slot.run(&invocation, |output| {
        let mut buffer = [0; 1 << 14];
        loop {
            let length = output.read(&mut buffer)?;
            if length == 0 {
                return Ok(());
            }
            shown = screen.verbatim(&buffer[..length]);
            if shown.is_err() {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
        }
    });
    shown.and(run)
}
