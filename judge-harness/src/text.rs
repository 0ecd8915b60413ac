//! Makes text from users and their programs safe to show.

use std::{fs::File, io::Read, path::Path};

/// The width that excerpts are cut to.
pub const COLUMNS: usize = 100;
/// How much of a text's start is kept for an excerpt.
pub const HEAD_BYTES: usize = 4096;

/// Spells out every character that is invisible or could act on a terminal.
pub fn escape(text: impl AsRef<[u8]>) -> String {
    let mut safe = String::new();
    for character in String::from_utf8_lossy(text.as_ref()).chars() {
        match character {
            '\\' | '\'' | '"' => safe.push(character),
            _ => safe.extend(character.escape_debug()),
        }
    }
    safe
}

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let relative = path.strip_prefix(here).ok().filter(|rest| !rest.as_os_str().is_empty());
    escape(&*relative.unwrap_or(path).to_string_lossy())
}

/// Terminal columns, near enough: Hangul, other East Asian scripts and emoji take two.
pub fn width(text: &str) -> usize {
    let wide = |c| matches!(c, '\u{1100}'..='\u{115f}' | '\u{2e80}'..='\u{d7a3}' | '\u{1f300}'..);
    text.chars().map(|character| 1 + usize::from(wide(character))).sum()
}

/// As many characters as fit in `columns`, with `…` where some are left out.
pub fn fit(characters: impl Iterator<Item = char>, columns: usize) -> String {
    let (mut fitted, mut used) = (String::new(), 0);
    for character in characters {
        used += width(character.encode_utf8(&mut [0; 4]));
        if used > columns {
            return fitted + "…";
        }
        fitted.push(character);
    }
    fitted
}

/// The start of a file, for an excerpt. One that has gone since it was used shows as empty.
pub fn head_of(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(HEAD_BYTES as u64).read_to_end(&mut head));
    head
}

/// Which lines of a long text to show.
#[derive(Clone, Copy)]
pub enum Keep {
    First(usize),
    Last(usize),
}

/// A label and, in a column beside it, a few lines of `text`, escaped and cut to fit the screen.
pub fn excerpt(label: &str, text: &[u8], keep: Keep) -> String {
    let text = String::from_utf8_lossy(text);
    let lines = text.trim_end_matches(['\r', '\n']).lines();
    let (Keep::First(most) | Keep::Last(most)) = keep;
    let left_out = lines.clone().count().saturating_sub(most);
    let mut kept: Vec<&str> = match keep {
        Keep::First(_) => lines.take(most).chain((left_out > 0).then_some("…")).collect(),
        Keep::Last(_) => {
            (left_out > 0).then_some("…").into_iter().chain(lines.skip(left_out)).collect()
        }
    };
    if kept.is_empty() {
        kept.push("(empty)");
    }
    let safe: Vec<_> = kept.iter().map(|line| fit(escape(line).chars(), COLUMNS - 13)).collect();
    format!("  {label:10}{}", safe.join(&format!("\n{:12}", "")))
}

/// `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One word for a shell, quoted only if it has to be.
pub fn shell_word(word: &str) -> String {
    if word.chars().all(|character| character.is_alphanumeric() || "-_./".contains(character)) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_unsafe_is_escaped() {
        assert_eq!(escape("한글 \"a\\b\""), "한글 \"a\\b\"");
        assert_eq!(escape("\x1b[2J\u{9b}\u{202e}\u{a0}\r"), r"\u{1b}[2J\u{9b}\u{202e}\u{a0}\r");
        assert_eq!(escape(b"a\xffb"), "a\u{fffd}b");
    }

    #[test]
    fn wide_characters_take_two_columns() {
        assert_eq!(fit("가나다".chars(), 5), "가나…");
        assert_eq!(fit("abcde".chars(), 5), "abcde");
    }
}
