//! Puts the evidence for a verdict into words that fit a screen.

use crate::cli::{as_typed, Judge};
use crate::compare::{Difference, Spot};
use crate::compile::Diagnostics;
use crate::excerpt::{excerpt, head_of, labelled, Keep, COLUMNS};
use crate::text::{escape, fit, one_line, width};
use crate::verdict::{Evidence, Outcome};
use crate::workspace::{Case, Problem};

const COLUMNS_BEFORE: usize = 30;
const COLUMNS_AFTER: usize = 34;
const COLUMNS_OF_TOKEN: usize = 10;

/// One line, not yet escaped. Empty if there is nothing to say.
pub fn reason(outcome: &Outcome) -> String {
    match &outcome.evidence {
        Evidence::None => String::new(),
        Evidence::Words(words) => words.clone(),
        Evidence::Difference(difference) => {
            let Difference { output, answer, spacing_only, more } = &**difference;
            let (place, what) = match (output.after.is_empty(), answer.after.is_empty()) {
                _ if *spacing_only => (output.place, "the spacing is wrong".to_owned()),
                (true, _) => (answer.place, format!("the output ends; expected {}", token(answer))),
                (_, true) => (output.place, format!("expected the end, got {}", token(output))),
                _ => (output.place, format!("expected {}, got {}", token(answer), token(output))),
            };
            let more = if *more { "more differs" } else { "nothing else differs" };
            format!("line {}, column {}: {what}; {more}", place.line, place.column)
        }
    }
}

/// The token at a spot, or the part of it that is near.
fn token(spot: &Spot) -> String {
    let before = spot.before.rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    let after = spot.after.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let [before, after] = [before, after].map(String::from_utf8_lossy);
    fit_end(&before, COLUMNS_OF_TOKEN) + &fit(after.chars(), COLUMNS_OF_TOKEN)
}

fn fit_end(text: &str, columns: usize) -> String {
    fit(text.chars().rev(), columns).chars().rev().collect()
}

/// The reason in full, both sides of a difference, and the tail of stderr.
pub fn evidence(outcome: &Outcome) -> Vec<String> {
    let mut lines = vec![format!("  {}", one_line(reason(outcome), 3 * COLUMNS))];
    lines.retain(|line| !line.trim().is_empty());
    if let Evidence::Difference(difference) = &outcome.evidence {
        lines.push(side_by_side(&difference.answer, &difference.output));
    }
    lines.extend(outcome.run.stderr.excerpt(6));
    lines
}

/// The evidence, and the case that it is about.
pub fn details(problem: &Problem, case: &Case, outcome: &Outcome, options: &Judge) -> String {
    let mut lines = evidence(outcome);
    if !outcome.output.is_empty() && !matches!(outcome.evidence, Evidence::Difference(_)) {
        lines.push(excerpt("output", &outcome.output, Keep::First(3)));
    }
    let input = head_of(&case.input);
    lines.push(excerpt("input", &input, Keep::First(5)));
    for (sign, name) in [("\r\n", "CRLF line ends"), ("\u{feff}", "a byte-order mark")] {
        if String::from_utf8_lossy(&input).contains(sign) {
            let note = format!("the input has {name}, and the solution gets it as it is");
            lines.push(labelled("note", &note));
        }
    }
    if options.case.is_none() {
        lines.push(replay(problem, &case.name, options.debug));
    }
    lines.join("\n")
}

fn visible(text: &[u8]) -> String {
    let symbol = |character| match character {
        ' ' => '·',
        '\t' => '→',
        '\r' => '␍',
        '\n' => '↵',
        other => other,
    };
    escape(String::from_utf8_lossy(text).chars().map(symbol).collect::<String>())
}

/// The two lines, lined up at the difference, with a caret under it.
fn side_by_side(answer: &Spot, output: &Spot) -> String {
    let lead = |spot: &Spot| fit_end(&visible(&spot.before), COLUMNS_BEFORE);
    let caret = width(&lead(answer)).max(width(&lead(output)));
    let side = |label: &str, spot: &Spot| {
        let mut rest = fit(visible(&spot.after).chars(), COLUMNS_AFTER);
        if spot.after.is_empty() {
            rest += "(end)";
        }
        if answer.place.line != output.place.line {
            rest += &format!("   (line {})", spot.place.line);
        }
        labelled(label, &(" ".repeat(caret - width(&lead(spot))) + &lead(spot) + &rest))
    };
    let pointer = labelled("", &(" ".repeat(caret) + "^"));
    [side("expected", answer), side("got", output), pointer].join("\n")
}

pub fn replay(problem: &Problem, case: &str, debug: bool) -> String {
    let flags = ["--case", case, "--debug"];
    labelled("replay", &as_typed("judge", problem.id(), &flags[..2 + usize::from(debug)]))
}

/// The first error and its place, on one line.
pub fn first_error(Diagnostics(text): &Diagnostics) -> String {
    let error = text.lines().find(|line| line.starts_with("error")).unwrap_or_default();
    let place = text.lines().find_map(|line| line.trim_start().strip_prefix("--> "));
    place.map_or(error.to_owned(), |place| format!("{place}: {error}"))
}

pub fn diagnostics(Diagnostics(text): &Diagnostics) -> String {
    const MOST_LINES: usize = 20;
    let text = text.split("error: aborting due to").next().unwrap_or_default().trim_end();
    let mut lines: Vec<_> =
        text.lines().take(MOST_LINES).map(|line| one_line(line, 2 * COLUMNS)).collect();
    if text.lines().count() > MOST_LINES {
        lines.push("… (`cargo check` shows the rest)".to_owned());
    }
    lines.join("\n")
}

#[test]
fn the_caret_stands_under_the_difference() {
    let spot = |before: &str, after: &str| Spot {
        before: before.into(),
        after: after.into(),
        ..Spot::default()
    };
    let lines = side_by_side(&spot("가 ", "1\r\n"), &spot("가\t\t", "\x1b"));
    assert_eq!(lines, "  expected   가·1␍↵\n  got       가→→\\u{1b}\n                ^");
}
