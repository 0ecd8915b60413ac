//! Puts the evidence for a verdict into words that fit a screen.

use super::case::{Room, ShownCase};
use super::console::{Colour, Line};
use super::dialogue::dialogue;
use super::excerpt::{labelled, message_excerpt, stderr_excerpt, Keep, TRACEBACK_LINES};
use super::text::{fit, fit_end, visible, width, COLUMNS};
use crate::error::relative;
use crate::exec::{CompileError, Ending, Run};
use crate::hint::as_typed;
use crate::judge::{
    Difference, Evidence, JudgeRequest, Mismatch, Numbers, Outcome, Overflow, Plan, Spot, Text,
    Verdict,
};
use crate::workspace::{Case, Config, Problem};

const COLUMNS_BEFORE: usize = 30;
const COLUMNS_AFTER: usize = 30;
/// Enough for any 64-bit number.
const COLUMNS_OF_TOKEN: usize = 20;
const STDERR_LINES: usize = 6;
const COMPILER_LINES: usize = 20;
const LONE_FILE_NOTE: &str = "note: BOJ compiles this file alone, with no other files or crates";

/// As in `WA 틀렸습니다`, with BOJ's own name for the verdict.
pub fn heading(verdict: Verdict, subject: &str) -> Line {
    let korean = match verdict {
        Verdict::Accepted => "맞았습니다!!",
        Verdict::PresentationError => "출력 형식이 잘못되었습니다",
        Verdict::WrongAnswer => "틀렸습니다",
        Verdict::TimeLimit => "시간 초과",
        Verdict::MemoryLimit => "메모리 초과",
        Verdict::OutputLimit => "출력 초과",
        Verdict::RuntimeError => "런타임 에러",
        Verdict::CompileError => "컴파일 에러",
        Verdict::Ran => "",
    };
    let subject = format!("  {subject}");
    Line::coloured(Colour::of(verdict), format!("{} {korean}", verdict.code()), subject.trim_end())
}

/// One line. Empty if there is nothing to say.
pub fn reason(outcome: &Outcome) -> String {
    match &outcome.evidence {
        Evidence::None => String::new(),
        Evidence::Valid => {
            "the special judge finds it valid, but it may not be the best".to_owned()
        }
        Evidence::Ending => outcome.run.ending.to_string(),
        Evidence::Comment(comment) => comment.split_whitespace().collect::<Vec<_>>().join(" "),
        Evidence::Difference(difference) => describe(difference),
        Evidence::Overflow(overflow) => overflow.to_string(),
    }
}

fn describe(Difference { output, answer, kind, more, numbers }: &Difference) -> String {
    let mut place = output.place;
    if *kind == Mismatch::LineEnds {
        return format!("line {}: only the spaces at the ends of lines differ", place.line);
    }

    if *kind == Mismatch::JoinedLines {
        return format!(
            "line {}, column {}: expected a new line, got a space; BOJ accepts that on some problems, but a new line is right on all",
            place.line, place.column
        );
    }

    let what = if *kind == Mismatch::Spacing {
        "the spacing is wrong".to_owned()
    } else if has_no_break_space(answer) && !has_no_break_space(output) {
        "the answer has a no-break space (U+00A0) here".to_owned()
    } else if has_no_break_space(output) && !has_no_break_space(answer) {
        "the output has a no-break space (U+00A0) here".to_owned()
    } else if output.after.is_empty() {
        place = answer.place;
        format!("the output ends; expected {}", token(answer))
    } else if answer.after.is_empty() {
        format!("expected the end, got {}", token(output))
    } else if let Some(numbers) = numbers {
        format!("expected {}, got {}; {}", token(answer), token(output), miss(*numbers))
    } else {
        format!("expected {}, got {}", token(answer), token(output))
    };

    let more = if *more { "more differs" } else { "nothing else differs" };
    format!("line {}, column {}: {what}; {more}", place.line, place.column)
}

