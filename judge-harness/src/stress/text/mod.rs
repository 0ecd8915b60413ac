//! The engine for any valid input. It edits the text, with a validator as the only guide.
//!
//! Nearly every edit of a contest input breaks it: take a word off a list, and the number that
//! counts the list is wrong. So both directions start by guessing which number counts which list,
//! and then change the two together. A guess is never trusted. A wrong one only makes candidates
//! that the validator turns down, which costs time and nothing else.
//!
//! - Shared: `lines` splits an input into words, `list` says what a count is, and `guess` and
//!   `split` find the counts.
//! - Smaller: `shrink` deletes items and lowers numbers, and `graph` merges vertices.
//! - Larger: `grow` learns the problem's bounds once, in a hundred calls or so. `confirm` finds
//!   which counts are real, `column` which values are allowed, and `bound` each limit. The result is
//!   a `pattern`. Then `vary` gives it the sizes and styles that the schedule asks for, and `write`
//!   turns it into text, with `edges` and `letters`. All ask the validator through `cached_validator`.

mod bound;
mod cached_validator;
mod column;
mod confirm;
mod edges;
mod graph;
mod grow;
mod guess;
mod letters;
mod lines;
mod list;
mod pattern;
mod shrink;
mod split;
#[cfg(test)]
mod tests;
mod vary;
mod write;

use super::reduce::Stopped;
use crate::random::fingerprint;

pub use grow::grow;
pub use shrink::shrink;
pub use vary::InputFormat;

/// The most bytes that growing makes.
pub const GROWTH_CEILING: usize = 16 << 20;
/// A longer input is not grown.
pub const MOST_BYTES_TO_GROW_FROM: usize = 4096;

/// The caller's yes or no to a candidate.
pub type Ask<'a> = &'a mut dyn FnMut(&[u8]) -> Result<bool, Stopped>;
