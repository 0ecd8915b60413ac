//! The report of `stress`.

use super::console::{Colour, Console, Line};
use super::excerpt::{excerpt, labelled, Keep};
use super::text::{fit, size, some_of};
use super::{errors, explain, notes, warn};
use crate::error::{relative, Result};
use crate::stress::{
    Counterexample, Event, Found, Largest, Origin, Request, Shrunk, Tally, Tester,
};
use crate::stress::{GROWTH_CEILING, MAX_CHOICES};
use crate::units::{counted, grouped, seconds};
use crate::workspace::{Kept, Problem};

const FIRST_LINE_COLUMNS: usize = 24;
/// Fewer inputs than this say nothing of how often a generator repeats itself.
const ENOUGH_TO_JUDGE_REPEATS: usize = 4;

/// A closed pipe must not lose a failure, so an error here waits for the conclusion to meet it.
pub fn tell(console: &mut Console, problem: &Problem, request: &Request, event: Event) {
    match event {
        Event::Building { done, total } => console.count("building", done, total),
        Event::Built(tester) => _ = console.lines(opening(problem, request, tester)),
        Event::Searching(tally) => console.progress(|| count(tally)),
        Event::Found(found) => _ = console.line(finding(found)),
        Event::Shrinking { bytes } => {
            console.progress(|| format!("shrinking: {}; Ctrl-C keeps this", size(bytes)));
        }
    }
}

fn opening(problem: &Problem, request: &Request, tester: &Tester) -> Vec<Line> {
    let duration = seconds(request.duration);
    let title = format!("{}  seed {}, searching for {duration}", problem.name, request.seed);

    let mut lines = vec![Line::from(title)];
    lines.extend(notes::note_lines(&notes::doubts(
        &tester.config,
        &tester.data,
        &tester.lookalikes,
    )));
    lines.extend(notes::warning_lines(&tester.solution.warnings));
    lines
}

fn count(tally: &Tally) -> String {
    let rate = tally.tried as f64 / tally.start.elapsed().as_secs_f64();
    let inputs = counted(tally.tried, "input");
    format!("{inputs}, {} distinct, {rate:.0} a second", grouped(tally.distinct()))
}

fn finding(found: &Found) -> String {
    let input = match &found.origin {
        Origin::Saved(case) => format!("the saved input {case}"),
        Origin::Generated { .. } => format!("input {}", found.number),
        Origin::Grown => format!("input {}, grown under the validator,", found.number),
    };
    format!(
        "{input} gets {} ({})",
        found.trial.outcome.verdict.code(),
        size(found.trial.input.len())
    )
}

pub fn passed(console: &mut Console, tally: &Tally) -> Result<()> {
    let mut lines =
        vec![Line::coloured(Colour::Green, "no failure", format!(" in {}", count(tally)))];
    if tally.has_brute {
        let mut compared = counted(tally.compared, "answer");
        if tally.has_special_judge {
            compared += " by the special judge";
        }
        lines
            .push(labelled("compared", &format!("{compared}, {}", up_to(&tally.largest_compared))));
    } else {
        lines.push(labelled("compared", "nothing: only limits and crashes were checked"));
    }

    let mut ran = up_to(&tally.largest_run);
    if tally.grown > 0 {
        ran += &format!(
            "; {} grown under the validator (ceiling: {})",
            tally.grown,
            size(GROWTH_CEILING)
        );
    }
    lines.push(labelled("ran", &ran));
    let worst = notes::against_limits(tally.worst_time, tally.worst_memory, tally.limits);
    lines.push(labelled("worst", &worst));
    lines.extend(notes::note_lines(&gaps(tally)));
    console.lines(lines)?;

    if tally.tried >= ENOUGH_TO_JUDGE_REPEATS && tally.distinct() * 4 <= tally.tried {
        warn("the generator repeats itself; widen its ranges to test more");
    }
    Ok(())
}

