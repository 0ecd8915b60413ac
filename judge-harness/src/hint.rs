//! Command lines for the user to paste.

use std::env;

/// Through Make if the user came that way, else direct.
pub fn as_typed(command: &str, problem: &str, arguments: &[&str]) -> String {
    let arguments: Vec<_> = arguments.iter().map(|argument| shell_word(argument)).collect();
    let arguments = arguments.join(" ");

    if env::var_os("MAKELEVEL").is_none() {
        let problem = shell_word(problem);
        return format!("judge-harness {command} {problem} {arguments}").trim_end().to_owned();
    }
    let problem = make_word(problem);
    if arguments.is_empty() {
        return format!("make {command} P={problem}");
    }
    format!("make {command} P={problem} ARGS={}", make_word(&arguments))
}

/// The command that is running, with `word` in place of the problem that was `typed`.
pub fn retyped(typed: &str, word: &str) -> String {
    let mut words = env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let command = words.next().unwrap_or_default();
    let mut rest: Vec<String> = words.collect();
    if let Some(place) = rest.iter().position(|word| word == typed) {
        rest.remove(place);
    }
    as_typed(&command, word, &rest.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Make would take a single `$` for a variable.
fn make_word(word: &str) -> String {
    shell_word(&word.replace('$', "$$"))
}

/// One word for a shell, quoted only if it has to be.
pub fn shell_word(word: &str) -> String {
    if word.chars().all(|character| character.is_alphanumeric() || "-_./:".contains(character)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
