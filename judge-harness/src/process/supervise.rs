//! The runner process: starts each program, relays its output, and holds it to its limits.

use super::{os, signals, sys, wire, Exceeded, Job, Limits, Run, Stderr};
use crate::units::Bytes;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::{Child, Command, Stdio};
use std::{fs::File, time::Duration, time::Instant};

/// The hidden first argument that makes the harness a runner.
pub const RUNNER_FLAG: &str = "--internal-runner";

/// How often a program is sampled and a heartbeat sent.
const TICK: Duration = Duration::from_millis(10);
const PIPE_BYTES: usize = 1 << 16;
/// Enough reads to empty any pipe, yet an end to them if an escaped grandchild keeps writing.
const DRAIN_READS: usize = 32;

/// Serves jobs until the harness closes either pipe, which its death does too.
pub fn serve() -> io::Result<()> {
    signals::catch_interrupts();
    sys::set_limits_for_children();
    let mut relay = Relay {
        harness: io::stdout().as_fd().try_clone_to_owned()?.into(),
        child_events: signals::child_events()?,
        unsent: Vec::new(),
        buffer: vec![0; PIPE_BYTES],
    };
    os::shed_memory();
    loop {
        let job = wire::take_job(&mut io::stdin().lock())?;
        let ending = run(&job, &mut relay);
        wire::put_ending(&mut relay.unsent, ending);
        relay.send()?;
    }
}

struct Relay {
    harness: File,
    child_events: UnixStream,
    unsent: Vec<u8>,
    buffer: Vec<u8>,
}

impl Relay {
    fn send(&mut self) -> io::Result<()> {
        self.harness.write_all(&self.unsent).map(|()| self.unsent.clear())
    }
}

fn run(job: &Job, relay: &mut Relay) -> io::Result<Run> {
    let mut command = Command::new(&job.program);
    command.args(&job.args).envs(job.env.iter().cloned()).process_group(0);
    // A file as stdin cannot deadlock or break, whether or not the program reads it.
    command.stdin(File::open(&job.stdin)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = command.spawn()?;
    let pipes = [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
    let (pipes, output, stderr) =
        (pipes.map(|pipe| pipe.map(File::from)), Bytes(0), Stderr::default());
    let mut watch = Watch { child, relay, pipes, output, stderr, ended: false };

    // The program is killed even if watching it failed.
    let killed_for = watch.until_end(job.limits);
    let (status, cpu, memory) = sys::kill_and_reap(&watch.child)?;
    let (killed_for, wall) = (killed_for?, start.elapsed());
    watch.ended = true;
    for _ in 0..DRAIN_READS {
        if !watch.pump(Duration::ZERO)? {
            break;
        }
    }
    let exceeded = killed_for.or(first_exceeded(job.limits, cpu, memory, watch.output));
    Ok(Run { status, exceeded, cpu, wall, memory, stderr: watch.stderr })
}

fn first_exceeded(limits: Limits, cpu: Duration, memory: Bytes, output: Bytes) -> Option<Exceeded> {
    (cpu > limits.time)
        .then_some(Exceeded::Cpu)
        .or((memory > limits.memory).then_some(Exceeded::Memory))
        .or((output > limits.output).then_some(Exceeded::Output))
}

struct Watch<'a> {
    child: Child,
    relay: &'a mut Relay,
    /// Stdout and stderr, while they are open. Their end means nothing: a program may close them
    /// early, and a grandchild may hold them for ever.
    pipes: [Option<File>; 2],
    output: Bytes,
    stderr: Stderr,
    ended: bool,
}

impl Watch<'_> {
    /// Returns when the program has ended, or with the limit that it must be killed for.
    fn until_end(&mut self, limits: Limits) -> io::Result<Option<Exceeded>> {
        let (mut last_tick, mut asleep) = (Instant::now(), Duration::ZERO);
        while !self.ended {
            if self.output > limits.output {
                return Ok(Some(Exceeded::Output));
            }
            let waited = last_tick.elapsed();
            if waited < TICK {
                self.pump(TICK - waited)?;
                continue;
            }
            last_tick = Instant::now();
            let sample = os::sample(self.child.id());
            // A program that waits for us to empty its pipe is not asleep.
            let was_writing = self.pump(Duration::ZERO)?;
            if !was_writing && !self.ended && !sample.as_ref().is_some_and(|sample| sample.awake) {
                // One sample cannot speak for a long stretch in which the runner had no core.
                asleep += waited.min(2 * TICK);
            }
            let over =
                sample.and_then(|now| first_exceeded(limits, now.cpu, now.memory, self.output));
            if let Some(limit) = over.or((asleep > limits.time).then_some(Exceeded::Sleep)) {
                return Ok(Some(limit));
            }
            // The heartbeat fails once the harness is gone.
            wire::put_bytes(&mut self.relay.unsent, b"");
            self.relay.send()?;
        }
        Ok(None)
    }

    /// Waits up to `wait` for output or the program's end. Tells whether there was any output.
    fn pump(&mut self, wait: Duration) -> io::Result<bool> {
        let relay = &mut *self.relay;
        let [out, err] = [0, 1].map(|index| self.pipes[index].as_ref().map(File::as_raw_fd));
        let events = Some(relay.child_events.as_raw_fd()).filter(|_| !self.ended);
        let ready = sys::readable([out, err, events], wait)?;
        if ready[2] {
            let _ = relay.child_events.read(&mut relay.buffer)?;
            self.ended = sys::has_ended(&self.child)?;
        }
        for (index, slot) in self.pipes.iter_mut().enumerate() {
            let Some(pipe) = slot.as_mut().filter(|_| ready[index]) else { continue };
            match pipe.read(&mut relay.buffer)? {
                0 => *slot = None,
                count if index == 1 => self.stderr.push(&relay.buffer[..count]),
                count => {
                    self.output.0 += count as u64;
                    wire::put_bytes(&mut relay.unsent, &relay.buffer[..count]);
                }
            }
        }
        if relay.unsent.len() >= PIPE_BYTES / 2 {
            relay.send()?;
        }
        Ok(ready[0] || ready[1])
    }
}
