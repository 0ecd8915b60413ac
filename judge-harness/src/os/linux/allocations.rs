//! Finds the most that a program has allocated, touched or not, and how often it has written.
//!
//! Linux keeps that peak as `VmPeak`, and forgets it when the program ends. So the program is traced
//! as by a debugger, which makes it stop for a moment at its exit.

use crate::units::Bytes;
use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io::{self, Read};
use std::sync::OnceLock;

/// The address space of an empty Rust program on this machine. `build.rs` is one, and measures itself.
pub const EMPTY_PROGRAM: Bytes = Bytes(include!(concat!(env!("OUT_DIR"), "/empty-program-bytes")));

const PTRACE_CONT: c_int = 7;
const PTRACE_SEIZE: c_int = 0x4206;
const PTRACE_O_TRACEEXIT: usize = 0x40;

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

/// False if a debugger or a container forbids it, or if there would be no peak to read, as under gVisor.
pub(super) fn start_tracing(pid: u32) -> bool {
    static HAS_PEAKS: OnceLock<bool> = OnceLock::new();
    *HAS_PEAKS.get_or_init(|| peak_allocation(std::process::id()).is_some())
        && trace(PTRACE_SEIZE, pid, PTRACE_O_TRACEEXIT).is_ok()
}

/// Lets a traced program go on. It has stopped for a signal, or at its exit. `cause` is the signal's
/// number, with the event, if there is one, in the byte above it.
pub fn resume(pid: u32, cause: c_int) {
    let is_signal = cause <= 0xff;
    // It fails only if the program has been killed meanwhile.
    let _ = trace(PTRACE_CONT, pid, if is_signal { cause as usize } else { 0 });
}

/// Beyond what an empty program has. `None` if it has ended, or the system does not tell. WSL 1 says 0.
pub fn peak_allocation(pid: u32) -> Option<Bytes> {
    let kilobytes = figure(pid, "status", "\nVmPeak:")?;
    (kilobytes > 0).then_some(Bytes((kilobytes * 1024).saturating_sub(EMPTY_PROGRAM.0)))
}

/// How many system calls it has made to write.
pub fn write_calls(pid: u32) -> Option<u64> {
    figure(pid, "io", "\nsyscw:")
}

/// The number after `key` in one of the process's files.
fn figure(pid: u32, file: &str, key: &str) -> Option<u64> {
    // One read takes it all, and the figures are near the start.
    let mut text = [0; 4096];
    let length = File::open(format!("/proc/{pid}/{file}")).ok()?.read(&mut text).ok()?;
    let text = String::from_utf8_lossy(&text[..length]);
    text.split_once(key)?.1.split_whitespace().next()?.parse().ok()
}
