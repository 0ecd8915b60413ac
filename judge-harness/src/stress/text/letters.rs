//! The characters that a grown string is made of.

use super::lines::Position;
use super::list::{Items, List};
use super::pattern::Pattern;
use crate::stress::variant::style::{Ordinal, Scope, Style};

#[derive(Default)]
pub struct Letters {
    /// In order.
    alphabet: Vec<u8>,
    /// In a grid, a character that appears once is likely a start or an exit. It stays where it is.
    marks: Vec<u8>,
}

impl Letters {
    pub fn of(pattern: &Pattern, list: &List) -> Letters {
        let Items::Characters { word } = list.items else { return Letters::default() };
        let mut times = [0_usize; 256];
        for line in list.lines.clone() {
            for &letter in pattern.model.word(Position { line, word }) {
                times[usize::from(letter)] += 1;
            }
        }

        let is_grid = list.lines.len() > 1 && times.iter().any(|&times| times > 1);
        let used = (0..=255).filter(|&letter| times[usize::from(letter)] > 0);
        let (marks, mut alphabet): (Vec<u8>, Vec<u8>) =
            used.partition(|&letter| is_grid && times[usize::from(letter)] == 1);

        for whole in [b'0'..=b'9', b'A'..=b'Z', b'a'..=b'z'] {
            if pattern.has_whole_alphabets && alphabet.iter().all(|letter| whole.contains(letter)) {
                alphabet = whole.collect();
            }
        }
        Letters { alphabet, marks }
    }

    pub fn is_mark(&self, letter: u8) -> bool {
        self.marks.contains(&letter)
    }

    pub fn in_style(&self, style: Style, item: Ordinal, noise: u64) -> Option<u8> {
        let last = self.alphabet.len().checked_sub(1)?;
        let rank = style.rank(Scope::between(0, last as i128), item, noise);
        Some(self.alphabet[rank as usize])
    }
}
