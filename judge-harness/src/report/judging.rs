//! The report of `judge`: a line for each case as it ends, and last the failures and the totals,
//! so that passing cases cannot bury them. Among many problems, one that passes gets one line.

use super::console::{Colour, Console, Line};
use super::dialogue::dialogue;
use super::excerpt::whole_stderr;
use super::text::{fit, width, COLUMNS};
use super::{complain, explain, notes, Status, Totals};
use crate::error::{Error, Result};
use crate::exec::{CompileError, Usage, Warning};
use crate::judge::{
    Event, Fate, FirstFailures, JudgeRequest, Outcome, Plan, Verdict, WrongSolution,
};
use crate::units::counted;
use crate::workspace::{file_name, Case, Problem};

/// With more problems than this, those that pass are brief.
const MOST_IN_FULL: usize = 4;
/// The first failure of each kind in each problem is explained, up to this many.
const MOST_EXPLAINED: usize = 3;
const REASON_COLUMNS: usize = 80;
const MOST_NAME_COLUMNS: usize = 40;

pub struct TextReport {
    console: Console,
    request: JudgeRequest,
    is_brief: bool,
    section: Option<Section>,
    failures: Vec<Failure>,
    /// Of the problem that is open.
    first_failures: FirstFailures,
    faults: Vec<Error>,
}

/// The problem whose results are coming in.
struct Section {
    problem: String,
    name_columns: usize,
    totals: Totals,
    /// In a brief report its lines are held back until it is known whether it passes.
    held: Vec<Line>,
    /// What its one line must still mention.
    remarks: Vec<String>,
}

struct Failure {
    problem: String,
    /// A case or a file.
    name: String,
    verdict: Verdict,
    explanation: Option<Vec<Line>>,
}

impl TextReport {
    pub fn new(console: Console, request: &JudgeRequest) -> TextReport {
        TextReport {
            console,
            request: request.clone(),
            is_brief: false,
            section: None,
            failures: Vec::new(),
            first_failures: FirstFailures::default(),
            faults: Vec::new(),
        }
    }

    pub fn tell(&mut self, event: Event) -> Result<()> {
        if let Some(section) = &mut self.section {
            section.totals.count(&event);
        }
        match event {
            Event::Started { problems } => {
                let wants_details = self.request.only.is_some() || self.request.wrong;
                self.is_brief = problems > MOST_IN_FULL && !wants_details;
            }
            Event::Building { done, total } => self.console.count("building", done, total),
            Event::Running { done, total } => self.console.count("judging", done, total),
            Event::Opened { plan, warnings } => self.open(plan, warnings)?,
            Event::NotCompiled { problem, error } => self.compile_error(problem, error)?,
            Event::Judged { plan, case, outcome } => self.case(plan, case, outcome)?,
            Event::JudgedWrong { problem, solution } => self.wrong_solution(problem, solution)?,
            Event::Fault(error) => self.faults.push(error),
            Event::Closed => self.close()?,
        }
        Ok(())
    }

    fn show(&mut self, lines: Vec<Line>) -> Result<()> {
        match &mut self.section {
            Some(section) if self.is_brief => section.held.extend(lines),
            _ => self.console.lines(lines)?,
        }
        Ok(())
    }

    fn open(&mut self, plan: &Plan, warnings: &[Warning]) -> Result<()> {
        self.first_failures = FirstFailures::default();
        let file_notes = notes::plan_notes(plan);
        let rules = notes::rules(&plan.config, &plan.referee, self.request.debug);
        let mut lines = vec![Line::from(format!("{}  {rules}", plan.problem.title()))];
        lines.extend(notes::note_lines(&file_notes));
        lines.extend(notes::warning_lines(warnings));

        let mut remarks = file_notes;
        if !plan.config.from_file {
            remarks.push("no judge.conf".to_owned());
        }
        if !warnings.is_empty() {
            remarks.push(counted(warnings.len(), "warning"));
        }

        let widths = plan.data.cases.iter().map(|case| width(&case.name));
        self.section = Some(Section {
            problem: plan.problem.title(),
            name_columns: widths.max().unwrap_or(0).min(MOST_NAME_COLUMNS),
            totals: Totals::default(),
            held: Vec::new(),
            remarks,
        });
        self.show(lines)
    }

    fn close(&mut self) -> Result<()> {
        let Some(mut section) = self.section.take().filter(|_| self.is_brief) else {
            return Ok(());
        };
        let totals = &section.totals;
        if totals.status() != Status::Passed {
            return self.console.lines(section.held);
        }

        if totals.ran > 0 {
            section.remarks.insert(0, format!("{} more with no answer", totals.ran));
        }
        let cases = counted(totals.passed, "case");
        let figures = figures(totals.worst);
        let text =
            format!(" {:10} {cases:9} {figures}  {}", section.problem, section.remarks.join("; "));
        self.console.line(verdict_line(Verdict::Accepted, &text))
    }

