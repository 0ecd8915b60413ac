//! Remembers that `stress` has passed, for as long as the solution stays the same.

use super::Problem;
use crate::random::fingerprint;
use std::fs;

const NAME: &str = "last-search";

impl Problem {
    /// `summary` is `None` after a failure. It is only quoted, so failing to store it is no error.
    pub fn remember_search(&self, source: &[u8], summary: Option<&str>) {
        let record = summary.map(|summary| seal(source) + summary).unwrap_or_default();
        let _ = self.keep(NAME, record.as_bytes());
    }

    /// The summary of the last search, if that passed on this source.
    pub fn passed_search(&self, source: &[u8]) -> Option<String> {
        let record = fs::read_to_string(self.generated.join(NAME)).ok()?;
        record.strip_prefix(&seal(source)).map(String::from)
    }
}

fn seal(source: &[u8]) -> String {
    format!("{:016x}\n", fingerprint(source))
}
