//! What the tests of all folders share.

mod shared_builds;
pub mod site;
pub mod sums;
