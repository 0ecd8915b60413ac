//! The time of day where the user is. std knows no time zones.

use std::ffi::{c_char, c_long};
use std::time::SystemTime;

extern "C" {
    fn ctime_r(seconds: *const c_long, text: *mut c_char) -> *mut c_char;
}

/// As in `21:05:59`.
pub fn time_of_day() -> String {
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as c_long;
    let mut text = *b"Thu Jan  1 00:00:00 1970\n\0";
    // SAFETY: it writes at most these 26 bytes, in this form.
    unsafe { ctime_r(&seconds, text.as_mut_ptr().cast()) };
    String::from_utf8_lossy(&text[11..19]).into_owned()
}
