//! What a pass of `stress` rests on, and what it leaves out.

use super::coverage;
use crate::error::Result;
use crate::hint::as_typed;
use crate::judge::FailureCount;
use crate::report::console::{Colour, Console, Line};
use crate::report::excerpt::labelled;
use crate::report::text::{fit, size, some_of};
use crate::report::{notes, warn};
use crate::stress::{Lane, Shortfall, SizeName, Standard, StressRequest, Summary, Tally};
use crate::stress::{MAX_CHOICES, MOST_BYTES_TO_GROW_FROM};
use crate::units::{counted, grouped};
use crate::workspace::Problem;
use std::time::Duration;

const CAUSE_COLUMNS: usize = 240;

pub fn passed(
    console: &mut Console,
    problem: &Problem,
    request: &StressRequest,
    summary: &Summary,
) -> Result<()> {
    let mut lines = unfinished(problem, request, summary);
    lines.push(Line::coloured(
        Colour::Green,
        "no failure",
        format!(" in {}", count(&summary.tally, summary.elapsed)),
    ));
    if summary.setup.has_brute() && summary.tally.is_compared_far_short() {
        let advice =
            " only much smaller inputs were compared; a faster brute force would check more";
        lines.push(Line::coloured(Colour::Yellow, "but", advice));
    }
    lines.extend(coverage::table(&summary.tally.ran, &summary.tally.compared));
    lines.push(labelled("compared", &compared(summary)));
    lines.push(labelled("overflow", &overflow(request, summary)));
    let worst = notes::against_limits(summary.tally.worst, &summary.setup.config);
    lines.push(labelled("worst", &worst));

    let gaps =
        [gaps_in_answers(problem, summary), gaps_in_inputs(summary), gaps_in_overflow(summary)]
            .concat();
    lines.extend(notes::note_lines(&gaps));
    console.lines(lines)?;

    let is_interactive = summary.setup.standard == Standard::Interactor;
    notes::cautions(problem, &summary.setup.config, is_interactive, summary.tally.worst)
        .iter()
        .for_each(|caution| warn(caution));

    if summary.tally.has_many_repeats() {
        warn("the generator repeats itself; seed it with its first argument, not with the clock, and widen its ranges");
    }
    Ok(())
}

/// A pass that lacks the basics says so first.
fn unfinished(problem: &Problem, request: &StressRequest, summary: &Summary) -> Vec<Line> {
    let describe = |&(lane, count): &(Lane, usize)| match lane {
        Lane::Given => counted(count, "`.args` line"),
        Lane::Small => counted(count, "small input"),
        Lane::Chance => counted(count, "ordinary generator run"),
        Lane::Large => format!("{count} or more of the largest inputs"),
    };
    let lacks: Vec<String> = summary.missing.iter().map(describe).collect();
    if lacks.is_empty() {
        return Vec::new();
    }

    let seconds = (4 * request.allowance.longest.as_secs()).max(30).to_string();
    let mut flags = vec!["--seconds", &seconds];
    flags.extend(request.no_brute.then_some("--no-brute"));
    flags.extend(request.debug.then_some("--debug"));
    let cause = format!(": the time ran out with {} still to try", lacks.join(", "));
    vec![
        Line::coloured(Colour::Yellow, "not finished", cause),
        labelled("run", &as_typed("stress", &problem.word, &flags)).unbroken(),
    ]
}

/// For `copy` to quote.
pub fn in_brief(summary: &Summary) -> String {
    let ending = if summary.missing.is_empty() { "" } else { ", and was not finished" };
    format!(
        "ran {} and compared {}{ending}",
        counted(summary.tally.distinct(), "input"),
        grouped(summary.tally.answered())
    )
}

pub fn count(tally: &Tally, elapsed: Duration) -> String {
    let rate = tally.distinct() as f64 / elapsed.as_secs_f64();
    format!("{}, {rate:.0} a second", counted(tally.distinct(), "different input"))
}

fn compared(summary: &Summary) -> String {
    let answers = counted(summary.tally.answered(), "answer");
    let mut text = match summary.setup.standard {
        Standard::LimitsOnly => {
            "nothing new: only limits, crashes and overflow were checked".to_owned()
        }
        Standard::SpecialJudgeAlone => "nothing".to_owned(),
        Standard::Brute => format!("{answers} of the brute force"),
        Standard::SpecialJudge => format!("{answers} of the brute force, by the special judge"),
        Standard::Interactor => {
            format!("{} by the interactor alone", counted(summary.tally.answered(), "dialogue"))
        }
    };

    let unanswered = summary.tally.distinct() - summary.tally.answered();
    if unanswered > 0 && summary.setup.has_brute() {
        text += &format!("; it gave no answer to {}", counted(unanswered, "input"));
    }
    if let valid @ 1.. = summary.tally.only_valid() {
        text += &format!(
            "; {} checked for being valid, and not for being the best",
            counted(valid, "output")
        );
    }
    if summary.tally.saved_cases_passed > 0 {
        text += &format!("; {} passed", counted(summary.tally.saved_cases_passed, "saved case"));
    }
    text
}

