//! Shows a case with its output: all of it if it is small, and else the part that matters.

use super::console::{Colour, Line};
use super::excerpt::{excerpt, is_within, labelled, with_visible_ends, Keep, TEXT_COLUMNS};
use super::text::{fit, visible, width};
use crate::error::relative;
use crate::judge::{lines_differ, Evidence, KeptOutput, Mismatch, Outcome};
use crate::workspace::{Comparison, Mode, Problem};

const DIVIDER: &str = " │ ";
/// Of a long text, so many lines before the first difference are shown.
const LINES_BEFORE: usize = 2;

/// How much of each text is shown.
#[derive(Clone, Copy)]
pub struct Room {
    /// A text that takes no more rows is shown whole.
    rows: usize,
    /// Of any other.
    lines: usize,
}

impl Room {
    pub const USUAL: Room = Room { rows: 35, lines: 5 };
    /// For a case that the user has asked for by name.
    pub const WIDE: Room = Room { rows: 500, lines: 100 };
}

pub struct ShownCase<'a> {
    pub problem: &'a Problem,
    /// The file of the whole output is named after it.
    pub name: &'a str,
    pub input: Option<&'a [u8]>,
    /// With its heading.
    pub answer: Option<(&'a str, &'a [u8])>,
    pub outcome: &'a Outcome,
    pub comparison: Comparison,
    pub room: Room,
}

/// A line of a text, with its number.
type Numbered<'a> = (usize, &'a [u8]);

/// A line of the answer and one of the output. Either may be missing.
struct LinePair<'a> {
    sides: [Option<Numbered<'a>>; 2],
    is_marked: bool,
}

