//! One running program, as its runner sees it: its pipes, and what it has used.

use super::fork_server::{Fork, ForkServers};
use super::relay::Relay;
use crate::exec::protocol::messages::{Exceeded, Measured, RunnerMessage};
use crate::exec::protocol::{Invocation, Limits, Side, Usage};
use crate::os::{self, Launch, Reaped, Sample, Supervised};
use crate::units::Bytes;
use std::ffi::OsString;
use std::fs::File;
use std::os::fd::{AsRawFd, RawFd};
use std::time::{Duration, Instant};
use std::{env, io, thread};

/// How often a program's time and memory are looked at.
pub const TICK: Duration = Duration::from_millis(10);

const ARENAS_VARIABLE: &str = "MALLOC_ARENA_MAX";
const MOST_RESIDENT_LIBRARIES: Bytes = Bytes::megabytes(8);
const LONG_OUTPUT: Bytes = Bytes(1 << 16);
const TIME_TO_FILL: Duration = Duration::from_micros(100);
/// Enough reads to empty any pipe, yet an end to them if an escaped grandchild keeps writing.
const DRAIN_READS: usize = 4;

/// A pipe from the program to the runner.
struct Outlet {
    reader: File,
    /// The runner keeps the program's end too, which tells whether the pipe is full.
    writer: File,
}

impl Outlet {
    fn new() -> io::Result<Outlet> {
        let (reader, writer) = os::new_pipe()?;
        Ok(Outlet { reader, writer })
    }

    fn is_full(&self) -> bool {
        os::has_room(&self.writer, Duration::ZERO).is_ok_and(|has_room| !has_room)
    }
}

enum Child {
    Started(Supervised),
    Forked(Fork),
}

impl Child {
    fn start(
        invocation: &Invocation,
        streams: [&File; 3],
        servers: &mut ForkServers,
    ) -> io::Result<Child> {
        let limits = invocation.limits;
        os::set_stack_for_children(limits.stack);
        if let Some(fork) = servers.fork(invocation, streams)? {
            return Ok(Child::Forked(fork));
        }

        let launch = Launch {
            executable: &invocation.program.executable,
            arguments: &invocation.program.arguments,
            variables: environment(invocation),
            folder: invocation.folder.as_deref(),
            streams,
            allocation_limit: limits.counts_allocations.then_some(limits.memory),
        };
        Supervised::start(&launch).map(Child::Started)
    }

    fn kill_and_reap(&mut self) -> io::Result<Reaped> {
        match self {
            Child::Started(child) => child.kill_and_reap(),
            Child::Forked(fork) => fork.kill_and_reap(),
        }
    }
}

pub struct Process {
    side: Side,
    child: Child,
    start: Instant,
    limits: Limits,
    sleep_limit: Duration,
    /// `None` if it prints to a partner.
    stdout: Option<Outlet>,
    stderr: Outlet,
    printed: Bytes,
    asleep: Duration,
    is_reaped: bool,
}

impl Process {
    /// With no `stdout`, its output is relayed.
    pub fn start(
        side: Side,
        invocation: &Invocation,
        sleep_limit: Duration,
        stdin: &File,
        stdout: Option<&File>,
        servers: &mut ForkServers,
    ) -> io::Result<Process> {
        let relayed = if stdout.is_none() { Some(Outlet::new()?) } else { None };
        let stdout =
            stdout.or(relayed.as_ref().map(|outlet| &outlet.writer)).expect("one is there");
        let stderr = Outlet::new()?;

        let start = Instant::now();
        Ok(Process {
            child: Child::start(invocation, [stdin, stdout, &stderr.writer], servers)?,
            stdout: relayed,
            stderr,
            side,
            start,
            limits: invocation.limits,
            sleep_limit,
            printed: Bytes(0),
            asleep: Duration::ZERO,
            is_reaped: false,
        })
    }

    pub fn id(&self) -> u32 {
        match &self.child {
            Child::Started(child) => child.id(),
            Child::Forked(fork) => fork.id(),
        }
    }

