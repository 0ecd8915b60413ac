//! What the programs make of one input: the validator, the `brute` force, the solution, and the
//! builds that look for `overflow`.
//!
//! `Oracle::examine` asks three things in turn: is the input valid, what is its answer, and what did the
//! solution do?

pub mod brute;
pub mod overflow;

use super::input::{Input, Origin};
use crate::error::{fault, Error, Result};
use crate::exec::{Built, Invocation, Slot};
use crate::judge::{CaseText, Evidence, LineBreaks, Outcome, Referee, Text, Verdict};
use crate::judge::{Overflow, Validator, Validity};
use crate::units::Bytes;
use brute::{Brute, Patience};
use overflow::{Check, Overflows};

pub struct Oracle<'a> {
    pub solution: Built,
    pub referee: Referee,
    pub(super) brute: Option<Brute>,
    pub(super) validator: Option<Validator>,
    pub(super) overflows: Overflows<'a>,
    /// An input with nothing in it is valid only if a saved case says so.
    pub(super) allows_empty_input: bool,
}

pub struct Judgement {
    /// `None` if there is no brute force, or it declined the input.
    pub answer: Option<Vec<u8>>,
    pub outcome: Outcome,
    /// What the solution's checked build made of it.
    pub check: Check,
}

impl Judgement {
    fn new(answer: Option<Vec<u8>>, outcome: Outcome) -> Judgement {
        Judgement { answer, outcome, check: Check::Unknown }
    }

    pub fn overflow(&self) -> Option<&Overflow> {
        match &self.check {
            Check::Overflowed(overflow) => Some(overflow),
            _ => None,
        }
    }

    pub fn is_failure(&self) -> bool {
        self.outcome.verdict.is_failure() || self.overflow().is_some()
    }
}

pub enum Examined {
    /// With the reason.
    NotValid(Error),
    Judged(Box<Judgement>),
}

/// Which limits the solution is held to.
#[derive(Clone, Copy, PartialEq)]
pub enum Margin {
    None,
    /// What fails these too will still fail on a quieter machine.
    Wide,
}

