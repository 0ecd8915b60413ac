//! Asks the validators about an input.
//!
//! All of them must accept it. Their `.args` files may have a line for each group of the contest's
//! cases, and an input is valid if it fits any one group.

use super::{FailureCount, Helper};
use crate::error::Result;
use crate::exec::pool::lock;
use crate::exec::{Ending, Run, Slot};
use crate::workspace::Config;
use std::sync::Mutex;
use std::time::Duration;

/// Kattis's validators accept by the second.
const USUAL_VALID_STATUSES: [i32; 2] = [0, 42];
/// An edited text may take this long, and this much more for each byte. Python reads faster.
const LEAST_WAIT: Duration = Duration::from_millis(200);
const WAIT_FOR_A_BYTE: Duration = Duration::from_micros(2);

pub struct Validator {
    helpers: Vec<Helper>,
    valid_statuses: Vec<i32>,
    /// The CPU time of the slowest one's first run, which is mostly the time that it takes to start.
    start_up: Mutex<Option<Duration>>,
    time_outs: Mutex<FailureCount>,
}

/// The run of a validator that did not accept.
pub struct Objection<'a> {
    pub helper: &'a Helper,
    pub run: Run,
}

impl Validator {
    /// `None` if there are no `helpers`.
    pub fn new(helpers: Vec<Helper>, config: &Config) -> Option<Validator> {
        (!helpers.is_empty()).then(|| Validator {
            helpers,
            valid_statuses: config
                .valid_status
                .map_or(USUAL_VALID_STATUSES.to_vec(), |only| vec![only]),
            start_up: Mutex::default(),
            time_outs: Mutex::default(),
        })
    }

    /// For an input that a person or a generator made.
    pub fn objection(&self, slot: &mut Slot, text: &[u8]) -> Result<Option<Objection<'_>>> {
        match self.ask(slot, text, Duration::MAX)? {
            // A failed assertion is how many validators say no, so only a limit is their own fault.
            Some(Objection { helper, run }) if run.ending.is_over_a_limit() => {
                Err(helper.blame(&run).on_input(text))
            }
            objection => Ok(objection),
        }
    }

    /// Most edits break the format, and a validator may wait for ever for a number that is missing.
    /// So it gets little time, and a text that takes more is not known to be valid.
    pub fn accepts_edited(&self, slot: &mut Slot, text: &[u8]) -> Result<bool> {
        let wait = self.wait_for_edited(text);
        let Some(Objection { helper, run }) = self.ask(slot, text, wait)? else { return Ok(true) };

        if run.ending.is_over_a_limit() {
            let first_line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
            let start = String::from_utf8_lossy(&first_line[..first_line.len().min(64)]);
            lock(&self.time_outs).add(format!("{} on `{start}`", helper.name));
        }
        Ok(false)
    }

    /// What it says of an edited text, without the digits. That is nothing if it accepts the text, and
    /// `None` if it gives no reply.
    pub fn complaint(&self, slot: &mut Slot, text: &[u8]) -> Result<Option<Vec<u8>>> {
        let wait = self.wait_for_edited(text);
        let Some(Objection { run, .. }) = self.ask(slot, text, wait)? else {
            return Ok(Some(Vec::new()));
        };
        let said = run.stderr.tail().iter().copied().filter(|byte| !byte.is_ascii_digit());
        Ok((!run.ending.is_over_a_limit()).then(|| said.chain([b'!']).collect()))
    }

    fn wait_for_edited(&self, text: &[u8]) -> Duration {
        let start_up = lock(&self.start_up).unwrap_or_default();
        LEAST_WAIT + 2 * start_up + WAIT_FOR_A_BYTE * text.len() as u32
    }

    /// The edited texts that got no reply.
    pub fn time_outs(&self) -> FailureCount {
        lock(&self.time_outs).clone()
    }

    /// If the text fits no group, the objection is that to the last.
    fn ask(&self, slot: &mut Slot, text: &[u8], wait: Duration) -> Result<Option<Objection<'_>>> {
        let lines = self.helpers.iter().filter_map(|helper| helper.listed_calls.as_ref());
        let groups = lines.map(Vec::len).max().unwrap_or(0).max(1);

        let mut objection = None;
        for group in 0..groups {
            objection = self.ask_for_group(slot, text, wait, group)?;
            if objection.is_none() {
                break;
            }
        }
        Ok(objection)
    }

    fn ask_for_group(
        &self,
        slot: &mut Slot,
        text: &[u8],
        wait: Duration,
        group: usize,
    ) -> Result<Option<Objection<'_>>> {
        let mut slowest = Duration::ZERO;
        for helper in &self.helpers {
            let mut invocation =
                helper.invocation().arguments(helper.arguments(group)).reading(slot.input(text)?);
            invocation.limits.time = wait.min(helper.limits.time);
            let run = slot.run(&invocation, |_| Ok(()))?;

            if !matches!(run.ending, Ending::Exited(status) if self.valid_statuses.contains(&status))
            {
                return Ok(Some(Objection { helper, run }));
            }
            slowest = slowest.max(run.usage.cpu);
        }
        lock(&self.start_up).get_or_insert(slowest);
        Ok(None)
    }
}
