//! The runner process: starts each program, relays its output, and holds it to its limits.
//!
//! Why is there a process in between? A child's peak memory starts at its parent's, so a program
//! that the harness started would be charged with the harness's size. And a harness that gets
//! SIGKILL cannot clean up. A *runner* solves both. It is the harness's own binary again, one for
//! each job, with one thread and nothing in memory. It sends a heartbeat while a program runs, and
//! when that fails, because the harness is gone, it kills the program and exits.
//!
//! It waits for three things at once: output, the program's end, and the next tick. At each tick
//! it looks at the program's time and memory. It never waits for a pipe to close, since a program
//! may close its pipes early, and a grandchild may hold them for ever.

use super::messages::{Exceeded, Inbox, Measured, Outbox, Reply};
use super::{Invocation, Limits};
use crate::os;
use crate::units::Bytes;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The hidden first argument that makes the harness a runner.
pub const RUNNER_FLAG: &str = "--internal-runner";

const TICK: Duration = Duration::from_millis(10);
const OUTBOX_BYTES: usize = 1 << 14;
const LONG_OUTPUT: Bytes = Bytes(1 << 16);
const TIME_TO_FILL: Duration = Duration::from_micros(100);
/// Enough reads to empty any pipe, yet an end to them if an escaped grandchild keeps writing.
const DRAIN_READS: usize = 4;

/// Serves invocations until the harness closes either pipe, which its death does too.
pub fn serve() -> io::Result<()> {
    os::catch_interrupts();
    os::forbid_core_dumps();
    let mut inbox = Inbox(io::stdin().lock());
    let mut child_events = os::child_events()?;
    let mut relay = Relay {
        harness: io::stdout().as_fd().try_clone_to_owned()?.into(),
        outbox: Outbox::default(),
    };
    let mut started_before = HashSet::new();
    os::shed_memory();

    loop {
        let invocation = inbox.invocation()?;
        let is_first_start = started_before.insert(invocation.program.executable.clone());
        let allowance = if is_first_start { os::FIRST_START_ALLOWANCE } else { Duration::ZERO };

        let reply = match run(&invocation, allowance, &mut relay, &mut child_events) {
            Ok(measured) => Reply::Ended(measured),
            Err(cause) => Reply::Failed(cause.to_string()),
        };
        relay.outbox.reply(reply);
        relay.send()?;
    }
}

fn run(
    invocation: &Invocation,
    sleep_allowance: Duration,
    relay: &mut Relay,
    child_events: &mut UnixStream,
) -> io::Result<Measured> {
    let mut command = command(invocation)?;
    os::set_stack_for_children(invocation.limits.stack);
    let start = Instant::now();
    let mut child = command.spawn()?;
    let mut running = Running {
        stdout: child.stdout.take().map(|pipe| OwnedFd::from(pipe).into()),
        stderr: child.stderr.take().map(|pipe| OwnedFd::from(pipe).into()),
        child,
        relay,
        child_events,
        printed: Bytes(0),
        ended: false,
    };

    // The program is killed even if watching it failed.
    let watched = running.watch(invocation.limits, sleep_allowance);
    let reaped = os::kill_and_reap(&running.child)?;
    let wall = start.elapsed();
    let killed_for = watched?;
    running.drain()?;

    let ended_over =
        first_exceeded(invocation.limits, reaped.cpu, reaped.peak_memory, running.printed);
    Ok(Measured {
        exit: reaped.exit,
        exceeded: killed_for.or(ended_over),
        cpu: reaped.cpu,
        wall,
        memory: reaped.peak_memory,
    })
}

