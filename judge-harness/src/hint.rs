//! Command lines for the user to paste.

/// Through Make if the user came that way, else direct.
pub fn as_typed(command: &str, problem: &str, arguments: &[&str]) -> String {
    let problem = shell_word(problem);
    let arguments: Vec<_> = arguments.iter().map(|argument| shell_word(argument)).collect();
    let arguments = arguments.join(" ");

    if std::env::var_os("MAKELEVEL").is_none() {
        return format!("judge-harness {command} {problem} {arguments}").trim_end().to_owned();
    }
    if arguments.is_empty() {
        return format!("make {command} P={problem}");
    }
    let hidden_from_make = arguments.replace('$', "$$");
    format!("make {command} P={problem} ARGS={}", shell_word(&hidden_from_make))
}

/// One word for a shell, quoted only if it has to be.
fn shell_word(word: &str) -> String {
    if word.chars().all(|character| character.is_alphanumeric() || "-_./:".contains(character)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
