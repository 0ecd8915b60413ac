//! Starts a child process, waits for it, and tells what it used.

use super::{checked, system, Launch, Signal};
use crate::units::Bytes;
use std::ffi::{c_int, c_long};
use std::os::unix::{fs::MetadataExt, process::ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::{env, io, time::Duration};

const CLD_TRAPPED: c_int = 4;
const P_PID: c_int = 1;
const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;
const WEXITED: c_int = 4;

#[repr(C)]
#[derive(Default)]
struct TimeVal {
    seconds: c_long,
    microseconds: system::Microseconds,
}

impl TimeVal {
    fn duration(&self) -> Duration {
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(self.microseconds as u64)
    }
}

#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    user_time: TimeVal,
    system_time: TimeVal,
    max_rss: c_long,
    counters: [c_long; 13],
}

#[repr(C)]
#[derive(Default)]
struct SignalInfo {
    number: c_int,
    error: c_int,
    code: c_int,
    sender: [c_int; 3],
    /// This is its place on Linux, where alone a child is traced.
    traced_status: c_int,
    rest: [u64; 12],
}

extern "C" {
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn waitid(kind: c_int, id: u32, info: *mut SignalInfo, options: c_int) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut ResourceUsage) -> c_int;
}

/// A look at a live process.
pub struct Sample {
    pub cpu: Duration,
    pub resident: Bytes,
    /// Whether any thread is running, or would be if a core or the disk were free.
    pub awake: bool,
}

/// A process that can go on only when its stdin has something, or its stdout has room.
#[derive(Clone, Copy, PartialEq)]
pub struct Blocked {
    pub is_writing: bool,
    /// How often it has gone to sleep. While this stays the same, it has done nothing.
    pub sleeps: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Status(i32),
    Signal(Signal),
}

impl Exit {
    pub fn of(status: ExitStatus) -> Exit {
        match status.signal() {
            Some(number) => Exit::Signal(Signal(number)),
            None => Exit::Status(status.code().unwrap_or_default()),
        }
    }
}

pub struct Reaped {
    pub exit: Exit,
    pub cpu: Duration,
    pub peak_resident: Bytes,
    /// If it was asked for, and could be seen.
    pub peak_allocation: Option<Bytes>,
    /// Likewise, and otherwise 0.
    pub write_calls: u64,
}

/// The file that a command of this name would run.
pub fn find_program(name: &Path) -> Option<PathBuf> {
    if name.components().count() > 1 {
        return Some(name.to_owned()).filter(|path| path.is_file());
    }
    let folders = env::var_os("PATH")?;
    let is_program = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
    };
    env::split_paths(&folders).map(|folder| folder.join(name)).find(is_program)
}

/// Starts one child at a time. On macOS a new pipe can be inherited for a moment, and a child that
/// held its sibling's pipe would keep that sibling from ever seeing the pipe's end.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    command.spawn()
}

/// The leader may have left its group, so it is named too.
pub fn kill_with_group(leader: u32) {
    for target in [-(leader as c_int), leader as c_int] {
        // SAFETY: `kill` takes plain numbers. It fails only when there is nothing left to kill.
        unsafe { kill(target, SIGKILL) };
    }
}

/// A child that leads a process group. If it is dropped before it is reaped, it is killed.
pub struct Supervised {
    pid: u32,
    counts_allocations: bool,
    peak_allocation: Option<Bytes>,
    write_calls: u64,
    is_reaped: bool,
}

impl Supervised {
    pub fn start(launch: &Launch) -> io::Result<Supervised> {
        Ok(Supervised {
            pid: system::start(launch)?,
            counts_allocations: launch.allocation_limit.is_some(),
            peak_allocation: None,
            write_calls: 0,
            is_reaped: false,
        })
    }

    pub fn id(&self) -> u32 {
        self.pid
    }

    /// Must be asked at each of the `child_events`, since a traced child waits for that. One that has
    /// ended stays unreaped, so that its id cannot pass to a stranger before its group is killed.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let mut info = SignalInfo::default();
        let options = WEXITED | WNOHANG | system::WNOWAIT;
        // SAFETY: `info` is as large and as aligned as a `siginfo_t`.
        checked(unsafe { waitid(P_PID, self.pid, &mut info, options) })?;

        if info.code == CLD_TRAPPED {
            self.resume(info.traced_status);
            return Ok(false);
        }
        Ok(info.number != 0)
    }

    fn resume(&mut self, cause: c_int) {
        let is_at_exit = cause > 0xff;
        if is_at_exit {
            self.read_figures();
        }
        system::resume(self.pid, cause);
    }

    /// The system forgets these when the program has ended.
    fn read_figures(&mut self) {
        self.peak_allocation = self.peak_allocation.max(system::peak_allocation(self.pid));
        self.write_calls = self.write_calls.max(system::write_calls(self.pid).unwrap_or(0));
    }

    /// Kills the child and its group, then reaps it.
    pub fn kill_and_reap(&mut self) -> io::Result<Reaped> {
        self.is_reaped = true;
        if self.counts_allocations && self.peak_allocation.is_none() {
            self.read_figures();
        }
        kill_with_group(self.pid);

        let mut usage = ResourceUsage::default();
        let status = loop {
            let mut status = 0;
            // SAFETY: the unreaped child still owns its id, and `usage` has the layout of `rusage`.
            checked(unsafe {
                kill(self.pid as c_int, SIGKILL);
                wait4(self.pid as c_int, &mut status, 0, &mut usage)
            })?;
            match ExitStatus::from_raw(status).stopped_signal() {
                Some(_) => self.resume(status >> 8),
                None => break ExitStatus::from_raw(status),
            }
        };

        Ok(Reaped {
            exit: Exit::of(status),
            cpu: usage.user_time.duration() + usage.system_time.duration(),
            peak_resident: Bytes(usage.max_rss as u64 * system::MAXRSS_UNIT),
            peak_allocation: self.peak_allocation,
            write_calls: self.write_calls,
        })
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.kill_and_reap();
        }
    }
}
