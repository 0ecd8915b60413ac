//! Finds the numbers that are written in a solution. A limit such as `n >= 1022` may be off by one, and
//! chance would hardly ever give an input that value.

/// Small inputs have every lower number often enough.
const LEAST_LITERAL: u64 = 32;

/// Each comes once. One in a comment or a string does no harm, so the source is not parsed.
pub fn literals_in(source: &[u8]) -> Vec<u64> {
    let source = String::from_utf8_lossy(source).replace('_', "");
    let words = source.split(|character: char| !character.is_ascii_alphanumeric());

    let before_suffix = words.filter_map(|word| word.split(char::is_alphabetic).next());
    let mut literals: Vec<u64> = before_suffix.filter_map(|digits| digits.parse().ok()).collect();
    literals.retain(|&literal| literal >= LEAST_LITERAL);
    literals.sort_unstable();
    literals.dedup();
    literals
}

#[test]
fn literals_are_read_with_their_marks_and_names_are_not() {
    let source = b"let a: i64 = -100_000i64; if n>=1022 { x[0..64] } else { 1022 + f32::MAX + 2 }";
    assert_eq!(literals_in(source), [64, 1022, 100_000]);
}
