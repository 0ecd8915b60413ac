//! The engine for generators with dice. It never touches an input's text.
//!
//! The dice take each *roll* from a list of *choices* that the harness supplies (`protocol`), and
//! they log its range and its place in the source. So the harness can make any input that the
//! generator can, and only those. What it has to find out is which roll means what:
//!
//! ```text
//! let n = dice.roll(1..=200_000);          one roll at its site: a size
//! for _ in 0..n { dice.roll(0..=9); }      many rolls at one site: a kind of values
//! ```
//!
//! A Python generator's dice are its `random`, which its launcher steers by the same protocol.
//!
//! - `kinds` groups the rolls in this way. A size may still hide in a group, as each test's `n`
//!   does, and the protocol lets dice leave out the site. `probe` finds such a size by its effect: the generator rolls
//!   more often or less often when it changes. Steering and shrinking both use that.
//! - Larger: `walk` sets the sizes from first to last, which gives a `shape`. `steering` then gives
//!   each kind its style.
//! - Smaller: `shrink` deletes and lowers choices.

pub mod generator;
mod kinds;
mod probe;
pub mod protocol;
mod shape;
pub mod shrink;
mod steering;
#[cfg(test)]
mod tests;
mod walk;

pub use shape::SizeName;
