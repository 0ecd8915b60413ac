//! What a pass of `stress` rests on, and what it leaves out.

use super::coverage;
use crate::error::Result;
use crate::hint::as_typed;
use crate::judge::FailureCount;
use crate::report::console::{Colour, Console, Line};
use crate::report::excerpt::labelled;
use crate::report::text::{fit, size, some_of};
use crate::report::{notes, warn};
use crate::stress::{Lane, Shortfall, SizeName, Standard, StressRequest, Tally};
use crate::stress::{MAX_CHOICES, MOST_BYTES_TO_GROW_FROM};
use crate::units::{counted, grouped};
use crate::workspace::Problem;

const CAUSE_COLUMNS: usize = 240;

pub fn passed(
    console: &mut Console,
    problem: &Problem,
    request: &StressRequest,
    tally: &Tally,
) -> Result<()> {
    let mut lines = unfinished(problem, request, tally);
    lines.push(Line::coloured(Colour::Green, "no failure", format!(" in {}", count(tally))));
    if matches!(tally.standard, Standard::Brute | Standard::SpecialJudge)
        && tally.is_compared_far_short()
    {
        let advice =
            " only much smaller inputs were compared; a faster brute force would check more";
        lines.push(Line::coloured(Colour::Yellow, "but", advice));
    }
    lines.extend(coverage::table(&tally.ran, &tally.compared));
    lines.push(labelled("compared", &compared(tally)));
    lines.push(labelled("overflow", &overflow(request, tally)));
    let worst = notes::against_limits(tally.worst, &tally.config);
    lines.push(labelled("worst", &worst));

    let gaps =
        [gaps_in_answers(problem, tally), gaps_in_inputs(tally), gaps_in_overflow(tally)].concat();
    lines.extend(notes::note_lines(&gaps));
    console.lines(lines)?;

    let is_interactive = tally.standard == Standard::Interactor;
    notes::cautions(problem, &tally.config, is_interactive, tally.worst)
        .iter()
        .for_each(|caution| warn(caution));

    if tally.has_many_repeats() {
        warn("the generator repeats itself; seed it with its first argument, not with the clock, and widen its ranges");
    }
    Ok(())
}

/// A pass that lacks the basics says so first.
fn unfinished(problem: &Problem, request: &StressRequest, tally: &Tally) -> Vec<Line> {
    let describe = |&(lane, count): &(Lane, usize)| match lane {
        Lane::Given => counted(count, "`.args` line"),
        Lane::Small => counted(count, "small input"),
        Lane::Chance => counted(count, "ordinary generator run"),
        Lane::Large => format!("{count} or more of the largest inputs"),
    };
    let lacks: Vec<String> = tally.missing.iter().map(describe).collect();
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
pub fn summary(tally: &Tally) -> String {
    let ending = if tally.missing.is_empty() { "" } else { ", and was not finished" };
    format!(
        "ran {} and compared {}{ending}",
        counted(tally.distinct(), "input"),
        grouped(tally.answered())
    )
}

pub fn count(tally: &Tally) -> String {
    let rate = tally.distinct() as f64 / tally.elapsed.as_secs_f64();
    format!("{}, {rate:.0} a second", counted(tally.distinct(), "different input"))
}

fn compared(tally: &Tally) -> String {
    let answers = counted(tally.answered(), "answer");
    let mut text = match tally.standard {
        Standard::LimitsOnly => {
            "nothing new: only limits, crashes and overflow were checked".to_owned()
        }
        Standard::Brute => format!("{answers} of the brute force"),
        Standard::SpecialJudge => format!("{answers} of the brute force, by the special judge"),
        Standard::Interactor => {
            format!("{} by the interactor alone", counted(tally.answered(), "dialogue"))
        }
    };

    let unanswered = tally.distinct() - tally.answered();
    if unanswered > 0 && matches!(tally.standard, Standard::Brute | Standard::SpecialJudge) {
        text += &format!("; it gave no answer to {}", counted(unanswered, "input"));
    }
    if tally.saved_cases_passed > 0 {
        text += &format!("; {} passed", counted(tally.saved_cases_passed, "saved case"));
    }
    text
}

fn overflow(request: &StressRequest, tally: &Tally) -> String {
    let inputs = match tally.checked.as_ref().map(coverage::first_line) {
        None if request.debug => "any input".to_owned(),
        None => return "not checked; `--debug` does that".to_owned(),
        Some(Some(first_line)) => format!("inputs up to `{first_line}`"),
        Some(None) if !tally.excused_lines.is_empty() => {
            return "not checked past a line that always overflows; see the note".to_owned()
        }
        Some(None) if tally.has_had_large_inputs => {
            return "not checked: with overflow checks, the solution crashed or was too slow"
                .to_owned()
        }
        Some(None) => return "not checked: only large inputs are, and none was made".to_owned(),
    };
    format!("not seen in arithmetic on {inputs}; an `as` cast is not checked")
}

fn gaps_in_answers(problem: &Problem, tally: &Tally) -> Vec<String> {
    let mut gaps = Vec::new();
    if !matches!(tally.standard, Standard::Brute | Standard::SpecialJudge) {
        return gaps;
    }

    let troubles = &tally.brute_troubles;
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
        &tally.brute_overflows,
        "the brute force overflowed, and was not believed, on",
        "input",
    ));
    if tally.cases_agreed_on == 0 {
        gaps.push("the brute force itself was checked against no saved answer".to_owned());
    }
    gaps
}

fn gaps_in_inputs(tally: &Tally) -> Vec<String> {
    let mut gaps = Vec::new();
    if !tally.refused_cases.is_empty() {
        gaps.push(format!(
            "not tried, as the validator refuses them: {}",
            some_of(&tally.refused_cases)
        ));
    }
    gaps.extend(failures(&tally.failed_calls, "no valid input came of", "generator call"));
    gaps.extend(failures(&tally.skipped_runs, "extreme values gave no valid input in", "run"));
    gaps.extend(failures(
        &tally.validator_breaks,
        "a validator said neither yes nor no to",
        "input",
    ));
    gaps.extend(tally.shortfalls.iter().filter_map(|gap| describe_gap(gap, tally)));
    gaps
}

fn describe_gap(gap: &Shortfall, tally: &Tally) -> Option<String> {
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
            if tally.missing.is_empty() {
                gap += &format!(
                    "; one input can take {} random numbers at most",
                    grouped(MAX_CHOICES)
                );
            }
            gap
        }
        Shortfall::RefusedRows(0) => return None,
        Shortfall::RefusedRows(count) => {
            format!("{count} of the largest inputs could not be made valid")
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

fn gaps_in_overflow(tally: &Tally) -> Vec<String> {
    let describe = |line: &Option<usize>| {
        let place = line.map_or("a line".to_owned(), |line| format!("line {line}"));
        format!(
            "{place} overflows even where the answer is right, so the overflow check stopped there; \
             `wrapping_mul`, `wrapping_add` and the like let it go further"
        )
    };
    tally.excused_lines.iter().map(describe).collect()
}

fn failures(failures: &FailureCount, what: &str, noun: &str) -> Option<String> {
    let first = fit(&failures.first, CAUSE_COLUMNS);
    (failures.count > 0)
        .then(|| format!("{what} {}; the first: {first}", counted(failures.count, noun)))
}
