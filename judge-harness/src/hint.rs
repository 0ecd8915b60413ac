//! Command lines for the user to paste.

/// Through Make if the user came that way, else direct.
pub fn as_typed(command: &str, problem: &str, arguments: &[&str]) -> String {
    let arguments: Vec<_> = arguments.iter().map(|argument| shell_word(argument)).collect();
    let arguments = arguments.join(" ");

    if std::env::var_os("MAKELEVEL").is_none() {
        let problem = shell_word(problem);
        return format!("judge-harness {command} {problem} {arguments}").trim_end().to_owned();
    }
    let problem = make_word(problem);
    if arguments.is_empty() {
        return format!("make {command} P={problem}");
    }
    format!("make {command} P={problem} ARGS={}", make_word(&arguments))
}

/// Make would take a single `$` for a variable.
fn make_word(word: &str) -> String {
    shell_word(&word.replace('$', "$$"))
}

/// One word for a shell, quoted only if it has to be.
fn shell_word(word: &str) -> String {
    if word.chars().all(|character| character.is_alphanumeric() || "-_./:".contains(character)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
