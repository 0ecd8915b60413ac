//! What is particular to Linux.

mod allocations;
mod start;

pub use allocations::{peak_allocation, resume, write_calls};
pub use start::start;

use super::files::fcntl;
use super::{checked, Blocked, Sample};
use crate::units::Bytes;
use std::ffi::{c_int, c_long, c_uint, c_ulong};
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::{fs, io, ptr::null_mut, time::Duration};

pub const LINK_FLAGS: &[&str] = &[];
pub const FIRST_START_ALLOWANCE: Duration = Duration::ZERO;
pub const STACK_CEILING_SOURCE: &str = "see `ulimit -Hs`";

pub const FIONREAD: c_ulong = 0x541b;
pub const MAXRSS_UNIT: u64 = 1024;
pub const O_NONBLOCK: c_int = 0o4000;
pub const RLIMIT_AS: c_int = 9;
pub const SIGBUS: c_int = 7;
pub const SIGCHLD: c_int = 17;
pub const WNOWAIT: c_int = 0x0100_0000;
pub type FileMode = u32;
pub type PollCount = c_ulong;
pub type Microseconds = c_long;

const CS_GNU_LIBC_VERSION: c_int = 2;
const F_SETPIPE_SZ: c_int = 1031;
const SC_CLK_TCK: c_int = 2;
const SC_PAGESIZE: c_int = 30;

extern "C" {
    fn confstr(name: c_int, text: *mut u8, room: usize) -> usize;
    fn fallocate(fd: c_int, mode: c_int, start: i64, length: i64) -> c_int;
    fn splice(
        from: c_int,
        at: *mut i64,
        to: c_int,
        to_at: *mut i64,
        most: usize,
        flags: c_uint,
    ) -> isize;
    fn sysconf(name: c_int) -> c_long;
}

/// This path outlasts a rebuild of the harness, and names the process `exe`, so that
/// `pkill -9 judge-harness` leaves the runners to clean up.
pub fn own_program() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// A path by which another process can open this one's file or pipe.
pub fn path_for_others(file: &fs::File) -> Option<PathBuf> {
    Some(format!("/proc/{}/fd/{}", std::process::id(), file.as_raw_fd()).into())
}

/// Before glibc 2.34, threads do not work in a static program. Another libc tells no version here.
pub fn can_link_statically() -> bool {
    let mut text = [0_u8; 32];
    // SAFETY: the pointer and the length describe `text`.
    unsafe { confstr(CS_GNU_LIBC_VERSION, text.as_mut_ptr(), text.len()) };

    let text = String::from_utf8_lossy(&text);
    let Some(version) = text.strip_prefix("glibc ") else { return true };
    version.split(['.', '\0']).map_while(|part| part.parse::<u32>().ok()).ge([2, 34])
}

/// The largest stack that a program's main thread can have.
pub fn stack_ceiling() -> Bytes {
    super::limits::hard_stack_limit()
}

/// Lets a pipe hold more, so that its two ends wake each other less. A refusal only costs speed.
pub fn widen_pipe(pipe: &impl AsRawFd) {
    const BYTES: c_int = 1 << 19;
    // SAFETY: the descriptor is open while `pipe` is borrowed, and this command takes an `int`.
    unsafe { fcntl(pipe.as_raw_fd(), F_SETPIPE_SZ, BYTES) };
}

/// Makes the writes that will fill a file quicker. A refusal only costs speed.
pub fn reserve_space(file: &fs::File, bytes: u64) {
    // SAFETY: the descriptor is open while `file` is borrowed, and the rest are plain numbers.
    unsafe { fallocate(file.as_raw_fd(), 0, 0, bytes as i64) };
}

/// From one pipe to another, with no copy. Returns how many bytes went.
pub fn move_bytes(from: &fs::File, to: &fs::File, most: usize) -> io::Result<usize> {
    let [from, to] = [from, to].map(AsRawFd::as_raw_fd);
    // SAFETY: the descriptors are open while they are borrowed, and pipes take no offsets.
    let moved = unsafe { splice(from, null_mut(), to, null_mut(), most, 0) };
    match checked(moved as c_int) {
        Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => Err(cause),
        // Some sandboxes lack the call, and the caller can copy.
        moved => Ok(moved.unwrap_or(0) as usize),
    }
}

