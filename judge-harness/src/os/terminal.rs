//! The terminal's raw mode. Its line mode silently cuts a pasted line at 4,095 bytes.

use super::checked;
use std::{ffi::c_int, io};

const STDIN: c_int = 0;
const TCSANOW: c_int = 0;

/// Room for a `termios` of any system. Only libc looks inside.
type Termios = [u64; 32];

extern "C" {
    fn tcgetattr(fd: c_int, settings: *mut Termios) -> c_int;
    fn tcsetattr(fd: c_int, when: c_int, settings: *const Termios) -> c_int;
    fn cfmakeraw(settings: *mut Termios);
}

/// While this lives, keys arrive as bytes, Ctrl-C too, with no echo, and `\n` needs its `\r`.
pub struct RawMode {
    saved: Termios,
}

impl RawMode {
    pub fn enter() -> io::Result<RawMode> {
        let mut saved = [0; 32];
        // SAFETY: `Termios` is larger than a `termios`, and at least as aligned.
        unsafe {
            checked(tcgetattr(STDIN, &mut saved))?;
            let mut raw = saved;
            cfmakeraw(&mut raw);
            checked(tcsetattr(STDIN, TCSANOW, &raw))?;
        }
        Ok(RawMode { saved })
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        // SAFETY: `saved` is what `tcgetattr` wrote.
        unsafe { tcsetattr(STDIN, TCSANOW, &self.saved) };
    }
}
