//! Makes an input smaller or larger by editing its text, with a validator as the only guide.
//!
//! Nearly every edit of a contest input breaks it: take a word off a list, and the number that
//! counts the list is wrong. So both directions start by guessing which number counts which list,
//! and then change the two together. A guess is never trusted. A wrong one only makes candidates
//! that the validator turns down, which costs time and nothing else.
//!
//! - Shared: `text` splits an input into words, `list` says what a count is, and `guess` and
//!   `split` find the counts.
//! - Smaller: `shrink` deletes items and lowers numbers, and `graph` merges vertices.
//! - Larger: `grow` adjusts a `pattern`, which `write` turns into text by a `fill`. `guide` puts
//!   patterns to the validator, for `confirm` to learn which counts are real and `column` which values
//!   are allowed. `bound` finds a limit in few calls.

mod bound;
mod column;
mod confirm;
mod fill;
mod graph;
mod grow;
mod guess;
mod guide;
mod lines;
mod list;
mod pattern;
mod shrink;
mod split;
#[cfg(test)]
mod tests;
mod write;

use super::Stopped;
use crate::random::fingerprint;

pub use grow::{grow, Goal};
pub use shrink::shrink;

/// The caller's yes or no to a candidate.
type Ask<'a> = &'a mut dyn FnMut(&[u8]) -> Result<bool, Stopped>;