/// As in `the absolute error is 2.5e-4, and the tolerance is 1e-6`.
fn miss(numbers: Numbers) -> String {
    let difference = (numbers.output - numbers.answer).abs();
    let (kind, error, tolerance) = match numbers.error_is_relative() {
        true => ("relative", difference / numbers.answer.abs(), numbers.tolerance.relative),
        false => ("absolute", difference, numbers.tolerance.absolute),
    };

    // An error that is only just too large must not be rounded to the tolerance.
    let looks_too_large = |text: &String| text.parse().is_ok_and(|shown: f64| shown > tolerance);
    match (1..=16).map(|digits| format!("{error:.digits$e}")).find(looks_too_large) {
        Some(error) => format!("the {kind} error is {error}, and the tolerance is {tolerance:e}"),
        None => format!("the {kind} error is above the tolerance of {tolerance:e}"),
    }
}

/// Text copied from a web page often has one, and it looks just like a space.
fn has_no_break_space(spot: &Spot) -> bool {
    spot.after.starts_with("\u{a0}".as_bytes())
}

/// The token at a spot, or the part of it that is near.
fn token(spot: &Spot) -> String {
    let before = spot.before.rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    let after = spot.after.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let before = visible(before);
    let after = visible(after);

    if width(&before) + width(&after) <= COLUMNS_OF_TOKEN {
        return format!("{before}{after}");
    }
    fit_end(&before, COLUMNS_OF_TOKEN / 2) + &fit(&after, COLUMNS_OF_TOKEN / 2)
}

/// The reason in full, and the place of a difference in a long line or the end of a dialogue.
pub fn evidence(outcome: &Outcome, config: &Config) -> Vec<Line> {
    let mut lines = match &outcome.evidence {
        Evidence::None | Evidence::Valid => Vec::new(),
        Evidence::Overflow(overflow) => overflow_lines(overflow),
        Evidence::Comment(comment) if comment.is_empty() => Vec::new(),
        Evidence::Comment(comment) if comment.contains('\n') => {
            message_excerpt("reason", comment.as_bytes(), Keep::Last(TRACEBACK_LINES))
        }
        _ => vec![Line::from(fit(&reason(outcome), 4 * COLUMNS)).indented()],
    };
    lines.extend(memory_advice(&outcome.run, config));

    if let Evidence::Difference(difference) = &outcome.evidence {
        let is_long = |spot: &Spot| spot.before.len() + spot.after.len() > COLUMNS_BEFORE;
        if is_long(&difference.answer) || is_long(&difference.output) {
            let rows = side_by_side(&difference.answer, &difference.output);
            let labels = ["expected", "got", ""];
            lines.extend(
                labels.iter().zip(rows).map(|(label, row)| labelled(label, &row).unbroken()),
            );
        }
    }
    lines.extend(dialogue(outcome));
    lines
}

pub fn overflow_lines(overflow: &Overflow) -> Vec<Line> {
    let sentences = [
        &overflow.to_string(),
        "BOJ does not check for this, so there the number wraps round with no error",
        "if it should wrap, as in a hash, write `wrapping_mul` or `wrapping_add`",
    ];
    sentences.map(|sentence| Line::from(sentence).indented()).to_vec()
}

/// Why a program can be over the memory limit though it hardly uses any.
pub fn memory_advice(run: &Run, config: &Config) -> Vec<Line> {
    let Ending::OverMemory(_) = run.ending else { return Vec::new() };
    let mut advice = vec![format!("that is {}", config.memory.explanation())];

    let is_much_less_touched = run.usage.touched.0 < run.usage.memory.0 / 4 * 3;
    if is_much_less_touched {
        let allocated = run.usage.memory.as_megabytes();
        let touched = run.usage.touched.as_megabytes();
        advice.extend([
            format!("it allocated {allocated:.1} MB and touched only {touched:.1} MB, but BOJ counts what is not touched too"),
            "the usual causes are a `vec![0; n]` or a static table that is too large, a `Vec` that has doubled, \
             and `with_capacity`".to_owned(),
            "a thread's stack is counted here too, and probably on BOJ; the main stack needs no thread".to_owned(),
        ]);
    }
    advice.into_iter().map(|sentence| Line::from(sentence).indented()).collect()
}

