//! The report of `judge`: a line for each case as it ends, and last the failures and the totals,
//! so that passing cases cannot bury them.

use super::{complain, explain, json, Console, Status};
use crate::cli::Judge;
use crate::compare::Mode;
use crate::compile::Diagnostics;
use crate::error::{Error, Result};
use crate::excerpt::{excerpt, Keep, COLUMNS};
use crate::text::{counted, escape, fit, one_line, width};
use crate::units::seconds;
use crate::verdict::{Outcome, Referee, Verdict};
use crate::workspace::{Case, Problem};

/// The first failure of each kind in each problem is explained, up to this many.
const MOST_EXPLAINED: usize = 3;
const REASON_COLUMNS: usize = 80;

pub struct Report<'a> {
    pub console: Console,
    options: &'a Judge,
    name_columns: usize,
    passed: usize,
    ran: usize,
    /// Each with its problem's name.
    failures: Vec<(String, String)>,
    explained: Vec<((String, Verdict), String)>,
    faults: Vec<Error>,
}

/// What the test data made of a solution that is known to be wrong.
pub struct Trap<'a> {
    pub file: String,
    pub expected: Verdict,
    pub verdict: Verdict,
    pub case: Option<(&'a Case, Outcome)>,
    /// For a compile error.
    pub diagnostics: Option<Diagnostics>,
}

impl<'a> Report<'a> {
    pub fn new(console: Console, options: &'a Judge) -> Self {
        let (failures, explained, faults) = Default::default();
        Report { console, options, name_columns: 0, passed: 0, ran: 0, failures, explained, faults }
    }

    fn text(&mut self, line: &str) -> Result<()> {
        if self.options.json {
            Ok(())
        } else {
            self.console.line(line.trim_end())
        }
    }

    /// A result: `members` as JSON, or else `line` as text.
    fn result(&mut self, line: &str, members: impl FnOnce() -> String) -> Result<()> {
        if self.options.json {
            self.console.line(&format!("{{{}}}", members()))
        } else {
            self.text(line)
        }
    }

    fn label(&self, verdict: Verdict) -> String {
        self.console.paint(verdict, &format!("{:4}", verdict.code()))
    }

    pub fn problem(&mut self, problem: &Problem, referee: &Referee, cases: &[Case]) -> Result<()> {
        let widths = cases.iter().map(|case| width(&escape(&case.name)));
        self.name_columns = widths.max().unwrap_or(0).min(40);
        let config = &referee.config;
        let mut rules = format!("{}, {}", seconds(config.time), config.memory);
        rules += &match config.compare {
            _ if referee.checker.is_some() => ", special judge".to_owned(),
            Mode::Boj => String::new(),
            Mode::Tokens => ", tokens".to_owned(),
            Mode::Exact => ", exact".to_owned(),
            Mode::Float { tolerance } => format!(", float {tolerance:e}"),
        };
        let origin = if config.from_file { "" } else { " (defaults: no judge.conf)" };
        let debug = if self.options.debug { ", debug checks on" } else { "" };
        self.text(&format!("{}  {rules}{debug}{origin}", escape(&problem.name)))
    }

    pub fn case(&mut self, problem: &Problem, case: &Case, outcome: &Outcome) -> Result<()> {
        let Outcome { verdict, run, .. } = outcome;
        let (name, cpu_ms) = (escape(&case.name), run.cpu.as_secs_f64() * 1e3);
        let padding = " ".repeat(self.name_columns.saturating_sub(width(&name)));
        let (memory, reason) = (run.memory.as_megabytes(), short(&explain::reason(outcome)));
        let label = self.label(*verdict);
        let line = format!("  {label} {name}{padding} {cpu_ms:8.1} ms {memory:7.1} MB  {reason}");
        self.result(&line, || json::case(&problem.name, &case.name, outcome))?;

        if verdict.is_failure() {
            let options = self.options;
            self.fail(problem, &name, *verdict, || {
                explain::details(problem, case, outcome, options)
            });
            return Ok(());
        }
        let alone = self.options.case.is_some();
        if *verdict == Verdict::Ran {
            self.ran += 1;
            let lines = Keep::First(if alone { 20 } else { 5 });
            self.text(&excerpt("output", &outcome.output, lines))?;
        } else {
            self.passed += 1;
        }
        run.stderr.excerpt(20).filter(|_| alone).map_or(Ok(()), |tail| self.text(&tail))
    }

