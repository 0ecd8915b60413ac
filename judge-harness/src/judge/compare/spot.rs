//! Describes a point in a text for a reader: its line, its column and its surroundings.

/// How many bytes a `Spot` keeps on each side.
pub const CONTEXT: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Spot {
    pub place: Place,
    /// How many bytes come before it.
    pub offset: u64,
    /// The rest of the line on each side, cut to `CONTEXT`. `after` is empty at the stream's end.
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

impl Spot {
    /// The spot at `index` in a piece of text that starts at `text_before`. Its line is left to count.
    pub(super) fn within(text: &[u8], text_before: TextBefore, index: usize) -> Spot {
        // Two characters may differ only in a later byte. The spot is where they start.
        let index = start_of_character(text, index);

        let context_start = index.saturating_sub(CONTEXT);
        let context_end = text.len().min(index + CONTEXT);
        let here = text_before.after(&text[..index]);
        Spot {
            place: Place { line: 1, column: 1 + here.characters_in_line },
            offset: here.offset,
            before: last_line(&text[context_start..index]).to_vec(),
            after: first_line(&text[index..context_end]).to_vec(),
        }
    }
}

/// Counted from 1, and the column in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// What is known of the text that comes before a piece.
#[derive(Clone, Copy, Default)]
pub struct TextBefore {
    offset: u64,
    characters_in_line: usize,
}

impl TextBefore {
    /// Where `text` ends, if it starts here.
    pub(super) fn after(self, text: &[u8]) -> TextBefore {
        let characters_in_line = match text.contains(&b'\n') {
            true => count_characters(last_line(text)),
            false => self.characters_in_line + count_characters(text),
        };
        TextBefore { offset: self.offset + text.len() as u64, characters_in_line }
    }
}

/// A line may be the whole of a long output, and std checks for ASCII quickly.
fn count_characters(text: &[u8]) -> usize {
    match text.is_ascii() {
        true => text.len(),
        false => text.iter().filter(|&&byte| !continues_character(byte)).count(),
    }
}

/// In UTF-8, every byte of a character but the first starts with the bits 10.
fn continues_character(byte: u8) -> bool {
    byte & 0b1100_0000 == 0b1000_0000
}

fn start_of_character(text: &[u8], mut index: usize) -> usize {
    // The text need not be valid UTF-8, so go back no further than a character could reach.
    let earliest = index.saturating_sub(3);

    while index > earliest && index < text.len() {
        let inside_character = continues_character(text[index]) && !text[index - 1].is_ascii();
        if !inside_character {
            break;
        }
        index -= 1;
    }

    index
}

/// With its newline, if it has one.
fn first_line(text: &[u8]) -> &[u8] {
    text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default()
}

/// What follows the last newline.
fn last_line(text: &[u8]) -> &[u8] {
    text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default()
}
