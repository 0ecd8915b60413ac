//! What a run has used, or the most that any of several has.

use crate::units::Bytes;
use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak of what it allocated, or else of what was resident.
    pub memory: Bytes,
    /// The peak of what was resident.
    pub touched: Bytes,
    /// Whether its allocations were not seen.
    pub is_resident_only: bool,
    /// System calls that wrote. It is 0 where they cannot be counted.
    pub write_calls: u64,
}

impl Usage {
    /// Keeps the higher of each figure.
    pub fn widen(&mut self, other: Usage) {
        self.cpu = self.cpu.max(other.cpu);
        self.memory = self.memory.max(other.memory);
        self.touched = self.touched.max(other.touched);
        self.is_resident_only |= other.is_resident_only;
        self.write_calls = self.write_calls.max(other.write_calls);
    }
}
