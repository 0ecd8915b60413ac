//! A label, and beside it a few lines of a text of any size.

use super::console::Line;
use super::text::{fit, size, visible, width, with_lookalikes_spelt_out, COLUMNS};
use crate::exec::Stderr;

/// The columns that a label takes, with its indent.
const MARGIN: usize = 12;
pub const TEXT_COLUMNS: usize = COLUMNS - MARGIN;
/// Enough for a Python traceback of several calls.
pub const TRACEBACK_LINES: usize = 24;
const BLANKS: [char; 3] = [' ', '\t', '\r'];

/// Which lines of a long text to show.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    Last(usize),
    /// Every line in full.
    All,
}

/// Whether all of `text` takes no more than so many rows of a screen.
pub fn is_within(rows: usize, text: &[u8]) -> bool {
    let rows_of = |line: &str| 1 + width(line) / TEXT_COLUMNS;
    text.len() <= 2 * rows * COLUMNS
        && String::from_utf8_lossy(text).lines().map(rows_of).sum::<usize>() <= rows
}

pub fn labelled(label: &str, text: &str) -> Line {
    Line::from(format!("{:MARGIN$}{text}", format!("  {label}"))).hanging(MARGIN)
}

/// Of an input or an output, where white space may be the cause of a failure.
pub fn excerpt(label: &str, text: &[u8], keep: Keep) -> Vec<Line> {
    beside(
        label,
        kept_lines(&String::from_utf8_lossy(text), keep, TEXT_COLUMNS - 1, with_visible_ends),
    )
}

/// Of what a program wrote for people to read, where white space is only layout.
pub fn message_excerpt(label: &str, text: &[u8], keep: Keep) -> Vec<Line> {
    let text = String::from_utf8_lossy(text);
    // A traceback names files by their whole paths, which would leave no room for the line number.
    let here = std::env::current_dir().unwrap_or_default().join("").display().to_string();
    let text = if here.len() > 1 { text.replace(&here, "") } else { text.into_owned() };
    beside(
        label,
        kept_lines(text.trim_end_matches(['\r', '\n']), keep, 4 * TEXT_COLUMNS, str::to_owned),
    )
}

/// Otherwise a line of one space would look like an empty line, and that like no line.
pub fn with_visible_ends(line: &str) -> String {
    if line.is_empty() {
        return "↵".to_owned();
    }
    let rest = line.trim_start_matches(BLANKS);
    let start = &line[..line.len() - rest.len()];
    let middle = rest.trim_end_matches(BLANKS);
    let end = &rest[middle.len()..];
    visible(start.as_bytes()) + &with_lookalikes_spelt_out(middle) + &visible(end.as_bytes())
}

pub fn beside(label: &str, lines: Vec<String>) -> Vec<Line> {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels.zip(lines).map(|(label, line)| labelled(label, &line).unbroken()).collect()
}

fn kept_lines(text: &str, keep: Keep, columns: usize, show: fn(&str) -> String) -> Vec<String> {
    let lines = text.lines();
    let count = lines.clone().count();
    let cut = |line: &str| fit(&show(line), columns);

    let mut kept: Vec<String> = match keep {
        Keep::First(most) => lines.take(most).map(cut).collect(),
        Keep::Last(most) => lines.skip(count.saturating_sub(most)).map(cut).collect(),
        Keep::All => lines.map(show).collect(),
    };
    match keep {
        _ if count == 0 => kept.push("(empty)".to_owned()),
        Keep::First(most) if count > most => kept.push("…".to_owned()),
        Keep::Last(most) if count > most => kept.insert(0, "…".to_owned()),
        _ => {}
    }
    kept
}

/// No lines if there is nothing worth showing.
pub fn stderr_excerpt(text: &[u8], keep: Keep) -> Vec<Line> {
    let useful = without_backtrace_advice(text);
    let start = useful.iter().take_while(|&&byte| byte == b'\n').count();
    match &useful[start..] {
        [] => Vec::new(),
        text => message_excerpt("stderr", text, keep),
    }
}

pub fn whole_stderr(stderr: &Stderr) -> Vec<Line> {
    let mut lines = stderr_excerpt(stderr.kept(), Keep::All);
    lines.extend(lost_stderr(stderr));
    lines
}

pub fn lost_stderr(stderr: &Stderr) -> Option<Line> {
    let kept = size(stderr.kept().len());
    let note =
        format!("that is the last {kept} of stderr; {} came before", size(stderr.lost_bytes()));
    (stderr.lost_bytes() > 0).then(|| labelled("note", &note))
}

/// The advice to set `RUST_BACKTRACE` would mislead, as programs run without it.
pub fn without_backtrace_advice(stderr: &[u8]) -> Vec<u8> {
    let lines = stderr.split_inclusive(|&byte| byte == b'\n');
    lines
        .filter(|line| !line.starts_with(b"note: run with `RUST_BACK"))
        .flatten()
        .copied()
        .collect()
}

#[test]
fn white_space_shows_at_the_ends_of_a_line_and_not_inside_it() {
    let shown = |text| kept_lines(text, Keep::First(9), 80, with_visible_ends);
    assert_eq!(shown(" \n"), ["·"]);
    assert_eq!(shown("\t가 b  \r\n1 2\n\n"), ["→가 b··", "1 2", "↵"]);
    assert_eq!(shown(""), ["(empty)"]);
}
