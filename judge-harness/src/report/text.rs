//! Measures and cuts text by how it will look on a screen.

use crate::units::counted;

/// The width that reports are laid out for.
pub const COLUMNS: usize = 80;

/// Spells out every character that takes no room or could act on a terminal. Accents and unusual spaces
/// stay, so that a path with them can be read and pasted back.
pub fn escape(text: &str) -> String {
    spelt_out_unless(text, |character| is_unusual_space(character) || is_accent(character))
}

/// For an input or an output, where two texts that differ must not look the same.
pub fn with_lookalikes_spelt_out(text: &str) -> String {
    spelt_out_unless(text, |_| false)
}

fn spelt_out_unless(text: &str, stays: fn(char) -> bool) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        match is_plain(character) || stays(character) {
            true => safe.push(character),
            false => safe.extend(character.escape_debug()),
        }
    }
    safe
}

fn is_plain(character: char) -> bool {
    matches!(character, ' '..='~') || character.escape_debug().len() == 1
}

fn is_unusual_space(character: char) -> bool {
    matches!(character, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}')
}

/// std spells out a mark that joins the letter before it only where there is no such letter.
fn is_accent(character: char) -> bool {
    !is_plain(character) && format!("e{character}").escape_debug().count() == 2
}

/// With a symbol for each kind of white space.
pub fn visible(text: &[u8]) -> String {
    let symbol = |character| match character {
        ' ' => '·',
        '\t' => '→',
        '\r' => '␍',
        '\n' => '↵',
        other => other,
    };
    let with_symbols: String = String::from_utf8_lossy(text).chars().map(symbol).collect();
    with_lookalikes_spelt_out(&with_symbols)
}

/// The columns that `text` takes once it is escaped.
pub fn width(text: &str) -> usize {
    text.chars().map(columns_of).sum()
}

/// Near enough: Hangul, other East Asian scripts, full-width letters and emoji take two.
fn columns_of(character: char) -> usize {
    match character {
        ' '..='~' => 1,
        _ if is_accent(character) => 0,
        _ if !is_plain(character) && !is_unusual_space(character) => character.escape_debug().len(),
        // The vowel and the last consonant of a Hangul syllable that is stored in parts, as macOS does.
        '\u{1160}'..='\u{11ff}' => 0,
        '\u{1100}'..='\u{115f}' | '\u{2e80}'..='\u{d7a3}' | '\u{f900}'..='\u{faff}' => 2,
        '\u{fe30}'..='\u{fe6f}' | '\u{ff01}'..='\u{ff60}' | '\u{ffe0}'..='\u{ffe6}' => 2,
        '\u{1f300}'.. => 2,
        _ => 1,
    }
}

/// As much of the start as fits in `columns`, with `…` if some is left out.
pub fn fit(text: &str, columns: usize) -> String {
    let mut used = 0;
    for (place, character) in text.char_indices() {
        used += columns_of(character);
        if used > columns {
            return format!("{}…", &text[..place]);
        }
    }
    text.to_owned()
}

/// The same for the end.
pub fn fit_end(text: &str, columns: usize) -> String {
    let backward: String = text.chars().rev().collect();
    fit(&backward, columns).chars().rev().collect()
}

/// With a new row wherever the next word would not fit. The first row starts at the column `start`, and
/// the others at `indent`. What stands in backticks is one word.
pub fn wrapped(text: &str, start: usize, indent: usize) -> String {
    let mut is_quoted = false;
    let words = text.split_inclusive(|character| {
        is_quoted ^= character == '`';
        character == ' ' && !is_quoted
    });

    let mut rows = String::new();
    let mut used = start;
    for word in words {
        if used > indent && used + width(word.trim_end()) > COLUMNS {
            rows = format!("{}\n{:indent$}", rows.trim_end(), "");
            used = indent;
        }
        rows += word;
        used += width(word);
    }
    rows
}

/// `a, b, c and 7 more`.
pub fn some_of(names: &[String]) -> String {
    const MOST: usize = 4;
    match names.len() {
        0..=MOST => names.join(", "),
        count => format!("{} and {} more", names[..MOST - 1].join(", "), count - (MOST - 1)),
    }
}

/// `68 bytes`, `38 KB`, `2.1 MB`.
pub fn size(bytes: usize) -> String {
    match bytes {
        0..=9999 => counted(bytes, "byte"),
        10_000..=1_048_575 => format!("{} KB", bytes / 1024),
        _ => format!("{:.1} MB", bytes as f64 / 1_048_576.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_unsafe_is_escaped() {
        assert_eq!(escape("한글 \"a\\b\""), "한글 \"a\\b\"");
        assert_eq!(escape("\x1b[2J\u{9b}\u{202e}\u{200b}\r"), r"\u{1b}[2J\u{9b}\u{202e}\u{200b}\r");
    }

    #[test]
    fn unusual_spaces_and_accents_are_spelt_out_only_in_data() {
        let text = "1.\u{2005}Cafe\u{301}\u{a0}";
        assert_eq!(escape(text), text);
        assert_eq!(visible(text.as_bytes()), r"1.\u{2005}Cafe\u{301}\u{a0}");
    }

    #[test]
    fn a_sentence_is_broken_between_words_and_never_inside_a_command() {
        assert_eq!(wrapped("run 가나 `make judge` now", 72, 2), "run 가나\n  `make judge` now");
    }

    #[test]
    fn wide_and_escaped_characters_take_more_columns() {
        assert_eq!(fit("가나다", 5), "가나…");
        assert_eq!(fit("abcde", 5), "abcde");
        assert_eq!(["ＡＢ", "（￦", "\u{1112}\u{1161}\u{11ab}", "ｱ"].map(width), [4, 4, 2, 1]);
        assert_eq!(fit_end("ab\t\t", 5), "…b\t\t");
    }
}
