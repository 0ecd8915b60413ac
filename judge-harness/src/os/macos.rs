//! What is particular to macOS. It compiles, and has not been run.

use super::{Blocked, Launch, Sample};
use crate::units::Bytes;
use std::ffi::{c_int, c_uint, c_ulong};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{io, mem, path::PathBuf, time::Duration};

/// The hard stack limit is near 64 MB, so the linker sets the stack: 512 MB, the most on arm64.
pub const LINK_FLAGS: &[&str] = &["-Clink-arg=-Wl,-stack_size,0x20000000"];
/// The system scans a new binary for malware, and the program seems to sleep until that is done.
pub const FIRST_START_ALLOWANCE: Duration = Duration::from_secs(5);
pub const STACK_CEILING_SOURCE: &str = "the most that macOS links";

pub const FIONREAD: c_ulong = 0x4004_667f;
pub const MAXRSS_UNIT: u64 = 1;
pub const O_NONBLOCK: c_int = 4;
pub const RLIMIT_AS: c_int = 5;
pub const SIGBUS: c_int = 10;
pub const SIGCHLD: c_int = 20;
pub const WNOWAIT: c_int = 0x20;
pub type FileMode = u16;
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

/// A tick is this fraction of a nanosecond.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

extern "C" {
    fn proc_pidinfo(pid: c_int, flavor: c_int, arg: u64, info: *mut TaskInfo, size: c_int)
        -> c_int;
    fn mach_timebase_info(timebase: *mut Timebase) -> c_int;
}

pub fn own_program() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// The stack of `LINK_FLAGS`, which overrides `ulimit -s`.
pub fn stack_ceiling() -> Bytes {
    Bytes::megabytes(512)
}

/// The system has no static libraries.
pub fn can_link_statically() -> bool {
    false
}

/// There is no call that sets a pipe's size.
pub fn widen_pipe(_: &impl AsRawFd) {}

/// It would only make writing quicker.
pub fn reserve_space(_: &File, _: u64) {}

/// There is no call that moves bytes between pipes, so none go.
pub fn move_bytes(_: &File, _: &File, _: usize) -> io::Result<usize> {
    Ok(0)
}

/// Returns its process id.
pub fn start(launch: &Launch) -> io::Result<u32> {
    let mut command = Command::new(launch.executable);
    command.args(launch.arguments).process_group(0);
    command.env_clear().envs(launch.variables.iter().cloned());
    if let Some(folder) = launch.folder {
        command.current_dir(folder);
    }

    let [stdin, stdout, stderr] = launch.streams.map(File::try_clone);
    Ok(command.stdin(stdin?).stdout(stdout?).stderr(stderr?).spawn()?.id())
}

/// Every process here reserves gigabytes, so its address space tells nothing.
pub fn peak_allocation(_: u32) -> Option<Bytes> {
    None
}

/// No program is traced here, so none stops.
pub fn resume(_: u32, _: c_int) {}

/// They are not counted here.
pub fn write_calls(_: u32) -> Option<u64> {
    None
}

/// There is no plain way to see what a process waits for.
pub fn blocked(_: u32) -> Option<Blocked> {
    None
}

/// The same holds here.
pub fn is_pausing(_: u32) -> bool {
    false
}

pub fn sample(pid: u32) -> Option<Sample> {
    let mut info = TaskInfo::default();
    let mut timebase = Timebase { numerator: 1, denominator: 1 };
    let size = mem::size_of::<TaskInfo>() as c_int;
    // SAFETY: the two places have the layouts of `mach_timebase_info` and `proc_taskinfo`.
    let filled = unsafe {
        mach_timebase_info(&mut timebase);
        proc_pidinfo(pid as c_int, PROC_PIDTASKINFO, 0, &mut info, size)
    };
    if filled != size {
        return None;
    }

    let ticks = info.user_ticks + info.system_ticks;
    Some(Sample {
        cpu: Duration::from_nanos(ticks) * timebase.numerator / timebase.denominator,
        resident: Bytes(info.resident_size),
        awake: info.running_threads > 0,
    })
}

/// No path leads to another process's pipe here.
pub fn path_for_others(_: &std::fs::File) -> Option<PathBuf> {
    None
}
