//! Makes wrong outputs from an answer, with no knowledge of the problem.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Damage {
    /// It does not have the form of an answer.
    Broken,
    OtherValue,
}

/// Some may be right by chance. No two are the same, and none is `answer`, if that has a word.
pub fn copies(answer: &[u8]) -> Vec<(Damage, Vec<u8>)> {
    let Range { start: first, end: last } = starts_of_outer_words(answer);
    let mut copies = Vec::new();
    for copy in [
        (Damage::Broken, Vec::new()),
        (Damage::Broken, b"nonsense\n".to_vec()),
        // An answer often has a best value and then a way to reach it. A special judge reads the
        // value from both files, but the way from the output alone.
        (Damage::Broken, answer[..last].to_vec()),
        (Damage::OtherValue, with_prefix(answer, last, "9")),
        // One of these is a better value, and one is a worse.
        (Damage::OtherValue, with_prefix(answer, first, "9")),
        (Damage::OtherValue, with_prefix(answer, first, "-9")),
    ] {
        if !copies.contains(&copy) {
            copies.push(copy);
        }
    }
    copies
}

/// From the start of the first word to the start of the last.
fn starts_of_outer_words(text: &[u8]) -> Range<usize> {
    let first = text.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
    let end = text.iter().rposition(|byte| !byte.is_ascii_whitespace()).unwrap_or(0);
    let last = text[..end].iter().rposition(u8::is_ascii_whitespace).map_or(0, |blank| blank + 1);
    first..last
}

/// The prefix replaces the word's sign, so a number stays a number.
fn with_prefix(text: &[u8], word_start: usize, prefix: &str) -> Vec<u8> {
    let (before, word) = text.split_at(word_start);
    [before, prefix.as_bytes(), word.strip_prefix(b"-").unwrap_or(word)].concat()
}

#[test]
fn an_answer_is_spoilt_at_its_start_and_at_its_end() {
    let spoilt = |answer: &str| -> Vec<String> {
        copies(answer.as_bytes())
            .into_iter()
            .map(|(_, copy)| String::from_utf8(copy).unwrap())
            .collect()
    };
    assert_eq!(spoilt("-1"), ["", "nonsense\n", "91", "-91"]);
    assert_eq!(
        spoilt(" 2\r\n1 3\r\n")[2..],
        [" 2\r\n1 ", " 2\r\n1 93\r\n", " 92\r\n1 3\r\n", " -92\r\n1 3\r\n"]
    );
}
