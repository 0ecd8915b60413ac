//! How a program ran, in terms that hold on any system.

use super::messages::{Exceeded, Measured};
use super::{Dialogue, Limits, Parting, Stderr, Usage};
use crate::os::{Exit, Signal};
use crate::units::Bytes;
use std::time::Duration;

const PANIC_STATUS: i32 = 101;

pub struct Run {
    pub ending: Ending,
    pub wall: Duration,
    pub usage: Usage,
    pub stderr: Stderr,
}

/// A limit comes with its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    OverCpuTime(Duration),
    OverSleepTime(Duration),
    OverMemory(Bytes),
    OverOutput(Bytes),
    AllocationFailed,
    StackOverflow,
    /// With the place and the start of the message.
    Panicked(String),
    Killed(Signal),
}

impl Ending {
    pub const SUCCESS: Ending = Ending::Exited(0);

    pub fn is_over_time(&self) -> bool {
        matches!(self, Ending::OverCpuTime(_) | Ending::OverSleepTime(_))
    }

    pub fn is_over_memory(&self) -> bool {
        matches!(self, Ending::OverMemory(_) | Ending::AllocationFailed)
    }

    pub fn is_over_a_limit(&self) -> bool {
        self.is_over_time() || self.is_over_memory() || matches!(self, Ending::OverOutput(_))
    }
}

impl Run {
    pub(in crate::exec) fn new(measured: Measured, stderr: Stderr, limits: Limits) -> Run {
        let ending = match measured.exceeded {
            Some(Exceeded::Cpu) => Ending::OverCpuTime(limits.time),
            Some(Exceeded::Sleep) => Ending::OverSleepTime(limits.time),
            Some(Exceeded::Memory) => Ending::OverMemory(limits.memory),
            Some(Exceeded::Output) => Ending::OverOutput(limits.output),
            None => own_ending(measured.exit, &stderr),
        };
        Run { ending, wall: measured.wall, usage: measured.usage, stderr }
    }
}

/// Rust's runtime tells on stderr why it ended a program.
fn own_ending(exit: Exit, stderr: &Stderr) -> Ending {
    match exit {
        Exit::Signal(Signal::ABORT) if stderr.ends_near("memory allocation of ") => {
            Ending::AllocationFailed
        }
        Exit::Signal(_) if stderr.ends_near("has overflowed its stack") => Ending::StackOverflow,
        Exit::Signal(signal) => Ending::Killed(signal),
        Exit::Status(status) => match stderr.first_panic() {
            Some(report) if status == PANIC_STATUS => Ending::Panicked(report),
            _ => Ending::Exited(status),
        },
    }
}

/// What came of a program's talk with its partner.
pub struct Interaction {
    pub program: Run,
    pub partner: Run,
    pub parting: Parting,
    /// Empty unless it was recorded.
    pub dialogue: Dialogue,
}
