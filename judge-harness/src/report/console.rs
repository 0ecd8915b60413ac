//! Prints lines, and escapes them on the way. Colour and progress are for terminals only.

use super::text::{escape, fit, width, wrapped};
use crate::error::{fault, Error, Result};
use crate::judge::Verdict;
use std::env;
use std::io::{self, IsTerminal, Write};

const ERASE_LINE: &str = "\r\x1b[K";
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";
/// A progress line that wrapped could not be erased.
const PROGRESS_COLUMNS: usize = 60;

/// The numbers are those of the terminal's codes.
#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

impl Colour {
    pub fn of(verdict: Verdict) -> Colour {
        match verdict {
            Verdict::Accepted => Colour::Green,
            Verdict::Ran => Colour::Yellow,
            _ => Colour::Red,
        }
    }
}

/// One line of any text, not yet escaped. A label at its start may be coloured.
#[derive(Clone, Default)]
pub struct Line {
    indent: usize,
    label: String,
    colour: Option<Colour>,
    text: String,
    /// On a terminal a long sentence goes on in another row, after this many more spaces.
    hanging: usize,
    /// Data and commands must stay as they are, so that they can be copied.
    is_unbroken: bool,
}

impl Line {
    pub fn coloured(colour: Colour, label: impl Into<String>, text: impl Into<String>) -> Line {
        Line {
            label: label.into(),
            colour: Some(colour),
            text: text.into(),
            hanging: 2,
            ..Line::default()
        }
    }

    pub fn indented(self) -> Line {
        Line { indent: self.indent + 2, ..self }
    }

    pub fn hanging(self, hanging: usize) -> Line {
        Line { hanging, ..self }
    }

    pub fn unbroken(self) -> Line {
        Line { is_unbroken: true, ..self }
    }
}

impl<Text: Into<String>> From<Text> for Line {
    fn from(text: Text) -> Line {
        Line { text: text.into(), ..Line::default() }
    }
}

pub struct Console {
    stream: Box<dyn Write + Send>,
    is_terminal: bool,
    shows_colour: bool,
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
        let is_capable = env::var_os("TERM").map_or(true, |name| name != "dumb");
        let wants_colour = env::var_os("NO_COLOR").map_or(true, |value| value.is_empty());
        Console {
            is_terminal: stream.is_terminal(),
            shows_colour: is_capable && wants_colour && stream.is_terminal(),
            shows_progress: is_capable && io::stderr().is_terminal(),
            progress_is_up: false,
            stream: Box::new(stream),
        }
    }

    pub fn line(&mut self, line: impl Into<Line>) -> Result<()> {
        self.lines([line.into()])
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = Line>) -> Result<()> {
        let mut screen = String::new();
        for line in lines {
            screen += &" ".repeat(line.indent);
            match line.colour.filter(|_| self.shows_colour) {
                Some(colour) => {
                    screen += &format!("\x1b[1;{}m{}\x1b[0m", colour as u8, escape(&line.label))
                }
                None => screen += &escape(&line.label),
            }

            let text = escape(&line.text);
            if self.is_terminal && !line.is_unbroken {
                let start = line.indent + width(&line.label);
                screen += &wrapped(&text, start, line.indent + line.hanging);
            } else {
                screen += &text;
            }
            screen.push('\n');
        }
        self.write(screen.as_bytes())
    }

    /// A user's file or a program's output: byte for byte, except that on a terminal nothing but
    /// tabs and line ends may act.
    pub fn verbatim(&mut self, bytes: &[u8]) -> Result<()> {
        if !self.is_terminal {
            return self.write(bytes);
        }
        let mut screen = String::new();
        for line in String::from_utf8_lossy(bytes).lines() {
            screen += &line.split('\t').map(escape).collect::<Vec<_>>().join("\t");
            screen.push('\n');
        }
        self.write(screen.as_bytes())
    }

    /// For text that is safe by its own rules, as JSON is.
    pub(super) fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.clear_progress();
        let written = self.stream.write_all(bytes).and_then(|()| self.stream.flush());
        written.map_err(|cause| match cause.kind() {
            io::ErrorKind::BrokenPipe => Error::ClosedPipe,
            _ => fault!("cannot write the output: {cause}"),
        })
    }

    /// On a terminal, starts an empty screen with this line at its top.
    pub fn new_screen(&mut self, heading: &str) -> Result<()> {
        if self.is_terminal && self.shows_progress {
            self.write(CLEAR_SCREEN.as_bytes())?;
            self.line(heading)?;
        }
        Ok(())
    }

    /// Shows a line on stderr until anything else is printed.
    pub fn progress(&mut self, text: impl FnOnce() -> String) {
        if self.shows_progress {
            let line = format!("{ERASE_LINE}{}", escape(&fit(&text(), PROGRESS_COLUMNS)));
            self.progress_is_up = io::stderr().write_all(line.as_bytes()).is_ok();
        }
    }

    pub(super) fn count(&mut self, doing: &str, done: usize, total: usize) {
        self.progress(|| format!("{doing}: {done} of {total} done"));
    }

    pub fn clear_progress(&mut self) {
        if self.progress_is_up {
            self.progress_is_up = false;
            let _ = io::stderr().write_all(ERASE_LINE.as_bytes());
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.clear_progress();
    }
}
