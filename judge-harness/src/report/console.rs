//! Lines, colour and a progress line. Colour and progress are for terminals only.

use crate::error::{fault, Error, Result};
use crate::text::{escape, one_line};
use crate::verdict::Verdict;
use std::io::{self, IsTerminal, Write};
use std::{env, fmt::Display};

const ERASE_LINE: &str = "\r\x1b[K";
/// A progress line that wrapped could not be erased.
const PROGRESS_COLUMNS: usize = 60;

pub struct Console {
    stream: Box<dyn Write + Send>,
    colour: bool,
    shows_progress: bool,
    progress_is_up: bool,
}

impl Console {
    pub fn stdout() -> Console {
        Console::on(io::stdout())
    }

    /// For when stdout carries something else.
    pub fn stderr() -> Console {
        Console::on(io::stderr())
    }

    fn on(stream: impl Write + IsTerminal + Send + 'static) -> Console {
        let capable = env::var_os("TERM").map_or(true, |name| name != "dumb");
        let wanted = env::var_os("NO_COLOR").map_or(true, |value| value.is_empty());
        Console {
            colour: capable && wanted && stream.is_terminal(),
            shows_progress: capable && io::stderr().is_terminal(),
            progress_is_up: false,
            stream: Box::new(stream),
        }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.clear_progress();
        let written = self.stream.write_all(bytes).and_then(|()| self.stream.flush());
        written.map_err(|cause| match cause.kind() {
            io::ErrorKind::BrokenPipe => Error::ClosedPipe,
            _ => fault!("cannot write the output: {cause}"),
        })
    }

    /// Whatever in `text` came from a user or a program must be escaped already.
    pub fn line(&mut self, text: &str) -> Result<()> {
        self.write(format!("{text}\n").as_bytes())
    }

    /// Shows a line on stderr until anything else is printed.
    pub fn progress(&mut self, text: impl FnOnce() -> String) {
        if self.shows_progress {
            let line = one_line(text(), PROGRESS_COLUMNS);
            self.progress_is_up =
                io::stderr().write_all(format!("{ERASE_LINE}{line}").as_bytes()).is_ok();
        }
    }

    pub fn clear_progress(&mut self) {
        if std::mem::take(&mut self.progress_is_up) {
            let _ = io::stderr().write_all(ERASE_LINE.as_bytes());
        }
    }

    /// As in `WA 틀렸습니다`.
    pub fn heading(&self, verdict: Verdict) -> String {
        self.paint(verdict, &format!("{} {}", verdict.code(), verdict.korean()))
    }

    /// `text` in the colour of `verdict`.
    pub fn paint(&self, verdict: Verdict, text: &str) -> String {
        let code = match verdict {
            _ if !self.colour => return text.to_owned(),
            Verdict::Accepted => 32,
            Verdict::Ran => 33,
            _ => 31,
        };
        format!("\x1b[1;{code}m{text}\x1b[0m")
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.clear_progress();
    }
}

/// Prints an error or a warning on stderr. It may quote other programs, so it is escaped here.
pub fn complain(kind: &str, message: &dyn Display) {
    let lines: Vec<_> = message.to_string().lines().map(escape).collect();
    let _ = writeln!(io::stderr(), "{kind}: {}", lines.join("\n"));
}
