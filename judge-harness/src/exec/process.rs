//! One running program, as its runner sees it: its pipes, and what it has used.

use super::messages::{Exceeded, Measured, Reply};
use super::relay::Relay;
use super::{Invocation, Limits, Side};
use crate::os::{self, Sample};
use crate::units::Bytes;
use std::fs::File;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

/// How often a program's time and memory are looked at.
pub const TICK: Duration = Duration::from_millis(10);

const LONG_OUTPUT: Bytes = Bytes(1 << 16);
const TIME_TO_FILL: Duration = Duration::from_micros(100);
/// Enough reads to empty any pipe, yet an end to them if an escaped grandchild keeps writing.
const DRAIN_READS: usize = 4;

pub struct Process {
    side: Side,
    child: Child,
    start: Instant,
    limits: Limits,
    sleep_limit: Duration,
    stdout: Option<File>,
    stderr: Option<File>,
    printed: Bytes,
    asleep: Duration,
    is_reaped: bool,
}

impl Process {
    pub fn start(
        side: Side,
        invocation: &Invocation,
        sleep_limit: Duration,
        stdin: Stdio,
        stdout: Stdio,
    ) -> io::Result<Process> {
        let mut command = command(invocation);
        command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
        os::set_stack_for_children(invocation.limits.stack);

        let start = Instant::now();
        let mut child = command.spawn()?;
        Ok(Process {
            stdout: child.stdout.take().map(|pipe| OwnedFd::from(pipe).into()),
            stderr: child.stderr.take().map(|pipe| OwnedFd::from(pipe).into()),
            side,
            child,
            start,
            limits: invocation.limits,
            sleep_limit,
            printed: Bytes(0),
            asleep: Duration::ZERO,
            is_reaped: false,
        })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn has_ended(&self) -> io::Result<bool> {
        os::has_ended(&self.child)
    }

    /// Its stdout and stderr, while they are open.
    pub fn pipes(&self) -> [Option<RawFd>; 2] {
        [&self.stdout, &self.stderr].map(|pipe| pipe.as_ref().map(File::as_raw_fd))
    }

    /// Relays from those of its `pipes` that are readable, and tells whether any was.
    pub fn forward(&mut self, readable: [bool; 2], relay: &mut Relay) -> io::Result<bool> {
        let [has_stdout, has_stderr] = readable;
        if has_stdout {
            self.forward_stdout(relay)?;
        }
        if has_stderr {
            relay.forward(&mut self.stderr, self.side, Reply::Stderr)?;
        }
        Ok(has_stdout || has_stderr)
    }

    /// Waking for each of a long output's writes would cost both sides more than the copying does.
    /// So such a program gets a wider pipe, and a moment to fill it.
    fn forward_stdout(&mut self, relay: &mut Relay) -> io::Result<()> {
        let was_long = self.printed > LONG_OUTPUT;
        let length = relay.forward(&mut self.stdout, self.side, Reply::Stdout)?;
        self.printed.0 += length as u64;

        let Some(pipe) = self.stdout.as_ref().filter(|_| self.printed > LONG_OUTPUT) else {
            return Ok(());
        };
        if !was_long {
            os::widen_pipe(pipe);
        }
        if Bytes(length as u64) < LONG_OUTPUT && !self.is_reaped {
            thread::sleep(TIME_TO_FILL);
        }
        Ok(())
    }

    pub fn has_printed_too_much(&self) -> bool {
        self.printed > self.limits.output
    }

    /// Counts the time since the last tick as sleep.
    pub fn charge_sleep(&mut self, waited: Duration) {
        // One sample cannot speak for a long stretch in which the runner had no core.
        self.asleep += waited.min(2 * TICK);
    }

    /// The limit that it must be killed for.
    pub fn exceeded(&self, sample: Option<&Sample>) -> Option<Exceeded> {
        let used_up = sample.and_then(|now| self.first_exceeded(now.cpu, now.memory));
        used_up.or((self.asleep > self.sleep_limit).then_some(Exceeded::Sleep))
    }

    fn first_exceeded(&self, cpu: Duration, memory: Bytes) -> Option<Exceeded> {
        if cpu > self.limits.time {
            Some(Exceeded::Cpu)
        } else if memory > self.limits.memory {
            Some(Exceeded::Memory)
        } else if self.has_printed_too_much() {
            Some(Exceeded::Output)
        } else {
            None
        }
    }

    /// Kills what is left of it, and relays what it left in its pipes.
    pub fn finish(
        mut self,
        killed_for: Option<Exceeded>,
        relay: &mut Relay,
    ) -> io::Result<Measured> {
        self.is_reaped = true;
        let reaped = os::kill_and_reap(&self.child)?;
        let wall = self.start.elapsed();

        for _ in 0..DRAIN_READS {
            let had_output = self.forward(os::readable(self.pipes(), Duration::ZERO)?, relay)?;
            if !had_output {
                break;
            }
        }

        Ok(Measured {
            exit: reaped.exit,
            exceeded: killed_for.or(self.first_exceeded(reaped.cpu, reaped.peak_memory)),
            cpu: reaped.cpu,
            wall,
            memory: reaped.peak_memory,
        })
    }
}

/// The program is killed even if watching it failed.
impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = os::kill_and_reap(&self.child);
        }
    }
}

fn command(invocation: &Invocation) -> Command {
    let mut command = Command::new(&invocation.program.executable);
    command.args(&invocation.program.arguments).process_group(0);
    for variable in &invocation.variables {
        match &variable.value {
            Some(value) => command.env(&variable.name, value),
            None => command.env_remove(&variable.name),
        };
    }
    if let Some(folder) = &invocation.folder {
        command.current_dir(folder);
    }
    command
}
