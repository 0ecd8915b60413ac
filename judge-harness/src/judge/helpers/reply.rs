//! Decides, for a helper of any role, whether it answered, refused or broke.

use crate::exec::{Captured, Ending, Run};
use crate::os::Signal;

/// How Python tells of an exception in a thread. The program then still exits with 0.
const THREAD_SIGNS: [&str; 2] = ["Exception in thread", "Exception ignored in thread"];
const TRACEBACK_PLACE: &str = "\n  File \"";
/// Rust's own panics, which no programmer wrote as a refusal.
const ACCIDENTS: [&str; 4] = ["index out of bounds", "out of range for", "attempt to ", "called `"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Answered,
    /// It said no on purpose: with an `assert`, a `raise` or an exit status.
    Refused,
    Broke(Break),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Break {
    /// It ran out of time, memory or stack, which says nothing about the input.
    Exhausted,
    /// That may be its own mistake, or the input's.
    Crashed,
    /// It ended well, and printed nothing where a text was needed.
    Silent,
}

impl Reply {
    /// `is_success` tells whether its exit status is one that means an answer.
    pub fn of(run: &Run, is_success: bool) -> Reply {
        let stderr = String::from_utf8_lossy(run.stderr.kept());
        let has_lost_a_thread = THREAD_SIGNS.iter().any(|sign| stderr.contains(sign));
        let panic = run.stderr.first_panic();
        if is_success && !has_lost_a_thread && panic.is_none() {
            return Reply::Answered;
        }
        if run.ending.is_over_a_limit() || run.ending == Ending::StackOverflow {
            return Reply::Broke(Break::Exhausted);
        }
        if let Some(reply) = of_traceback(&stderr) {
            return reply;
        }

        let is_accident = match run.ending {
            // A failed `assert` of C aborts, and so does an exception of C++ that nothing catches.
            Ending::Killed(signal) => signal != Signal::ABORT || stderr.contains("terminat"),
            _ => panic.is_some_and(|panic| ACCIDENTS.iter().any(|sign| panic.contains(sign))),
        };
        match is_accident {
            true => Reply::Broke(Break::Crashed),
            false => Reply::Refused,
        }
    }

    /// For a helper whose output is what counts.
    pub fn of_output(captured: &Captured, may_be_empty: bool) -> Reply {
        let is_empty = captured.stdout.iter().all(u8::is_ascii_whitespace);
        match Reply::of(&captured.run, captured.run.ending == Ending::SUCCESS) {
            Reply::Answered if is_empty && !may_be_empty => Reply::Broke(Break::Silent),
            reply => reply,
        }
    }
}

/// Python's last traceback ends with the line of source that failed, and then the exception.
fn of_traceback(stderr: &str) -> Option<Reply> {
    let (_, end) = stderr.rsplit_once(TRACEBACK_PLACE)?;
    let source = end.lines().nth(1)?;
    let exception = end.lines().skip(1).find(|line| !line.starts_with(' '))?;

    Some(if exception.starts_with("RecursionError") || exception.starts_with("MemoryError") {
        Reply::Broke(Break::Exhausted)
    } else if exception.starts_with("AssertionError") || source.contains(" raise ") {
        Reply::Refused
    } else {
        Reply::Broke(Break::Crashed)
    })
}

/// The line of an `assert` that the run failed, and under it any message. `source` is the helper's text.
pub fn failed_assertion(run: &Run, source: &[u8]) -> Option<String> {
    let stderr = String::from_utf8_lossy(run.stderr.kept());
    match &run.ending {
        Ending::Panicked(report) => rust_assertion(report, &String::from_utf8_lossy(source)),
        // C prints the place and the condition on one line.
        Ending::Killed(Signal::ABORT) => stderr
            .lines()
            .rfind(|line| line.contains("Assertion "))
            .map(|line| line.split_once(": ").map_or(line, |(_program, rest)| rest).to_owned()),
        Ending::Exited(1) => python_assertion(&stderr),
        _ => None,
    }
}

/// With a message of its own, an `assert!` reads like any other panic. So the source tells.
fn rust_assertion(report: &str, source: &str) -> Option<String> {
    let (_, place) = report.split_once(".rs:")?;
    let mut numbers = place.split([':', ' ']).map(|number| number.parse::<usize>().ok());
    let line_number = numbers.next()??;
    let column = numbers.next()??;

    let line = source.lines().nth(line_number.checked_sub(1)?)?;
    let from_column: String = line.chars().skip(column.checked_sub(1)?).collect();
    let message = place.split_once(": ").map_or("", |(_, message)| message);
    let message = if message.starts_with("assertion failed: ") { "" } else { message };
    from_column
        .starts_with("assert")
        .then(|| format!("line {line_number}: {}\n{message}", line.trim()))
}

fn python_assertion(stderr: &str) -> Option<String> {
    let (_, end) = stderr.rsplit_once(TRACEBACK_PLACE)?;
    let mut lines = end.lines();
    let line_number = lines.next()?.rsplit_once(", line ")?.1.split(',').next()?;
    let source = lines.next()?.trim();
    let message = lines.find(|line| !line.starts_with(' '))?.strip_prefix("AssertionError")?;
    Some(format!("line {line_number}: {source}\n{}", message.trim_start_matches(": ")))
}
