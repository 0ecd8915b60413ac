//! What goes into a list that is made longer.
//!
//! No fill suits every list: copies break "all different", and random numbers break "sorted". So
//! there are several, and the validator picks. They also make for different hard cases.

use crate::random::scramble;

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    /// The items that were there, over and over.
    Copies,
    Top,
    Bottom,
    Random,
    /// Evenly spread over the range, and so all different if there is room.
    Ascending,
    Descending,
    /// Up from the lowest value in steps of one, and so a permutation too.
    Counting,
    /// Edges along a path, and then those that skip one vertex, two, and so on.
    Path,
    /// Edges from the first vertex to all others, and then from the second, and so on.
    Star,
}

pub const FILLS: [Fill; 9] = [
    Fill::Random,
    Fill::Top,
    Fill::Ascending,
    Fill::Descending,
    Fill::Path,
    Fill::Star,
    Fill::Copies,
    Fill::Counting,
    Fill::Bottom,
];

/// One item of a list that is being written.
#[derive(Clone, Copy)]
pub struct Item {
    pub fill: Fill,
    pub index: usize,
    pub length: usize,
    /// Whether the small input had no such item.
    pub is_new: bool,
}

impl Fill {
    pub fn is_for_edges(self) -> bool {
        matches!(self, Fill::Path | Fill::Star)
    }
}

impl Item {
    /// A number from `low` to `high`, or none for a copy. `noise` is any random number.
    pub fn number(self, low: i128, high: i128, noise: u64) -> Option<i128> {
        let room = (high - low).max(0);
        let index = self.index as i128;
        let last = (self.length as i128 - 1).max(1);
        let spread = || {
            if room >= last {
                room / last * (last - index)
            } else {
                room * (last - index) / last
            }
        };

        match self.fill {
            Fill::Copies => None,
            Fill::Top => Some(high),
            Fill::Bottom => Some(low),
            Fill::Ascending => Some(high - spread()),
            Fill::Descending => Some(low + spread()),
            Fill::Counting => Some(low + index % (room + 1)),
            Fill::Random | Fill::Path | Fill::Star => {
                let wide = i128::from(noise >> 1) << 64 | i128::from(scramble(noise));
                Some(low + wide % (room + 1))
            }
        }
    }

    /// The character at `position` of a string, or none for a copy. `letters` has the commonest
    /// first: the floor of a maze, which is safe to add where a second exit is not.
    pub fn letter(self, letters: &[u8], position: usize, noise: u64) -> Option<u8> {
        let choice = match self.fill {
            Fill::Top | Fill::Bottom => 0,
            Fill::Random => noise as usize,
            // The digits of the index, so that strings differ.
            Fill::Counting => {
                let weight = letters.len().checked_pow(position as u32);
                weight.map_or(0, |weight| self.index / weight.max(1))
            }
            _ => return None,
        };
        letters.get(choice % letters.len().max(1)).copied()
    }
}

/// Distinct edges between vertices from 0, the lower end first. The first `vertices - 1` of them
/// form a tree. When there are no more, they start again.
pub fn edges(fill: Fill, vertices: usize) -> impl Iterator<Item = [usize; 2]> {
    let vertices = vertices.max(2);
    let round = move |round: usize| {
        (round..vertices)
            .map(move |to| if fill == Fill::Star { [round - 1, to] } else { [to - round, to] })
    };
    (1..vertices).flat_map(round).cycle()
}
