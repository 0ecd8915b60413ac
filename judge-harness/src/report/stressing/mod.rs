//! The report of `stress`.

mod coverage;
mod pass;

pub use pass::{in_brief, passed};

use super::case::{Room, ShownCase};
use super::console::{Colour, Console, Line};
use super::excerpt::labelled;
use super::text::size;
use super::{errors, explain, notes};
use crate::error::{relative, Result};
use crate::stress::{Counterexample, Finding, Lane, Origin, Shrunk, Standing};
use crate::stress::{Number, StressEvent, StressRequest, Summary};
use crate::units::{counted, grouped, seconds};
use crate::workspace::{Kept, Problem};

/// A closed pipe must not lose a failure, so an error here waits for the conclusion to meet it.
pub fn tell(console: &mut Console, problem: &Problem, request: &StressRequest, event: StressEvent) {
    match event {
        StressEvent::Building { done, total } => console.count("building", done, total),
        StressEvent::Built { oracle, data, lookalikes } => {
            let mut lines = vec![title(problem, request)];
            lines.extend(notes::note_lines(&notes::file_notes(data, lookalikes)));
            lines.extend(notes::referee_note(&oracle.referee).map(|note| labelled("note", &note)));
            lines.extend(notes::warning_lines(&oracle.solution.warnings));
            _ = console.lines(lines);
        }
        StressEvent::Searching { tally, elapsed } => {
            console.progress(|| pass::count(tally, elapsed))
        }
        StressEvent::Found(found) => _ = console.line(finding(found)),
        StressEvent::Shrinking { bytes } => {
            console.progress(|| format!("shrinking: {}; Ctrl-C keeps this", size(bytes)));
        }
        StressEvent::Excused => {
            _ = console
                .line("that line also overflows where the answer is right, so the search goes on")
        }
    }
}

fn title(problem: &Problem, request: &StressRequest) -> Line {
    let mut duration = seconds(request.allowance.duration);
    if request.allowance.longest > request.allowance.duration {
        duration += &format!(" to {}", seconds(request.allowance.longest));
    }
    Line::from(format!("{}  seed {}, searching for {duration}", problem.title(), request.seed))
}

fn finding(found: &Finding) -> String {
    let number = found.turn.number + 1;
    let mut input = match (&found.input.origin, found.turn.lane) {
        (Origin::Saved { case, .. }, _) => format!("the saved input {}", case.name),
        (_, Lane::Given) => "the input from a line of an `.args` file".to_owned(),
        (_, Lane::Small) => format!("input {number}"),
        (_, Lane::Chance) => format!("ordinary run {number} of the generator"),
        (_, Lane::Large) => format!("input {number} of the large ones"),
    };
    if found.input.is_grown() {
        input += ", made by editing a valid input,";
    }

    let size = size(found.input.text.len());
    match found.judgement.overflow() {
        Some(_) => format!("{input} makes the solution overflow ({size})"),
        None => format!("{input} gets {} ({size})", found.judgement.outcome.verdict.code()),
    }
}

fn shrinking(example: &Counterexample) -> String {
    let bytes = example.input.len();
    match example.shrunk {
        Shrunk::Fully if bytes < example.first_bytes => format!("shrunk to {}", size(bytes)),
        Shrunk::Fully => "no smaller input was found".to_owned(),
        Shrunk::UntilStopped => format!("shrinking stopped early, at {}", size(bytes)),
        Shrunk::NoWay => {
            "it was left as it is; with a validator, any input can be shrunk".to_owned()
        }
        Shrunk::LeftLarge => "it was left as it is, so that it stays over the limit".to_owned(),
    }
}

