//! `add`: saves a case, pasted or from two files.

use crate::cli::Add;
use crate::error::{cannot, fault, Result};
use crate::process::{self, RawMode};
use crate::report::{Console, Status};
use crate::text::{counted, shown};
use crate::{paste, workspace::Workspace};
use std::io::{self, IsTerminal};
use std::{fs, path::PathBuf};

pub fn run(options: &Add) -> Result<Status> {
    let problem = Workspace::find()?.problem(&options.problem)?;
    let read = |path: &PathBuf| fs::read(path).map_err(cannot("read", path));
    let (input, answer) = match &options.files {
        Some([input, answer]) => (read(input)?, read(answer)?),
        None => pasted()?,
    };
    // From here on, both files get written.
    process::catch_interrupts();
    let case = problem.save_case("sample", &input, &answer)?;
    let lines = |text: &[u8]| counted(text.split_inclusive(|&byte| byte == b'\n').count(), "line");
    let (path, input, answer) = (shown(&case.input), lines(&input), lines(&answer));
    Console::stdout().line(&format!("saved {path} ({input}) and .out ({answer})"))?;
    Ok(Status::Passed)
}

fn pasted() -> Result<(Vec<u8>, Vec<u8>)> {
    const FILES: &str = "`--input FILE --answer FILE`";
    if !io::stdin().is_terminal() {
        return Err(fault!("pasting needs a terminal; without one, use {FILES}"));
    }
    let unusable = |cause| fault!("cannot use the terminal: {cause}");
    let _raw = RawMode::enter().map_err(unusable)?;
    let ask = |part: &str| {
        let prompt = format!("Paste the {part}, then press Ctrl-D. Ctrl-C cancels.");
        let text = paste::read(&prompt, &mut io::stdin().lock(), &mut io::stderr());
        text.map_err(unusable)?.ok_or_else(|| fault!("cancelled; nothing was saved"))
    };
    let (input, answer) = (ask("input")?, ask("answer")?);
    if answer.iter().all(u8::is_ascii_whitespace) {
        return Err(fault!(
            "the answer is empty, so nothing was saved; if it should be, use {FILES}"
        ));
    }
    Ok((input, answer))
}
