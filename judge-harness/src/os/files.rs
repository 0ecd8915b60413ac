//! Making pipes, waiting on descriptors, and locking files.

use super::{checked, system};
use std::ffi::{c_char, c_int, c_short, c_ulong, CString};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::{fs::File, io, path::Path, time::Duration};

const F_SETFD: c_int = 2;
const F_SETFL: c_int = 4;
const FD_CLOEXEC: c_int = 1;
const LOCK_EX: c_int = 2;
const LOCK_NB: c_int = 4;
const POLLIN: c_short = 1;
const POLLOUT: c_short = 4;

#[repr(C)]
struct PollFd {
    fd: RawFd,
    events: c_short,
    happened: c_short,
}

extern "C" {
    pub(super) fn fcntl(fd: RawFd, command: c_int, ...) -> c_int;
    fn flock(fd: RawFd, operation: c_int) -> c_int;
    fn ioctl(fd: RawFd, request: c_ulong, ...) -> c_int;
    fn mkfifo(path: *const c_char, mode: system::FileMode) -> c_int;
    fn pipe(ends: *mut [RawFd; 2]) -> c_int;
    fn poll(fds: *mut PollFd, count: system::PollCount, timeout_ms: c_int) -> c_int;
}

/// Its read end and its write end, which no child inherits unless it is given them. No other thread
/// may start a child meanwhile.
pub fn new_pipe() -> io::Result<(File, File)> {
    let mut ends = [0; 2];
    // SAFETY: `pipe` fills two `int`s with new descriptors, which nothing else owns.
    let [reader, writer] = unsafe {
        checked(pipe(&mut ends))?;
        ends.map(|end| {
            fcntl(end, F_SETFD, FD_CLOEXEC);
            File::from_raw_fd(end)
        })
    };
    Ok((reader, writer))
}

pub fn new_named_pipe(path: &Path) -> io::Result<()> {
    let path = CString::new(path.as_os_str().as_bytes())?;
    // SAFETY: `path` ends with a zero, and outlives the call.
    checked(unsafe { mkfifo(path.as_ptr(), 0o600) }).map(drop)
}

/// Waits until any of `fds` can be read without blocking, and tells which.
pub fn readable<const N: usize>(fds: [Option<RawFd>; N], wait: Duration) -> io::Result<[bool; N]> {
    let mut fds = fds.map(|fd| PollFd { fd: fd.unwrap_or(-1), events: POLLIN, happened: 0 });
    wait_for(&mut fds, wait)?;
    Ok(fds.map(|fd| fd.happened != 0))
}

/// Waits until a small piece can be written to a pipe without blocking, and tells whether it can.
pub fn has_room(pipe: &File, wait: Duration) -> io::Result<bool> {
    let mut fds = [PollFd { fd: pipe.as_raw_fd(), events: POLLOUT, happened: 0 }];
    wait_for(&mut fds, wait)?;
    Ok(fds[0].happened != 0)
}

fn wait_for(fds: &mut [PollFd], wait: Duration) -> io::Result<()> {
    let count = fds.len() as system::PollCount;
    let timeout_ms = ((wait.as_micros() + 999) / 1000) as c_int;
    loop {
        // SAFETY: the pointer and the count describe `fds`.
        match checked(unsafe { poll(fds.as_mut_ptr(), count, timeout_ms) }) {
            Ok(_) => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

/// From now on, a write that would have to wait fails with `WouldBlock`.
pub fn never_block(pipe: &File) -> io::Result<()> {
    // SAFETY: the descriptor is open while `pipe` is borrowed, and this command takes an `int`.
    checked(unsafe { fcntl(pipe.as_raw_fd(), F_SETFL, system::O_NONBLOCK) }).map(drop)
}

/// How much can be read from a pipe at once.
pub fn bytes_waiting(pipe: &File) -> io::Result<usize> {
    let mut count: c_int = 0;
    // SAFETY: the descriptor is open while `pipe` is borrowed, and this request fills an `int`.
    checked(unsafe { ioctl(pipe.as_raw_fd(), system::FIONREAD, &mut count) })?;
    Ok(count as usize)
}

/// As `try_lock`, but it waits for its turn.
pub fn lock(file: &File) -> io::Result<()> {
    // SAFETY: the descriptor is open while `file` is borrowed.
    checked(unsafe { flock(file.as_raw_fd(), LOCK_EX) }).map(drop)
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
