//! `watch`, or `judge --watch`: judges again whenever a file that matters has changed.
//!
//! A second thread looks at the files all the time, so a save also calls off a round that is under
//! way, however long its build or its cases would have taken.

use crate::error::{Error, Result};
use crate::os;
use crate::random::fingerprint;
use crate::report::{complain, Console, Status};
use crate::workspace::Workspace;
use std::os::unix::fs::MetadataExt;
use std::thread;
use std::time::{Duration, Instant};

const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(600);
/// A save by rename leaves no file for a moment, and a copy takes a while to finish.
const SETTLE: Duration = Duration::from_millis(50);
/// How soon Ctrl-C is seen between rounds.
const IDLE_TICK: Duration = Duration::from_millis(20);

pub fn watch(
    workspace: &Workspace,
    problems: &[String],
    judge_once: impl Fn() -> Result<Status>,
) -> Result<Status> {
    // No save will mend a mistyped name.
    for problem in workspace.problems(problems)? {
        problem?;
    }

    // Taken before judging, so that a save during it counts.
    let files = Files { workspace: workspace.clone(), problems: problems.to_vec() };
    let first = files.stamp();
    thread::spawn(move || files.call_off_at_each_change(first));

    loop {
        match judge_once() {
            Ok(_) => say("watching for changes; Ctrl-C ends it")?,
            Err(Error::Interrupted) => say("changed; judging again")?,
            Err(Error::ClosedPipe) => return Err(Error::ClosedPipe),
            Err(fault) => {
                complain(&fault);
                say("watching for changes; Ctrl-C ends it")?;
            }
        }

        // While idle, Ctrl-C is the normal way out.
        os::catch_interrupts();
        let has_changed = wait_for_change();
        os::release_interrupts();
        if !has_changed {
            return Ok(Status::Passed);
        }
    }
}

fn say(text: &str) -> Result<()> {
    Console::stderr().lines([text.into(), "".into()])
}

/// False if the user has pressed Ctrl-C.
fn wait_for_change() -> bool {
    while !os::interrupted() {
        thread::sleep(IDLE_TICK);
    }
    // All changes so far are covered by the round that is about to start.
    os::call_off(false);
    !os::signalled()
}

struct Files {
    workspace: Workspace,
    problems: Vec<String>,
}

impl Files {
    /// A fingerprint of every file's path, identity, size and time of change.
    fn stamp(&self) -> u64 {
        let mut stamp = 0;
        for problem in self.workspace.problems(&self.problems).unwrap_or_default().iter().flatten()
        {
            for path in problem.files() {
                let file = path.metadata().ok();
                let state =
                    file.map(|file| (file.ino(), file.len(), file.ctime(), file.ctime_nsec()));
                stamp = fingerprint((stamp, path, state));
            }
        }
        stamp
    }

    fn call_off_at_each_change(&self, mut last: u64) {
        let mut is_settling = false;
        let mut pause = SHORTEST_PAUSE;
        loop {
            thread::sleep(if is_settling { SETTLE } else { pause });
            let start = Instant::now();
            let now = self.stamp();
            // Looking takes a tenth of a core at most, unless that would make it late.
            pause = (start.elapsed() * 10).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);

            if is_settling && now == last {
                os::call_off(true);
            }
            is_settling = now != last;
            last = now;
        }
    }
}
