//! What is particular to Linux.

use super::Sample;
use crate::units::Bytes;
use std::ffi::{c_int, c_long, c_ulong};
use std::{fs, io, path::PathBuf, time::Duration};

pub const LINK_FLAGS: &[&str] = &[];
pub const MAXRSS_UNIT: u64 = 1024;
pub const SIGBUS: c_int = 7;
pub const SIGCHLD: c_int = 17;
pub const WNOWAIT: c_int = 0x0100_0000;
pub type PollCount = c_ulong;
pub type Microseconds = c_long;

const MADV_DONTNEED: c_int = 4;
const SC_CLK_TCK: c_int = 2;
const SC_PAGESIZE: c_int = 30;

extern "C" {
    fn madvise(start: usize, length: usize, advice: c_int) -> c_int;
    fn sysconf(name: c_int) -> c_long;
}

/// This path outlasts a rebuild of the harness, and names the process `exe`, so that
/// `pkill -9 judge-harness` leaves the runners to clean up.
pub fn own_program() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// Lets go of the code that only start-up needed, and resets this process's peak size. That peak is
/// the least that a child can report, and would otherwise be above a small program's own.
pub fn shed_memory() {
    let maps = fs::read_to_string("/proc/self/maps").unwrap_or_default();
    for line in maps.lines().filter(|line| line.contains(" r-xp ") && line.contains('/')) {
        let mut bounds = line.split(['-', ' ']).map(|hex| usize::from_str_radix(hex, 16));
        if let (Some(Ok(start)), Some(Ok(end))) = (bounds.next(), bounds.next()) {
            // SAFETY: these pages are a file's, and read-only, so they come back the same when used.
            unsafe { madvise(start, end - start, MADV_DONTNEED) };
        }
    }
    let _ = fs::write("/proc/self/clear_refs", "5");
}

/// The fields of a `stat` file from the third on. The second is a name that may hold anything.
fn stat(path: PathBuf) -> Option<Vec<String>> {
    let text = fs::read(path.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&text).rsplit_once(") ")?.1.split(' ').map(Into::into).collect())
}

pub(super) fn sample(pid: u32) -> Option<Sample> {
    let fields = stat(format!("/proc/{pid}").into())?;
    let [user, system, pages] =
        [14, 15, 24].map(|field| fields.get(field - 3)?.parse::<u64>().ok());
    // SAFETY: `sysconf` takes and returns plain numbers.
    let [hertz, page] = [SC_CLK_TCK, SC_PAGESIZE].map(|name| unsafe { sysconf(name) } as u64);
    let tasks = fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten();
    Some(Sample {
        cpu: Duration::from_millis((user? + system?) * 1000 / hertz),
        memory: Bytes(pages? * page),
        awake: tasks
            .filter_map(|task| stat(task.path()))
            .any(|task| matches!(&*task[0], "R" | "D")),
    })
}
