//! What is worth keeping of a program's stderr, however much it writes.

/// How much of the end is kept.
const KEPT_BYTES: usize = 1 << 20;
/// The runtime's last words, or a special judge's, are within this much of the end.
const TAIL_BYTES: usize = 4096;
const PANIC_BYTES: usize = 1024;
const PANIC_LINES: usize = 4;
const PANIC_SIGN: &[u8] = b" panicked at ";

#[derive(Debug, Default)]
pub struct Stderr {
    recent: Vec<u8>,
    total: usize,
    /// The start of the first panic's report, from its location on. A long message, or the panics
    /// that it sets off in other threads, would push it out of the tail.
    panic: Option<Vec<u8>>,
}

impl Stderr {
    pub(in crate::exec) fn push(&mut self, bytes: &[u8]) {
        let unsearched = self.recent.len().saturating_sub(PANIC_SIGN.len());
        self.recent.extend_from_slice(bytes);
        self.total += bytes.len();

        match &mut self.panic {
            Some(report) => report.extend(bytes.iter().take(PANIC_BYTES - report.len())),
            None => {
                let report = after(&self.recent[unsearched..], PANIC_SIGN);
                self.panic = report.map(|report| report[..report.len().min(PANIC_BYTES)].to_vec());
            }
        }

        // Dropping seldom keeps a flood cheap.
        if self.recent.len() > 2 * KEPT_BYTES {
            self.recent.drain(..self.recent.len() - KEPT_BYTES);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.total == 0
    }

    /// All of it, but for the first `lost_bytes`.
    pub fn kept(&self) -> &[u8] {
        self.last(KEPT_BYTES)
    }

    pub fn lost_bytes(&self) -> usize {
        self.total - self.kept().len()
    }

    pub fn tail(&self) -> &[u8] {
        self.last(TAIL_BYTES)
    }

    /// Frees all but the tail, for a run that has to wait for its turn in a report.
    pub fn forget_all_but_tail(&mut self) {
        self.recent = self.tail().to_vec();
    }

    fn last(&self, count: usize) -> &[u8] {
        &self.recent[self.recent.len().saturating_sub(count)..]
    }

    /// Whether `text` is in the tail.
    pub fn ends_near(&self, text: &str) -> bool {
        after(self.tail(), text.as_bytes()).is_some()
    }

    /// Its place and the start of its message, on one line.
    pub fn first_panic(&self) -> Option<String> {
        let report = String::from_utf8_lossy(self.panic.as_ref()?);
        let in_message = |line: &&str| !line.is_empty() && !line.starts_with("note: run with");
        let lines = report.lines().take_while(in_message).take(PANIC_LINES);
        Some(lines.map(str::trim).collect::<Vec<_>>().join(" "))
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
        for chunk in text.as_bytes().chunks(size) {
            stderr.push(chunk);
        }
        assert_eq!(stderr.tail(), &text.as_bytes()[text.len() - 4096..]);
        assert_eq!(stderr.panic.unwrap(), text.as_bytes()[26..26 + 1024]);
    }
}
