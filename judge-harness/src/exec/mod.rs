//! Builds programs, and runs them under limits. It knows nothing of problems or verdicts.
//!
//! Two kinds of process share the work. `build/` and `slots/` run in the harness itself. `runner/` runs in
//! a small process of its own for each job, which starts the programs. `protocol/` is what both know.

mod build;
mod protocol;
mod runner;
mod slots;

pub use build::{Build, Builder, Built, CompileError, Compiled, Language, Memo, Purpose, Warning};
pub use protocol::{
    Dialogue, Ending, Interaction, Invocation, Limits, Parting, Partner, PrivateCopy, Program, Run,
    Side, SpokenLine, Stderr, Usage, RUNNER_FLAG,
};
pub use runner::serve;
pub use slots::{pool, Captured, Slot};

use crate::error::Result;
use slots::Scratch;
use std::path::Path;
use std::thread;

/// What a command needs to build and run programs.
pub struct Executor {
    pub builder: Builder,
    /// One for each job.
    pub slots: Vec<Slot>,
    /// Last, so that it is removed after the slots' programs have ended.
    _scratch: Scratch,
}

impl Executor {
    /// Sources lie under `root`, and all that is generated goes under `target`. There is a job for
    /// each core, unless `jobs` says otherwise.
    pub fn new(root: &Path, target: &Path, jobs: Option<usize>) -> Result<Executor> {
        let scratch = Scratch::create(target)?;
        let builder = Builder::new(root, target.join("cache"), &scratch.folder);

        let jobs = jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
        let slot = |number| Slot::new(scratch.folder.join(format!("job-{number}")));
        Ok(Executor { builder, slots: (0..jobs).map(slot).collect(), _scratch: scratch })
    }
}
