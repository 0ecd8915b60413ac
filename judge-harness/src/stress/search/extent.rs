//! How far some inputs went.

use crate::stress::input::Input;
use crate::stress::measures::{words, Difficulty, Measures};

const FIRST_LINE_BYTES: usize = 128;

#[derive(Default)]
pub struct Extent {
    /// The most extreme words of all the inputs.
    pub measures: Measures,
    /// `None` if there was no input.
    pub largest: Option<LargestInput>,
}

/// What is remembered of an input that may be too large to keep.
pub struct LargestInput {
    difficulty: Difficulty,
    /// Only its start, if it is long. It usually holds the sizes.
    pub first_line: Vec<u8>,
    pub first_line_words: usize,
    pub first_line_letters: usize,
    pub more_lines: usize,
}

impl Extent {
    pub(super) fn add(&mut self, input: &Input) {
        self.measures.widen(&input.measures);
        if self.largest.as_ref().map_or(true, |old| input.measures.difficulty > old.difficulty) {
            self.largest = Some(LargestInput::of(input));
        }
    }

    /// Whether its largest input has as many numbers and letters as that of `other`.
    pub fn reaches(&self, other: &Extent) -> bool {
        let things = |extent: &Extent| extent.largest.as_ref().map(|input| input.difficulty.things);
        things(self) >= things(other)
    }
}

impl LargestInput {
    fn of(input: &Input) -> LargestInput {
        let mut lines = input.text.split_inclusive(|&byte| byte == b'\n');
        let first_line = lines.next().unwrap_or_default();
        LargestInput {
            difficulty: input.measures.difficulty,
            first_line: first_line[..first_line.len().min(FIRST_LINE_BYTES)].to_vec(),
            first_line_words: words(first_line).count(),
            first_line_letters: String::from_utf8_lossy(first_line).trim_end().chars().count(),
            more_lines: lines.count(),
        }
    }
}
