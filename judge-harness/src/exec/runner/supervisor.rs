//! Starts programs, and watches one that runs alone.

use super::fork_server::ForkServers;
use super::process::{Process, TICK};
use super::relay::Relay;
use crate::exec::protocol::messages::{Exceeded, Measured};
use crate::exec::protocol::{Invocation, Side};
use crate::os;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub struct Supervisor {
    pub relay: Relay,
    /// Readable when some program may have ended.
    pub child_events: UnixStream,
    started_before: HashSet<PathBuf>,
    fork_servers: ForkServers,
}

impl Supervisor {
    pub fn new() -> io::Result<Supervisor> {
        Ok(Supervisor {
            relay: Relay::on_stdout()?,
            child_events: os::child_events()?,
            started_before: HashSet::new(),
            fork_servers: ForkServers::default(),
        })
    }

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
        Process::start(side, invocation, sleep_limit, stdin, stdout, &mut self.fork_servers)
    }

    pub fn clear_child_events(&mut self) -> io::Result<()> {
        self.child_events.read(&mut [0; 64]).map(drop)
    }

    pub fn run(&mut self, invocation: &Invocation) -> io::Result<Measured> {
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
