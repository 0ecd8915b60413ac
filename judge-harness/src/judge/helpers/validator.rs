//! Asks the validators about an input.
//!
//! All of them must accept it. Their `.args` files may have a line for each group of the contest's
//! cases, and an input is valid if it fits any one group.

use super::{Break, FailureCount, Helper, Reply};
use crate::error::{fault, Detail, Error, Result};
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
    breaks: Mutex<FailureCount>,
}

/// The errors name the validator and quote it.
pub enum Validity {
    Valid,
    Refused(Error),
    /// A validator broke, so the input may be valid.
    Unknown(Error),
}

/// The run of a validator that did not accept.
struct Objection<'a> {
    helper: &'a Helper,
    run: Run,
    reply: Reply,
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
            breaks: Mutex::default(),
        })
    }

    /// For an input that a person or a generator made. `maker` names them.
    pub fn validity(&self, slot: &mut Slot, text: &[u8], maker: &str) -> Result<Validity> {
        let Some(Objection { helper, run, reply }) = self.ask(slot, text, Duration::MAX)? else {
            return Ok(Validity::Valid);
        };
        if reply == Reply::Refused {
            let fault = fault!("{} refuses an input of {maker}", helper.name).on_input(text);
            return Ok(Validity::Refused(fault.with(Detail::Stderr(run.stderr.tail().to_vec()))));
        }

        let fault = helper.blame(&run).on_input(text);
        if run.ending.is_over_a_limit() {
            return Err(fault);
        }
        lock(&self.breaks).add(fault.summary());
        Ok(Validity::Unknown(fault))
    }

    /// Most edits break the format, and a validator may then crash, or wait for ever for a number that
    /// is missing. So it gets little time, and both count as no. The result is `None` if it ran out of
    /// stack or memory, as it may on a valid input.
    pub fn accepts_edited(&self, slot: &mut Slot, text: &[u8]) -> Result<Option<bool>> {
        let wait = self.wait_for_edited(text);
        let Some(Objection { helper, run, reply }) = self.ask(slot, text, wait)? else {
            return Ok(Some(true));
        };
        if reply != Reply::Broke(Break::Exhausted) {
            return Ok(Some(false));
        }

        let first_line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let start = String::from_utf8_lossy(&first_line[..first_line.len().min(64)]);
        lock(&self.breaks).add(format!("on `{start}`, {}", helper.blame(&run).summary()));
        Ok(run.ending.is_over_a_limit().then_some(false))
    }

    fn wait_for_edited(&self, text: &[u8]) -> Duration {
        let start_up = lock(&self.start_up).unwrap_or_default();
        LEAST_WAIT + 2 * start_up + WAIT_FOR_A_BYTE * text.len() as u32
    }

    /// The inputs that it neither accepted nor refused.
    pub fn breaks(&self) -> FailureCount {
        lock(&self.breaks).clone()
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

            let is_success = matches!(run.ending, Ending::Exited(status) if self.valid_statuses.contains(&status));
            let reply = Reply::of(&run, is_success);
            if reply != Reply::Answered {
                return Ok(Some(Objection { helper, run, reply }));
            }
            slowest = slowest.max(run.usage.cpu);
        }
        lock(&self.start_up).get_or_insert(slowest);
        Ok(None)
    }
}