    pub fn compile_error(&mut self, problem: &Problem, diagnostics: &Diagnostics) -> Result<()> {
        let verdict = Verdict::CompileError;
        let line =
            format!("  {} {}", self.label(verdict), short(&explain::first_error(diagnostics)));
        self.fail(problem, "main.rs", verdict, || explain::diagnostics(diagnostics));
        self.result(&line, || json::caseless(&problem.name, verdict, &diagnostics.0))
    }

    pub fn trap(&mut self, problem: &Problem, trap: &Trap) -> Result<()> {
        let (file, caught) = (escape(&trap.file), trap.verdict == trap.expected);
        let mut found = format!("gets {}", trap.verdict.code());
        if let Some((case, _)) = &trap.case {
            found += &format!(" on {}", escape(&case.name));
        }
        let label = if caught {
            self.passed += 1;
            self.console.paint(Verdict::Accepted, "ok  ")
        } else {
            found += &format!(", but its name says {}", trap.expected.code());
            let why = trap.diagnostics.as_ref().map(explain::diagnostics);
            let why = why.unwrap_or(format!("  no case gives it {}", trap.expected.code()));
            self.fail(problem, &file, trap.verdict, || why);
            self.console.paint(Verdict::WrongAnswer, "FAIL")
        };
        self.result(&format!("  {label} {file} {found}"), || {
            let members = match &trap.case {
                Some((case, outcome)) => json::case(&problem.name, &case.name, outcome),
                None => json::caseless(&problem.name, trap.verdict, ""),
            };
            let (file, expected) = (json::string(&trap.file), trap.expected.code());
            format!(r#"{members},"file":{file},"expected":"{expected}""#)
        })
    }

    fn fail(
        &mut self,
        problem: &Problem,
        name: &str,
        verdict: Verdict,
        details: impl FnOnce() -> String,
    ) {
        let problem = escape(&problem.name);
        let kind = (problem.clone(), verdict);
        if self.explained.len() < MOST_EXPLAINED
            && self.explained.iter().all(|(seen, _)| *seen != kind)
        {
            let heading = self.console.heading(verdict);
            self.explained.push((kind, format!("\n{heading}  {problem} {name}\n{}", details())));
        }
        self.failures.push((problem, name.to_owned()));
    }

    pub fn fault(&mut self, error: Error) {
        self.faults.push(error);
    }

    pub fn finish(mut self) -> Result<Status> {
        let explained = std::mem::take(&mut self.explained);
        explained.iter().try_for_each(|(_, details)| self.text(details))?;
        if self.passed + self.ran + self.failures.len() > 0 {
            self.text("")?;
        }
        if self.failures.len() > explained.len() {
            let (mut names, mut last_problem) = (String::new(), "");
            for (problem, name) in &self.failures {
                let is_same = std::mem::replace(&mut last_problem, problem) == problem;
                names += &if is_same { format!(", {name}") } else { format!("  {problem} {name}") };
            }
            self.text(&format!("failed:{}", fit(names.chars(), COLUMNS - 8)))?;
        }
        self.console.clear_progress();
        self.faults.iter().for_each(|error| complain("error", error));
        if self.ran > 0 {
            self.text(&format!("{} ran with no answer to compare", counted(self.ran, "case")))?;
        }
        let (status, colour) = match (self.faults.len(), self.failures.len()) {
            (0, 0) => (Status::Passed, Verdict::Accepted),
            (0, _) => (Status::Failed, Verdict::WrongAnswer),
            _ => (Status::Fault, Verdict::Ran),
        };
        let totals = format!("{} passed, {} failed", self.passed, self.failures.len());
        self.text(&self.console.paint(colour, &totals)).map(|()| status)
    }
}

fn short(reason: &str) -> String {
    one_line(reason, REASON_COLUMNS)
}
