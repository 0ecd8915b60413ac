//! What the harness and a runner say to each other, as numbers and length-prefixed bytes.
//!
//! The harness sends a `Job`. The runner replies with pieces of the program's output, each a
//! length and that many bytes, then with `END`, then with the `Run` or the reason that there is
//! none. An empty piece is a heartbeat.

use super::{Exceeded, Job, Limits, Run, Stderr};
use crate::units::Bytes;
use std::ffi::{OsStr, OsString};
use std::io::{self, Read};
use std::os::unix::{ffi::OsStrExt, ffi::OsStringExt, process::ExitStatusExt};
use std::{process::ExitStatus, time::Duration};

pub const END: u64 = u64::MAX;

const EXCEEDED: [Exceeded; 4] =
    [Exceeded::Cpu, Exceeded::Sleep, Exceeded::Memory, Exceeded::Output];

fn put_numbers(message: &mut Vec<u8>, numbers: &[u64]) {
    message.extend(numbers.iter().flat_map(|number| number.to_ne_bytes()));
}

pub fn take_numbers<const N: usize>(from: &mut impl Read) -> io::Result<[u64; N]> {
    let mut numbers = [[0; 8]; N];
    numbers.iter_mut().try_for_each(|bytes| from.read_exact(bytes))?;
    Ok(numbers.map(u64::from_ne_bytes))
}

pub fn put_bytes(message: &mut Vec<u8>, bytes: &[u8]) {
    put_numbers(message, &[bytes.len() as u64]);
    message.extend_from_slice(bytes);
}

fn take_bytes(from: &mut impl Read) -> io::Result<Vec<u8>> {
    let [length] = take_numbers(from)?;
    let mut bytes = vec![0; length as usize];
    from.read_exact(&mut bytes).map(|()| bytes)
}

fn micros(time: Duration) -> u64 {
    time.as_micros() as u64
}

pub fn put_job(message: &mut Vec<u8>, job: &Job) {
    let Limits { time, memory, output } = job.limits;
    let (args, env) = (job.args.len() as u64, job.env.len() as u64);
    put_numbers(message, &[micros(time), memory.0, output.0, args, env]);
    let mut put = |text: &OsStr| put_bytes(message, text.as_bytes());
    put(job.program.as_ref());
    put(job.stdin.as_ref());
    job.args
        .iter()
        .chain(job.env.iter().flat_map(|(key, value)| [key, value]))
        .for_each(|text| put(text));
}

pub fn take_job(from: &mut impl Read) -> io::Result<Job> {
    let [time, memory, output, args, env] = take_numbers(from)?;
    let (time, memory, output) = (Duration::from_micros(time), Bytes(memory), Bytes(output));
    let mut take = || take_bytes(from).map(OsString::from_vec);
    Ok(Job {
        program: take()?.into(),
        stdin: take()?.into(),
        args: (0..args).map(|_| take()).collect::<io::Result<_>>()?,
        env: (0..env).map(|_| Ok((take()?, take()?))).collect::<io::Result<_>>()?,
        limits: Limits { time, memory, output },
    })
}

pub fn put_ending(message: &mut Vec<u8>, ending: io::Result<Run>) {
    put_numbers(message, &[END]);
    let run = match ending {
        Ok(run) => run,
        Err(error) => return put_bytes(message, error.to_string().as_bytes()),
    };
    put_bytes(message, b"");
    let exceeded = EXCEEDED.iter().take_while(|&&limit| Some(limit) != run.exceeded).count() as u64;
    let status = run.status.into_raw() as u64;
    put_numbers(message, &[status, exceeded, micros(run.cpu), micros(run.wall), run.memory.0]);
    put_bytes(message, &run.stderr.tail);
    put_bytes(message, &run.stderr.panic);
}

/// Reads what follows `END`.
pub fn take_ending(from: &mut impl Read) -> io::Result<Run> {
    let error = take_bytes(from)?;
    if !error.is_empty() {
        return Err(io::Error::new(io::ErrorKind::Other, String::from_utf8_lossy(&error)));
    }
    let [status, exceeded, cpu, wall, memory] = take_numbers(from)?;
    Ok(Run {
        status: ExitStatus::from_raw(status as i32),
        exceeded: EXCEEDED.get(exceeded as usize).copied(),
        cpu: Duration::from_micros(cpu),
        wall: Duration::from_micros(wall),
        memory: Bytes(memory),
        stderr: Stderr { tail: take_bytes(from)?, panic: take_bytes(from)? },
    })
}
