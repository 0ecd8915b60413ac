//! A second build of the solution or the brute force, which tells of each overflow.

use crate::error::{fault, relative, Result};
use crate::exec::pool::lock;
use crate::exec::{Build, Builder, Ending, Invocation, Language, Limits, Program, Purpose, Slot};
use crate::units::Bytes;
use crate::workspace::{file_name, Config, Problem};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

#[derive(Clone, Debug)]
pub struct Overflow {
    pub source: PathBuf,
    pub line: Option<usize>,
    /// As in `attempt to add with overflow`.
    pub message: String,
    /// A trap tells nothing of its place, so it may be any overflow of the program.
    pub is_trap: bool,
}

impl fmt::Display for Overflow {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {}", relative(&self.source), self.message)
    }
}

/// What it takes to build a program again.
#[derive(Clone)]
pub struct Blueprint<'a> {
    pub builder: &'a Builder,
    pub problem: &'a Problem,
    pub config: Config,
    pub source: PathBuf,
    /// What the first build read. The user may have saved another text since.
    pub text: Vec<u8>,
    /// Those of the first build.
    pub limits: Limits,
}

pub struct CheckedBuild<'a> {
    blueprint: Blueprint<'a>,
    /// Most searches that find a failure never need it, so it is built when it is first run.
    program: Mutex<Option<Program>>,
}

impl<'a> CheckedBuild<'a> {
    /// `None` for Python, whose numbers do not overflow.
    pub fn new(blueprint: Blueprint<'a>) -> Option<CheckedBuild<'a>> {
        let can_overflow = Language::of(&blueprint.source) != Some(Language::Python);
        can_overflow.then(|| CheckedBuild { blueprint, program: Mutex::default() })
    }

    /// Rust stops at its first overflow, and C and C++ go on. `None` if it ended in another way.
    pub fn run(&self, slot: &mut Slot, input: &[u8]) -> Result<Option<Vec<Overflow>>> {
        let Blueprint { source, limits: usual, .. } = &self.blueprint;

        // The checks cost time, and decide no limit.
        let limits = Limits::new(3 * usual.time, Bytes(2 * usual.memory.0), usual.output);
        let invocation = Invocation::new(&self.program(slot)?, limits).reading(slot.input(input)?);
        let run = slot.run(&invocation, |_| Ok(()))?;

        let stderr = String::from_utf8_lossy(run.stderr.kept());
        let mut sanitized: Vec<Overflow> =
            stderr.lines().filter_map(|line| sanitizers_report(source, line)).collect();
        let report = match run.ending {
            Ending::Killed(_) if Language::of(source) != Some(Language::Rust) => {
                let message = "an overflow, or other undefined behaviour".to_owned();
                sanitized.push(Overflow {
                    source: source.clone(),
                    line: None,
                    message,
                    is_trap: true,
                });
                return Ok(Some(sanitized));
            }
            // A panic in a thread need not change how the program ends.
            _ => run.stderr.first_panic().unwrap_or_default(),
        };
        let Some(message) = overflow_in(&report) else {
            let is_whole = run.ending == Ending::SUCCESS && report.is_empty();
            return Ok((is_whole || !sanitized.is_empty()).then_some(sanitized));
        };

        // `sum` and `pow` overflow inside std, and only a backtrace names their caller.
        let mut line = first_line_of(source, &report);
        if line.is_none() {
            let traced =
                invocation.reading(slot.input(input)?).variable("RUST_BACKTRACE", Some("1".into()));
            let stderr = slot.run(&traced, |_| Ok(()))?.stderr;
            line = first_line_of(source, &String::from_utf8_lossy(stderr.kept()));
        }
        Ok(Some(vec![Overflow {
            source: source.clone(),
            line,
            message: message.to_owned(),
            is_trap: false,
        }]))
    }

    fn program(&self, slot: &mut Slot) -> Result<Program> {
        let mut program = lock(&self.program);
        if let Some(program) = &*program {
            return Ok(program.clone());
        }

        let Blueprint { builder, problem, config, source, text, .. } = &self.blueprint;
        let build = Build { text: Some(text), ..problem.build(source, Purpose::Checked, config) };
        match builder.build(slot, &build)? {
            Ok(built) => Ok(program.insert(built.program).clone()),
            Err(error) => Err(fault!("{} does not compile with overflow checks", relative(source))
                .quoting("compiler", error.messages)),
        }
    }
}

/// It reads `brute.cpp:4:44: runtime error: signed integer overflow: ...`, once for each place.
fn sanitizers_report(source: &Path, line: &str) -> Option<Overflow> {
    let (place, message) = line.split_once(": runtime error: ")?;
    let line = place.rsplit(':').nth(1)?.parse().ok();
    Some(Overflow { source: source.to_owned(), line, message: message.to_owned(), is_trap: false })
}

fn overflow_in(report: &str) -> Option<&str> {
    const END: &str = " with overflow";
    let message = &report[report.find("attempt to ")?..];
    Some(&message[..message.find(END)? + END.len()])
}

/// The number after the first `main.rs:` or `brute.rs:` in `text`.
fn first_line_of(source: &Path, text: &str) -> Option<usize> {
    let (_, rest) = text.split_once(&format!("{}:", file_name(source)))?;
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