pub fn sample(pid: u32) -> Option<Sample> {
    let folder = PathBuf::from(format!("/proc/{pid}"));
    let process = Stat::read(&folder)?;
    let threads = fs::read_dir(folder.join("task")).ok()?.flatten();
    let awake = threads.filter_map(|thread| Stat::read(&thread.path())).any(|stat| stat.awake);

    Some(Sample {
        cpu: Duration::from_millis(process.cpu_ticks * 1000 / setting(SC_CLK_TCK)),
        resident: Bytes(process.resident_pages * setting(SC_PAGESIZE)),
        awake,
    })
}

/// `None` if it is not blocked, or if that cannot be seen.
pub fn blocked(pid: u32) -> Option<Blocked> {
    let mut is_writing = None;
    let mut sleeps = 0;
    for thread in fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten() {
        // The number of the system call that it is in, and then the arguments.
        let call = fs::read_to_string(thread.path().join("syscall")).ok()?;
        let call: Vec<&str> = call.split(' ').collect();
        match (call_name(call[0])?, &call[1..]) {
            ("read", [file, ..]) if is_same_pipe(pid, file, 0) => is_writing = Some(false),
            ("write", [file, ..]) if is_same_pipe(pid, file, 1) => is_writing = Some(true),
            // With no timeout, only another thread can wake it. This is how `join` waits.
            ("futex", [_, _, _, "0x0", ..]) => {}
            _ => return None,
        }

        let status = fs::read_to_string(thread.path().join("status")).ok()?;
        let count =
            status.lines().find_map(|line| line.strip_prefix("voluntary_ctxt_switches:"))?;
        sleeps += count.trim().parse::<u64>().ok()?;
    }
    Some(Blocked { is_writing: is_writing?, sleeps })
}

/// A program that opens `/dev/stdin` gets a second descriptor for the same pipe.
fn is_same_pipe(pid: u32, hexadecimal_descriptor: &str, standard: u32) -> bool {
    let target = |descriptor: u32| fs::read_link(format!("/proc/{pid}/fd/{descriptor}")).ok();
    let descriptor = u32::from_str_radix(hexadecimal_descriptor.trim_start_matches("0x"), 16);
    descriptor.is_ok_and(|own| {
        own == standard || target(own).is_some_and(|pipe| Some(pipe) == target(standard))
    })
}

/// Whether its main thread sleeps for a set time, and so waits for nobody.
pub fn is_pausing(pid: u32) -> bool {
    let call = fs::read_to_string(format!("/proc/{pid}/syscall")).unwrap_or_default();
    call.split(' ').next().and_then(call_name) == Some("sleep")
}

/// A second number is another form of the call, such as `readv` or `clock_nanosleep`.
fn call_name(number: &str) -> Option<&'static str> {
    match (std::env::consts::ARCH, number) {
        ("x86_64", "0" | "19") | ("aarch64", "63" | "65") => Some("read"),
        ("x86_64", "1" | "20") | ("aarch64", "64" | "66") => Some("write"),
        ("x86_64", "202") | ("aarch64", "98") => Some("futex"),
        ("x86_64", "35" | "230") | ("aarch64", "101" | "115") => Some("sleep"),
        _ => None,
    }
}

fn setting(name: c_int) -> u64 {
    // SAFETY: `sysconf` takes and returns plain numbers.
    unsafe { sysconf(name) as u64 }
}

/// What matters of the `stat` file of a process or a thread.
struct Stat {
    awake: bool,
    cpu_ticks: u64,
    resident_pages: u64,
}

impl Stat {
    fn read(folder: &Path) -> Option<Stat> {
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);

        // proc(5) numbers the fields from 1. The second is a name that may hold anything.
        let from_third: Vec<&str> = text.rsplit_once(") ")?.1.split(' ').collect();
        let number = |field: usize| from_third.get(field - 3)?.parse::<u64>().ok();
        Some(Stat {
            // In the state `t` it waits for its runner to let it go on.
            awake: matches!(from_third[0], "R" | "D" | "t"),
            cpu_ticks: number(14)? + number(15)?,
            resident_pages: number(24)?,
        })
    }
}
