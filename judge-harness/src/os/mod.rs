//! All that differs between systems, and all `unsafe`: safe forms of the calls that std lacks.

#![allow(unsafe_code)]

mod child;
pub mod clipboard;
mod clock;
mod files;
mod launch;
mod limits;
mod signals;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;
mod terminal;

pub use child::{find_program, kill_with_group, spawn, Blocked, Exit, Reaped, Sample, Supervised};
pub use clock::time_of_day;
pub use files::{
    bytes_waiting, has_room, lock, never_block, new_named_pipe, new_pipe, readable, try_lock,
};
pub use launch::Launch;
pub use limits::{forbid_core_dumps, memory_ceiling, set_stack_for_children, time_ceiling};
pub use signals::{call_off, interrupted, signalled, Signal};
pub use signals::{catch_interrupts, child_events, release_interrupts, reset_inherited_signals};
pub use system::{
    blocked, can_link_statically, is_pausing, move_bytes, own_program, path_for_others,
    reserve_space, sample, stack_ceiling, widen_pipe,
};
pub use system::{FIRST_START_ALLOWANCE, LINK_FLAGS, STACK_CEILING_SOURCE};
pub use terminal::RawMode;

use std::{ffi::c_int, io};

/// C's way to fail, as Rust's.
fn checked(result: c_int) -> io::Result<c_int> {
    match result {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(result),
    }
}
