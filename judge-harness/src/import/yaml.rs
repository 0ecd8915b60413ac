//! Looks up a key in a manifest. This is no YAML parser: the values that we use are single words
//! and lists of words, so a value is just its words, however they are laid out.

/// The words under a key that starts a line, in lower case. An inner key keeps its colon.
pub fn words(text: &str, key: &str) -> Vec<String> {
    words_as_written(&text.to_lowercase(), key)
}

pub fn words_as_written(text: &str, key: &str) -> Vec<String> {
    let mut words = Vec::new();
    let mut is_inside = false;
    for line in text.lines().map(without_comment) {
        let mut rest = line;
        let starts_a_key = line.starts_with(|first: char| !first.is_whitespace() && first != '-');
        if starts_a_key {
            let (own_key, value) = line.split_once(':').unwrap_or((line, ""));
            is_inside = own_key.trim_matches(is_punctuation).eq_ignore_ascii_case(key);
            rest = value;
        }
        if is_inside {
            let unquoted = rest.replace(['"', '\''], "").replace(':', ": ");
            let found = unquoted.split(is_punctuation).filter(|word| !is_filler(word));
            words.extend(found.map(str::to_owned));
        }
    }
    words
}

/// The word after `name`, unless that is the next key.
pub fn after<'a>(words: &'a [String], name: &str) -> Option<&'a str> {
    let place = words.iter().position(|word| word.trim_end_matches(':') == name)?;
    words.get(place + 1).map(String::as_str).filter(|word| !word.ends_with(':'))
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

fn is_punctuation(character: char) -> bool {
    character.is_whitespace() || ",[]{}\"'".contains(character)
}

/// What marks a list's item, a text of several lines, or no value.
fn is_filler(word: &str) -> bool {
    ["", "-", "---", ":", ">", ">-", "|", "|-", "~", "null"].contains(&word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_the_same_words_in_every_layout() {
        for value in [
            " float_tolerance 1e-6",
            " 'float_tolerance 1E-6' # why",
            " [float_tolerance, \"1e-6\"]",
            "\n  - float_tolerance\n\n# why\n  - 1e-6",
            "\n- float_tolerance\n- '1e-6'",
            " >\n  float_tolerance\n  1e-6",
        ] {
            let text = format!("---\nname: x\n  args: no\n# args: no\nArgs:{value}\nnext: 1\n");
            assert_eq!(words(&text, "args"), ["float_tolerance", "1e-6"], "{value}");
        }
    }

    #[test]
    fn an_inner_key_gives_only_its_own_value() {
        for text in [
            "limits:\n  validation_memory: 9\n  time_limit:\n  memory: 512",
            "limits: {validation_memory: 9, time_limit: null, \"memory\":512}",
        ] {
            let limits = words(text, "limits");
            assert_eq!(after(&limits, "memory"), Some("512"));
            assert_eq!(after(&limits, "time_limit"), None);
        }
    }
}
