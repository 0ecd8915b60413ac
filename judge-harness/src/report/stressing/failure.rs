//! A counterexample, and where it is saved.

use super::gaps;
use crate::error::{relative, Result};
use crate::report::case::{Room, ShownCase};
use crate::report::console::{Colour, Console, Line};
use crate::report::excerpt::labelled;
use crate::report::text::size;
use crate::report::{errors, explain};
use crate::stress::{
    Counterexample, Lane, Number, Origin, Shrunk, Standard, Standing, StressRequest, Summary,
};
use crate::units::grouped;
use crate::workspace::{Kept, Problem};

/// An input up to this long is as easy to follow by hand as a shrunk one.
const HANDY_BYTES: usize = 64;
const ONLY_THE_JUDGE: &str =
    "no answer is known, so if this output is right, correct the special judge";

pub fn failed(
    console: &mut Console,
    problem: &Problem,
    request: &StressRequest,
    example: &Counterexample,
    summary: &Summary,
) -> Result<()> {
    let Counterexample { input, judgement, .. } = example;
    let subject = format!("{}, {}", origin(example), sizes(example));
    let mut lines = vec![match judgement.outcome.verdict {
        verdict if verdict.is_failure() => explain::heading(verdict, &subject),
        _ => Line::coloured(Colour::Red, "overflow", format!("  {subject}")),
    }];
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

    let is_by_brute = judgement.outcome.verdict.needs_answer() && !has_saved_answer(example);
    let is_by_judge_alone = summary.setup.standard == Standard::SpecialJudgeAlone
        && judgement.outcome.verdict.needs_answer()
        && judgement.answer.is_none();
    let notes = [
        gaps::unchecked_brute(problem, summary).filter(|_| is_by_brute),
        is_by_judge_alone.then(|| ONLY_THE_JUDGE.to_owned()),
        caution_about_tests(example, summary),
        unsteadiness(problem, example),
        how_to_shrink_more(problem, request, example),
    ];
    lines.extend(notes.iter().flatten().map(|note| labelled("note", note)));
    console.lines(lines)
}

fn origin(example: &Counterexample) -> String {
    let number = example.turn.number + 1;
    match (&example.origin, example.turn.lane) {
        (Origin::Saved { case, .. }, _) => format!("the saved input {}", case.name),
        (Origin::Listed { generator, .. }, _) => format!("an input of {}", generator.helper.name),
        (Origin::Grown { .. }, _) => "an edited input".to_owned(),
        (_, Lane::Given | Lane::Small) => format!("input {number}"),
        (_, Lane::Chance) => format!("ordinary run {number} of the generator"),
        (_, Lane::Large) => format!("large input {number}"),
    }
}

/// As in `shrunk from 64 to 10 bytes`.
fn sizes(example: &Counterexample) -> String {
    let now = size(example.input.len());
    let first = size(example.first_bytes);
    if example.input.len() >= example.first_bytes || first == now {
        return now;
    }
    format!("shrunk from {} to {now}", first.trim_end_matches(" bytes"))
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

fn unsteadiness(problem: &Problem, example: &Counterexample) -> Option<String> {
    let Counterexample { replays, replays_passed, .. } = example;
    if example.standing == Standing::Close {
        return Some("it is only just over the limit, so another run may pass".to_owned());
    }
    if *replays_passed == 0 {
        return None;
    }

    let mut note =
        format!("it fails only sometimes: {replays_passed} of {replays} more runs passed");
    if problem.source_has("Hash") {
        note += "; the order of a `HashMap` or `HashSet` differs from run to run";
    }
    Some(note)
}

fn how_to_shrink_more(
    problem: &Problem,
    request: &StressRequest,
    example: &Counterexample,
) -> Option<String> {
    match example.shrunk {
        Shrunk::Fully | Shrunk::LeftLarge => None,
        Shrunk::NoWay if example.input.len() <= HANDY_BYTES => None,
        Shrunk::NoWay => Some("with a validator, `stress` could shrink this input".to_owned()),
        Shrunk::UntilStopped => {
            let longer = super::with_more_time(problem, request);
            Some(format!("shrinking stopped early; `{longer}` gives it more time"))
        }
    }
}

pub fn kept(
    console: &mut Console,
    problem: &Problem,
    request: &StressRequest,
    kept: &Kept,
    example: &Counterexample,
) -> Result<()> {
    let case = kept.case();
    let input = relative(&case.input);
    let proviso = "if the problem forbids this input";
    let place = match kept {
        Kept::New(_) if case.answer.is_some() => format!("{input} and .out; delete them {proviso}"),
        Kept::New(_) if case.overflow_mark().exists() => {
            format!("{input} and .overflow; delete them {proviso}")
        }
        Kept::New(_) => format!("{input}, with no answer; delete it {proviso}"),
        Kept::Answered(_) => format!("the answer to {input}"),
        Kept::Already(_) => format!("already, as {input}"),
    };
    console.line(labelled("saved", &place))?;

    // A plain `judge` may not show this failure again.
    if request.debug {
        console.line(explain::replay(problem, &case.name, request.debug))?;
    }
    if let Some(fault) = &example.fault {
        errors::print("warning: on another input, ", fault);
    }
    Ok(())
}
