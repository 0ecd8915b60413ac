//! The command line: one thin workflow for each command.

mod add;
mod append;
mod arguments;
mod copy;
mod judge;
mod new;
mod paste;
mod run;
mod stress;
mod watch;

use crate::error::{fault, Result};
use crate::report::{Console, Status};
use crate::workspace::Workspace;
use arguments::Arguments;
use std::ffi::OsString;

const HELP: &str = include_str!("help.txt");

/// The hidden first argument by which the Makefile learns which crates `make test P=...` means.
const CRATES_FLAG: &str = "--internal-crates";

struct Command {
    name: &'static str,
    /// Each is a flag, followed by a name for its value if it takes one.
    flags: &'static [&'static str],
    run: fn(&Arguments) -> Result<Status>,
}

const COMMANDS: [Command; 8] = [
    Command { name: "judge", flags: judge::FLAGS, run: judge::run },
    Command { name: "watch", flags: judge::FLAGS, run: judge::run },
    Command { name: "run", flags: run::FLAGS, run: run::run },
    Command { name: "stress", flags: stress::FLAGS, run: stress::run },
    Command { name: "new", flags: new::FLAGS, run: new::run },
    Command { name: "add", flags: add::FLAGS, run: add::run },
    Command { name: "use", flags: &[], run: append::run },
    Command { name: "copy", flags: copy::FLAGS, run: copy::run },
];

pub fn run(words: &[OsString]) -> Result<Status> {
    let names = COMMANDS.map(|command| command.name).join(", ");
    let Some((name, rest)) = words.split_first() else {
        return Err(fault!("name a command: {names} or help"));
    };
    if name == "help" || words.iter().any(|word| word == "--help" || word == "-h") {
        return say(&help_on(words));
    }
    if name == "--version" || name == "-V" {
        return say(concat!("judge-harness ", env!("CARGO_PKG_VERSION"), "\n"));
    }

    if name == CRATES_FLAG {
        return name_crates(&Arguments::read("test", &[], rest)?);
    }

    let Some(command) = COMMANDS.iter().find(|command| name == command.name) else {
        let name = name.to_string_lossy();
        return Err(fault!("unknown command `{name}`; the commands are {names} and help"));
    };
    (command.run)(&Arguments::read(command.name, command.flags, rest)?)
}

/// The paragraph of the command among `words`, and the one about all commands. Or else the whole help.
fn help_on(words: &[OsString]) -> String {
    let (paragraphs, about_all) = HELP.rsplit_once("\n\n").unwrap_or_default();
    for word in words {
        let start = format!("{} ", word.to_string_lossy());
        if let Some(own) = paragraphs.split("\n\n").find(|text| text.starts_with(&start)) {
            return format!("{own}\n\n{about_all}");
        }
    }
    HELP.to_owned()
}

fn name_crates(given: &Arguments) -> Result<Status> {
    let mut names = Vec::new();
    for problem in Workspace::find(&given.operands)?.problems(&given.operands)? {
        let problem = problem?;
        if !problem.has_crate() {
            return Err(fault!("{} has no crate for Cargo to test or lint", problem.title()));
        }
        names.push(problem.name);
    }
    say(&names.join(" "))
}

fn say(text: &str) -> Result<Status> {
    Console::stdout().verbatim(text.as_bytes())?;
    Ok(Status::Passed)
}
