//! What is particular to macOS. It compiles, and has not been run.

use super::Sample;
use crate::units::Bytes;
use std::ffi::{c_int, c_uint};
use std::{io, mem, path::PathBuf, time::Duration};

/// The hard stack limit is near 64 MB, so the linker sets the stack: 512 MB, the most on arm64.
pub const LINK_FLAGS: &[&str] = &["-Clink-arg=-Wl,-stack_size,0x20000000"];
pub const MAXRSS_UNIT: u64 = 1;
pub const SIGBUS: c_int = 10;
pub const SIGCHLD: c_int = 20;
pub const WNOWAIT: c_int = 0x20;
pub type PollCount = c_uint;
pub type Microseconds = i32;

const PROC_PIDTASKINFO: c_int = 4;

#[repr(C)]
#[derive(Default)]
struct TaskInfo {
    virtual_size: u64,
    resident_size: u64,
    user_ticks: u64,
    system_ticks: u64,
    thread_ticks: [u64; 2],
    counters: [i32; 10],
    running_threads: i32,
    priority: i32,
}

extern "C" {
    fn proc_pidinfo(pid: c_int, flavor: c_int, arg: u64, info: *mut TaskInfo, size: c_int)
        -> c_int;
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> c_int;
}

pub fn own_program() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// There is no call that resets a process's peak size.
pub fn shed_memory() {}

pub(super) fn sample(pid: u32) -> Option<Sample> {
    let (mut info, mut tick_nanos) = (TaskInfo::default(), [1, 1]);
    let size = mem::size_of::<TaskInfo>() as c_int;
    // SAFETY: the two places have the layouts of `mach_timebase_info` and `proc_taskinfo`.
    let filled = unsafe {
        mach_timebase_info(&mut tick_nanos);
        proc_pidinfo(pid as c_int, PROC_PIDTASKINFO, 0, &mut info, size)
    };
    (filled == size).then(|| Sample {
        cpu: Duration::from_nanos(info.user_ticks + info.system_ticks) * tick_nanos[0]
            / tick_nanos[1],
        memory: Bytes(info.resident_size),
        awake: info.running_threads > 0,
    })
}