fn overflow(request: &StressRequest, summary: &Summary) -> String {
    let is_interactive = summary.setup.standard == Standard::Interactor;
    let inputs = match coverage::first_line(&summary.tally.checked) {
        _ if is_interactive && request.debug => "any input".to_owned(),
        _ if is_interactive => return "not checked; `--debug` does that".to_owned(),
        Some(first_line) => format!("inputs up to `{first_line}`"),
        None if !summary.helpers.excused_lines.is_empty() => {
            return "not checked past a line that always overflows; see the note".to_owned()
        }
        None => {
            return "not checked: no large input ran to its end with overflow checks".to_owned()
        }
    };
    format!("not seen in arithmetic on {inputs}; an `as` cast is not checked")
}

fn gaps_in_answers(problem: &Problem, summary: &Summary) -> Vec<String> {
    let mut gaps = Vec::new();
    if !summary.setup.has_brute() {
        return gaps;
    }

    let troubles = &summary.helpers.brute_troubles;
    gaps.extend(failures(&troubles.crashes, "the brute force crashed on", "input"));
    gaps.extend(failures(
        &troubles.slow_tiny_inputs,
        "the brute force may never end on",
        "tiny input",
    ));
    if troubles.silences > 0 {
        gaps.push(format!(
            "the brute force printed nothing for {}, and that is no answer; \
             if the right output can be empty, save one such case with `{}`",
            counted(troubles.silences, "input"),
            as_typed("add", &problem.word, &["--empty-answer"])
        ));
    }
    gaps.extend(failures(
        &summary.helpers.brute_overflows,
        "the brute force overflowed, and was not believed, on",
        "input",
    ));
    if summary.setup.cases_agreed_on == 0 {
        gaps.push("the brute force itself was checked against no saved answer".to_owned());
    }
    gaps
}

fn gaps_in_inputs(summary: &Summary) -> Vec<String> {
    let mut gaps = Vec::new();
    if !summary.tally.skipped.cases.is_empty() {
        gaps.push(format!(
            "not tried, as the validator refuses them: {}",
            some_of(&summary.tally.skipped.cases)
        ));
    }
    gaps.extend(failures(&summary.tally.skipped.calls, "no valid input came of", "generator call"));
    gaps.extend(failures(
        &summary.tally.skipped.steered_runs,
        "extreme values gave no valid input in",
        "run",
    ));
    gaps.extend(failures(
        &summary.helpers.validator_breaks,
        "a validator said neither yes nor no to",
        "input",
    ));
    if let rows @ 1.. = summary.tally.skipped.rows {
        gaps.push(format!("{rows} of the largest inputs could not be made valid"));
    }
    gaps.extend(summary.shortfalls.iter().filter_map(|gap| describe_gap(gap, summary)));
    gaps
}

fn describe_gap(gap: &Shortfall, summary: &Summary) -> Option<String> {
    Some(match gap {
        Shortfall::CallsWithNoSeed => {
            "each line of an `.args` file was run only once; for more inputs, write `{seed}` \
             where a generator takes its seed, or add a validator"
                .to_owned()
        }
        Shortfall::SizeNotReached { generator, size } => {
            let size = match size {
                SizeName::Line(line) => format!("the size on line {line}"),
                SizeName::Number(number) => format!("size number {number}"),
            };
            let mut gap = format!("{size} of {generator} never reached its upper end");
            if summary.missing.is_empty() {
                gap += &format!(
                    "; one input can take {} random numbers at most",
                    grouped(MAX_CHOICES)
                );
            }
            gap
        }
        Shortfall::NothingToGrow => {
            let most = size(MOST_BYTES_TO_GROW_FROM);
            format!("no input was made larger; that needs a valid sample of up to {most}")
        }
        Shortfall::NothingLarge => {
            "the largest inputs were not tried; that needs a validator, Python's `random` or `Dice`"
                .to_owned()
        }
        Shortfall::ValidatorIgnoresRest => {
            "the validator accepts junk after an input, so it may miss other faults too; \
             let it check that the input ends"
                .to_owned()
        }
    })
}

fn gaps_in_overflow(summary: &Summary) -> Vec<String> {
    let describe = |line: &Option<usize>| {
        let place = line.map_or("a line".to_owned(), |line| format!("line {line}"));
        format!(
            "{place} overflows even where the answer is right, so the overflow check stopped there; \
             `wrapping_mul`, `wrapping_add` and the like let it go further"
        )
    };
    summary.helpers.excused_lines.iter().map(describe).collect()
}

fn failures(failures: &FailureCount, what: &str, noun: &str) -> Option<String> {
    let first = fit(&failures.first, CAUSE_COLUMNS);
    (failures.count > 0)
        .then(|| format!("{what} {}; the first: {first}", counted(failures.count, noun)))
}
