//! The objects of `--json`.

use super::explain;
use crate::verdict::{Outcome, Verdict};
use std::fmt::Write;

/// Control characters are escaped beyond what JSON asks, since a terminal may show the line.
pub fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        let _ = match character {
            '"' | '\\' => write!(quoted, "\\{character}"),
            _ if character.is_control() || ('\u{2028}'..='\u{202e}').contains(&character) => {
                write!(quoted, "\\u{:04x}", u32::from(character))
            }
            _ => quoted.write_char(character),
        };
    }
    quoted + "\""
}

/// The keys and values of a case's object.
pub fn case(problem: &str, case: &str, outcome: &Outcome) -> String {
    let [cpu, wall] = [outcome.run.cpu, outcome.run.wall].map(|time| time.as_secs_f64() * 1e3);
    let figures =
        [format!("{cpu:.1}"), format!("{wall:.1}"), (outcome.run.memory.0 / 1024).to_string()];
    members(problem, &string(case), outcome.verdict, figures, &explain::reason(outcome))
}

/// The same for a verdict that no one case gave.
pub fn caseless(problem: &str, verdict: Verdict, reason: &str) -> String {
    members(problem, "null", verdict, ["null"; 3].map(String::from), reason)
}

fn members(
    problem: &str,
    case: &str,
    verdict: Verdict,
    figures: [String; 3],
    reason: &str,
) -> String {
    let ([cpu, wall, memory], verdict) = (figures, verdict.code());
    let mut members =
        format!(r#""problem":{},"case":{case},"verdict":"{verdict}","#, string(problem));
    let _ = write!(members, r#""cpu_ms":{cpu},"wall_ms":{wall},"memory_kib":{memory}"#);
    if !reason.is_empty() {
        let _ = write!(members, r#","reason":{}"#, string(reason));
    }
    members
}

#[test]
fn strings_are_valid_and_inert() {
    assert_eq!(string("가 \"a\\\n\x1b\u{9b}"), r#""가 \"a\\\u000a\u001b\u009b""#);
}
