//! Signal handlers, and the names of signals.

use super::system;
use std::ffi::c_int;
use std::io;
use std::os::unix::{io::IntoRawFd, net::UnixStream};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGABRT: c_int = 6;
const SIGTERM: c_int = 15;
const INTERRUPTS: [c_int; 3] = [SIGHUP, SIGINT, SIGTERM];

/// `None` is the default action.
type Handler = Option<extern "C" fn(c_int)>;

extern "C" {
    fn signal(number: c_int, handler: Handler) -> usize;
    fn write(fd: c_int, bytes: *const u8, count: usize) -> isize;
}

static SIGNALLED: AtomicBool = AtomicBool::new(false);
static CALLED_OFF: AtomicBool = AtomicBool::new(false);
static CHILD_SOCKET: AtomicI32 = AtomicI32::new(-1);

pub(super) fn handle(number: c_int, handler: Handler) {
    // SAFETY: the handlers of this file touch only atomics and `write`, which are signal-safe.
    unsafe { signal(number, handler) };
}

/// If SIGCHLD was inherited as ignored, children vanish before they can be waited for. If SIGINT
/// was, as in a script's background job, Ctrl-C ends the script and leaves solutions running.
pub fn reset_inherited_signals() {
    handle(system::SIGCHLD, None);
    handle(SIGINT, None);
}

/// From now on Ctrl-C, SIGTERM and SIGHUP only make `signalled` true.
pub fn catch_interrupts() {
    extern "C" fn note(_: c_int) {
        SIGNALLED.store(true, Relaxed);
    }
    for number in INTERRUPTS {
        handle(number, Some(note));
    }
}

/// From now on they end the process again.
pub fn release_interrupts() {
    for number in INTERRUPTS {
        handle(number, None);
    }
}

pub fn signalled() -> bool {
    SIGNALLED.load(Relaxed)
}

/// Calls off the work in hand as Ctrl-C would, or lets work go on again.
pub fn call_off(is_called_off: bool) {
    CALLED_OFF.store(is_called_off, Relaxed);
}

/// While this is true, programs are stopped and their runs give `Error::Interrupted`.
pub fn interrupted() -> bool {
    signalled() || CALLED_OFF.load(Relaxed)
}

/// A socket that gets a byte whenever a child changes state, so that `poll` can wait for that.
pub fn child_events() -> io::Result<UnixStream> {
    extern "C" fn notify(_: c_int) {
        // SAFETY: one byte, to a socket that is never closed.
        unsafe { write(CHILD_SOCKET.load(Relaxed), &0, 1) };
    }
    let (events, sender) = UnixStream::pair()?;
    sender.set_nonblocking(true)?;
    CHILD_SOCKET.store(sender.into_raw_fd(), Relaxed);
    handle(system::SIGCHLD, Some(notify));
    Ok(events)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(pub c_int);

impl Signal {
    pub const ABORT: Signal = Signal(SIGABRT);

    pub fn name(self) -> Option<&'static str> {
        Some(match self.0 {
            SIGHUP => "SIGHUP",
            SIGINT => "SIGINT",
            3 => "SIGQUIT",
            4 => "SIGILL",
            5 => "SIGTRAP",
            SIGABRT => "SIGABRT",
            system::SIGBUS => "SIGBUS",
            8 => "SIGFPE",
            9 => "SIGKILL",
            11 => "SIGSEGV",
            13 => "SIGPIPE",
            14 => "SIGALRM",
            SIGTERM => "SIGTERM",
            24 => "SIGXCPU",
            25 => "SIGXFSZ",
            _ => return None,
        })
    }
}
