//! Finds the most that a program has allocated, touched or not.
//!
//! Linux keeps that peak as `VmPeak`, and forgets it when the program ends. So the program is traced
//! as by a debugger, which makes it stop for a moment at its exit.

use crate::units::Bytes;
use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io::{self, Read};

/// The address space of an empty Rust program on this machine. `build.rs` is one, and measures itself.
pub const EMPTY_PROGRAM: Bytes = Bytes(include!(concat!(env!("OUT_DIR"), "/empty-program-bytes")));

const PTRACE_TRACEME: c_int = 0;
const PTRACE_CONT: c_int = 7;
const PTRACE_SETOPTIONS: c_int = 0x4200;
const PTRACE_O_TRACEEXIT: usize = 0x40;
const SIGTRAP: c_int = 5;

extern "C" {
    fn ptrace(request: c_int, ...) -> c_long;
}

fn trace(request: c_int, pid: u32, data: usize) -> io::Result<()> {
    // SAFETY: the requests of this file take plain numbers, and write to no memory.
    match unsafe { ptrace(request, pid, 0_usize, data) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// A debugger or a container may forbid it.
pub(super) fn ask_to_be_traced() -> io::Result<()> {
    trace(PTRACE_TRACEME, 0, 0)
}

/// Lets a traced program go on. It has stopped at its start, at its exit, or for a signal, and at its
/// exit this returns its peak. `cause` is the signal's number, and the event in the byte above it.
pub fn resume(pid: u32, cause: c_int) -> Option<Bytes> {
    let mut peak = None;
    let mut signal = 0;
    // The requests fail only if it has been killed meanwhile.
    match cause {
        SIGTRAP => _ = trace(PTRACE_SETOPTIONS, pid, PTRACE_O_TRACEEXIT),
        0..=0xff => signal = cause as usize,
        _ => peak = peak_allocation(pid),
    }
    let _ = trace(PTRACE_CONT, pid, signal);
    peak
}

/// Beyond what an empty program has. `None` if it has ended.
pub fn peak_allocation(pid: u32) -> Option<Bytes> {
    // One read takes it all, and the peak is near the start.
    let mut status = [0; 4096];
    let length = File::open(format!("/proc/{pid}/status")).ok()?.read(&mut status).ok()?;
    let status = String::from_utf8_lossy(&status[..length]);
    let (_, rest) = status.split_once("\nVmPeak:")?;
    let kilobytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(Bytes((kilobytes * 1024).saturating_sub(EMPTY_PROGRAM.0)))
}
