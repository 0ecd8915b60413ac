//! An input as lines of words, which turns back into exactly the same bytes.

use crate::stress::measures::{Number, MOST_DIGITS};

pub const LARGEST_NUMBER: i128 = 10_i128.pow(MOST_DIGITS as u32) - 1;

/// Where a word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub word: usize,
}

/// The default line writes nothing, so it deletes a line without moving the places after it.
#[derive(Clone, Default)]
pub struct WordLine {
    pub words: Vec<Vec<u8>>,
    /// The line break, with any blanks before it.
    pub ending: Vec<u8>,
}

#[derive(Clone)]
pub struct SplitText {
    pub lines: Vec<WordLine>,
}

impl WordLine {
    fn parse(bytes: &[u8]) -> WordLine {
        let blanks = bytes.iter().rev().take_while(|byte| byte.is_ascii_whitespace()).count();
        let content = &bytes[..bytes.len() - blanks];

        let mut words = Vec::new();
        if !content.is_empty() {
            words.extend(content.split(|&byte| byte == b' ').map(<[u8]>::to_vec));
        }
        WordLine { words, ending: bytes[content.len()..].to_vec() }
    }
}

impl SplitText {
    pub fn parse(bytes: &[u8]) -> SplitText {
        SplitText {
            lines: bytes.split_inclusive(|&byte| byte == b'\n').map(WordLine::parse).collect(),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for line in &self.lines {
            bytes.extend(line.words.join(&b' '));
            bytes.extend(&line.ending);
        }
        bytes
    }

    /// How many words a line has.
    pub fn width(&self, line: usize) -> usize {
        self.lines[line].words.len()
    }

    pub fn places_on(&self, line: usize) -> impl Iterator<Item = Position> {
        (0..self.width(line)).map(move |word| Position { line, word })
    }

    pub fn places(&self) -> impl Iterator<Item = Position> + '_ {
        (0..self.lines.len()).flat_map(|line| self.places_on(line))
    }

    /// Empty where there is no word.
    pub fn word(&self, place: Position) -> &[u8] {
        match self.lines.get(place.line).and_then(|line| line.words.get(place.word)) {
            Some(word) => word,
            None => &[],
        }
    }

    /// The word as an integer.
    pub fn number(&self, place: Position) -> Option<i128> {
        let word = self.word(place);
        Number::parse(word).filter(|_| !word.contains(&b'.')).map(|number| number.whole)
    }

    /// The word as a number that is small enough to count something.
    pub fn size(&self, place: Position) -> Option<usize> {
        let size = usize::try_from(self.number(place)?).ok()?;
        (size < 1 << 28).then_some(size)
    }

    pub fn set(&mut self, place: Position, number: i128) {
        if let Some(word) = self.lines[place.line].words.get_mut(place.word) {
            *word = number.to_string().into_bytes();
        }
    }
}
