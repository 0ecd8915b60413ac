//! Judges a program on one input by one problem's rules.

use super::compare::compare;
use super::helpers::{
    find_calling, ruling_on, CallTexts, Calling, Checker, Interactor, SpecialJudge,
};
use super::machine::require_enough_room;
use super::{CaseText, Evidence, Helper, KeptOutput, Outcome, Ruling, Text, Verdict};
use crate::error::{fault, relative, Error, Result};
use crate::exec::{Builder, Invocation, Limits, Program, Slot};
use crate::hint::as_typed;
use crate::units::Bytes;
use crate::workspace::{Case, Config, Convention, Problem, Role};
use std::io::Read;
use std::time::Duration;

const MIN_OUTPUT_LIMIT: Bytes = Bytes::megabytes(64);
/// How much of the output's start is kept to be shown.
const SHOWN_BYTES: usize = 128 << 10;

/// A solution's limits, unless a long answer allows more output.
pub fn limits(config: &Config) -> Limits {
    let memory = config.memory.allowed();
    Limits { counts_allocations: true, ..Limits::new(config.time, memory, MIN_OUTPUT_LIMIT) }
}

pub struct Referee {
    pub limits: Limits,
    pub checker: Checker,
    interactor: Option<Interactor>,
    /// If `time` is a large number with no unit, the limit that it would be as milliseconds.
    shorter_time: Option<Duration>,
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

