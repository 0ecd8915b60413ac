//! How far the inputs of a pass went, in terms that can be held against the statement's bounds.

use crate::report::text::width;
use crate::stress::{words, Extent, LargestInput, Number};
use crate::units::{counted, grouped};

const FIRST_LINE_COLUMNS: usize = 32;
/// A word up to this long is more likely a command or a name than a string with a limit on its length.
const SHORT_WORD_LETTERS: usize = 10;

/// The largest input, and the most extreme words of all.
pub fn describe(extent: &Extent) -> String {
    let measures = &extent.measures;
    let mut text = largest_input(extent);

    let is_the_longest_word = |largest: &LargestInput| {
        largest.first_line_words == 1 && largest.first_line_letters == measures.longest_word
    };
    let is_told = extent.largest.as_ref().is_some_and(is_the_longest_word);
    if measures.longest_word > SHORT_WORD_LETTERS && !is_told {
        text += &format!("; words of up to {}", counted(measures.longest_word, "letter"));
    }
    let range = measures.numbers.filter(|[low, high]| low != high && !measures.has_digit_strings);
    if let Some([low, high]) = range {
        text += &format!("; numbers from {} to {}", number(low), number(high));
    }
    text
}

pub fn largest_input(extent: &Extent) -> String {
    let Some(largest) = &extent.largest else { return "no input".to_owned() };
    let first_words: Vec<_> = words(&largest.first_line).map(String::from_utf8_lossy).collect();
    let first_line = first_words.join(" ");

    let is_short =
        width(&first_line) <= FIRST_LINE_COLUMNS && first_words.len() == largest.first_line_words;
    let start = match largest.first_line_words {
        0 => "an empty line".to_owned(),
        _ if is_short => format!("`{first_line}`"),
        1 => format!("a line of {}", counted(largest.first_line_letters, "letter")),
        count => format!("a line of {}", counted(count, "word")),
    };
    match largest.more_lines {
        0 => start,
        count => format!("{start} and {}", counted(count, "more line")),
    }
}

fn number(number: Number) -> String {
    let sign = if number.whole < 0 || number.fraction < 0.0 { "-" } else { "" };
    let fraction = number.fraction.abs().to_string();
    format!("{sign}{}{}", grouped(number.whole.unsigned_abs()), &fraction[1..])
}

#[test]
fn a_number_is_shown_with_its_sign_its_commas_and_its_decimals() {
    for (word, shown) in [
        ("-1234567", "-1,234,567"),
        ("-0.25", "-0.25"),
        ("99999999999999999999", "99,999,999,999,999,999,999"),
    ] {
        assert_eq!(number(Number::parse(word.as_bytes()).unwrap()), shown);
    }
}