fn command(invocation: &Invocation) -> io::Result<Command> {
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

    // A file as stdin cannot deadlock or break, whether or not the program reads it.
    command.stdin(File::open(&invocation.stdin)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    Ok(command)
}

fn first_exceeded(limits: Limits, cpu: Duration, memory: Bytes, output: Bytes) -> Option<Exceeded> {
    if cpu > limits.time {
        Some(Exceeded::Cpu)
    } else if memory > limits.memory {
        Some(Exceeded::Memory)
    } else if output > limits.output {
        Some(Exceeded::Output)
    } else {
        None
    }
}

/// The way to the harness.
struct Relay {
    harness: File,
    outbox: Outbox,
}

impl Relay {
    fn send(&mut self) -> io::Result<()> {
        self.harness.write_all(&self.outbox.0)?;
        self.outbox.0.clear();
        Ok(())
    }

    /// Passes on what a readable pipe holds, and tells how much that was. A pipe at its end is closed.
    fn forward(&mut self, pipe: &mut Option<File>, kind: fn(usize) -> Reply) -> io::Result<usize> {
        let Some(open) = pipe else { return Ok(0) };
        let length = os::bytes_waiting(open)?;
        if length == 0 {
            *pipe = None;
            return Ok(0);
        }
        self.outbox.reply(kind(length));

        // Small pieces wait for company, which spares the harness from waking for each line. A
        // large one goes from pipe to pipe, which on Linux copies nothing.
        let waiting = self.outbox.0.len();
        if waiting + length < OUTBOX_BYTES {
            self.outbox.0.resize(waiting + length, 0);
            open.read_exact(&mut self.outbox.0[waiting..])?;
        } else {
            self.send()?;
            io::copy(&mut open.take(length as u64), &mut self.harness)?;
        }
        Ok(length)
    }
}

struct Running<'a> {
    child: Child,
    stdout: Option<File>,
    stderr: Option<File>,
    relay: &'a mut Relay,
    child_events: &'a mut UnixStream,
    printed: Bytes,
    ended: bool,
}

impl Running<'_> {
    /// Returns when the program has ended, or with the limit that it must be killed for.
    fn watch(&mut self, limits: Limits, sleep_allowance: Duration) -> io::Result<Option<Exceeded>> {
        let mut last_tick = Instant::now();
        let mut asleep = Duration::ZERO;

        while !self.ended {
            if self.printed > limits.output {
                return Ok(Some(Exceeded::Output));
            }
            let waited = last_tick.elapsed();
            if waited < TICK {
                self.pump(TICK - waited)?;
                continue;
            }
            last_tick = Instant::now();

            let sample = os::sample(self.child.id());
            let was_awake = sample.as_ref().is_some_and(|sample| sample.awake);
            // A program that waits for us to empty its pipe is not asleep.
            let was_writing = self.pump(Duration::ZERO)?;
            if !was_awake && !was_writing && !self.ended {
                // One sample cannot speak for a long stretch in which the runner had no core.
                asleep += waited.min(2 * TICK);
            }

            let exceeded =
                sample.and_then(|now| first_exceeded(limits, now.cpu, now.memory, self.printed));
            if exceeded.is_some() {
                return Ok(exceeded);
            }
            if asleep > limits.time + sleep_allowance {
                return Ok(Some(Exceeded::Sleep));
            }

            self.relay.outbox.reply(Reply::Heartbeat);
            self.relay.send()?;
        }
        Ok(None)
    }

    /// Relays what the program left in its pipes, once it has been reaped.
    fn drain(&mut self) -> io::Result<()> {
        self.ended = true;
        for _ in 0..DRAIN_READS {
            let had_output = self.pump(Duration::ZERO)?;
            if !had_output {
                break;
            }
        }
        Ok(())
    }

    /// Waits up to `wait` for output or the program's end. Tells whether there was any output.
    fn pump(&mut self, wait: Duration) -> io::Result<bool> {
        let sources = [
            self.stdout.as_ref().map(File::as_raw_fd),
            self.stderr.as_ref().map(File::as_raw_fd),
            (!self.ended).then(|| self.child_events.as_raw_fd()),
        ];
        let [has_stdout, has_stderr, has_event] = os::readable(sources, wait)?;

        if has_event {
            let _ = self.child_events.read(&mut [0; 64])?;
            self.ended = os::has_ended(&self.child)?;
        }
        if has_stdout {
            self.forward_stdout()?;
        }
        if has_stderr {
            self.relay.forward(&mut self.stderr, Reply::Stderr)?;
        }
        Ok(has_stdout || has_stderr)
    }

    /// Waking for each of a long output's writes would cost both sides more than the copying does.
    /// So such a program gets a wider pipe, and a moment to fill it.
    fn forward_stdout(&mut self) -> io::Result<()> {
        let was_long = self.printed > LONG_OUTPUT;
        let length = self.relay.forward(&mut self.stdout, Reply::Stdout)?;
        self.printed.0 += length as u64;

        let Some(pipe) = self.stdout.as_ref().filter(|_| self.printed > LONG_OUTPUT) else {
            return Ok(());
        };
        if !was_long {
            os::widen_pipe(pipe);
        }
        if Bytes(length as u64) < LONG_OUTPUT && !self.ended {
            thread::sleep(TIME_TO_FILL);
        }
        Ok(())
    }
}
