//! The harness's side of a runner.

use super::{interrupted, os, wire, Job, Run, RUNNER_FLAG};
use std::io::{self, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

/// These would make a panic cost 40 MB, change a thread's stack, or slow every start.
const DROPPED_VARIABLES: [&str; 4] =
    ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK", "LD_LIBRARY_PATH"];

/// Fields drop in order: closing the pipes ends the runner, and then it is waited for.
pub struct Runner {
    jobs: ChildStdin,
    replies: BufReader<ChildStdout>,
    _process: Awaited,
}

struct Awaited(Child);

impl Drop for Awaited {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

impl Runner {
    /// Programs will have `folder` as their current one.
    pub fn start(folder: &Path) -> io::Result<Runner> {
        let mut command = Command::new(os::own_program()?);
        // In a group of its own, it survives the Ctrl-C that it has to clean up after.
        command.arg0("runner").arg(RUNNER_FLAG).current_dir(folder).process_group(0);
        for name in DROPPED_VARIABLES {
            command.env_remove(name);
        }
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (jobs, replies) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        Ok(Runner { jobs, replies: BufReader::new(replies), _process: Awaited(child) })
    }

    /// Runs a program while `consume` reads as much of its output as it likes. After an error the
    /// runner may be in the middle of a reply, and must be dropped.
    pub fn run<T>(
        &mut self,
        job: &Job,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<(Run, T)> {
        let mut message = Vec::new();
        wire::put_job(&mut message, job);
        self.jobs.write_all(&message)?;
        let mut output = Output { replies: &mut self.replies, left_in_piece: 0 };
        let consumed = consume(&mut output)?;
        io::copy(&mut output, &mut io::sink())?;
        Ok((wire::take_ending(&mut self.replies)?, consumed))
    }
}

/// A program's output, pieced together again.
struct Output<'a> {
    replies: &'a mut BufReader<ChildStdout>,
    left_in_piece: u64,
}

impl Read for Output<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let stop = |reason| io::Error::new(io::ErrorKind::Other, reason);
        let lost = || stop("its runner process was killed");
        while self.left_in_piece == 0 {
            if interrupted() {
                return Err(stop("interrupted"));
            }
            [self.left_in_piece] = wire::take_numbers(self.replies).map_err(|_| lost())?;
        }
        if self.left_in_piece == wire::END || buffer.is_empty() {
            return Ok(0);
        }
        let count = self.replies.take(self.left_in_piece).read(buffer)?;
        self.left_in_piece -= count as u64;
        Some(count).filter(|&count| count > 0).ok_or_else(lost)
    }
}
