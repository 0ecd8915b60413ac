//! What a search could not try or could not check, each with what would help.

use crate::hint::as_typed;
use crate::judge::FailureCount;
use crate::report::text::{fit, size, some_of};
use crate::stress::{Shortfall, SizeName, Summary, MAX_CHOICES, MOST_BYTES_TO_GROW_FROM};
use crate::units::{counted, grouped};
use crate::workspace::Problem;

const CAUSE_COLUMNS: usize = 240;

pub fn all(problem: &Problem, summary: &Summary) -> Vec<String> {
    [in_answers(problem, summary), in_inputs(summary)].concat()
}

/// When two programs agree, or disagree, either may be wrong.
pub fn unchecked_brute(problem: &Problem, summary: &Summary) -> Option<String> {
    (summary.setup.has_brute() && summary.setup.cases_agreed_on == 0).then(|| {
        let add = as_typed("add", &problem.word, &[]);
        format!("the brute force was checked against no saved answer; `{add}` saves a sample")
    })
}

fn in_answers(problem: &Problem, summary: &Summary) -> Vec<String> {
    let mut gaps = Vec::new();
    let troubles = &summary.helpers.brute_troubles;
    gaps.extend(failures(&troubles.crashes, "the brute force crashed on", "input"));
    if let Some(input) = &troubles.stuck_on {
        gaps.push(format!(
            "the brute force answers larger inputs, but did not end in time on `{}`",
            fit(input, CAUSE_COLUMNS)
        ));
    }
    if troubles.silences > 0 {
        gaps.push(format!(
            "the brute force printed nothing for {}, and that is no answer; \
             if the right output can be empty, save one such case with `{}`",
            counted(troubles.silences, "input"),
            as_typed("add", &problem.word, &["--empty-answer"])
        ));
    }

    let overflows = &summary.helpers.brute_overflows;
    gaps.extend(failures(
        overflows,
        "the brute force overflowed, and was not believed, on",
        "input",
    ));
    gaps.extend(unchecked_brute(problem, summary));
    gaps.extend(failures(
        &summary.tally.special_judge_breaks,
        "the special judge broke on",
        "output",
    ));
    gaps
}

fn in_inputs(summary: &Summary) -> Vec<String> {
    let mut gaps = Vec::new();
    let Summary { tally, helpers, .. } = summary;
    let skipped = &tally.skipped;
    if !skipped.cases.is_empty() {
        gaps.push(format!("not tried, as the validator refuses them: {}", some_of(&skipped.cases)));
    }
    gaps.extend(failures(&skipped.calls, "no valid input came of", "generator call"));
    gaps.extend(failures(
        &helpers.validator_breaks,
        "a validator said neither yes nor no to",
        "input",
    ));

    // An `assert` in a generator is meant to skip some extreme values. It matters only if much is lost.
    if skipped.rows > 0 {
        gaps.push(format!("{} of the largest inputs could not be made valid", skipped.rows));
    }
    if skipped.rows > 0 || skipped.steered_runs.count > tally.distinct() {
        gaps.extend(failures(
            &skipped.steered_runs,
            "extreme values gave no valid input in",
            "run",
        ));
    }

    if let Some(generator) = tally.stuck_generator() {
        gaps.push(format!(
            "{generator} prints the same input again and again; let it take its first argument as its seed"
        ));
    }
    let is_finished = summary.missing.is_empty();
    gaps.extend(summary.shortfalls.iter().filter_map(|gap| describe(gap, is_finished)));
    gaps
}

fn describe(gap: &Shortfall, is_finished: bool) -> Option<String> {
    Some(match gap {
        Shortfall::CallsWithNoSeed => {
            "each line of an `.args` file was run only once; for more inputs, write `{seed}` \
             where a generator takes its seed, or add a validator"
                .to_owned()
        }
        // More time may be all that it needs.
        Shortfall::SizeNotReached { .. } if !is_finished => return None,
        Shortfall::SizeNotReached { generator, size } => {
            let size = match size {
                SizeName::Line(line) => format!("the size on line {line}"),
                SizeName::Number(number) => format!("size number {number}"),
            };
            format!(
                "the search could not bring {size} of {generator} to its upper end, since it chooses at \
                 most {} random numbers for one input; a `generate-once-NAME` can print such an input",
                grouped(MAX_CHOICES)
            )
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

fn failures(failures: &FailureCount, what: &str, noun: &str) -> Option<String> {
    let first = fit(&failures.first, CAUSE_COLUMNS);
    (failures.count > 0)
        .then(|| format!("{what} {}; the first: {first}", counted(failures.count, noun)))
}

#[test]
fn a_size_that_was_not_reached_is_named_only_after_a_finished_search() {
    let gap =
        Shortfall::SizeNotReached { generator: "generate.py".into(), size: SizeName::Line(3) };
    let note = describe(&gap, true).unwrap();
    assert!(note.contains("the size on line 3 of generate.py to its upper end"), "{note}");
    assert_eq!(describe(&gap, false), None);
}
