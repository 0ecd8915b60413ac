//! What a command needs to build and run programs: a compiler, and a slot for each job.

use crate::compile::Compiler;
use crate::error::{cannot, fault, Result};
use crate::process::{Job, Run, Runner};
use crate::scratch::Scratch;
use crate::workspace::Workspace;
use std::io::{self, Read};
use std::sync::{Arc, OnceLock};
use std::{fs, path::PathBuf, thread};

pub struct Rig {
    pub compiler: Compiler,
    pub slots: Vec<Slot>,
    /// Last, so that it is removed after the runners have ended.
    _scratch: Scratch,
}

impl Rig {
    /// There is a job for each core, unless `jobs` says otherwise.
    pub fn new(workspace: &Workspace, jobs: Option<usize>) -> Result<Rig> {
        let target = workspace.target()?;
        let scratch = Scratch::create(&target)?;
        let compiler = Compiler::new(&workspace.root, target.join("cache"), &scratch.folder)?;
        let jobs = jobs.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
        let slot = |number| Slot {
            folder: scratch.folder.join(format!("job-{number}")),
            runner: Arc::default(),
        };
        Ok(Rig { compiler, slots: (0..jobs).map(slot).collect(), _scratch: scratch })
    }

    /// Gives each runner a second slot, so that its next job is always waiting. That saves a tenth
    /// of a tiny case's time, but a case may then wait behind a slow one while a core is free.
    pub fn queue_ahead(&mut self) {
        let twin = |(number, slot): (usize, &Slot)| Slot {
            folder: slot.folder.with_file_name(format!("queued-{number}")),
            runner: slot.runner.clone(),
        };
        let twins: Vec<_> = self.slots.iter().enumerate().map(twin).collect();
        self.slots.extend(twins);
    }
}

/// Runs one program at a time, in a folder of its own. Its runner starts when first needed.
pub struct Slot {
    folder: PathBuf,
    runner: Arc<OnceLock<io::Result<Runner>>>,
}

impl Slot {
    /// A temporary file of this slot's, outside the folder where its programs run.
    pub fn file(&self, extension: &str) -> PathBuf {
        self.folder.with_extension(extension)
    }

    pub fn run<T>(
        &mut self,
        job: &Job,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> Result<(Run, T)> {
        let start = || fs::create_dir_all(&self.folder).and_then(|()| Runner::start(&self.folder));
        match self.runner.get_or_init(start) {
            Ok(runner) => runner.run(job, consume).map_err(cannot("run a program on", &job.stdin)),
            Err(cause) => Err(fault!("cannot start a runner process: {cause}")),
        }
    }
}
