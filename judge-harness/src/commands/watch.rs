//! `judge --watch`: judges again whenever a file that matters has changed.

use super::judge;
use crate::cli::Judge;
use crate::error::{Error, Result};
use crate::process;
use crate::report::{complain, Console, Status};
use crate::workspace::Workspace;
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, Instant};
use std::{path::PathBuf, thread};

const POLL: Duration = Duration::from_millis(150);
/// A save by rename leaves no file for a moment, and a copy takes a while to finish.
const SETTLE: Duration = Duration::from_millis(50);

/// Each file with its identity, size and time of change, if it exists.
type Snapshot = Vec<(PathBuf, Option<(u64, u64, i64, i64)>)>;

fn snapshot(workspace: &Workspace, options: &Judge) -> Snapshot {
    let problems = workspace.problems(&options.problems).unwrap_or_default();
    let stamp = |path: PathBuf| {
        let file = path.metadata().ok();
        (path, file.map(|file| (file.ino(), file.len(), file.ctime(), file.ctime_nsec())))
    };
    problems.iter().flatten().flat_map(|problem| problem.files()).map(stamp).collect()
}

pub fn run(options: &Judge) -> Result<Status> {
    let workspace = Workspace::find()?;
    // No save will mend a mistyped name.
    workspace.problems(&options.problems)?.into_iter().try_for_each(|problem| problem.map(drop))?;
    // Taken before judging, so that a save during it counts.
    let mut judged = snapshot(&workspace, options);
    loop {
        match judge::run(options, Console::stdout()) {
            Err(error @ Error::Fault(_)) => complain("error", &error),
            other => drop(other?),
        }
        // While idle, Ctrl-C is the normal way out.
        process::catch_interrupts();
        Console::stderr().line("watching for changes; Ctrl-C ends it\n")?;
        judged = next_change(judged, || snapshot(&workspace, options));
        process::release_interrupts();
        if process::interrupted() {
            return Ok(Status::Passed);
        }
    }
}

fn next_change(mut last: Snapshot, look: impl Fn() -> Snapshot) -> Snapshot {
    let mut changed = false;
    loop {
        let start = Instant::now();
        let now = look();
        if changed && now == last || process::interrupted() {
            return now;
        }
        (changed, last) = (changed || now != last, now);
        // However many files there are, looking takes a fiftieth of one core at most.
        thread::sleep(if changed { SETTLE } else { POLL.max(start.elapsed() * 50) });
    }
}
