//! The runner process: starts each program, relays its output, and holds it to its limits.
//!
//! Why is there a process in between? A harness that gets SIGKILL cannot clean up, and one that is
//! stopped by Ctrl-Z holds nothing to a limit. And a child's peak resident size starts at its
//! parent's. A *runner* solves all three. It is the harness's own binary again, one for
//! each job, with one thread and nothing in memory. It sends a heartbeat while a program runs, and
//! when that fails, because the harness is gone, it kills the program and exits.
//!
//! It waits for three things at once: output, the program's end, and the next tick. At each tick
//! it looks at the program's time and memory. It never waits for a pipe to close, since a program
//! may close its pipes early, and a grandchild may hold them for ever.
//!
//! `pair` does the same for two programs that talk to each other.

use super::messages::{Exceeded, Inbox, Measured, Reply};
use super::process::{Process, TICK};
use super::relay::Relay;
use super::{pair, Invocation, Side};
use crate::os;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The hidden first argument that makes the harness a runner.
pub const RUNNER_FLAG: &str = "--internal-runner";

/// Serves invocations until the harness closes either pipe, which its death does too.
pub fn serve() -> io::Result<()> {
    os::catch_interrupts();
    os::forbid_core_dumps();
    let mut inbox = Inbox(io::stdin().lock());
    let mut supervisor = Supervisor {
        relay: Relay::on_stdout()?,
        child_events: os::child_events()?,
        started_before: HashSet::new(),
    };

    loop {
        let invocation = inbox.invocation()?;
        let ended = match inbox.partner()? {
            Some(partner) => pair::run(&mut supervisor, &invocation, &partner),
            None => supervisor.run(&invocation).map(Reply::Ended),
        };
        supervisor
            .relay
            .conclude(ended.unwrap_or_else(|cause| Reply::Failed(cause.to_string())))?;
    }
}

pub struct Supervisor {
    pub relay: Relay,
    /// Readable when some program may have ended.
    pub child_events: UnixStream,
    started_before: HashSet<PathBuf>,
}

impl Supervisor {
    pub fn start(
        &mut self,
        side: Side,
        invocation: &Invocation,
        stdin: &File,
        stdout: Option<&File>,
    ) -> io::Result<Process> {
        let is_first_start = self.started_before.insert(invocation.program.executable.clone());
        let allowance = if is_first_start { os::FIRST_START_ALLOWANCE } else { Duration::ZERO };
        let sleep_limit = match invocation.waits_for_a_person {
            true => Duration::MAX,
            false => invocation.limits.time + allowance,
        };
        Process::start(side, invocation, sleep_limit, stdin, stdout)
    }

    pub fn clear_child_events(&mut self) -> io::Result<()> {
        self.child_events.read(&mut [0; 64]).map(drop)
    }

    fn run(&mut self, invocation: &Invocation) -> io::Result<Measured> {
        // A file as stdin cannot deadlock or break, whether or not the program reads it.
        let stdin = File::open(&invocation.stdin)?;
        let mut process = self.start(Side::Program, invocation, &stdin, None)?;
        let killed_for = self.watch(&mut process)?;
        process.finish(killed_for, &mut self.relay)
    }

    /// Returns when the program has ended, or with the limit that it must be killed for.
    fn watch(&mut self, process: &mut Process) -> io::Result<Option<Exceeded>> {
        let mut last_tick = Instant::now();
        while !process.has_printed_too_much() {
            let since_tick = last_tick.elapsed();
            let has_ended = self.wait(process, TICK.saturating_sub(since_tick))?;
            if has_ended {
                return Ok(None);
            }
            if since_tick < TICK {
                continue;
            }
            last_tick = Instant::now();

            let sample = os::sample(process.id());
            if !sample.as_ref().is_some_and(|sample| sample.awake) {
                process.charge_sleep(since_tick);
            }
            if let Some(limit) = process.exceeded(sample.as_ref()) {
                return Ok(Some(limit));
            }
            self.relay.heartbeat()?;
        }
        Ok(Some(Exceeded::Output))
    }

    /// Waits up to `patience` for output, which it relays, or for the program's end, which it tells.
    fn wait(&mut self, process: &mut Process, patience: Duration) -> io::Result<bool> {
        let [stdout, stderr] = if self.relay.is_backed_up() { [None; 2] } else { process.pipes() };
        let sources = [stdout, stderr, Some(self.child_events.as_raw_fd())];
        let [has_stdout, has_stderr, has_event] = os::readable(sources, patience)?;

        if has_event {
            self.clear_child_events()?;
        }
        let has_ended = has_event && process.has_ended()?;
        process.forward([has_stdout, has_stderr], &mut self.relay)?;
        Ok(has_ended)
    }
}