pub fn stderr_tail(outcome: &Outcome) -> Vec<Line> {
    stderr_excerpt(outcome.run.stderr.tail(), Keep::Last(STDERR_LINES))
}

/// The evidence, and the case that it is about.
pub fn details(plan: &Plan, case: &Case, outcome: &Outcome, request: &JudgeRequest) -> Vec<Line> {
    let problem = plan.problem;
    let mut lines = evidence(outcome, &plan.config);
    // With `--case`, all of stderr stands under the case's own line.
    if request.only.is_none() {
        lines.extend(stderr_tail(outcome));
    }

    // A file that has gone since it was used shows as empty.
    let input = Text::Saved(&case.input).read().unwrap_or_default();
    let answer = case.answer.as_deref().map(|path| Text::Saved(path).read().unwrap_or_default());
    let shown = ShownCase {
        input: Some(&input),
        answer: answer.as_deref().map(|answer| ("expected", answer)),
        ..shown_output(plan, case, outcome, request)
    };
    lines.extend(shown.lines());

    let input = Text::Saved(&case.input).excerpt();
    for [sign, name] in [["\r\n", "CRLF line ends"], ["\u{a0}", "a no-break space"]] {
        // An interactive solution does not get the input.
        if outcome.recording.is_none() && String::from_utf8_lossy(&input).contains(sign) {
            let note = format!("the input has {name}, and the solution gets it as it is");
            lines.push(labelled("note", &note));
        }
    }

    if matches!(&outcome.evidence, Evidence::Difference(difference) if difference.kind == Mismatch::LineEnds)
    {
        lines.extend(line_end_notes(problem, case));
    }

    if request.only.as_ref() != Some(&case.name) {
        lines.push(replay(problem, &case.name, request.debug));
    }
    if case.is_found() {
        lines.push(labelled(
            "note",
            "`stress` made this case, so check that the statement allows its input",
        ));
        lines.push(how_to_drop(case));
    }
    lines
}

pub fn shown_output<'a>(
    plan: &'a Plan,
    case: &'a Case,
    outcome: &'a Outcome,
    request: &JudgeRequest,
) -> ShownCase<'a> {
    ShownCase {
        problem: plan.problem,
        name: &case.name,
        input: None,
        answer: None,
        outcome,
        comparison: plan.config.compare,
        room: if request.only.is_some() { Room::WIDE } else { Room::USUAL },
    }
}

fn line_end_notes(problem: &Problem, case: &Case) -> Vec<Line> {
    let mut notes = vec!["BOJ allows one space more or fewer at the end of a line".to_owned()];
    if case.is_sample() {
        notes.push(format!(
            "a saved sample may have lost its spaces; to save it exactly, delete {}, copy it with the \
             복사 (copy) buttons on the problem's page, and paste it into `{}`",
            relative(&case.files()),
            as_typed("add", &problem.word, &[])
        ));
    }
    notes.iter().map(|note| labelled("note", note)).collect()
}

/// The answer's line and the output's, lined up at the difference, and a caret under it.
fn side_by_side(answer: &Spot, output: &Spot) -> [String; 3] {
    let lead = |spot: &Spot| fit_end(&visible(&spot.before), COLUMNS_BEFORE);
    let caret = width(&lead(answer)).max(width(&lead(output)));

    let side = |spot: &Spot| {
        let mut row = " ".repeat(caret - width(&lead(spot))) + &lead(spot);
        row += &fit(&visible(&spot.after), COLUMNS_AFTER);
        if spot.after.is_empty() {
            row += "(end)";
        }
        if answer.place.line != output.place.line {
            row += &format!("   (line {})", spot.place.line);
        }
        row
    };
    [side(answer), side(output), " ".repeat(caret) + "^"]
}

