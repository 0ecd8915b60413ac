//! One workflow for each command.

pub mod add;
pub mod copy;
pub mod judge;
pub mod new;
mod plan;
pub mod stress;
pub mod watch;
mod wrong;
