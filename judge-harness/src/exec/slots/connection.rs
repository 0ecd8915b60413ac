//! The harness's side of a runner. `runner/` is the other side, and tells why there are two.

use crate::exec::protocol::messages::{Inbox, Measured, Outbox, RunnerMessage};
use crate::exec::protocol::{Dialogue, Interaction, Invocation, Partner, Run, Stderr, RUNNER_FLAG};
use crate::os;
use std::io::{self, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

/// These would make a panic cost 40 MB, change a thread's stack, or slow every start.
pub const DROPPED_VARIABLES: [&str; 4] =
    ["RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK", "LD_LIBRARY_PATH"];

/// Fields drop in order: closing the pipes ends the runner, and then it is waited for.
pub struct Runner {
    requests: ChildStdin,
    replies: Inbox<BufReader<ChildStdout>>,
    _process: Awaited,
}

struct Awaited(Child);

impl Drop for Awaited {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

impl Runner {
    /// Programs will have `folder` as their current one, unless they ask for another.
    pub fn start(folder: &Path) -> io::Result<Runner> {
        let mut command = Command::new(os::own_program()?);
        // In a group of its own, it survives the Ctrl-C that it has to clean up after.
        command.arg0("runner").arg(RUNNER_FLAG).current_dir(folder).process_group(0);
        for name in DROPPED_VARIABLES {
            command.env_remove(name);
        }

        let mut child = os::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let requests = child.stdin.take().expect("it is piped");
        let replies = child.stdout.take().expect("it is piped");
        os::widen_pipe(&replies);
        Ok(Runner { requests, replies: Inbox(BufReader::new(replies)), _process: Awaited(child) })
    }

    /// Runs a program while `consume` reads as much of its output as it likes. After an error, the
    /// runner may be in the middle of a reply, and must be dropped.
    pub fn run(
        &mut self,
        invocation: &Invocation,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<()>,
    ) -> io::Result<Run> {
        self.request(invocation, None)?;
        let mut output = Output {
            replies: &mut self.replies,
            left_in_piece: 0,
            stderr: Stderr::default(),
            measured: None,
        };
        consume(&mut output)?;
        io::copy(&mut output, &mut io::sink())?;

        let measured = output.measured.expect("the output ends only with the program");
        Ok(Run::new(measured, output.stderr, invocation.limits))
    }

    /// Runs a program and its partner. The same holds after an error.
    pub fn interact(
        &mut self,
        invocation: &Invocation,
        partner: &Partner,
    ) -> io::Result<Interaction> {
        self.request(invocation, Some(partner))?;
        let mut dialogue = Dialogue::default();
        let mut stderrs = [Stderr::default(), Stderr::default()];
        let ([first, second], parting) = loop {
            match next_reply(&mut self.replies)? {
                RunnerMessage::Stdout(side, length) => {
                    dialogue.push(side, &self.replies.bytes(length)?)
                }
                RunnerMessage::Stderr(side, length) => {
                    stderrs[side as usize].push(&self.replies.bytes(length)?)
                }
                RunnerMessage::Parted(measured, parting) => break (measured, parting),
                _ => {}
            }
        };

        let [first_stderr, second_stderr] = stderrs;
        Ok(Interaction {
            program: Run::new(first, first_stderr, invocation.limits),
            partner: Run::new(second, second_stderr, partner.invocation.limits),
            parting,
            dialogue,
        })
    }

    fn request(&mut self, invocation: &Invocation, partner: Option<&Partner>) -> io::Result<()> {
        let mut outbox = Outbox::default();
        outbox.invocation(invocation);
        outbox.partner(partner);
        self.requests.write_all(&outbox.0).map_err(|_| lost())
    }
}

/// A `RunnerMessage::Failed` comes as an error.
fn next_reply(replies: &mut Inbox<BufReader<ChildStdout>>) -> io::Result<RunnerMessage> {
    if os::interrupted() {
        return Err(io::Error::new(io::ErrorKind::Other, "interrupted"));
    }
    match replies.reply().map_err(|_| lost())? {
        RunnerMessage::Failed(cause) => Err(io::Error::new(io::ErrorKind::Other, cause)),
        reply => Ok(reply),
    }
}

fn lost() -> io::Error {
    io::Error::new(io::ErrorKind::Other, "its runner process was killed")
}

/// A program's stdout, pieced together again. The other replies are put aside on the way.
struct Output<'a> {
    replies: &'a mut Inbox<BufReader<ChildStdout>>,
    left_in_piece: usize,
    stderr: Stderr,
    measured: Option<Measured>,
}

impl Output<'_> {
    fn take_reply(&mut self) -> io::Result<()> {
        match next_reply(self.replies)? {
            RunnerMessage::Stdout(_, length) => self.left_in_piece = length,
            RunnerMessage::Stderr(_, length) => self.stderr.push(&self.replies.bytes(length)?),
            RunnerMessage::Ended(measured) => self.measured = Some(measured),
            _ => {}
        }
        Ok(())
    }
}

impl Read for Output<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.left_in_piece == 0 && self.measured.is_none() {
            self.take_reply()?;
        }
        let wanted = buffer.len().min(self.left_in_piece);
        if wanted == 0 {
            return Ok(0);
        }

        let count = self.replies.0.read(&mut buffer[..wanted])?;
        if count == 0 {
            return Err(lost());
        }
        self.left_in_piece -= count;
        Ok(count)
    }
}
