//! Command lines for the user to paste.

use crate::text::escape;

/// Through Make if the user came that way, else direct.
pub fn as_typed(command: &str, problem: &str, flags: &[&str]) -> String {
    let flags: Vec<_> = flags.iter().map(|flag| shell_word(flag)).collect();
    let (problem, flags) = (shell_word(problem), flags.join(" "));
    escape(match (std::env::var_os("MAKELEVEL").is_some(), flags.is_empty()) {
        (false, true) => format!("judge-harness {command} {problem}"),
        (false, false) => format!("judge-harness {command} {problem} {flags}"),
        (true, true) => format!("make {command} P={problem}"),
        (true, false) => {
            format!("make {command} P={problem} ARGS={}", shell_word(&flags.replace('$', "$$")))
        }
    })
}

/// One word for a shell, quoted only if it has to be.
fn shell_word(word: &str) -> String {
    if word.chars().all(|character| character.is_alphanumeric() || "-_./".contains(character)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