    /// Must be asked whenever some child has changed its state.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        match &mut self.child {
            Child::Started(child) => child.has_ended(),
            Child::Forked(fork) => fork.has_ended(),
        }
    }

    /// Its stdout, if that is relayed, and its stderr.
    pub fn pipes(&self) -> [Option<RawFd>; 2] {
        [self.stdout.as_ref(), Some(&self.stderr)].map(|pipe| Some(pipe?.reader.as_raw_fd()))
    }

    /// Relays from those of its `pipes` that are readable, and tells whether any was.
    pub fn forward(&mut self, readable: [bool; 2], relay: &mut Relay) -> io::Result<bool> {
        let [has_stdout, has_stderr] = readable;
        if has_stdout {
            self.forward_stdout(relay)?;
        }
        if has_stderr {
            relay.forward(&self.stderr.reader, self.side, RunnerMessage::Stderr)?;
        }
        Ok(has_stdout || has_stderr)
    }

    /// Waking for each of a long output's writes would cost both sides more than the copying does.
    /// So such a program gets a wider pipe, and a moment to fill it.
    fn forward_stdout(&mut self, relay: &mut Relay) -> io::Result<()> {
        let Some(Outlet { reader: pipe, .. }) = &self.stdout else { return Ok(()) };
        let was_long = self.printed > LONG_OUTPUT;
        let length = relay.forward(pipe, self.side, RunnerMessage::Stdout)?;
        self.printed.0 += length as u64;

        if self.printed <= LONG_OUTPUT {
            return Ok(());
        }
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

    /// Counts the time since the last tick as sleep, unless it waits for the runner to empty a pipe.
    pub fn charge_sleep(&mut self, waited: Duration) {
        let has_full_pipe = self.stdout.iter().chain([&self.stderr]).any(Outlet::is_full);
        if has_full_pipe && !os::is_pausing(self.id()) {
            return;
        }
        // One sample cannot speak for a long stretch in which the runner had no core.
        self.asleep += waited.min(2 * TICK);
    }

    /// The limit that it must be killed for.
    pub fn exceeded(&self, sample: Option<&Sample>) -> Option<Exceeded> {
        // Of what is resident, the program may not have allocated its libraries.
        let libraries =
            if self.limits.counts_allocations { MOST_RESIDENT_LIBRARIES } else { Bytes(0) };
        let used_up = sample.and_then(|now| {
            self.first_exceeded(now.cpu, Bytes(now.resident.0.saturating_sub(libraries.0)))
        });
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
        let reaped = self.child.kill_and_reap()?;
        let wall = self.start.elapsed();

        for _ in 0..DRAIN_READS {
            let had_output = self.forward(os::readable(self.pipes(), Duration::ZERO)?, relay)?;
            if !had_output {
                break;
            }
        }

        // Allocating too much does not stop a program here, so that it can show how much of that it
        // uses. But on BOJ it would have stopped there, whatever came later.
        let usage = Usage {
            cpu: reaped.cpu,
            memory: reaped.peak_allocation.unwrap_or(reaped.peak_resident),
            touched: reaped.peak_resident,
            is_resident_only: reaped.peak_allocation.is_none(),
            write_calls: reaped.write_calls,
        };
        let has_allocated_too_much = reaped.peak_allocation > Some(self.limits.memory);
        let exceeded = match has_allocated_too_much {
            true => Some(Exceeded::Memory),
            false => killed_for.or(self.first_exceeded(usage.cpu, usage.memory)),
        };
        Ok(Measured { exit: reaped.exit, exceeded, wall, usage })
    }
}

fn environment(invocation: &Invocation) -> Vec<(OsString, OsString)> {
    let mut variables: Vec<_> = env::vars_os().collect();
    if invocation.limits.counts_allocations {
        // Otherwise glibc reserves 128 MB for a second thread, which the program never asked for.
        variables.retain(|(name, _)| name != ARENAS_VARIABLE);
        variables.push((ARENAS_VARIABLE.into(), "1".into()));
    }
    for variable in &invocation.variables {
        variables.retain(|(name, _)| *name != variable.name);
        variables.extend(variable.value.clone().map(|value| (variable.name.clone(), value)));
    }
    variables
}
