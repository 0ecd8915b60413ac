//! Judges a program on one input by one problem's rules.

use super::call::{consult, CallTexts};
use super::compare::compare;
use super::convention::{find_calling, Calling};
use super::interactor::Examiners;
use super::{CaseText, Difference, Evidence, Helper, Outcome, Ruling, Text, Verdict};
use crate::boj;
use crate::error::{fault, relative, Error, Result};
use crate::exec::{Builder, Invocation, Limits, Program, Slot};
use crate::hint::as_typed;
use crate::units::Bytes;
use crate::workspace::{Case, Config, Mode, Problem, Role};
use std::io::Read;

const MIN_OUTPUT_LIMIT: Bytes = Bytes::megabytes(64);
/// How much of the output's start is kept to be shown.
const SHOWN_BYTES: usize = 4096;

/// A solution's limits, unless a long answer allows more output.
pub fn limits(config: &Config) -> Limits {
    let memory = Bytes(config.memory.0 + boj::SPARE_MEMORY.0);
    Limits { counts_allocations: true, ..Limits::new(config.time, memory, MIN_OUTPUT_LIMIT) }
}

/// The ways to check an output.
pub enum Checker {
    Compare(Mode),
    SpecialJudge(Helper),
}

pub struct Referee {
    pub limits: Limits,
    pub checker: Checker,
    pub calling: Calling,
    interactor: Option<Helper>,
}

impl Referee {
    /// Builds the problem's special judge and interactor, and tries them on `cases`.
    pub fn prepare(
        builder: &Builder,
        slot: &mut Slot,
        problem: &Problem,
        config: &Config,
        cases: &[Case],
    ) -> Result<Referee> {
        let helpers = problem.helpers()?;
        if config.interactive && !helpers.has(Role::Interactor) {
            return Err(no_interactor(problem));
        }

        let mut build = |role| match helpers.with_roles(&[role])?.first() {
            Some(source) => Helper::build(builder, slot, problem, config, source).map(Some),
            None => Ok(None),
        };
        let mut referee = Referee::new(config, build(Role::Checker)?);
        referee.interactor = build(Role::Interactor)?;
        referee.try_on(slot, &cases.iter().map(CaseText::saved).collect::<Vec<_>>())?;
        Ok(referee)
    }

    /// With no interactor, and with no trial.
    pub fn new(config: &Config, special_judge: Option<Helper>) -> Referee {
        let checker = special_judge.map_or(Checker::Compare(config.compare), Checker::SpecialJudge);
        let calling = config.convention.map_or(Calling::Untried, Calling::Known);
        Referee { limits: limits(config), checker, calling, interactor: None }
    }

    /// Whether it has a helper whose convention is neither stated nor tried yet.
    pub fn needs_trial(&self) -> bool {
        self.calling == Calling::Untried && self.helper_to_try().is_some()
    }

    /// Does the trial if it `needs_trial`. A special judge takes a case whose answer is not empty.
    pub fn try_on(&mut self, slot: &mut Slot, cases: &[CaseText]) -> Result<()> {
        if let Some(helper) = self.helper_to_try().filter(|_| self.needs_trial()) {
            self.calling = find_calling(helper, slot, cases)?;
        }
        Ok(())
    }

    /// After an interactor, a special judge may rightly accept anything.
    fn helper_to_try(&self) -> Option<&Helper> {
        self.interactor.as_ref().or(self.special_judge())
    }

    fn special_judge(&self) -> Option<&Helper> {
        match &self.checker {
            Checker::SpecialJudge(judge) => Some(judge),
            Checker::Compare(_) => None,
        }
    }

    fn examiners(&self) -> Option<Examiners<'_>> {
        Some(Examiners {
            interactor: self.interactor.as_ref()?,
            special_judge: self.special_judge(),
            convention: self.calling.convention(),
        })
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    pub fn has_special_judge(&self) -> bool {
        self.special_judge().is_some()
    }

    /// A call of `program` under the problem's limits.
    pub fn invocation(&self, program: &Program) -> Invocation {
        Invocation::new(program, self.limits)
    }

