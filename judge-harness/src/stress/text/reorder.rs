//! Puts the lines of a valid input in another order. Samples and generators often list vertices by
//! number, or parents before children, where the statement does not promise that.

use super::lines::Text;
use crate::random::Random;

/// The words stay on their lines, and some lines in a row are reversed. The result may not be valid.
pub fn reorder(valid: &[u8], random: &mut Random) -> Vec<u8> {
    let mut text = Text::parse(valid);
    let mut words: Vec<_> = text.lines.iter().map(|line| line.words.clone()).collect();

    // The first line has the sizes.
    let ends = [(); 2].map(|()| 1 + random.below(words.len().max(1) as u64) as usize);
    if let Some(lines) = words.get_mut(ends[0].min(ends[1])..ends[0].max(ends[1])) {
        lines.reverse();
    }

    for (line, words) in text.lines.iter_mut().zip(words) {
        line.words = words;
    }
    text.to_bytes()
}

#[test]
fn any_later_lines_in_a_row_are_reversed_and_the_line_breaks_stay() {
    let mut orders: Vec<_> =
        (0..50).map(|seed| reorder(b"3\na\nb b\nc", &mut Random(seed))).collect();
    orders.sort();
    orders.dedup();
    let expected = ["3\na\nb b\nc", "3\na\nc\nb b", "3\nb b\na\nc", "3\nc\nb b\na"];
    assert_eq!(orders, expected.map(str::as_bytes));
}
