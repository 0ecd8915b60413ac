//! What stops the harness itself. A solution's failure is a verdict, never an `Error`.

use crate::text::shown;
use std::{fmt, io, path::Path};

#[derive(Debug)]
pub enum Error {
    /// Misuse, a bad set-up or a helper program's fault, in words for the user.
    Fault(String),
    /// Nobody reads the report any more, as after `| head`.
    ClosedPipe,
}

pub type Result<T> = std::result::Result<T, Error>;

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Error::Fault(message) => message,
            Error::ClosedPipe => "the output pipe is closed",
        })
    }
}

/// An `Error::Fault`, with the arguments of `format!`.
macro_rules! fault {
    ($($message:tt)*) => { $crate::error::Error::Fault(format!($($message)*)) };
}
pub(crate) use fault;

/// For `map_err`: adds the action and the path to the cause.
pub fn cannot<'a>(action: &'a str, path: &'a Path) -> impl Fn(io::Error) -> Error + 'a {
    move |cause| fault!("cannot {action} {}: {cause}", shown(path))
}
