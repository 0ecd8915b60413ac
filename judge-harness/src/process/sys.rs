//! Safe forms of the libc calls for waiting, limits and locks, which std lacks.

use super::os;
use crate::units::Bytes;
use std::ffi::{c_int, c_long, c_short};
use std::os::unix::{io::AsRawFd, io::RawFd, process::ExitStatusExt};
use std::{fs::File, io, process::Child, process::ExitStatus, time::Duration};

const LOCK_EX: c_int = 2;
const LOCK_NB: c_int = 4;
const P_PID: c_int = 1;
const POLLIN: c_short = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
const WEXITED: c_int = 4;

#[repr(C)]
struct PollFd {
    fd: RawFd,
    events: c_short,
    happened: c_short,
}

#[repr(C)]
#[derive(Default)]
struct TimeVal(c_long, os::Microseconds);

#[repr(C)]
#[derive(Default)]
struct Usage {
    user_and_system: [TimeVal; 2],
    max_rss: c_long,
    counters: [c_long; 13],
}

#[repr(C)]
#[derive(Default)]
struct Limit {
    soft: u64,
    hard: u64,
}

/// `siginfo_t`, of which only the first field matters here.
#[repr(C)]
#[derive(Default)]
struct SignalInfo(c_int, [u64; 15]);

extern "C" {
    fn flock(fd: RawFd, operation: c_int) -> c_int;
    fn getrlimit(resource: c_int, limit: *mut Limit) -> c_int;
    fn setrlimit(resource: c_int, limit: *const Limit) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn poll(fds: *mut PollFd, count: os::PollCount, timeout_ms: c_int) -> c_int;
    fn waitid(kind: c_int, id: u32, info: *mut SignalInfo, options: c_int) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
}

pub fn checked(result: c_int) -> io::Result<c_int> {
    match result {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(result),
    }
}

/// Waits until any of `fds` can be read without blocking, and tells which.
pub fn readable<const N: usize>(fds: [Option<RawFd>; N], wait: Duration) -> io::Result<[bool; N]> {
    let mut fds = fds.map(|fd| PollFd { fd: fd.unwrap_or(-1), events: POLLIN, happened: 0 });
    let timeout_ms = ((wait.as_micros() + 999) / 1000) as c_int;
    loop {
        // SAFETY: the pointer and the count describe `fds`.
        match checked(unsafe { poll(fds.as_mut_ptr(), N as os::PollCount, timeout_ms) }) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result.map(|_| fds.map(|fd| fd.happened != 0)),
        }
    }
}

/// Leaves the child unreaped, so that its id cannot pass to a stranger before its group is killed.
pub fn has_ended(child: &Child) -> io::Result<bool> {
    let mut info = SignalInfo::default();
    // SAFETY: `info` is as large and as aligned as a `siginfo_t`.
    checked(unsafe { waitid(P_PID, child.id(), &mut info, WEXITED | WNOHANG | os::WNOWAIT) })?;
    Ok(info.0 != 0)
}

/// Kills the child and its group, then reaps it: its status, CPU time and peak memory.
pub fn kill_and_reap(child: &Child) -> io::Result<(ExitStatus, Duration, Bytes)> {
    let (pid, mut status, mut usage) = (child.id() as c_int, 0, Usage::default());
    // SAFETY: the unreaped child still owns `pid`, and `usage` has the layout of `rusage`. A kill
    // fails only when there is nothing left to kill.
    checked(unsafe {
        kill(-pid, SIGKILL);
        kill(pid, SIGKILL);
        wait4(pid, &mut status, 0, &mut usage)
    })?;
    let time = |TimeVal(seconds, micros)| Duration::new(seconds as u64, micros as u32 * 1000);
    let cpu = usage.user_and_system.into_iter().map(time).sum();
    Ok((ExitStatus::from_raw(status), cpu, Bytes(usage.max_rss as u64 * os::MAXRSS_UNIT)))
}

/// The largest stack that this process may grant.
pub fn stack_ceiling() -> Bytes {
    let mut limit = Limit::default();
    // SAFETY: `limit` has the layout of `rlimit`. The call cannot fail for a known resource.
    unsafe { getrlimit(RLIMIT_STACK, &mut limit) };
    Bytes(limit.hard)
}

/// Lets children recurse until memory runs out, and keeps their crashes from dumping core.
pub fn set_limits_for_children() {
    let Bytes(stack) = stack_ceiling();
    for (resource, value) in [(RLIMIT_STACK, stack), (RLIMIT_CORE, 0)] {
        // SAFETY: `Limit` has the layout of `rlimit`. Staying within the hard limit is allowed.
        unsafe { setrlimit(resource, &Limit { soft: value, hard: value }) };
    }
}

/// Locks `file` until it is closed, however the process ends. False if another holds the lock.
pub fn try_lock(file: &File) -> io::Result<bool> {
    // SAFETY: the descriptor is open while `file` is borrowed.
    match checked(unsafe { flock(file.as_raw_fd(), LOCK_EX | LOCK_NB) }) {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(false),
        result => result.map(|_| true),
    }
}
