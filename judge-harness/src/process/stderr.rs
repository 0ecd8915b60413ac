//! What is worth keeping of a program's stderr, however much it writes.

use crate::excerpt::{excerpt, Keep};

const TAIL_BYTES: usize = 4096;
const PANIC_BYTES: usize = 1024;
const PANIC_SIGN: &[u8] = b" panicked at ";

#[derive(Debug, Default)]
pub struct Stderr {
    pub tail: Vec<u8>,
    /// The start of the first panic's report, from its location on. A long message, or the panics
    /// that it sets off in other threads, would push it out of the tail.
    pub panic: Vec<u8>,
}

impl Stderr {
    pub(super) fn push(&mut self, bytes: &[u8]) {
        let unsearched = self.tail.len().saturating_sub(PANIC_SIGN.len());
        self.tail.extend_from_slice(bytes);
        let report = match self.panic.is_empty() {
            true => after(&self.tail[unsearched..], PANIC_SIGN).unwrap_or_default(),
            false => bytes,
        };
        self.panic.extend(report.iter().take(PANIC_BYTES - self.panic.len()));
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
    }

    /// The last lines, if there are any.
    pub fn excerpt(&self, most_lines: usize) -> Option<String> {
        let lines =
            self.tail.split_inclusive(|&byte| byte == b'\n').skip_while(|line| *line == b"\n");
        // The advice to set this variable would mislead: the runner drops it.
        let useful: Vec<_> =
            lines.filter(|line| !line.starts_with(b"note: run with `RUST_BACK")).collect();
        (!useful.is_empty()).then(|| excerpt("stderr", &useful.concat(), Keep::Last(most_lines)))
    }

    pub fn tail_contains(&self, text: &str) -> bool {
        after(&self.tail, text.as_bytes()).is_some()
    }
}

fn after<'a>(text: &'a [u8], sign: &[u8]) -> Option<&'a [u8]> {
    let start = text.windows(sign.len()).position(|window| window == sign)?;
    Some(&text[start + sign.len()..])
}

#[test]
fn the_first_panic_is_kept_wherever_the_pipe_cuts_it() {
    let text =
        format!("thread 'main' panicked at a.rs:1:2:\n{} panicked at b.rs", "x".repeat(9000));
    for size in [1, 5, 26, 10_000] {
        let mut stderr = Stderr::default();
        text.as_bytes().chunks(size).for_each(|chunk| stderr.push(chunk));
        assert_eq!(stderr.panic, text.as_bytes()[26..26 + 1024]);
        assert_eq!(stderr.tail, text.as_bytes()[text.len() - 4096..]);
    }
}
