//! A second build of the solution or the brute force, which stops at an overflow.
//!
//! Not every overflow is a mistake: a hash wraps on purpose. So a line is *excused* if it also
//! overflows on a *witness*, an input on which the program's answer is known to be right.

use crate::error::Result;
use crate::exec::pool::lock;
use crate::exec::{Builder, Ending, Invocation, Language, Limits, Program, Purpose, Slot};
use crate::stress::tally::FailureCount;
use crate::units::Bytes;
use crate::workspace::{Config, Problem};
use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

#[derive(Clone, Debug)]
pub struct Overflow {
    /// In the program's own source. A trap in C or C++ tells none.
    pub line: Option<usize>,
    /// As in `attempt to add with overflow`.
    pub message: String,
}

impl fmt::Display for Overflow {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.message),
            None => write!(out, "{}", self.message),
        }
    }
}

pub enum Check {
    Clean,
    Stopped(Overflow),
    /// There is no such build, or it ended in another way.
    Unknown,
}

pub struct Checked<'a> {
    builder: &'a Builder,
    problem: &'a Problem,
    source: PathBuf,
    config: Config,
    limits: Limits,
    /// Most searches that find a failure never need it, so it is built when it is first run.
    program: OnceLock<Option<Program>>,
    /// Those that have not been run yet.
    witnesses: Mutex<Vec<Vec<u8>>>,
    excused: Mutex<BTreeSet<Option<usize>>>,
    unexcused: Mutex<FailureCount>,
}

/// Whether a witness's answer can be relied on.
type Vouch<'a> = &'a dyn Fn(&mut Slot, &[u8]) -> Result<bool>;

impl<'a> Checked<'a> {
    /// `usual` are the limits of the first build. The checks cost time, and decide no limit.
    pub fn new(
        builder: &'a Builder,
        problem: &'a Problem,
        source: PathBuf,
        config: Config,
        usual: Limits,
    ) -> Checked<'a> {
        Checked {
            builder,
            problem,
            source,
            config,
            limits: Limits::new(3 * usual.time, Bytes(2 * usual.memory.0), usual.output),
            program: OnceLock::new(),
            witnesses: Mutex::default(),
            excused: Mutex::default(),
            unexcused: Mutex::default(),
        }
    }

    pub fn run(&self, slot: &mut Slot, input: &[u8]) -> Result<Check> {
        let Some(program) = self.program(slot) else { return Ok(Check::Unknown) };
        let invocation = Invocation::new(program, self.limits).reading(slot.input(input)?);
        let run = slot.run(&invocation, |_| Ok(()))?;

        let report = match run.ending {
            Ending::SUCCESS => return Ok(Check::Clean),
            Ending::Killed(_) if Language::of(&self.source) != Some(Language::Rust) => {
                let message = "an overflow, or other undefined behaviour".to_owned();
                return Ok(Check::Stopped(Overflow { line: None, message }));
            }
            Ending::Panicked(report) => report,
            _ => return Ok(Check::Unknown),
        };
        let Some(message) = overflow_in(&report) else { return Ok(Check::Unknown) };

        // `sum` and `pow` overflow inside std, and only a backtrace names their caller.
        let mut line = first_line_of(&self.source, &report);
        if line.is_none() {
            let traced =
                invocation.reading(slot.input(input)?).variable("RUST_BACKTRACE", Some("1".into()));
            let stderr = slot.run(&traced, |_| Ok(()))?.stderr;
            line = first_line_of(&self.source, &String::from_utf8_lossy(stderr.kept()));
        }
        Ok(Check::Stopped(Overflow { line, message: message.to_owned() }))
    }

    pub fn add_witness(&self, input: &[u8]) {
        lock(&self.witnesses).push(input.to_vec());
    }

    pub fn is_excused(&self, slot: &mut Slot, overflow: &Overflow, vouch: Vouch) -> Result<bool> {
        // Another job must wait, or it would miss the witness that this one is running.
        let mut excused = lock(&self.excused);
        while !excused.contains(&overflow.line) {
            let Some(witness) = lock(&self.witnesses).pop() else {
                lock(&self.unexcused).add(overflow.to_string());
                return Ok(false);
            };
            let Check::Stopped(seen) = self.run(slot, &witness)? else { continue };
            if !excused.contains(&seen.line) && vouch(slot, &witness)? {
                excused.insert(seen.line);
            }
        }
        Ok(true)
    }

    pub fn excused_lines(&self) -> Vec<Option<usize>> {
        lock(&self.excused).iter().copied().collect()
    }

    pub fn unexcused(&self) -> FailureCount {
        lock(&self.unexcused).clone()
    }

    fn program(&self, slot: &mut Slot) -> Option<&Program> {
        let build = || {
            let build = self.problem.build(&self.source, Purpose::Checked, &self.config);
            if build.language == Language::Python {
                return None;
            }
            Some(self.builder.build(slot, &build).ok()?.ok()?.program)
        };
        self.program.get_or_init(build).as_ref()
    }
}

fn overflow_in(report: &str) -> Option<&str> {
    const END: &str = " with overflow";
    let message = &report[report.find("attempt to ")?..];
    Some(&message[..message.find(END)? + END.len()])
}

/// The number after the first `src/main.rs:` or `tests/brute.rs:` in `text`.
fn first_line_of(source: &Path, text: &str) -> Option<usize> {
    let name = source.strip_prefix(source.parent()?.parent()?).ok()?;
    let (_, rest) = text.split_once(&format!("{}:", name.display()))?;
    rest.split(':').next()?.parse().ok()
}

#[test]
fn an_overflow_is_read_from_the_panics_of_old_and_new_rust() {
    for report in [
        "'attempt to add with overflow', boj-1/src/main.rs:12:5",
        "boj-1/src/main.rs:12:5: attempt to add with overflow",
    ] {
        assert_eq!(overflow_in(report), Some("attempt to add with overflow"));
        assert_eq!(first_line_of(Path::new("/a/boj-1/src/main.rs"), report), Some(12));
    }
    assert_eq!(overflow_in("boj-1/src/main.rs:1:1: attempt to divide by zero"), None);
}