    fn case(&mut self, plan: &Plan, case: &Case, outcome: &Outcome) -> Result<()> {
        let name_columns = self.section.as_ref().map_or(0, |section| section.name_columns);
        let padding = " ".repeat(name_columns.saturating_sub(width(&case.name)));
        let figures = figures(outcome.run.usage);
        let reason = fit(&explain::reason(outcome), REASON_COLUMNS);
        let text = format!(" {}{padding} {figures}  {reason}", case.name);
        let mut lines = vec![verdict_line(outcome.verdict, &text).indented()];

        let is_chosen = self.request.only.is_some();
        if outcome.verdict == Verdict::Ran {
            lines.extend(explain::shown_output(plan, case, outcome, &self.request).lines());
        }
        if is_chosen && !outcome.verdict.is_failure() {
            lines.extend(dialogue(outcome));
        }
        if is_chosen {
            lines.extend(whole_stderr(&outcome.run.stderr));
        }
        if outcome.verdict.is_failure() {
            let details = |request: &JudgeRequest| explain::details(plan, case, outcome, request);
            self.fail(plan.problem, &case.name, outcome.verdict, details);
        }
        self.show(lines)
    }

    fn compile_error(&mut self, problem: &Problem, error: &CompileError) -> Result<()> {
        let verdict = Verdict::CompileError;
        self.fail(problem, &file_name(&problem.source), verdict, |_| {
            explain::compile_error(problem, error)
        });

        let text = format!(" {}", fit(&explain::first_error(error), REASON_COLUMNS));
        self.show(vec![verdict_line(verdict, &text).indented()])
    }

    fn wrong_solution(&mut self, problem: &Problem, solution: &WrongSolution) -> Result<()> {
        let mut text = format!(" {} gets {}", solution.file, solution.verdict().code());
        if let Fate::Failed { case, .. } = &solution.fate {
            text += &format!(" on {}", case.name);
        }
        if solution.is_as_expected() {
            return self.show(vec![Line::coloured(Colour::Green, "ok  ", text).indented()]);
        }

        let expected = solution.expected.code();
        self.fail(problem, &solution.file, solution.verdict(), |_| match &solution.fate {
            Fate::NotCompiled(error) => explain::compile_error(problem, error),
            _ => vec![Line::from(format!("no case gives it {expected}")).indented()],
        });
        text += &format!(", but its name says {expected}");
        self.show(vec![Line::coloured(Colour::Red, "FAIL", text).indented()])
    }

    fn fail(
        &mut self,
        problem: &Problem,
        name: &str,
        verdict: Verdict,
        explain: impl FnOnce(&JudgeRequest) -> Vec<Line>,
    ) {
        let explained =
            self.failures.iter().filter(|failure| failure.explanation.is_some()).count();
        let is_worth_it =
            self.first_failures.add(verdict, self.failures.len()) && explained < MOST_EXPLAINED;

        self.failures.push(Failure {
            problem: problem.title(),
            name: name.to_owned(),
            verdict,
            explanation: is_worth_it.then(|| explain(&self.request)),
        });
    }

    pub fn finish(mut self, totals: &Totals) -> Result<()> {
        let mut lines = Vec::new();
        for Failure { problem, name, verdict, explanation } in &self.failures {
            if let Some(explanation) = explanation {
                lines.push(Line::default());
                lines.push(explain::heading(*verdict, &format!("{problem} {name}")));
                lines.extend(explanation.iter().cloned());
            }
        }
        if totals.passed + totals.ran + totals.failed > 0 {
            lines.push(Line::default());
        }
        if self.failures.iter().any(|failure| failure.explanation.is_none()) {
            lines.push(format!("failed:{}", fit(&self.failed_names(), COLUMNS - 8)).into());
        }
        self.console.lines(lines)?;

        self.faults.iter().for_each(complain);
        if totals.ran > 0 {
            self.console
                .line(format!("{} ran with no answer to compare", counted(totals.ran, "case")))?;
        }
        let colour = match totals.status() {
            Status::Passed => Colour::Green,
            Status::Failed => Colour::Red,
            Status::Fault => Colour::Yellow,
        };
        let summary = format!("{} passed, {} failed", totals.passed, totals.failed);
        self.console.line(Line::coloured(colour, summary, ""))
    }

    /// As in `  boj-1 a, b  boj-2 c`.
    fn failed_names(&self) -> String {
        let mut names = String::new();
        let mut last_problem = "";
        for Failure { problem, name, .. } in &self.failures {
            if problem == last_problem {
                names += &format!(", {name}");
            } else {
                names += &format!("  {problem} {name}");
            }
            last_problem = problem;
        }
        names
    }
}

fn verdict_line(verdict: Verdict, text: &str) -> Line {
    Line::coloured(Colour::of(verdict), format!("{:4}", verdict.code()), text.trim_end()).hanging(5)
}

fn figures(Usage { cpu, memory, .. }: Usage) -> String {
    format!("{:8.1} ms {:7.1} MB", cpu.as_secs_f64() * 1e3, memory.as_megabytes())
}
