//! How far the inputs of a pass went, in terms that can be held against the statement's bounds.

use crate::report::console::Line;
use crate::report::text::{fit, width};
use crate::stress::{words, Extent, Number};
use crate::units::{counted, grouped};

const LABEL_COLUMNS: usize = 14;
const FIRST_LINE_COLUMNS: usize = 32;
const LABELS: [&str; 5] = ["first line", "lines", "longest line", "numbers", "longest word"];

pub fn table(ran: &Extent, compared: &Extent) -> Vec<Line> {
    let mut rows = vec![["", "ran", "compared"].map(String::from)];
    for ((label, of_ran), of_compared) in LABELS.into_iter().zip(cells(ran)).zip(cells(compared)) {
        let Some(of_ran) = of_ran else { continue };
        let of_compared = match of_compared {
            Some(cell) if cell == of_ran => "the same".to_owned(),
            cell => cell.unwrap_or("none".to_owned()),
        };
        rows.push([label.to_owned(), of_ran, of_compared]);
    }

    let columns = rows.iter().map(|[_, of_ran, _]| width(of_ran)).max().unwrap_or(0) + 3;
    let line = |[label, of_ran, of_compared]: [String; 3]| {
        let gap = " ".repeat(columns - width(&of_ran));
        Line::from(format!("{label:LABEL_COLUMNS$}{of_ran}{gap}{of_compared}"))
            .indented()
            .unbroken()
    };
    rows.into_iter().map(line).collect()
}

/// One for each label. `None` where the inputs have no such thing.
fn cells(extent: &Extent) -> [Option<String>; 5] {
    let measures = &extent.measures;
    let if_any = |count: usize, text: String| (count > 0).then_some(text);
    [
        first_line(extent),
        if_any(measures.lines, grouped(measures.lines)),
        if_any(measures.lines, counted(measures.most_words_on_a_line, "word")),
        measures.numbers.map(|[low, high]| format!("{} to {}", number(low), number(high))),
        if_any(measures.longest_word, counted(measures.longest_word, "letter")),
    ]
}

/// That of the longest input.
pub fn first_line(extent: &Extent) -> Option<String> {
    let shown =
        |word| Number::parse(word).map_or(String::from_utf8_lossy(word).into_owned(), number);
    let line: Vec<String> = words(&extent.first_line).map(shown).collect();
    (!line.is_empty()).then(|| fit(&line.join("  "), FIRST_LINE_COLUMNS))
}

pub fn number(number: Number) -> String {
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
