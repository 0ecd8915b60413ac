//! `add`: saves a case, pasted or from files.

use super::{paste, Arguments};
use crate::error::{cannot, fault, relative, Result};
use crate::os;
use crate::report::{self, Console, Status};
use crate::workspace::saving;
use crate::workspace::{refuse_utf16, Kept, Workspace};
use std::io::{self, IsTerminal};
use std::{fs, path::Path};

pub const FLAGS: &[&str] = &["--input FILE", "--answer FILE", "--no-answer", "--empty-answer"];

/// Where the answer comes from.
#[derive(Clone, Copy)]
enum Answer<'a> {
    File(&'a Path),
    Pasted,
    Empty,
    None,
}

pub fn run(given: &Arguments) -> Result<Status> {
    let source = answer_source(given)?;
    let typed = given.one_problem()?;
    let workspace = Workspace::find(&given.operands)?;
    let problem = workspace.problem(typed)?;

    let mut terminal = None;
    let input = match given.path("--input") {
        Some(path) => read(path)?,
        None if io::stdin().is_terminal() => {
            terminal.insert(paste::Terminal::open()?).ask("the input")?
        }
        None => return Err(fault!("pasting needs a terminal; without one, use `--input FILE`")),
    };
    let answer = match source {
        Answer::File(path) => Some(read(path)?),
        Answer::Empty => Some(Vec::new()),
        Answer::None => None,
        Answer::Pasted => pasted_answer(terminal.as_ref())?,
    };
    drop(terminal);

    // From here on, both files get written.
    os::catch_interrupts();
    // An input of the user's own making is no sample, and `copy` counts those apart.
    let prefix = if answer.is_some() { "sample" } else { "extra" };
    let _lock = workspace.lock();
    let kept = saving::keep_case(&problem, prefix, &input, answer.as_deref())?;
    if let Kept::Already(case) = &kept {
        if case.has_another_answer_than(answer.as_deref()) {
            let file = relative(&case.input);
            return Err(fault!("{file} has this input already, with another answer")
                .advising("nothing was saved; correct that case, or delete it first"));
        }
    }
    report::add::added(&mut Console::stdout(), &kept, &input, answer.as_deref())?;
    Ok(Status::Passed)
}

fn answer_source(given: &Arguments) -> Result<Answer<'_>> {
    let stated = [
        given.path("--answer").map(Answer::File),
        given.has("--empty-answer").then_some(Answer::Empty),
        given.has("--no-answer").then_some(Answer::None),
    ];
    match stated.into_iter().flatten().collect::<Vec<_>>()[..] {
        [] if given.has("--input") => Ok(Answer::None),
        [] => Ok(Answer::Pasted),
        [Answer::File(_)] if !given.has("--input") => Err(fault!("`--answer` needs `--input`")),
        [source] => Ok(source),
        _ => Err(fault!("give only one of `--answer`, `--no-answer` and `--empty-answer`")),
    }
}

/// Pasting nothing means that there is no answer.
fn pasted_answer(terminal: Option<&paste::Terminal>) -> Result<Option<Vec<u8>>> {
    let Some(terminal) = terminal else { return Ok(None) };
    let answer = terminal.ask("the answer, if there is one")?;
    Ok(Some(answer).filter(|answer| !answer.iter().all(u8::is_ascii_whitespace)))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).map_err(cannot("read", path))?;
    refuse_utf16(path, &bytes)?;
    Ok(bytes)
}
