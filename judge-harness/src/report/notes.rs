//! What the user should know before trusting a problem's results.

use super::console::Line;
use super::excerpt::labelled;
use super::text::{fit, some_of, COLUMNS};
use crate::boj;
use crate::error::relative;
use crate::exec::{Usage, Warning};
use crate::judge::{Checker, Plan, Referee};
use crate::sorting;
use crate::units::{counted, seconds};
use crate::workspace::{Config, Convention, HelperSource, Leftover, Mode, Problem, TestData};

const MOST_WARNINGS: usize = 4;

/// As in `2 s, 128 MB, special judge`.
pub fn rules(config: &Config, referee: &Referee, debug: bool) -> String {
    let mut rules = format!("{}, {}", seconds(config.time), config.memory);
    if referee.is_interactive() {
        rules += ", interactive";
    }
    match &referee.checker {
        Checker::SpecialJudge(_) => rules += ", special judge",
        Checker::Compare(_) if referee.is_interactive() => {}
        Checker::Compare(comparison) => {
            if comparison.mode != Mode::Boj {
                rules += &format!(", {}", comparison.mode);
            }
            if comparison.ignores_case {
                rules += ", any letter case";
            }
        }
    }
    if let Some(convention) = referee.convention().filter(|&known| known != Convention::Testlib) {
        rules += &format!(" (convention: {})", convention.name());
    }
    if debug {
        rules += ", debug checks on";
    }
    if !config.from_file {
        rules += " (defaults: no judge.conf)";
    }
    rules
}

/// As in `35 ms of 2 s, 12.0 MB of 256 MB`.
pub fn against_limits(Usage { cpu, memory, .. }: Usage, config: &Config) -> String {
    let time = format!("{:.0} ms of {}", cpu.as_secs_f64() * 1e3, seconds(config.time));
    format!("{time}, {:.1} MB of {}", memory.as_megabytes(), config.memory)
}

/// What may go wrong on BOJ, although it did not in a run that used this much.
pub fn cautions(
    problem: &Problem,
    config: &Config,
    is_interactive: bool,
    usage: Usage,
) -> Vec<String> {
    let mut cautions = Vec::new();
    if !is_interactive && boj::WRITE_TIME.mul_f64(usage.write_calls as f64) > config.time / 2 {
        cautions.push(format!(
            "{} writes its output in many small pieces, as `println!` in a loop does; that is slow on \
             BOJ and may get TLE, so write to a `BufWriter`",
            relative(&problem.source)
        ));
    }
    if usage.is_resident_only {
        cautions.push(
            "this system shows only the memory that was touched, and BOJ counts all that is allocated, \
             so its figure may be higher".to_owned(),
        );
    }
    cautions
}

/// One sentence for each thing in the problem's files that is unused.
pub fn file_notes(data: &TestData, lookalikes: &[HelperSource]) -> Vec<String> {
    let mut file_notes = Vec::new();
    if !data.leftovers.is_empty() {
        file_notes.push(leftovers(data));
    }
    for HelperSource { role, path } in lookalikes {
        let name = format!("{}.rs, .cpp, .c or .py", role.stem());
        file_notes.push(format!("{} is not used: a {} is {name}", relative(path), role.title()));
    }
    file_notes
}

pub fn plan_notes(plan: &Plan) -> Vec<String> {
    let mut all = file_notes(&plan.data, &plan.lookalikes);
    all.extend(referee_note(&plan.referee));
    all.extend(plan.answered_by.iter().map(|brute| format!("the answer is what {brute} prints")));
    all
}

pub fn referee_note(referee: &Referee) -> Option<String> {
    let is_unused = referee.has_special_judge()
        && referee.is_interactive()
        && referee.convention() == Some(Convention::Kattis);
    is_unused.then(|| "the special judge is not used: a Kattis interactor decides alone".to_owned())
}

/// Archives and broken links come first, since they may stand for any number of cases.
fn leftovers(data: &TestData) -> String {
    let mut leftovers: Vec<&Leftover> = data.leftovers.iter().collect();
    sorting::sort_by_key(&mut leftovers, |leftover| matches!(leftover, Leftover::Stray(_)));

    let describe = |leftover: &&Leftover| {
        let name = data.inner(leftover.path()).display();
        match leftover {
            Leftover::Stray(_) => name.to_string(),
            Leftover::Archive(_) => format!("{name} (an archive: unpack it)"),
            Leftover::BrokenLink(_) => format!("{name} (a link whose target is gone)"),
        }
    };
    let names: Vec<_> = leftovers.iter().map(describe).collect();
    format!("not judged, as part of no case: {}", some_of(&names))
}

pub fn warning(warning: &Warning) -> String {
    fit(&format!("{}:{}: {}", warning.file, warning.line, warning.message), 2 * COLUMNS)
}

pub fn warning_lines(warnings: &[Warning]) -> Vec<Line> {
    let shown = warnings.iter().take(MOST_WARNINGS);
    let mut lines: Vec<_> = shown.map(|one| labelled("warning", &warning(one))).collect();
    if warnings.len() > MOST_WARNINGS {
        let more = counted(warnings.len() - MOST_WARNINGS, "more warning");
        lines.push(labelled("", &format!("and {more}")));
    }
    lines
}

pub fn note_lines(notes: &[String]) -> impl Iterator<Item = Line> + '_ {
    notes.iter().map(|note| labelled("note", note))
}
