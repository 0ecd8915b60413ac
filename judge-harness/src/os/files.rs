//! Waiting on descriptors, and locking files.

use super::{checked, system};
use std::ffi::{c_int, c_short, c_ulong};
use std::os::fd::{AsRawFd, RawFd};
use std::{fs::File, io, time::Duration};

const LOCK_EX: c_int = 2;
const LOCK_NB: c_int = 4;
const POLLIN: c_short = 1;

#[repr(C)]
struct PollFd {
    fd: RawFd,
    events: c_short,
    happened: c_short,
}

extern "C" {
    fn flock(fd: RawFd, operation: c_int) -> c_int;
    fn ioctl(fd: RawFd, request: c_ulong, ...) -> c_int;
    fn poll(fds: *mut PollFd, count: system::PollCount, timeout_ms: c_int) -> c_int;
}

/// Waits until any of `fds` can be read without blocking, and tells which.
pub fn readable<const N: usize>(fds: [Option<RawFd>; N], wait: Duration) -> io::Result<[bool; N]> {
    let mut fds = fds.map(|fd| PollFd { fd: fd.unwrap_or(-1), events: POLLIN, happened: 0 });
    let timeout_ms = ((wait.as_micros() + 999) / 1000) as c_int;
    loop {
        // SAFETY: the pointer and the count describe `fds`.
        match checked(unsafe { poll(fds.as_mut_ptr(), N as system::PollCount, timeout_ms) }) {
            Ok(_) => return Ok(fds.map(|fd| fd.happened != 0)),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

/// How much can be read from a pipe at once.
pub fn bytes_waiting(pipe: &File) -> io::Result<usize> {
    let mut count: c_int = 0;
    // SAFETY: the descriptor is open while `pipe` is borrowed, and this request fills an `int`.
    checked(unsafe { ioctl(pipe.as_raw_fd(), system::FIONREAD, &mut count) })?;
    Ok(count as usize)
}

/// Locks `file` until it is closed, however the process ends. False if another holds the lock.
pub fn try_lock(file: &File) -> io::Result<bool> {
    // SAFETY: the descriptor is open while `file` is borrowed.
    match checked(unsafe { flock(file.as_raw_fd(), LOCK_EX | LOCK_NB) }) {
        Ok(_) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(false),
        Err(error) => Err(error),
    }
}
