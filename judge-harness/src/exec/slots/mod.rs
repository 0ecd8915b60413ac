//! What runs in the harness's own process: a slot for each job, and its connection to a runner.

mod connection;
pub mod pool;
mod scratch;
mod slot;

pub(super) use connection::DROPPED_VARIABLES;
pub(super) use scratch::Scratch;
pub use slot::{Captured, Slot};
