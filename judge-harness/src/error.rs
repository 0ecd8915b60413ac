//! What stops the harness itself. A solution's failure is a verdict, never an `Error`.
//!
//! An error holds text from users and their programs as it came. The report makes it safe to show.

use std::path::Path;
use std::{env, io};

#[derive(Debug)]
pub enum Error {
    /// Misuse, a bad set-up, or the fault of the machine or of a helper program.
    Fault(Fault),
    /// Nobody reads the report any more, as after `| head`.
    ClosedPipe,
    /// The work was called off, as by Ctrl-C.
    Interrupted,
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub struct Fault {
    /// One line that names the cause.
    pub message: String,
    pub details: Vec<Detail>,
}

#[derive(Debug)]
pub enum Detail {
    /// A text of any size that bears on the fault, such as the input that a helper crashed on.
    Quote { label: &'static str, text: Vec<u8> },
    /// The whole of an input that a helper failed on, and that is in no file.
    Input(Vec<u8>),
    /// A program's stderr, whose end matters most.
    Stderr(Vec<u8>),
    /// What the user can do about it.
    Advice(String),
}

impl Error {
    pub fn quoting(self, label: &'static str, text: impl Into<Vec<u8>>) -> Error {
        self.with(Detail::Quote { label, text: text.into() })
    }

    pub fn on_input(self, input: &[u8]) -> Error {
        self.with(Detail::Input(input.to_vec()))
    }

    /// What `on_input` was given.
    pub fn input(&self) -> Option<&[u8]> {
        let Error::Fault(fault) = self else { return None };
        fault.details.iter().find_map(|detail| match detail {
            Detail::Input(input) => Some(input.as_slice()),
            _ => None,
        })
    }

    /// Its message, and the last line of any stderr that it quotes.
    pub fn summary(&self) -> String {
        let Error::Fault(fault) = self else { return String::new() };
        let mut summary = fault.message.clone();
        for detail in &fault.details {
            let Detail::Stderr(stderr) = detail else { continue };
            let stderr = String::from_utf8_lossy(stderr);
            let last =
                stderr.lines().rfind(|line| !line.trim().is_empty() && !line.starts_with("note: "));
            summary.extend(
                last.filter(|line| !fault.message.contains(line)).map(|line| format!(": {line}")),
            );
        }
        summary
    }

    pub fn advising(self, advice: impl Into<String>) -> Error {
        self.with(Detail::Advice(advice.into()))
    }

    pub fn with(mut self, detail: Detail) -> Error {
        if let Error::Fault(fault) = &mut self {
            fault.details.push(detail);
        }
        self
    }
}

/// An `Error::Fault`, with the arguments of `format!`.
macro_rules! fault {
    ($($message:tt)*) => {
        $crate::error::Error::Fault($crate::error::Fault {
            message: format!($($message)*),
            details: Vec::new(),
        })
    };
}
pub(crate) use fault;

/// For `map_err`: adds the action and the path to the cause.
pub fn cannot<'a>(action: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Error + 'a {
    move |cause| fault!("cannot {action} {}: {cause}", relative(path))
}

/// A path as the user would type it from the current folder.
pub fn relative(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    match path.strip_prefix(here) {
        Ok(rest) if !rest.as_os_str().is_empty() => rest.display().to_string(),
        _ => path.display().to_string(),
    }
}
