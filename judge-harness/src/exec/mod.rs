//! Builds programs, and runs them under limits. It knows nothing of problems or verdicts.

mod build;
mod channel;
mod dialogue;
mod interaction;
mod invocation;
mod messages;
mod pair;
pub mod pool;
mod process;
mod relay;
mod run;
mod runner;
mod scratch;
mod slot;
mod stderr;
mod supervise;
mod wording;

pub use build::{Build, Builder, Built, CompileError, Compiled, Language, Memo, Purpose, Warning};
pub use dialogue::{Dialogue, SpokenLine};
pub use interaction::{Interaction, Parting, Partner, Side};
pub use invocation::{Invocation, Limits, PrivateCopy, Program};
pub use run::{Ending, Run};
pub use slot::{Captured, Slot};
pub use stderr::Stderr;
pub use supervise::{serve, RUNNER_FLAG};

use crate::error::Result;
use scratch::Scratch;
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
