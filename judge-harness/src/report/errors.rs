//! Errors and warnings, which go to stderr.

use super::console::{Console, Line};
use super::excerpt::{excerpt, message_excerpt, stderr_excerpt, Keep, TRACEBACK_LINES};
use super::text::{fit, COLUMNS};
use crate::error::{Detail, Error};

const QUOTED_LINES: usize = 12;
/// The labels of quotes that are a tool's words. All others are data.
const MESSAGE_LABELS: [&str; 4] = ["compiler", "rustc", "stderr", "reason"];

pub fn complain(error: &Error) {
    print("error: ", error);
}

pub fn warn(message: &str) {
    let _ = Console::stderr().line(format!("warning: {message}"));
}

/// Only a fault has anything to say.
pub(super) fn print(lead: &str, error: &Error) {
    let Error::Fault(fault) = error else { return };
    let mut lines = vec![Line::from(format!("{lead}{}", fit(&fault.message, 6 * COLUMNS)))];
    for detail in &fault.details {
        match detail {
            Detail::Quote { label, text } if MESSAGE_LABELS.contains(label) => {
                lines.extend(message_excerpt(label, text, Keep::First(QUOTED_LINES)))
            }
            Detail::Quote { label, text } => {
                lines.extend(excerpt(label, text, Keep::First(QUOTED_LINES)))
            }
            Detail::Input(text) => lines.extend(excerpt("input", text, Keep::First(QUOTED_LINES))),
            Detail::Stderr(text) => lines.extend(stderr_excerpt(text, Keep::Last(TRACEBACK_LINES))),
            Detail::Advice(advice) => lines.push(Line::from(advice)),
        }
    }
    let _ = Console::stderr().lines(lines);
}
