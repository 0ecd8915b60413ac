//! Signal handlers, and the names of signals.

use super::os;
use std::ffi::c_int;
use std::io;
use std::os::unix::{io::IntoRawFd, net::UnixStream};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
pub const SIGABRT: c_int = 6;
const SIGTERM: c_int = 15;
const INTERRUPTS: [c_int; 3] = [SIGHUP, SIGINT, SIGTERM];

/// `None` is the default action.
type Handler = Option<extern "C" fn(c_int)>;

extern "C" {
    fn signal(number: c_int, handler: Handler) -> usize;
    fn write(fd: c_int, bytes: *const u8, count: usize) -> isize;
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static CHILD_SOCKET: AtomicI32 = AtomicI32::new(-1);

fn handle(number: c_int, handler: Handler) {
    // SAFETY: the handlers of this file touch only atomics and `write`, which are signal-safe.
    unsafe { signal(number, handler) };
}

/// If SIGCHLD was inherited as ignored, children vanish before they can be waited for. If SIGINT
/// was, as in a script's background job, Ctrl-C ends the script and leaves solutions running.
pub fn reset_inherited_signals() {
    handle(os::SIGCHLD, None);
    handle(SIGINT, None);
}

/// From now on Ctrl-C, SIGTERM and SIGHUP only make `interrupted` true.
pub fn catch_interrupts() {
    extern "C" fn note(_: c_int) {
        INTERRUPTED.store(true, Relaxed);
    }
    INTERRUPTS.into_iter().for_each(|number| handle(number, Some(note)));
}

/// From now on they end the process again.
pub fn release_interrupts() {
    INTERRUPTS.into_iter().for_each(|number| handle(number, None));
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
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
    handle(os::SIGCHLD, Some(notify));
    Ok(events)
}

pub fn signal_name(number: c_int) -> String {
    let name = match number {
        SIGHUP => "SIGHUP",
        SIGINT => "SIGINT",
        3 => "SIGQUIT",
        4 => "SIGILL (illegal instruction)",
        5 => "SIGTRAP",
        SIGABRT => "SIGABRT (abort)",
        os::SIGBUS => "SIGBUS (bad memory access)",
        8 => "SIGFPE (arithmetic fault)",
        9 => "SIGKILL",
        11 => "SIGSEGV (bad memory access)",
        13 => "SIGPIPE",
        14 => "SIGALRM",
        SIGTERM => "SIGTERM",
        24 => "SIGXCPU",
        25 => "SIGXFSZ",
        _ => return format!("signal {number}"),
    };
    name.to_owned()
}