pub fn failed(
    console: &mut Console,
    problem: &Problem,
    example: &Counterexample,
    summary: &Summary,
) -> Result<()> {
    let Counterexample { input, judgement, .. } = example;
    console.line(shrinking(example))?;

    let heading = match judgement.outcome.verdict {
        verdict if verdict.is_failure() => explain::heading(verdict, ""),
        _ => Line::coloured(Colour::Red, "overflow", ""),
    };
    let mut lines = vec![Line::default(), heading];
    lines.extend(judgement.overflow().map(explain::overflow_lines).unwrap_or_default());
    if !explain::is_plain_to_see(&judgement.outcome) {
        lines.extend(explain::evidence(problem, &judgement.outcome, &summary.setup.config));
    }
    lines.extend(explain::stderr_tail(&judgement.outcome));

    let heading = if has_saved_answer(example) { "expected" } else { "brute force" };
    let shown = ShownCase {
        problem,
        name: "stress",
        input: Some(input),
        answer: judgement.answer.as_deref().map(|answer| (heading, answer)),
        outcome: &judgement.outcome,
        comparison: summary.setup.config.compare,
        room: Room::USUAL,
    };
    lines.extend(shown.lines());

    lines.extend(grounds(example, summary).map(|grounds| labelled("rests on", &grounds)));
    lines.extend(caution_about_tests(example, summary).map(|note| labelled("check", &note)));
    if example.standing == Standing::Close {
        lines.push(labelled("note", "it is only just over the limit, so a replay may pass"));
    } else if example.replays_passed > 0 {
        let Counterexample { replays, replays_passed, .. } = example;
        let note =
            format!("it fails only sometimes: {replays_passed} of {replays} more runs passed");
        lines.push(labelled("note", &note));
        lines.push(labelled("", "the order of a `HashMap` or `HashSet` differs from run to run"));
    }
    console.lines(lines)
}

/// A validator often allows far more tests in one input than the statement's author ever meant.
fn caution_about_tests(example: &Counterexample, summary: &Summary) -> Option<String> {
    let first_line = example.input.split(|&byte| byte == b'\n').next()?;
    let first = Number::parse(first_line)?.whole;
    let given = summary.tally.first_number_as_given;
    let is_raised = example.is_edited && first > 10 * given;
    (is_raised && example.judgement.outcome.verdict.is_a_limit()).then(|| {
        format!(
            "its first number is {}, and the generators and samples go up to {}; if that is the \
             number of tests, BOJ may have far fewer, unless the statement gives this limit",
            grouped(first),
            grouped(given)
        )
    })
}

/// Whether it is a saved case as it was found.
fn has_saved_answer(example: &Counterexample) -> bool {
    example.standing == Standing::Known && !example.is_edited
}

/// When two programs disagree, either may be wrong, and so may the input.
fn grounds(example: &Counterexample, summary: &Summary) -> Option<String> {
    let mut grounds = Vec::new();
    let has_brute = summary.setup.has_brute();
    if has_brute && example.judgement.outcome.verdict.needs_answer() && !has_saved_answer(example) {
        grounds.push(match summary.setup.cases_agreed_on {
            0 => "the brute force, which was checked against no saved answer".to_owned(),
            count => {
                format!("the brute force, which agrees with {}", counted(count, "saved answer"))
            }
        });
    }

    let of_input = match &example.origin {
        _ if example.is_edited => {
            "an edited input that the validator allows; check that the statement does too"
        }
        Origin::Saved { .. } => return grounds.pop(),
        Origin::Generated { is_steered: true, .. } if !summary.setup.has_validator => {
            "an input from your generator, with extreme values in place of random ones; if the \
             statement forbids it, add an `assert` to the generator, and such inputs are skipped"
        }
        _ => "an input as the generator printed it",
    };
    grounds.push(of_input.to_owned());
    Some(grounds.join(", and "))
}

pub fn kept(
    console: &mut Console,
    problem: &Problem,
    request: &StressRequest,
    kept: &Kept,
    example: &Counterexample,
) -> Result<()> {
    let case = kept.case();
    let place = match kept {
        Kept::New(_) if case.answer.is_some() => format!("{} and .out", relative(&case.input)),
        Kept::New(_) => format!("{}, with no answer", relative(&case.input)),
        Kept::Answered(_) => format!("the answer to {}", relative(&case.input)),
        Kept::Already(_) => format!("already, as {}", case.name),
    };
    console
        .lines([labelled("saved", &place), explain::replay(problem, &case.name, request.debug)])?;
    if case.is_found() {
        console.line(explain::how_to_drop(case))?;
    }

    if let Some(fault) = &example.fault {
        errors::print("warning: on another input, ", fault);
    }
    Ok(())
}
