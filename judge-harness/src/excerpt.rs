//! A few lines of a text of any size, for a report.

use crate::text::one_line;
use std::{fs::File, io::Read, path::Path};

/// The width that excerpts are cut to.
pub const COLUMNS: usize = 100;
/// The columns that a label takes, with its indent.
const MARGIN: usize = 12;
/// How much of a text's start is kept for an excerpt.
pub const HEAD_BYTES: usize = 4096;

/// The start of a file, for an excerpt. One that has gone since it was used shows as empty.
pub fn head_of(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(HEAD_BYTES as u64).read_to_end(&mut head));
    head
}

/// Which lines of a long text to show.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    Last(usize),
}

/// A label and, in a column beside it, a few lines of `text`, escaped and cut to fit the screen.
pub fn excerpt(label: &str, text: &[u8], keep: Keep) -> String {
    let text = String::from_utf8_lossy(text);
    let lines = text.trim_end_matches(['\r', '\n']).lines();
    let (Keep::First(most) | Keep::Last(most)) = keep;
    let left_out = lines.clone().count().saturating_sub(most);
    let mut kept: Vec<&str> = match keep {
        Keep::First(_) => lines.take(most).chain((left_out > 0).then_some("…")).collect(),
        Keep::Last(_) => {
            (left_out > 0).then_some("…").into_iter().chain(lines.skip(left_out)).collect()
        }
    };
    if kept.is_empty() {
        kept.push("(empty)");
    }
    let safe: Vec<_> = kept.iter().map(|line| one_line(line, COLUMNS - MARGIN - 1)).collect();
    labelled(label, &safe.join(&format!("\n{:MARGIN$}", "")))
}

/// A label in the margin, and beside it `text`, which must be escaped already.
pub fn labelled(label: &str, text: &str) -> String {
    format!("{:MARGIN$}{text}", format!("  {label}"))
}