pub fn how_to_drop(found: &Case) -> Line {
    labelled("drop", &format!("if the case is wrong, delete {}", relative(&found.files())))
}

pub fn replay(problem: &Problem, case: &str, debug: bool) -> Line {
    let mut flags = vec!["--case", case];
    if debug {
        flags.push("--debug");
    }
    labelled("replay", &as_typed("judge", &problem.word, &flags)).unbroken()
}

/// The first error and its place, on one line.
pub fn first_error(error: &CompileError) -> String {
    let first = error.messages.split("\n\n").next().unwrap_or_default();
    let message = first.lines().next().unwrap_or_default();
    match first.lines().find_map(|line| line.trim_start().strip_prefix("--> ")) {
        Some(place) => format!("{place}: {message}"),
        None => message.to_owned(),
    }
}

/// All that the compiler said.
pub fn compiler_messages(problem: &Problem, error: &CompileError) -> String {
    let lone_file_note = error.wants_other_code.then(|| LONE_FILE_NOTE.to_owned());
    let notes = lone_file_note.into_iter().chain(edition_note(problem));
    notes.map(|note| note + "\n").collect::<String>() + &error.messages
}

fn edition_note(problem: &Problem) -> Option<String> {
    let judged = problem.config().ok()?.edition;
    let edition = problem.package_edition().filter(|&edition| edition != judged)?;
    Some(format!(
        "note: this was Rust {judged}, and Cargo.toml says {edition}; to use that, write `edition = {edition}` in judge.conf"
    ))
}

pub fn compile_error(problem: &Problem, error: &CompileError) -> Vec<Line> {
    let text = error.messages.split("error: aborting due to").next().unwrap_or_default().trim_end();
    let shown = text.lines().take(COMPILER_LINES);
    let mut lines: Vec<Line> =
        shown.map(|line| Line::from(fit(line, 3 * COLUMNS)).unbroken()).collect();
    if text.lines().count() > COMPILER_LINES {
        lines.push("… (`cargo check` shows the rest)".into());
    }

    if error.wants_other_code {
        let append = as_typed("use", &problem.word, &["NAME"]);
        lines.push(LONE_FILE_NOTE.into());
        lines.push(format!("      `{append}` appends library/NAME.rs to it as `mod NAME`").into());
    }
    lines.extend(edition_note(problem).map(Line::from));
    lines
}

#[test]
fn the_caret_stands_under_the_difference() {
    let spot = |before: &str, after: &str| Spot {
        before: before.into(),
        after: after.into(),
        ..Spot::default()
    };
    let rows = side_by_side(&spot("가 ", "1\r\n"), &spot("가\t\t", "\x1b"));
    assert_eq!(rows, [" 가·1␍↵", r"가→→\u{1b}", "    ^"]);
}

#[test]
fn a_number_that_is_too_far_off_comes_with_its_error() {
    for (output, answer, expected) in [
        (0.50025, 0.5, "the absolute error is 2.5e-4, and the tolerance is 1e-6"),
        (-201.0, -200.0, "the relative error is 5.0e-3, and the tolerance is 1e-6"),
        (0.000_001_004, 0.0, "the absolute error is 1.004e-6, and the tolerance is 1e-6"),
    ] {
        let tolerance = crate::workspace::Tolerance { absolute: 1e-6, relative: 1e-6 };
        assert_eq!(miss(Numbers { output, answer, tolerance, are_close: false }), expected);
    }
}

#[test]
fn a_64_bit_number_is_quoted_whole() {
    let number = "-9223372036854775808";
    for place in 0..number.len() {
        let (before, after) = number.split_at(place);
        let spot = Spot { before: before.into(), after: after.into(), ..Spot::default() };
        assert_eq!(token(&spot), number);
    }
}
