//! A generator, brute force or special judge. What goes wrong in one is never a verdict.

use super::ending;
use crate::compile::{Compiler, Diagnostics};
use crate::config::Config;
use crate::error::{fault, Error, Result};
use crate::excerpt::{excerpt, Keep, COLUMNS};
use crate::process::{Job, Limits, Run};
use crate::rig::Slot;
use crate::text::{one_line, shown};
use crate::units::Bytes;
use crate::workspace::{Problem, Role};
use std::path::{Path, PathBuf};

pub struct Helper {
    /// As in `the brute force boj-2342/tests/brute.rs`.
    pub name: String,
    program: PathBuf,
    limits: Limits,
}

impl Helper {
    pub fn build(
        problem: &Problem,
        role: Role,
        config: &Config,
        compiler: &Compiler,
    ) -> Result<Helper> {
        let source = problem.helper(role);
        let name = format!("the {} {}", role.title(), shown(&source));
        let program =
            compiler.compile(&source, config.edition, false)?.map_err(|Diagnostics(text)| {
                fault!(
                    "{name} does not compile\n{}",
                    excerpt("rustc", text.as_bytes(), Keep::First(16))
                )
            })?;
        let memory = config.memory.max(Bytes::megabytes(2048));
        let limits = Limits { time: config.helper_time, memory, output: Bytes::megabytes(256) };
        Ok(Helper { name, program, limits })
    }

    pub fn job(&self, stdin: &Path) -> Job {
        Job::new(&self.program, stdin, self.limits)
    }

    /// Runs `job` and returns the run and its output, if it exits with one of the `statuses` that
    /// its protocol has. `context` ends the error: what the helper was working on.
    pub fn run(
        &self,
        slot: &mut Slot,
        job: &Job,
        statuses: &[i32],
        context: impl FnOnce(&[u8]) -> String,
    ) -> Result<(Run, Vec<u8>)> {
        let mut output = Vec::new();
        let (run, _) = slot.run(job, |stream| stream.read_to_end(&mut output))?;
        if run.exceeded.is_none() && run.status.code().is_some_and(|code| statuses.contains(&code))
        {
            return Ok((run, output));
        }
        Err(self.blame(&run, context(&output)))
    }

    fn blame(&self, run: &Run, context: String) -> Error {
        let (_, deed) = ending::failure(run, self.limits).unzip();
        let deed = one_line(deed.unwrap_or_default(), 2 * COLUMNS);
        fault!("{} {deed}\n{context}\n{}", self.name, run.stderr.excerpt(5).unwrap_or_default())
    }
}
