//! How a run ended, in words that follow the program's name.

use super::Ending;
use crate::units::seconds;
use std::fmt;

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Exited(status) => write!(out, "exited with status {status}"),
            Ending::OverCpuTime(limit) => write!(out, "ran for over {}", seconds(*limit)),
            Ending::OverSleepTime(limit) => {
                write!(out, "slept or waited for over {}", seconds(*limit))
            }
            Ending::OverMemory(limit) => write!(out, "used over {limit}"),
            Ending::OverOutput(limit) => write!(out, "printed over {limit}"),
            Ending::AllocationFailed => write!(out, "asked for more memory than there is"),
            Ending::StackOverflow => write!(out, "overflowed a stack (SIGABRT)"),
            Ending::Panicked(report) => write!(out, "panicked at {report}"),
            Ending::Killed(signal) => match signal.name() {
                Some(name) => write!(out, "was killed by {name}{}", meaning(name)),
                None => write!(out, "was killed by signal {}", signal.0),
            },
        }
    }
}

fn meaning(signal: &str) -> &'static str {
    match signal {
        "SIGILL" => " (illegal instruction)",
        "SIGABRT" => " (abort)",
        "SIGBUS" | "SIGSEGV" => " (bad memory access)",
        "SIGFPE" => " (arithmetic fault)",
        _ => "",
    }
}
