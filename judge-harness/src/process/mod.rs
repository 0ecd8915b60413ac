//! Runs programs under limits. All `unsafe` and all that differs between systems is in here.
//!
//! A child's peak memory starts at its parent's, so programs are not started by the harness but by
//! a *runner*: the harness's own binary again, small and single-threaded, one for each job. A
//! runner also outlives a killed harness just long enough to kill the program.

#![allow(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod os;
mod runner;
mod signals;
mod stderr;
mod supervise;
mod sys;
mod terminal;
mod wire;

pub use os::LINK_FLAGS;
pub use runner::Runner;
pub use signals::{catch_interrupts, interrupted, release_interrupts};
pub use signals::{reset_inherited_signals, signal_name, SIGABRT};
pub use stderr::Stderr;
pub use supervise::{serve, RUNNER_FLAG};
pub use sys::{stack_ceiling, try_lock};
pub use terminal::RawMode;

use crate::units::Bytes;
use std::{ffi::OsString, path::PathBuf, process::ExitStatus, time::Duration};

pub struct Job {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(OsString, OsString)>,
    pub stdin: PathBuf,
    pub limits: Limits,
}

impl Job {
    pub fn new(program: impl Into<PathBuf>, stdin: impl Into<PathBuf>, limits: Limits) -> Job {
        Job { program: program.into(), args: vec![], env: vec![], stdin: stdin.into(), limits }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For CPU time, and apart from that for time asleep. Waiting for a free core is not charged.
    pub time: Duration,
    pub memory: Bytes,
    pub output: Bytes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exceeded {
    Cpu,
    Sleep,
    Memory,
    Output,
}

/// How a program ran.
#[derive(Debug)]
pub struct Run {
    pub status: ExitStatus,
    /// The limit that it was killed for, or else the first that it ended over.
    pub exceeded: Option<Exceeded>,
    pub cpu: Duration,
    pub wall: Duration,
    /// Peak resident size.
    pub memory: Bytes,
    pub stderr: Stderr,
}

/// A look at a live process.
struct Sample {
    cpu: Duration,
    memory: Bytes,
    /// Whether any thread is running, or would be if a core or the disk were free.
    awake: bool,
}