fn up_to(largest: &Largest) -> String {
    let first_line = fit(String::from_utf8_lossy(&largest.first_line).trim(), FIRST_LINE_COLUMNS);
    format!("inputs of up to {} (it starts `{first_line}`)", size(largest.bytes))
}

/// What a pass did not cover.
fn gaps(tally: &Tally) -> Vec<String> {
    let mut gaps = Vec::new();
    if tally.has_brute && tally.compared < tally.tried {
        let inputs = counted(tally.tried - tally.compared, "input");
        gaps.push(format!(
            "the brute force could not afford {inputs}, where only limits were checked"
        ));
    }
    if tally.has_brute && tally.cases_agreed_on == 0 {
        gaps.push("the brute force itself was checked against no saved answer".to_owned());
    }

    if tally.largest_is_out_of_reach {
        let most = grouped(MAX_CHOICES);
        gaps.push(format!(
            "the generator's largest inputs need over {most} rolls, and were not tried"
        ));
    } else if tally.is_steered && !tally.reached_largest() {
        gaps.push("the generator's largest sizes were not reached, or not recognised".to_owned());
    } else if !tally.is_steered && !tally.has_validator {
        gaps.push(
            "with neither dice nor a validator, no input was pushed to the bounds".to_owned(),
        );
    } else if !tally.is_steered && tally.grown == 0 {
        gaps.push("no input was grown toward the bounds; more `--seconds` may help".to_owned());
    }

    if !tally.refused_cases.is_empty() {
        gaps.push(format!(
            "not tried, as the validator refuses them: {}",
            some_of(&tally.refused_cases)
        ));
    }
    if tally.doubted_inputs > 0 {
        let inputs = counted(tally.doubted_inputs, "grown input");
        gaps.push(format!("not tried, as the brute force crashed on them: {inputs}"));
    }
    gaps
}

pub fn failed(console: &mut Console, example: &Counterexample) -> Result<()> {
    let trial = &example.trial;
    let size = size(trial.input.len());
    console.line(match example.shrunk {
        Shrunk::Fully => format!("shrunk to {size}"),
        Shrunk::UntilStopped => format!("shrinking stopped early, at {size}"),
        Shrunk::NoWay => "not shrunk: that takes a generator with dice, or a validator".to_owned(),
        Shrunk::LeftLarge => "not shrunk, so that it stays over the limit".to_owned(),
    })?;

    let mut lines = vec![Line::default(), explain::heading(trial.outcome.verdict, "")];
    lines.extend(excerpt("input", &trial.input, Keep::screenful_or(10, &trial.input)));
    if let Some(answer) = &trial.answer {
        lines.extend(excerpt("brute", answer, Keep::screenful_or(4, answer)));
    }
    let output = &trial.outcome.output;
    lines.extend(excerpt("solution", output, Keep::screenful_or(4, output)));
    lines.extend(explain::evidence(&trial.outcome));
    lines.extend(explain::stderr_tail(&trial.outcome));

    if example.was_grown && example.trial.outcome.verdict.is_a_limit() {
        let note = "the validator allows this size; check that the problem's statement does too";
        lines.push(labelled("note", note));
    }
    if example.is_close {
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

pub fn kept(
    console: &mut Console,
    problem: &Problem,
    request: &Request,
    kept: &Kept,
    example: &Counterexample,
) -> Result<()> {
    let (Kept::New(case) | Kept::Answered(case) | Kept::Already(case)) = kept;
    let place = match kept {
        Kept::New(_) if case.answer.is_some() => format!("{} and .out", relative(&case.input)),
        Kept::New(_) => format!("{}, with no answer", relative(&case.input)),
        Kept::Answered(_) => format!("the answer to {}", relative(&case.input)),
        Kept::Already(_) => format!("already, as {}", case.name),
    };
    console
        .lines([labelled("saved", &place), explain::replay(problem, &case.name, request.debug)])?;

    if let Some(fault) = &example.fault {
        errors::print("warning: on another input, ", fault);
    }
    Ok(())
}
