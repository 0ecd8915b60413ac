//! Makes text from users and their programs safe to show.

use std::path::Path;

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

/// Escaped, and then cut to `columns`.
pub fn one_line(text: impl AsRef<[u8]>, columns: usize) -> String {
    fit(escape(text).chars(), columns)
}

/// `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