        let mut referee = Referee::without_helpers(config);
        for source in helpers.with_roles(&[Role::Checker, Role::Interactor])? {
            let helper = Helper::build(builder, slot, problem, config, source)?;
            if source.role == Role::Checker {
                referee.checker =
                    Checker::SpecialJudge(Box::new(SpecialJudge::new(helper, config)));
            } else {
                let calling = config.convention.map_or(Calling::Untried, Calling::Known);
                referee.interactor = Some(Interactor { helper, calling });
            }
        }
        referee.try_on(slot, &cases.iter().map(CaseText::saved).collect::<Vec<_>>())?;
        Ok(referee)
    }

    pub fn without_helpers(config: &Config) -> Referee {
        Referee {
            limits: limits(config),
            checker: Checker::Compare(config.compare),
            interactor: None,
            shorter_time: config.time_looks_like_milliseconds.then(|| config.time / 1000),
        }
    }

    /// How its interactor is called, or else its special judge.
    fn calling(&self) -> Option<Calling> {
        match (&self.interactor, &self.checker) {
            (Some(interactor), _) => Some(interactor.calling),
            (None, Checker::SpecialJudge(judge)) => Some(judge.calling),
            (None, Checker::Compare(_)) => None,
        }
    }

    /// Of its helpers, if it has any and that is known.
    pub fn convention(&self) -> Option<Convention> {
        match self.calling()? {
            Calling::Known(convention) => Some(convention),
            Calling::Untried | Calling::EitherOrder => None,
        }
    }

    /// Whether it has a helper whose convention is neither stated nor tried yet.
    pub fn needs_trial(&self) -> bool {
        self.calling() == Some(Calling::Untried)
    }

    /// Does the trial if it `needs_trial`. A special judge takes a case whose answer is not empty. After
    /// an interactor it has no trial, since it may rightly accept anything.
    pub fn try_on(&mut self, slot: &mut Slot, cases: &[CaseText]) -> Result<()> {
        let (helper, calling) = match (&mut self.interactor, &mut self.checker) {
            (Some(Interactor { helper, calling }), _) => (helper, calling),
            (None, Checker::SpecialJudge(judge)) => (&mut judge.helper, &mut judge.calling),
            (None, Checker::Compare(_)) => return Ok(()),
        };
        if *calling == Calling::Untried {
            *calling = find_calling(helper, slot, cases)?;
        }
        Ok(())
    }

    /// From now on the special judge sees the outputs that have no answer too, if `cases` show that it can.
    pub fn try_alone(&mut self, slot: &mut Slot, cases: &[Case]) -> Result<()> {
        let (None, Checker::SpecialJudge(judge)) = (&self.interactor, &mut self.checker) else {
            return Ok(());
        };
        judge.try_alone(slot, &cases.iter().map(CaseText::saved).collect::<Vec<_>>())
    }

    /// The special judge, if it can check an output with no answer.
    fn lone_judge(&self) -> Option<&SpecialJudge> {
        match &self.checker {
            Checker::SpecialJudge(judge) if judge.judges_alone => Some(judge),
            _ => None,
        }
    }

    pub fn judges_alone(&self) -> bool {
        self.lone_judge().is_some()
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    pub fn has_special_judge(&self) -> bool {
        matches!(self.checker, Checker::SpecialJudge(_))
    }

    /// A call of `program` under the problem's limits.
    pub fn invocation(&self, program: &Program) -> Invocation {
        Invocation::new(program, self.limits)
    }

    /// With no answer, a run that keeps the limits is `Ran`, unless an interactor or the special judge
    /// can tell more.
    pub fn judge(
        &self,
        slot: &mut Slot,
        mut invocation: Invocation,
        case: CaseText,
    ) -> Result<Outcome> {
        // Within the shorter limit, the verdict is the same whichever unit was meant.
        invocation.limits.time = self.shorter_time.unwrap_or(invocation.limits.time);
        let outcome = self.run(slot, invocation, case)?;
        if matches!(outcome.evidence, Evidence::Ending) {
            require_enough_room(&outcome.run, self.limits)?;
        }

        if self.shorter_time.is_none() || outcome.verdict != Verdict::TimeLimit {
            return Ok(outcome);
        }
        let number = self.limits.time.as_secs_f64();
        Err(fault!("a run took over {number} ms, and `time = {number}` in judge.conf has no unit")
            .advising(format!("write `time = {number} ms` or `time = {number} s`")))
    }

    fn run(&self, slot: &mut Slot, invocation: Invocation, case: CaseText) -> Result<Outcome> {
        if let Some(interactor) = &self.interactor {
            return interactor.judge(slot, &invocation, case, &self.checker);
        }

        let invocation = reading(invocation, slot, case)?;

        // The output is compared as it comes. Only a special judge needs all of it at once.
        let mut answer = case.answer.map(Text::open).transpose()?;
        let mut output = Vec::new();
        let mut difference = None;
        let run = slot.run(&invocation, |stream| {
            stream.take(SHOWN_BYTES as u64).read_to_end(&mut output)?;
            match (&self.checker, &mut answer) {
                (Checker::Compare(_), None) => {}
                (Checker::SpecialJudge(judge), None) if !judge.judges_alone => {}
                (Checker::SpecialJudge(_), _) => _ = stream.read_to_end(&mut output)?,
                (Checker::Compare(comparison), Some(answer)) => {
                    difference = compare(
                        *comparison,
                        case.line_breaks,
                        &mut output.as_slice().chain(stream),
                        answer,
                    )?
                }
            }
            Ok(())
        })?;

        let ruling = if let Some(verdict) = Verdict::of_ending(&run.ending) {
            Ruling { verdict, evidence: Evidence::Ending }
        } else if let Some(answer) = case.answer {
            match &self.checker {
                Checker::Compare(_) => ruling_on(difference, answer)?,
                Checker::SpecialJudge(judge) => {
                    let texts =
                        CallTexts { input: case.input, output: Text::Made(&output), answer };
                    judge.consult(slot, texts)?
                }
            }
        } else if let Some(judge) = self.lone_judge() {
            judge.consult_alone(slot, case.input, &output)?
        } else {
            Ruling { verdict: Verdict::Ran, evidence: Evidence::None }
        };

        let kept_output =
            if output.len() < SHOWN_BYTES { KeptOutput::Whole } else { KeptOutput::Start };
        output.truncate(SHOWN_BYTES);
        output.shrink_to_fit();
        Ok(Outcome { output, kept_output, ..Outcome::new(ruling, run) })
    }

    /// Runs the program again if `outcome` lacks a dialogue or a part of the output. `judge` keeps neither,
    /// because that would slow every run.
    pub fn record(
        &self,
        slot: &mut Slot,
        invocation: Invocation,
        case: CaseText,
        outcome: &mut Outcome,
    ) -> Result<()> {
        if let Some(interactor) = &self.interactor {
            outcome.recording = Some(interactor.record(slot, &invocation, case, &self.checker)?);
        } else if outcome.kept_output == KeptOutput::Start {
            outcome.output = slot.capture(&reading(invocation, slot, case)?)?.stdout;
            outcome.kept_output = KeptOutput::OfSecondRun;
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
        Ok(self.checker.rule(slot, CallTexts { input, output, answer })?.verdict)
    }
}

fn reading(mut invocation: Invocation, slot: &Slot, case: CaseText) -> Result<Invocation> {
    let answer_length = case.answer.map_or(0, Text::length);
    invocation.limits.output = invocation.limits.output.max(Bytes(2 * answer_length));
    Ok(invocation.reading(case.input.copy_for_a_program(slot, "in")?))
}

fn no_interactor(problem: &Problem) -> Error {
    let place = relative(&problem.rust_helper(Role::Interactor));
    let new = as_typed("new", &problem.word, &["--interactive"]);
    fault!("{} is interactive, and cannot be judged without an interactor", problem.name)
        .advising(format!("put one at {place} (or .cpp, .c or .py); `{new}` writes a starter"))
}
