//! What the user asks of a search.

use std::time::Duration;

pub struct StressRequest {
    pub seed: u64,
    pub allowance: Allowance,
    pub debug: bool,
    /// Check limits, crashes and overflow only.
    pub no_brute: bool,
}

#[derive(Clone, Copy)]
pub struct Allowance {
    pub duration: Duration,
    /// The search goes on up to this long while it misses its basics.
    pub longest: Duration,
}