impl ShownCase<'_> {
    pub fn lines(&self) -> Vec<Line> {
        let output = &self.outcome.output[..];
        let mut lines = self.input.map(|input| self.excerpt("input", input)).unwrap_or_default();
        if self.outcome.recording.is_some() {
            return lines;
        }

        match self.answer {
            Some((heading, answer)) => lines.extend(self.table(heading, answer)),
            None => lines.extend(self.excerpt("output", output)),
        }
        let texts = [self.answer.map(|(_, answer)| answer), Some(output)];
        let is_small = texts.into_iter().flatten().all(|text| is_within(self.room.rows, text));
        let is_shown_whole = is_small || is_within(1, output);
        if !is_shown_whole {
            lines.extend(self.whole_output());
        }
        lines
    }

    fn excerpt(&self, label: &str, text: &[u8]) -> Vec<Line> {
        let is_small = is_within(self.room.rows, text);
        excerpt(label, text, if is_small { Keep::All } else { Keep::First(self.room.lines) })
    }

    fn whole_output(&self) -> Option<Line> {
        let remark = match self.outcome.kept_output {
            KeptOutput::Start => return None,
            KeptOutput::Whole => "",
            KeptOutput::OfSecondRun => ", from a second run",
        };
        let path =
            self.problem.keep(&format!("{}.output", self.name), &self.outcome.output).ok()?;
        Some(labelled("note", &format!("the whole output is in {}{remark}", relative(&path))))
    }

    /// The two texts side by side, or one under the other if they are too wide for that.
    fn table(&self, heading: &str, answer: &[u8]) -> Vec<Line> {
        let texts = [answer, &self.outcome.output];
        let is_whole = texts.iter().all(|text| is_within(self.room.rows, text));
        let [answer, output] = [0, 1].map(|side| self.passage(texts[side], side, is_whole));
        let goes_on = answer.len().max(output.len()) > self.room.lines && !is_whole;

        let mut rows = self.paired(answer, output, is_whole);
        if goes_on {
            rows.truncate(self.room.lines);
        }
        let cell = |row: &LinePair, side: usize| match row.sides[side] {
            Some((_, line)) if is_whole => self.shown(line, row.is_marked),
            Some((_, line)) => fit(
                &self.shown(&line[..line.len().min(4 * TEXT_COLUMNS)], row.is_marked),
                TEXT_COLUMNS - 1,
            ),
            None => "(no line)".to_owned(),
        };
        let headings = [heading, "got"];
        let widths = [0, 1].map(|side| {
            rows.iter().map(|row| width(&cell(row, side))).fold(headings[side].len(), usize::max)
        });

        let mut lines = Vec::new();
        if widths[0] + width(DIVIDER) + widths[1] <= TEXT_COLUMNS {
            let join = |left: &str, right: &str| {
                format!("{left}{}{DIVIDER}{right}", " ".repeat(widths[0] - width(left)))
            };
            lines.push(labelled("", &join(headings[0], headings[1])));
            for row in &rows {
                // Past a missing line, the longer text gives the numbers.
                let [answer, output] = row.sides;
                let line = if is_whole { answer.max(output) } else { output.or(answer) };
                lines.push(numbered(line, row.is_marked, &join(&cell(row, 0), &cell(row, 1))));
            }
        } else {
            for (side, heading) in headings.into_iter().enumerate() {
                lines.push(Line::from(heading).indented());
                let present = rows.iter().filter(|row| row.sides[side].is_some());
                lines.extend(
                    present.map(|row| numbered(row.sides[side], row.is_marked, &cell(row, side))),
                );
            }
        }
        lines.extend(goes_on.then(|| labelled("", "…")));
        lines
    }

    /// All lines of one side. Or else a few around the first difference, and one more if there is one.
    fn passage<'a>(&self, text: &'a [u8], side: usize, is_whole: bool) -> Vec<Numbered<'a>> {
        let lines = text
            .split_inclusive(|&byte| byte == b'\n')
            .map(|line| line.strip_suffix(b"\n").unwrap_or(line));
        let all = (1..).zip(lines);
        if is_whole {
            return all.collect();
        }

        let mut skipped = 0;
        if let Evidence::Difference(difference) = &self.outcome.evidence {
            let places = [difference.answer.place.line, difference.output.place.line];
            skipped = places[side] - places[0].min(places[1]).min(LINES_BEFORE + 1);
        }
        all.skip(skipped).take(self.room.lines + 1).collect()
    }

    /// Lines that both texts end with stand side by side, so that one missing line marks no other.
    fn paired<'a>(
        &self,
        answer: Vec<Numbered<'a>>,
        output: Vec<Numbered<'a>>,
        has_ends: bool,
    ) -> Vec<LinePair<'a>> {
        let are_alike =
            |(one, other): &(&Numbered, &Numbered)| !lines_differ(self.comparison, one.1, other.1);
        let same_start = output.iter().zip(&answer).take_while(are_alike).count();
        let ends = output[same_start..].iter().rev().zip(answer[same_start..].iter().rev());
        let same_end = if has_ends { ends.take_while(are_alike).count() } else { 0 };

        let count = answer.len().max(output.len());
        let [answer, output] = [answer, output].map(|lines| {
            let mut lines: Vec<_> = lines.into_iter().map(Some).collect();
            let gap = lines.len() - same_end;
            lines.splice(gap..gap, vec![None; count - lines.len()]);
            lines
        });
        let row = |(answer, output)| LinePair {
            sides: [answer, output],
            is_marked: self.differ(answer, output),
        };
        answer.into_iter().zip(output).map(row).collect()
    }

    /// Under a special judge another line may be right too, so only a comparison marks any.
    fn differ(&self, answer: Option<Numbered>, output: Option<Numbered>) -> bool {
        let Evidence::Difference(difference) = &self.outcome.evidence else { return false };
        match (answer, output) {
            (Some((_, answer)), Some((_, output))) => lines_differ(self.comparison, output, answer),
            (Some((_, line)), None) | (None, Some((_, line))) => {
                difference.kind != Mismatch::Token || !line.iter().all(u8::is_ascii_whitespace)
            }
            (None, None) => false,
        }
    }

    /// Where the spacing is wrong, every blank is shown.
    fn shown(&self, line: &[u8], is_marked: bool) -> String {
        let is_about_spacing = matches!(&self.outcome.evidence, Evidence::Difference(difference) if difference.kind != Mismatch::Token);
        let line = line
            .strip_suffix(b"\r")
            .filter(|_| self.comparison.mode != Mode::Exact)
            .unwrap_or(line);
        if is_marked && is_about_spacing && !line.is_empty() {
            return visible(line);
        }
        with_visible_ends(&String::from_utf8_lossy(line))
    }
}

fn numbered(line: Option<Numbered>, is_marked: bool, text: &str) -> Line {
    let number = line.map_or(0, |(number, _)| number);
    let line = match is_marked {
        true => Line::coloured(
            Colour::Red,
            format!("{:>8}", format!("> {number}")),
            format!("  {text}"),
        ),
        false => Line::from(format!("{number:8}  {text}")),
    };
    line.indented().unbroken()
}
