//! The judge, without its command line: all that runs for each case and each byte of output.
//!
//! It is a library only so that it can be optimised while the rest is not. docs/design.md has the
//! reason, and a map of the modules. It is no interface for other programs.

pub mod boj;
pub mod error;
pub mod exec;
pub mod hint;
pub mod judge;
pub mod os;
pub mod random;
pub mod units;
pub mod workspace;