impl Oracle<'_> {
    pub(super) fn examine(&self, slot: &mut Slot, input: &Input) -> Result<Examined> {
        let judgement = match self.validity(slot, input)? {
            Validity::Valid => self.run_programs(slot, input)?,
            Validity::Refused(cause) => return self.examine_refused(slot, input, cause),
            Validity::Unknown(cause) => return self.examine_despite_break(slot, input, cause),
        };
        Ok(Examined::Judged(Box::new(judgement)))
    }

    /// `judge` asks no validator about the user's own input, so a failure on that one counts here too.
    fn examine_refused(&self, slot: &mut Slot, input: &Input, cause: Error) -> Result<Examined> {
        if input.is_the_users() {
            let judgement = self.judge_as_saved(slot, input)?;
            if judgement.is_failure() {
                return Ok(Examined::Judged(Box::new(judgement)));
            }
        }
        Ok(Examined::NotValid(cause))
    }

    /// The validator broke, so the input may be valid. That matters only if something goes wrong on it.
    fn examine_despite_break(
        &self,
        slot: &mut Slot,
        input: &Input,
        cause: Error,
    ) -> Result<Examined> {
        match self.run_programs(slot, input) {
            Ok(judgement) if judgement.is_failure() => Err(cause.advising(
                "the solution fails on this input, and it may be valid; \
                 mend the validator, so that it accepts the input or refuses it with an `assert`",
            )),
            Ok(judgement) => Ok(Examined::Judged(Box::new(judgement))),
            Err(Error::Fault(_)) => Ok(Examined::NotValid(cause)),
            Err(other) => Err(other),
        }
    }

    pub(super) fn validity(&self, slot: &mut Slot, input: &Input) -> Result<Validity> {
        let maker = input.maker();
        if let (Some(run), Some(generator)) = (&input.crash, input.generator()) {
            return Ok(Validity::Refused(generator.with_advice(generator.helper.blame(run))));
        }
        if input.text.is_empty() && !self.allows_empty_input {
            return Ok(Validity::Refused(fault!("{maker} printed nothing").advising(
                "it must print the input to stdout; if an empty input is valid, save one as a case",
            )));
        }

        let Some(validator) = &self.validator else { return Ok(Validity::Valid) };
        let text = &input.text;
        Ok(match &input.origin {
            Origin::Saved { answer: Some(_), .. } if input.is_the_users() => Validity::Valid,
            Origin::Saved { .. } => match validator.validity(slot, text, maker)? {
                Validity::Unknown(_) => Validity::Valid,
                told => told,
            },
            // It must at least be able to read what a generator prints by itself.
            Origin::Generated { is_steered: false, .. } => {
                match validator.validity(slot, text, maker)? {
                    Validity::Unknown(cause) => return Err(cause),
                    told => told,
                }
            }
            Origin::Grown { is_validated: true } => Validity::Valid,
            Origin::Generated { .. } | Origin::Listed { .. } | Origin::Grown { .. } => {
                validator.validity(slot, text, maker)?
            }
            Origin::Shrunk => match validator.accepts_edited(slot, text)? {
                Some(true) => Validity::Valid,
                _ => Validity::Refused(fault!("a validator refuses an input of {maker}")),
            },
        })
    }

    /// For an input that is valid.
    pub(super) fn run_programs(&self, slot: &mut Slot, input: &Input) -> Result<Judgement> {
        if input.saved_answer().is_some() {
            return self.judge_as_saved(slot, input);
        }

        let mut judgement = self.compare(slot, input)?;
        judgement.check = self.overflows.check_solution(slot, input, judgement.outcome.verdict)?;
        if judgement.overflow().is_some() {
            // If the two programs agree, they have overflowed alike.
            judgement.answer = None;
            judgement.outcome.verdict = Verdict::Ran;
        }
        Ok(judgement)
    }

    /// As `judge` does.
    pub(super) fn judge_as_saved(&self, slot: &mut Slot, input: &Input) -> Result<Judgement> {
        let answer = input.saved_answer();
        let line_breaks = if input.is_the_users() { LineBreaks::Needed } else { LineBreaks::Free };
        let case = CaseText { line_breaks, ..CaseText::made(&input.text, answer) };
        let outcome = self.referee.judge(slot, self.invocation(), case)?;
        if outcome.verdict == Verdict::Accepted {
            self.overflows.hear_right_answer(input);
        }
        Ok(Judgement::new(answer.map(<[u8]>::to_vec), outcome))
    }

    /// Holds the solution to the brute force's answer, or else to the limits alone.
    fn compare(&self, slot: &mut Slot, input: &Input) -> Result<Judgement> {
        // Where the brute force may take long, the solution goes first, since it may fail without an answer.
        let mut alone = None;
        if Patience::with(input) != Patience::Short {
            let outcome = self.judge(slot, &input.text, None, Margin::None)?;
            if outcome.verdict.is_failure() {
                return Ok(Judgement::new(None, outcome));
            }
            alone = Some(outcome);
        }

        if let Some(answer) = self.answer(slot, input)? {
            let outcome = self.judge(slot, &input.text, Some(&answer), Margin::None)?;
            if !outcome.verdict.is_failure() || self.overflows.trusts_brute(slot, &input.text)? {
                return Ok(Judgement::new(Some(answer), outcome));
            }
        }
        let outcome =
            alone.map_or_else(|| self.judge(slot, &input.text, None, Margin::None), Ok)?;
        Ok(Judgement::new(None, outcome))
    }

    /// The brute force's answer, if there is one and it does not decline the input.
    pub(super) fn answer(&self, slot: &mut Slot, input: &Input) -> Result<Option<Vec<u8>>> {
        let Some(brute) = &self.brute else { return Ok(None) };
        brute.answer(slot, input)
    }

    pub(super) fn trusted_answer(&self, slot: &mut Slot, input: &Input) -> Result<Option<Vec<u8>>> {
        let Some(answer) = self.answer(slot, input)? else { return Ok(None) };
        Ok(self.overflows.trusts_brute(slot, &input.text)?.then_some(answer))
    }

    /// Runs the solution.
    pub(super) fn judge(
        &self,
        slot: &mut Slot,
        input: &[u8],
        answer: Option<&[u8]>,
        margin: Margin,
    ) -> Result<Outcome> {
        let mut invocation = self.invocation();
        if margin == Margin::Wide {
            let limits = &mut invocation.limits;
            limits.time = limits.time.mul_f64(1.5);
            limits.memory = Bytes(limits.memory.0 + limits.memory.0 / 8);
            limits.stack = Bytes(limits.stack.0 + limits.stack.0 / 8);
        }
        let outcome = self.referee.judge(slot, invocation, CaseText::made(input, answer))?;

        // A wrong output is the likeliest cause, and with no brute force nothing else would show it.
        if let (Evidence::JudgeCrashed(cause), None) = (&outcome.evidence, &self.brute) {
            return Err(fault!("{cause}")
                .on_input(input)
                .quoting("output", &*outcome.output)
                .advising(
                    "if this output is wrong, let the special judge refuse it with an `assert`",
                ));
        }

        // A special judge that rejects the brute force's own answer proves nothing of a solution.
        let is_its_ruling = outcome.verdict.needs_answer() && self.referee.has_special_judge();
        if let Some((answer, brute)) = answer.zip(self.brute.as_ref()).filter(|_| is_its_ruling) {
            let own = Text::Made(answer);
            let own_verdict = self.referee.check(slot, Text::Made(input), own, own)?;
            if own_verdict.is_failure() && self.overflows.trusts_brute(slot, input)? {
                let fault = fault!("the special judge rejects the answer of {}", brute.helper.name);
                return Err(fault.on_input(input).quoting("answer", answer));
            }
        }
        Ok(outcome)
    }

    pub(super) fn invocation(&self) -> Invocation {
        self.referee.invocation(&self.solution.program)
    }
}