    /// With no answer, a run that keeps the limits is `Ran`, unless the problem is interactive.
    pub fn judge(
        &self,
        slot: &mut Slot,
        invocation: Invocation,
        case: CaseText,
    ) -> Result<Outcome> {
        if let Some(examiners) = self.examiners() {
            return examiners.judge(slot, &invocation, case, false);
        }

        let mut invocation = invocation.reading(case.input.copy_for_a_program(slot, "in")?);
        let answer_length = case.answer.map_or(0, Text::length);
        invocation.limits.output = invocation.limits.output.max(Bytes(2 * answer_length));

        // The output is compared as it comes. Only a special judge needs all of it at once.
        let mut answer = case.answer.map(Text::open).transpose()?;
        let mut output = Vec::with_capacity(SHOWN_BYTES);
        let mut difference = None;
        let run = slot.run(&invocation, |stream| {
            stream.take(SHOWN_BYTES as u64).read_to_end(&mut output)?;
            match (&self.checker, &mut answer) {
                (_, None) => {}
                (Checker::SpecialJudge(_), Some(_)) => _ = stream.read_to_end(&mut output)?,
                (Checker::Compare(mode), Some(answer)) => {
                    difference = compare(*mode, &mut output.as_slice().chain(stream), answer)?
                }
            }
            Ok(())
        })?;

        let ruling = if let Some(verdict) = Verdict::of_ending(&run.ending) {
            Ruling { verdict, evidence: Evidence::Ending }
        } else if let Some(answer) = case.answer {
            match &self.checker {
                Checker::Compare(_) => ruling_on(difference),
                Checker::SpecialJudge(judge) => {
                    let texts =
                        CallTexts { input: case.input, output: Text::Made(&output), answer };
                    consult(judge, self.calling.convention(), slot, texts)?
                }
            }
        } else {
            Ruling { verdict: Verdict::Ran, evidence: Evidence::None }
        };

        output.truncate(SHOWN_BYTES);
        output.shrink_to_fit();
        Ok(Outcome {
            verdict: ruling.verdict,
            evidence: ruling.evidence,
            run,
            output,
            recording: None,
        })
    }

    /// If the problem is interactive, runs the program again and adds the dialogue to `outcome`.
    /// `judge` does not, because it would slow every exchange.
    pub fn record(
        &self,
        slot: &mut Slot,
        invocation: Invocation,
        case: CaseText,
        outcome: &mut Outcome,
    ) -> Result<()> {
        if let Some(examiners) = self.examiners() {
            outcome.recording = examiners.judge(slot, &invocation, case, true)?.recording;
        }
        Ok(())
    }

    /// The verdict on an output that is at hand, such as a brute force's.
    pub fn check(
        &self,
        slot: &mut Slot,
        input: Text,
        output: Text,
        answer: Text,
    ) -> Result<Verdict> {
        let ruling = match &self.checker {
            Checker::Compare(mode) => {
                let compared = compare(*mode, &mut output.open()?, &mut answer.open()?);
                ruling_on(compared.map_err(|cause| fault!("cannot read an answer: {cause}"))?)
            }
            Checker::SpecialJudge(judge) => consult(
                judge,
                self.calling.convention(),
                slot,
                CallTexts { input, output, answer },
            )?,
        };
        Ok(ruling.verdict)
    }
}

fn no_interactor(problem: &Problem) -> Error {
    let place = relative(&problem.rust_helper(Role::Interactor));
    let new = as_typed("new", problem.id(), &["--interactive"]);
    fault!("{} is interactive, and cannot be judged without an interactor", problem.name)
        .advising(format!("put one at {place} (or .cpp, .c or .py); `{new}` writes a starter"))
}

fn ruling_on(difference: Option<Difference>) -> Ruling {
    let Some(difference) = difference else {
        return Ruling { verdict: Verdict::Accepted, evidence: Evidence::None };
    };
    let verdict =
        if difference.spacing_only { Verdict::PresentationError } else { Verdict::WrongAnswer };
    Ruling { verdict, evidence: Evidence::Difference(Box::new(difference)) }
}
