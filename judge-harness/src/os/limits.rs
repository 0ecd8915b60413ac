//! The resource limits that children inherit.

use super::system::RLIMIT_AS;
use crate::units::Bytes;
use std::{ffi::c_int, time::Duration};

const RLIMIT_CPU: c_int = 0;
const RLIMIT_DATA: c_int = 2;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

#[repr(C)]
#[derive(Default)]
struct Limit {
    soft: u64,
    hard: u64,
}

extern "C" {
    fn getrlimit(resource: c_int, limit: *mut Limit) -> c_int;
    fn setrlimit(resource: c_int, limit: *const Limit) -> c_int;
}

fn set(resource: c_int, limit: Limit) {
    // SAFETY: `Limit` has the layout of `rlimit`.
    unsafe { setrlimit(resource, &limit) };
}

fn get(resource: c_int) -> Limit {
    let mut limit = Limit::default();
    // SAFETY: `Limit` has the layout of `rlimit`. The call cannot fail for a known resource.
    unsafe { getrlimit(resource, &mut limit) };
    limit
}

pub(super) fn hard_stack_limit() -> Bytes {
    Bytes(get(RLIMIT_STACK).hard)
}

/// The most that `ulimit -v` and `ulimit -d` let a program allocate.
pub fn memory_ceiling() -> Bytes {
    Bytes(get(RLIMIT_AS).soft.min(get(RLIMIT_DATA).soft))
}

/// The CPU time after which `ulimit -t` kills a program.
pub fn time_ceiling() -> Duration {
    Duration::from_secs(get(RLIMIT_CPU).soft)
}

/// As near to `size` as this process may grant. It is never "unlimited", which gVisor takes for 8 MB.
pub fn set_stack_for_children(size: Bytes) {
    let hard = hard_stack_limit();
    set(RLIMIT_STACK, Limit { soft: size.min(hard).0, hard: hard.0 });
}

/// For this process, and for the program that it becomes.
#[cfg(target_os = "linux")]
pub(super) fn limit_address_space(size: Bytes) {
    set(RLIMIT_AS, Limit { soft: size.0, hard: size.0 });
}

pub fn forbid_core_dumps() {
    set(RLIMIT_CORE, Limit { soft: 0, hard: 0 });
}
