//! The report of `judge --json`: one object a line on stdout. Notes and faults go to stderr.

use super::{complain, explain, notes, warn, Console};
use crate::error::{relative, Result};
use crate::judge::{Event, Fate, Outcome, Verdict, WrongSolution};
use crate::workspace::{Case, Problem};
use std::time::Duration;

pub fn tell(console: &mut Console, event: Event) -> Result<()> {
    let object = match event {
        Event::Judged { plan, case, outcome } => Object::of_case(plan.problem, case, outcome),
        Event::JudgedWrong { problem, solution } => Object::of_wrong_solution(problem, solution),
        Event::NotCompiled { problem, error } => Object::caseless(problem, Verdict::CompileError)
            .reason(&explain::compiler_messages(problem, error)),
        other => {
            tell_on_stderr(console, other);
            return Ok(());
        }
    };
    console.write(format!("{{{}}}\n", object.members.join(",")).as_bytes())
}

fn tell_on_stderr(console: &mut Console, event: Event) {
    console.clear_progress();
    match event {
        Event::Building { done, total } => console.count("building", done, total),
        Event::Running { done, total } => console.count("judging", done, total),
        Event::Fault(error) => complain(&error),
        Event::Opened { plan, warnings } => {
            let file_notes = notes::plan_notes(plan);
            for note in file_notes.into_iter().chain(warnings.iter().map(notes::warning)) {
                warn(&format!("{}: {note}", plan.problem.name));
            }
        }
        _ => {}
    }
}

#[derive(Default)]
struct Object {
    members: Vec<String>,
}

impl Object {
    fn of_case(problem: &Problem, case: &Case, outcome: &Outcome) -> Object {
        let milliseconds = |time: Duration| format!("{:.1}", time.as_secs_f64() * 1e3);
        Object::default()
            .text("problem", &problem.name)
            .text("source", &relative(&problem.source))
            .text("case", &case.name)
            .text("verdict", outcome.verdict.code())
            .value("cpu_ms", &milliseconds(outcome.run.usage.cpu))
            .value("wall_ms", &milliseconds(outcome.run.wall))
            .value("memory_kib", &(outcome.run.usage.memory.0 / 1024).to_string())
            .reason(&explain::reason(outcome))
    }

    /// For a verdict that no one case gave.
    fn caseless(problem: &Problem, verdict: Verdict) -> Object {
        Object::default()
            .text("problem", &problem.name)
            .text("source", &relative(&problem.source))
            .value("case", "null")
            .text("verdict", verdict.code())
            .value("cpu_ms", "null")
            .value("wall_ms", "null")
            .value("memory_kib", "null")
    }

    fn of_wrong_solution(problem: &Problem, solution: &WrongSolution) -> Object {
        let object = match &solution.fate {
            Fate::Failed { case, outcome } => Object::of_case(problem, case, outcome),
            _ => Object::caseless(problem, solution.verdict()),
        };
        object.text("file", &solution.file).text("expected", solution.expected.code())
    }

    fn value(mut self, key: &str, json: &str) -> Object {
        self.members.push(format!("\"{key}\":{json}"));
        self
    }

    fn text(self, key: &str, text: &str) -> Object {
        self.value(key, &string(text))
    }

    fn reason(self, reason: &str) -> Object {
        match reason {
            "" => self,
            _ => self.text("reason", reason),
        }
    }
}

/// Control characters are escaped beyond what JSON asks, since a terminal may show the line.
fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        let may_act = character.is_control() || ('\u{2028}'..='\u{202e}').contains(&character);
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if may_act => quoted += &format!("\\u{:04x}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

#[test]
fn strings_are_valid_and_inert() {
    assert_eq!(string("가 \"a\\\n\x1b\u{9b}"), r#""가 \"a\\\u000a\u001b\u009b""#);
}
