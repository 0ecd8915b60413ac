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
use crate::workspace::{Case, Config, Problem, CONFIG_NAME};

const COLUMNS_BEFORE: usize = 30;
const COLUMNS_AFTER: usize = 30;
/// Enough for any 64-bit number.
const COLUMNS_OF_TOKEN: usize = 20;
/// Few statements allow a larger error.
const USUAL_TOLERANCE: f64 = 1e-6;
const STDERR_LINES: usize = 6;
const COMPILER_LINES: usize = 20;
const LONE_FILE_NOTE: &str = "note: BOJ compiles this file alone, with no other files or crates";
const THREAD_ADVICE: &str =
    "a thread's stack is counted here too, and probably on BOJ; the main stack needs no thread";
const ALLOCATION_ADVICE: &str =
    "look for a `vec![0; n]`, a `with_capacity` or a static table that is too large, or a `Vec` that has doubled";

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
        Evidence::Comment(comment) | Evidence::JudgeCrashed(comment) => {
            comment.split_whitespace().collect::<Vec<_>>().join(" ")
        }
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

fn halves_of_token(spot: &Spot) -> (&[u8], &[u8]) {
    let before = spot.before.rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    let after = spot.after.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    (before, after)
}

/// The token at a spot, or the part of it that is near.
fn token(spot: &Spot) -> String {
    let (before, after) = halves_of_token(spot);
    let before = visible(before);
    let after = visible(after);

    if width(&before) + width(&after) <= COLUMNS_OF_TOKEN {
        return format!("{before}{after}");
    }
    fit_end(&before, COLUMNS_OF_TOKEN / 2) + &fit(&after, COLUMNS_OF_TOKEN / 2)
}

/// The reason in full, and the place of a difference in a long line or the end of a dialogue.
pub fn evidence(problem: &Problem, outcome: &Outcome, config: &Config) -> Vec<Line> {
    let mut lines = match &outcome.evidence {
        Evidence::None | Evidence::Valid => Vec::new(),
        Evidence::Overflow(overflow) => overflow_lines(overflow),
        Evidence::Comment(comment) if comment.is_empty() => Vec::new(),
        Evidence::Comment(comment) if comment.contains('\n') => {
            message_excerpt("reason", comment.as_bytes(), Keep::Last(TRACEBACK_LINES))
        }
        _ => vec![Line::from(fit(&reason(outcome), 4 * COLUMNS)).indented()],
    };
    lines.extend(memory_advice(problem, &outcome.run, config));

    if let Evidence::Difference(difference) = &outcome.evidence {
        if is_only_far_behind_the_point(difference) {
            let advice = format!(
                "if the statement allows an error such as 1e-9, write `compare = float 1e-9` in {}",
                relative(&problem.data.join(CONFIG_NAME))
            );
            lines.push(Line::from(advice).indented());
        }
        if is_in_a_long_line(difference) {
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

fn is_in_a_long_line(difference: &Difference) -> bool {
    let is_long = |spot: &Spot| spot.before.len() + spot.after.len() > COLUMNS_BEFORE;
    is_long(&difference.answer) || is_long(&difference.output)
}

/// Whether two real numbers were compared as words, and a usual tolerance would take them for the same.
fn is_only_far_behind_the_point(difference: &Difference) -> bool {
    let [answer, output] = [&difference.answer, &difference.output].map(|spot| {
        let (before, after) = halves_of_token(spot);
        String::from_utf8_lossy(&[before, after].concat()).into_owned()
    });
    let (Ok(right), Ok(got)) = (answer.parse::<f64>(), output.parse::<f64>()) else { return false };

    let is_close = (right - got).abs() <= USUAL_TOLERANCE * right.abs().max(1.0);
    let are_words = difference.kind == Mismatch::Token && difference.numbers.is_none();
    are_words && answer.contains('.') && is_close
}

/// Whether the marked line of the table tells all that `evidence` would.
pub fn is_plain_to_see(outcome: &Outcome) -> bool {
    let Evidence::Difference(difference) = &outcome.evidence else { return false };
    let Difference { kind, numbers, answer, output, .. } = &**difference;
    *kind == Mismatch::Token
        && numbers.is_none()
        && !has_no_break_space(answer)
        && !has_no_break_space(output)
        && !is_in_a_long_line(difference)
        && !is_only_far_behind_the_point(difference)
}

pub fn overflow_lines(overflow: &Overflow) -> Vec<Line> {
    let advice =
        "on BOJ the number would wrap round with no error; if you want that, as in a hash, \
         write `wrapping_mul` or `wrapping_add`";
    vec![Line::from(overflow.to_string()).indented(), Line::from(advice).indented()]
}

/// Why a program can be over the memory limit though it hardly uses any.
pub fn memory_advice(problem: &Problem, run: &Run, config: &Config) -> Vec<Line> {
    let Ending::OverMemory(_) = run.ending else { return Vec::new() };
    let mut advice = vec![format!("that is {}", config.memory.explanation())];

    let is_much_less_touched = run.usage.touched.0 < run.usage.memory.0 / 4 * 3;
    if is_much_less_touched {
        let allocated = run.usage.memory.as_megabytes();
        let touched = run.usage.touched.as_megabytes();
        advice.push(format!(
            "it allocated {allocated:.1} MB and touched only {touched:.1} MB, but BOJ counts what is not touched too"
        ));
        let remedy = if problem.source_has("thread::") { THREAD_ADVICE } else { ALLOCATION_ADVICE };
        advice.push(remedy.to_owned());
    }
    advice.into_iter().map(|sentence| Line::from(sentence).indented()).collect()
}

pub fn stderr_tail(outcome: &Outcome) -> Vec<Line> {
    stderr_excerpt(outcome.run.stderr.tail(), Keep::Last(STDERR_LINES))
}

/// The evidence, and the case that it is about.
pub fn details(plan: &Plan, case: &Case, outcome: &Outcome, request: &JudgeRequest) -> Vec<Line> {
    let problem = plan.problem;
    let mut lines = evidence(problem, outcome, &plan.config);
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
        let files = relative(&case.files());
        let note =
            format!("`stress` made this case; if the problem forbids its input, delete {files}");
        lines.push(labelled("note", &note));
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
        lines.push(match problem.keep("rustc.txt", error.messages.as_bytes()) {
            Ok(path) => format!("… (the rest is in {})", relative(&path)).into(),
            Err(_) => "…".into(),
        });
    }

    if error.wants_other_code {
        lines.push(LONE_FILE_NOTE.into());
        lines.push(Line::from(format!("      {}", how_to_append(problem, error))).hanging(6));
    }
    lines.extend(edition_note(problem).map(Line::from));
    lines
}

fn how_to_append(problem: &Problem, error: &CompileError) -> String {
    let missing = error.messages.split("file not found for module `").nth(1);
    let module = missing.and_then(|rest| rest.split('`').next()).unwrap_or("NAME");
    let append = as_typed("use", &problem.word, &[module]);
    let advice = format!("`{append}` appends library/{module}.rs to it");

    let beside = problem.source.with_file_name(format!("{module}.rs"));
    match beside.is_file() {
        true => format!("copy {} into library/; then {advice}", relative(&beside)),
        false => advice,
    }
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
