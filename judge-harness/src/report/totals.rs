//! What the results of judging add up to.

use super::Status;
use crate::exec::Usage;
use crate::judge::{Event, Verdict};

#[derive(Default)]
pub struct Totals {
    pub passed: usize,
    pub passed_samples: usize,
    /// Cases with no answer to compare.
    pub ran: usize,
    pub failed: usize,
    pub faults: usize,
    pub wrote_to_stderr: bool,
    pub worst: Usage,
}

impl Totals {
    pub(super) fn count(&mut self, event: &Event) {
        match event {
            Event::Judged { case, outcome, .. } => {
                match outcome.verdict {
                    Verdict::Accepted => {
                        self.passed += 1;
                        self.passed_samples += usize::from(case.is_sample());
                    }
                    Verdict::Ran => self.ran += 1,
                    _ => self.failed += 1,
                }
                self.wrote_to_stderr |= !outcome.run.stderr.is_empty();
                self.worst.widen(outcome.run.usage);
            }
            Event::JudgedWrong { solution, .. } if solution.is_as_expected() => self.passed += 1,
            Event::JudgedWrong { .. } | Event::NotCompiled { .. } => self.failed += 1,
            Event::Fault(_) => self.faults += 1,
            _ => {}
        }
    }

    pub fn status(&self) -> Status {
        if self.faults > 0 {
            Status::Fault
        } else if self.failed > 0 {
            Status::Failed
        } else {
            Status::Passed
        }
    }
}
