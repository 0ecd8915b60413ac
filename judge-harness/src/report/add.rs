//! What `add` says.

use super::console::Console;
use super::warn;
use crate::error::{relative, Result};
use crate::units::counted;
use crate::workspace::Kept;

pub fn added(
    console: &mut Console,
    kept: &Kept,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<()> {
    if input.last().is_some_and(|&byte| byte != b'\n') {
        warn("the input does not end with a newline, and BOJ's inputs usually do; it is saved as it is");
    }

    let case = match kept {
        Kept::New(case) => case,
        Kept::Answered(case) => {
            return console
                .line(format!("saved the answer to {}, which had none", relative(&case.input)))
        }
        Kept::Already(case) => {
            return console.line(format!("{} has this input already", relative(&case.input)))
        }
    };
    let lines = |text: &[u8]| counted(text.split_inclusive(|&byte| byte == b'\n').count(), "line");
    let saved = format!("saved {} ({})", relative(&case.input), lines(input));
    console.line(match answer {
        Some(answer) => format!("{saved} and .out ({})", lines(answer)),
        None => format!("{saved}, with no answer"),
    })
}
