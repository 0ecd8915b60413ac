//! What a pass of `stress` rests on. A line on what it left out appears only if it did.

use super::{coverage, gaps};
use crate::error::Result;
use crate::report::console::{Colour, Console, Line};
use crate::report::excerpt::labelled;
use crate::report::{notes, warn};
use crate::stress::{Lane, Standard, StressRequest, Summary};
use crate::units::{counted, grouped};
use crate::workspace::Problem;

pub fn passed(
    console: &mut Console,
    problem: &Problem,
    request: &StressRequest,
    summary: &Summary,
) -> Result<()> {
    let Summary { setup, tally, .. } = summary;
    let mut lines =
        vec![Line::coloured(Colour::Green, "no failure", format!(" in {}", in_brief(summary)))];
    if tally.distinct() > 0 {
        lines.push(labelled("largest", &coverage::describe(&tally.ran)));
    }
    lines.extend(compared(summary).map(|text| labelled("compared", &text)));
    lines.extend(overflow(request, summary).map(|text| labelled("overflow", &text)));
    lines.push(labelled("worst", &notes::against_limits(tally.worst, &setup.config)));
    lines.extend(notes::note_lines(&gaps::all(problem, summary)));
    lines.extend(unfinished(problem, request, summary));
    console.lines(lines)?;

    let is_interactive = setup.standard == Standard::Interactor;
    for caution in notes::cautions(problem, &setup.config, is_interactive, tally.worst) {
        warn(&caution);
    }
    Ok(())
}

/// For `copy` to quote.
pub fn to_remember(summary: &Summary) -> String {
    let ending = if summary.missing.is_empty() { "" } else { "; it was not finished" };
    format!("ran {}{ending}", in_brief(summary))
}

/// As in `552 inputs, all compared with the brute force`.
fn in_brief(summary: &Summary) -> String {
    let tally = &summary.tally;
    let inputs = match tally.distinct() {
        0 => {
            return format!("{} and no new input", counted(tally.saved_cases_passed, "saved case"))
        }
        count if summary.is_complete => {
            format!("the {} that the generator can print", counted(count, "input"))
        }
        count => counted(count, "input"),
    };
    let share = |count: usize| match count == tally.distinct() {
        true => "all".to_owned(),
        false => format!("{} of them", grouped(count)),
    };

    let answered = share(tally.answered());
    let valid = "checked for being valid, and not for being the best";
    let checks = match summary.setup.standard {
        Standard::LimitsOnly => "checked only for limits, crashes and overflow".to_owned(),
        Standard::Interactor => format!("{answered} judged by the interactor"),
        Standard::Brute => format!("{answered} compared with the brute force"),
        Standard::SpecialJudgeAlone => format!("{} {valid}", share(tally.only_valid())),
        Standard::SpecialJudge => {
            let mut text = format!("{answered} compared with the brute force by the special judge");
            if tally.only_valid() > 0 {
                text += &format!("; {} more {valid}", grouped(tally.only_valid()));
            }
            text
        }
    };
    format!("{inputs}, {checks}")
}

/// How far a brute force went that was too slow for some inputs.
fn compared(summary: &Summary) -> Option<String> {
    let tally = &summary.tally;
    let is_short = tally.answered() < tally.distinct();
    (is_short && summary.helpers.brute_troubles.was_too_slow).then(|| {
        let extent = coverage::describe(&tally.compared);
        // It may answer a large input whose values make it easy, and no other of that size.
        let reach = match extent == coverage::describe(&tally.ran) {
            true => "only some of the large inputs".to_owned(),
            false => format!("up to {extent}"),
        };
        format!("{reach}; a faster brute force would check more")
    })
}

/// `None` unless the check fell short of the largest input.
fn overflow(request: &StressRequest, summary: &Summary) -> Option<String> {
    if summary.setup.standard == Standard::Interactor {
        return (!request.debug).then(|| "not checked; `--debug` does that".to_owned());
    }

    if let Some(line) = summary.helpers.excused_lines.first() {
        let place = line.map_or("a line".to_owned(), |line| format!("line {line}"));
        return Some(format!(
            "not checked past {place}, which overflows even where the answer is right; \
             write `wrapping_mul` or `wrapping_add` there"
        ));
    }

    let tally = &summary.tally;
    if tally.checked.reaches(&tally.ran) || tally.compared.reaches(&tally.ran) {
        return None;
    }
    let reach = match tally.checked.largest {
        Some(_) => format!("checked only up to {}", coverage::largest_input(&tally.checked)),
        None => "not checked".to_owned(),
    };
    Some(format!("{reach}; with the checks on, the largest input did not run to its end"))
}

/// A pass that lacks the basics says so last, where it is seen.
fn unfinished(problem: &Problem, request: &StressRequest, summary: &Summary) -> Option<Line> {
    let describe = |&(lane, count): &(Lane, usize)| match lane {
        Lane::Given => counted(count, "given input"),
        Lane::Small => counted(count, "small input"),
        Lane::Chance => counted(count, "ordinary generator run"),
        Lane::Large => format!("{count} or more of the largest inputs"),
    };
    let lacks: Vec<String> = summary.missing.iter().map(describe).collect();
    if lacks.is_empty() {
        return None;
    }

    let longer = super::with_more_time(problem, request);
    let text = format!(": the time ran out with {} still to try; run `{longer}`", lacks.join(", "));
    Some(Line::coloured(Colour::Yellow, "not finished", text))
}
