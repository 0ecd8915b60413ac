//! All that is printed about results.

mod console;
mod explain;
mod json;
mod judging;
pub mod stressing;

pub use console::{complain, Console};
pub use judging::{Report, Trap};

/// How a command went, as its exit status. Of several, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Fault = 2,
}
