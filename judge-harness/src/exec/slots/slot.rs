//! A place where one program runs at a time, alone or with a partner.

use super::connection::Runner;
use super::scratch::rewrite;
use crate::error::{cannot, fault, Error, Result};
use crate::exec::protocol::{Interaction, Invocation, Partner, PrivateCopy, Run};
use crate::os;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub struct Slot {
    /// The slot's files and folders are this path with an extension.
    stem: PathBuf,
    /// How many runners it has started. Each gets a new folder.
    generation: usize,
    /// It starts when first needed.
    runner: Option<Runner>,
}

/// A run, with all that it printed.
pub struct Captured {
    pub run: Run,
    pub stdout: Vec<u8>,
}

impl Slot {
    pub(in crate::exec) fn new(stem: PathBuf) -> Slot {
        Slot { stem, generation: 0, runner: None }
    }

    /// A temporary file of this slot's, outside the folder where its programs run.
    pub fn file(&self, extension: &str) -> PathBuf {
        self.stem.with_extension(extension)
    }

    /// It lasts until the next one of this name is made.
    pub fn private_copy(
        &self,
        name: &str,
        content: &mut dyn Read,
        expected_bytes: u64,
    ) -> Result<PrivateCopy> {
        let path = self.file(name);
        rewrite(&path, content, expected_bytes).map_err(cannot("write", &path))?;
        Ok(PrivateCopy(path))
    }

    /// For a program's stdin.
    pub fn input(&self, text: &[u8]) -> Result<PrivateCopy> {
        self.private_copy("in", &mut &text[..], text.len() as u64)
    }

    /// Runs a program in an empty folder, while `consume` reads as much of its output as it likes.
    pub fn run(
        &mut self,
        invocation: &Invocation,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<()>,
    ) -> Result<Run> {
        let mut runner = self.take_runner()?;
        let run = runner.run(invocation, consume).map_err(|cause| failure(invocation, cause))?;
        self.put_back(runner);
        Ok(run)
    }

    /// Runs a program while `partner` talks to it. The stdin of neither invocation is used.
    pub fn interact(&mut self, invocation: &Invocation, partner: &Partner) -> Result<Interaction> {
        let mut runner = self.take_runner()?;
        let interaction =
            runner.interact(invocation, partner).map_err(|cause| failure(invocation, cause))?;
        self.put_back(runner);
        Ok(interaction)
    }

    /// What a program did to its folder must not reach the next one. That is rare, so the folder is
    /// simply given up, along with the runner that stands in it.
    fn put_back(&mut self, runner: Runner) {
        let folder = self.folder();
        if is_empty(&folder) {
            self.runner = Some(runner);
        } else {
            let _ = fs::remove_dir_all(folder);
        }
    }

    pub fn capture(&mut self, invocation: &Invocation) -> Result<Captured> {
        let mut stdout = Vec::new();
        let run = self.run(invocation, |stream| stream.read_to_end(&mut stdout).map(drop))?;
        Ok(Captured { run, stdout })
    }

    fn folder(&self) -> PathBuf {
        self.file(&self.generation.to_string())
    }

    fn take_runner(&mut self) -> Result<Runner> {
        if let Some(runner) = self.runner.take() {
            return Ok(runner);
        }
        self.generation += 1;
        let folder = self.folder();
        fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
        Runner::start(&folder).map_err(|cause| fault!("cannot start a runner process: {cause}"))
    }
}

fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none())
}

fn failure(invocation: &Invocation, cause: io::Error) -> Error {
    if os::interrupted() {
        return Error::Interrupted;
    }
    cannot("run", &invocation.program.executable)(cause)
}
