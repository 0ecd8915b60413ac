//! Shows the end of an interactive run, with who said what.

use super::console::Line;
use super::excerpt::{beside, labelled, with_visible_ends};
use super::text::fit;
use crate::exec::{Side, SpokenLine};
use crate::judge::Outcome;
use crate::units::counted;

const SPOKEN_COLUMNS: usize = 60;

/// No lines if none was recorded.
pub fn dialogue(outcome: &Outcome) -> Vec<Line> {
    let Some(recording) = &outcome.recording else { return Vec::new() };
    let mut rows = Vec::new();
    if recording.dialogue.lost_lines > 0 {
        rows.push(format!("… ({})", counted(recording.dialogue.lost_lines, "earlier line")));
    }
    rows.extend(recording.dialogue.lines.iter().map(row));
    if rows.is_empty() {
        rows.push("(nothing was sent)".to_owned());
    }

    let mut lines = beside("dialogue", rows);
    if recording.verdict != outcome.verdict {
        let verdict = recording.verdict.code();
        let note =
            format!("this dialogue is from a second run, which went another way and got {verdict}");
        lines.push(labelled("note", &note));
    }
    lines
}

fn row(line: &SpokenLine) -> String {
    let speaker = match line.speaker {
        Side::Program => "solution:",
        Side::Partner => "interactor:",
    };
    let text = fit(&with_visible_ends(&String::from_utf8_lossy(&line.text)), SPOKEN_COLUMNS);
    let remark = if line.has_newline { "" } else { "  (no newline)" };
    format!("{speaker:11} {text}{remark}")
}
