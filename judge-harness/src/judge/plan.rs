//! All that is needed to judge any solution to one problem.

use super::{CaseText, Helper, LineBreaks, Outcome, Referee, Reply};
use crate::error::{cannot, fault, relative, Error, Result};
use crate::exec::{Builder, Compiled, Program, Purpose, Slot};
use crate::hint::as_typed;
use crate::workspace::template::excuse_template;
use crate::workspace::{Case, Config, HelperSource, Problem, Role, TestData};
use std::fs;

pub struct Plan<'a> {
    pub problem: &'a Problem,
    pub config: Config,
    pub data: TestData,
    pub referee: Referee,
    /// Files in `tests` that are named much like a helper, and are not used.
    pub lookalikes: Vec<HelperSource>,
    /// The name of the brute force, if the problem has no input and the answer is its output.
    pub answered_by: Option<String>,
}

impl<'a> Plan<'a> {
    /// Reads the problem's files, and prepares its special judge and interactor.
    pub(super) fn new(
        builder: &Builder,
        slot: &mut Slot,
        problem: &'a Problem,
        only: Option<&str>,
    ) -> Result<Self> {
        let config = problem.config_for_judging()?;
        let mut data = problem.test_data()?;
        // Before any case is chosen, so that the trial is the same for all.
        let mut referee = Referee::prepare(builder, slot, problem, &config, &data.cases)?;
        if data.cases.iter().any(|case| case.answer.is_none()) {
            referee.try_alone(slot, &data.cases)?;
        }

        if let Some(wanted) = only {
            data.select(wanted);
            if data.cases.is_empty() {
                return Err(fault!("there is no case `{wanted}` in {}", relative(&problem.data)));
            }
        }

        let lookalikes = problem.helpers()?.lookalikes;
        let mut plan = Plan { problem, config, data, referee, lookalikes, answered_by: None };
        plan.answer_the_empty_input(builder, slot)?;
        Ok(plan)
    }

    /// A problem with no input has one case, and its package may have only a solution to tell the answer.
    fn answer_the_empty_input(&mut self, builder: &Builder, slot: &mut Slot) -> Result<()> {
        let [case] = &mut self.data.cases[..] else { return Ok(()) };
        if case.answer.is_some() || !case.has_no_input() || self.referee.is_interactive() {
            return Ok(());
        }
        let helpers = self.problem.helpers()?;
        let Some(&source) = helpers.with_roles(&[Role::Brute])?.first() else { return Ok(()) };

        let brute = Helper::build(builder, slot, self.problem, &self.config, source)?;
        let captured = slot.capture(&brute.only_call())?;
        if Reply::of_output(&captured, false) != Reply::Answered {
            return Err(brute.blame(&captured.run));
        }
        let answer = slot.file(&format!("answer-of-{}", self.problem.name));
        fs::write(&answer, captured.stdout).map_err(cannot("write", &answer))?;
        case.answer = Some(answer);
        self.answered_by = Some(brute.name);
        Ok(())
    }

    pub(super) fn judge(&self, slot: &mut Slot, program: &Program, case: &Case) -> Result<Outcome> {
        let mut texts = CaseText::saved(case);
        if self.answered_by.is_some() {
            texts.line_breaks = LineBreaks::Free;
        }
        self.referee.judge(slot, self.referee.invocation(program), texts)
    }

    pub(super) fn record(
        &self,
        slot: &mut Slot,
        program: &Program,
        case: &Case,
        outcome: &mut Outcome,
    ) -> Result<()> {
        self.referee.record(slot, self.referee.invocation(program), CaseText::saved(case), outcome)
    }

    /// A problem must not seem to pass when nothing was compared.
    pub(super) fn require_an_answer(&self) -> Result<()> {
        let is_interactive = self.referee.is_interactive();
        if self.data.cases.iter().any(|case| is_interactive || case.answer.is_some()) {
            return Ok(());
        }
        Err(self.nothing_compared())
    }

    /// The fault of a problem in which no case has an answer.
    pub(super) fn nothing_compared(&self) -> Error {
        let is_interactive = self.referee.is_interactive();
        let folder = relative(&self.problem.data);
        let add = as_typed("add", &self.problem.word, &[]);
        let cause = match &self.data.cases[..] {
            [] if is_interactive => {
                let add = as_typed("add", &self.problem.word, &["--no-answer"]);
                format!("{folder} has no .in file for the interactor; `{add}` adds one")
            }
            [] => format!("{folder} has no .in and .out files; `{add}` adds a case"),
            [case] => format!("{} has no .out or .ans file", relative(&case.input)),
            _ => format!("no input in {folder} has an .out or .ans file"),
        };
        fault!("nothing was compared for {}: {cause}", self.problem.name)
    }
}

/// Builds `main.rs` as BOJ would.
pub fn build_submission(
    builder: &Builder,
    slot: &mut Slot,
    problem: &Problem,
    config: &Config,
    debug: bool,
) -> Result<Compiled> {
    problem.require_source()?;
    let build = problem.build(&problem.source, Purpose::Submission { debug }, config);
    let mut built = builder.build(slot, &build)?;
    if let Ok(built) = &mut built {
        excuse_template(problem, &mut built.warnings);
    }
    Ok(built)
}
