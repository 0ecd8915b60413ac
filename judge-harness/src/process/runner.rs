//! The harness's side of a runner.

use super::{interrupted, os, wire, Job, Run, RUNNER_FLAG};
use std::io::{self, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::{path::Path, sync::Mutex};

/// These would make a panic cost 40 MB, change a thread's stack, or slow every start.
const DROPPED_VARIABLES: [&str; 4] =
    ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK", "LD_LIBRARY_PATH"];

/// Fields drop in order: closing the pipes ends the runner, and then it is waited for.
pub struct Runner {
    jobs: Mutex<ChildStdin>,
    replies: Mutex<BufReader<ChildStdout>>,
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
        let (jobs, replies) = (Mutex::new(jobs), Mutex::new(BufReader::new(replies)));
        Ok(Runner { jobs, replies, _process: Awaited(child) })
    }

    /// Runs a program while `consume` reads as much of its output as it likes. If another thread's
    /// program is running, this one starts the moment that one ends.
    pub fn run<T>(
        &self,
        job: &Job,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<(Run, T)> {
        let mut message = Vec::new();
        wire::put_job(&mut message, job);
        // The first lock is kept until the second is held, so replies are read in the jobs' order.
        let mut jobs = self.jobs.lock().expect("no thread panics");
        jobs.write_all(&message).map_err(|_| lost())?;
        let mut replies = self.replies.lock().expect("no thread panics");
        drop(jobs);
        let mut output = Output { replies: &mut replies, left_in_piece: 0 };
        let consumed = consume(&mut output);
        io::copy(&mut output, &mut io::sink())?;
        Ok((wire::take_ending(&mut *replies)?, consumed?))
    }
}

fn lost() -> io::Error {
    io::Error::new(io::ErrorKind::Other, "its runner process was killed")
}

/// A program's output, pieced together again.
struct Output<'a> {
    replies: &'a mut BufReader<ChildStdout>,
    left_in_piece: u64,
}

impl Read for Output<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.left_in_piece == 0 {
            if interrupted() {
                return Err(io::Error::new(io::ErrorKind::Other, "interrupted"));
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
