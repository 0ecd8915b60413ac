//! The resource limits that children inherit.

use crate::units::Bytes;
use std::ffi::c_int;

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

pub(super) fn hard_stack_limit() -> Bytes {
    let mut limit = Limit::default();
    // SAFETY: `Limit` has the layout of `rlimit`. The call cannot fail for a known resource.
    unsafe { getrlimit(RLIMIT_STACK, &mut limit) };
    Bytes(limit.hard)
}

/// As near to `size` as this process may grant. It is never "unlimited", which gVisor takes for 8 MB.
pub fn set_stack_for_children(size: Bytes) {
    let hard = hard_stack_limit();
    set(RLIMIT_STACK, Limit { soft: size.min(hard).0, hard: hard.0 });
}

/// For this process, and for the program that it becomes.
#[cfg(target_os = "linux")]
pub(super) fn limit_address_space(size: Bytes) {
    const RLIMIT_AS: c_int = 9;
    set(RLIMIT_AS, Limit { soft: size.0, hard: size.0 });
}

pub fn forbid_core_dumps() {
    set(RLIMIT_CORE, Limit { soft: 0, hard: 0 });
}
