//! Asks the validator about an input.

use super::tally::Mishaps;
use crate::error::Result;
use crate::exec::pool::lock;
use crate::exec::{Ending, Run, Slot};
use crate::judge::Helper;
use std::sync::Mutex;
use std::time::Duration;

/// How a Kattis validator accepts.
const KATTIS_ACCEPTS: Ending = Ending::Exited(42);
/// An edited text may take this long, and this much more for each byte. Python reads faster.
const LEAST_WAIT: Duration = Duration::from_millis(200);
const WAIT_FOR_A_BYTE: Duration = Duration::from_micros(2);

pub struct Validator {
    helper: Helper,
    /// The CPU time of its first run, which is mostly the time that it takes to start.
    first_run: Mutex<Option<Duration>>,
    time_outs: Mutex<Mishaps>,
}

impl Validator {
    pub fn new(helper: Helper) -> Validator {
        Validator { helper, first_run: Mutex::default(), time_outs: Mutex::default() }
    }

    /// Its run, if it refuses an input that a person or a generator made.
    pub fn objection(&self, slot: &mut Slot, text: &[u8]) -> Result<Option<Run>> {
        let run = self.run(slot, text, self.helper.limits.time)?;

        // A failed assertion is how many validators say no, so only a limit is their own fault.
        if run.ending.is_over_a_limit() {
            return Err(self.helper.blame(&run).on_input(text));
        }
        lock(&self.first_run).get_or_insert(run.cpu);
        Ok(Some(run).filter(|run| !accepts(run)))
    }

    /// Most edits break the format, and a validator may wait for ever for a number that is missing.
    /// So it gets little time, and a text that takes more is not known to be valid.
    pub fn accepts_edited(&self, slot: &mut Slot, text: &[u8]) -> Result<bool> {
        let start_up = lock(&self.first_run).unwrap_or_default();
        let wait = LEAST_WAIT + 2 * start_up + WAIT_FOR_A_BYTE * text.len() as u32;
        let run = self.run(slot, text, wait.min(self.helper.limits.time))?;

        if run.ending.is_over_a_limit() {
            let first_line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
            let start = String::from_utf8_lossy(&first_line[..first_line.len().min(64)]);
            lock(&self.time_outs).add(start.into_owned());
        }
        Ok(accepts(&run))
    }

    /// The edited texts that it gave no reply to, with the start of the first.
    pub fn time_outs(&self) -> Mishaps {
        lock(&self.time_outs).clone()
    }

    pub fn name(&self) -> &str {
        &self.helper.name
    }

    fn run(&self, slot: &mut Slot, text: &[u8], wait: Duration) -> Result<Run> {
        let mut invocation = self.helper.invocation().reading(slot.input(text)?);
        invocation.limits.time = wait;
        slot.run(&invocation, |_| Ok(()))
    }
}

fn accepts(run: &Run) -> bool {
    run.ending == Ending::SUCCESS || run.ending == KATTIS_ACCEPTS
}
