//! What the programs make of one input: the validator, the `brute` force, the solution, and the
//! builds that look for `overflow`.
//!
//! `Oracle::examine` decides which of them run, and in what order. A new check gets a file here, a
//! call in `Oracle::run_programs`, and a field in `Judgement`.

pub mod brute;
pub mod overflow;

use super::input::{Input, Origin};
use crate::error::{fault, Error, Result};
use crate::exec::{Built, Invocation, Slot};
use crate::judge::{CaseText, Evidence, Outcome, Referee, Text, Verdict};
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

/// Why an input is not valid. The tally decides whether that ends the search.
pub struct Refusal(pub Error);

/// Which limits the solution is held to.
#[derive(Clone, Copy, PartialEq)]
pub enum Margin {
    None,
    /// What fails these too will still fail on a quieter machine.
    Wide,
}

impl Oracle<'_> {
    /// A failure counts only on a valid input. But a validator may cost more than all the other
    /// programs together, so it sees a proven generator's ordinary input only if something goes wrong,
    /// or if it `sets_a_record` that a pass would report.
    pub(super) fn examine(
        &self,
        slot: &mut Slot,
        input: &Input,
        sets_a_record: bool,
    ) -> Result<std::result::Result<Judgement, Refusal>> {
        // The validator may have been corrected since an earlier search found the case.
        let is_found = matches!(&input.origin, Origin::Saved { case, .. } if case.is_found());
        if let Some(Validity::Refused(cause)) =
            is_found.then(|| self.validity(slot, input)).transpose()?
        {
            return Ok(Err(Refusal(cause)));
        }
        if let Some(answer) = input.saved_answer() {
            return self.judge_as_saved(slot, input, Some(answer)).map(Ok);
        }

        let is_likely_valid = match &input.origin {
            Origin::Generated { generator, .. } => {
                generator.is_proven() && !input.is_key && !sets_a_record
            }
            origin => matches!(origin, Origin::Grown),
        };

        let mut early = None;
        if is_likely_valid && input.crash.is_none() && !input.text.is_empty() {
            match self.run_programs(slot, input) {
                Ok(judgement) if !judgement.is_failure() => return Ok(Ok(judgement)),
                trouble => early = Some(trouble),
            }
        }
        let is_saved = matches!(input.origin, Origin::Saved { .. });
        let doubt = match self.validity(slot, input)? {
            Validity::Refused(cause) if is_saved => {
                let judgement = self.judge_as_saved(slot, input, None)?;
                return Ok(if judgement.is_failure() {
                    Ok(judgement)
                } else {
                    Err(Refusal(cause))
                });
            }
            Validity::Refused(cause) => return Ok(Err(Refusal(cause))),
            // It must at least be able to read what a generator prints by itself.
            Validity::Unknown(cause)
                if matches!(input.origin, Origin::Generated { is_steered: false, .. }) =>
            {
                return Err(cause)
            }
            Validity::Unknown(cause) if !is_saved => Some(cause),
            Validity::Unknown(_) | Validity::Valid => None,
        };

        match (early.unwrap_or_else(|| self.run_programs(slot, input)), doubt) {
            (Ok(judgement), Some(cause)) if judgement.is_failure() => Err(cause.advising(
                "the solution fails on this input, and it may be valid; \
                 mend the validator, so that it accepts the input or refuses it with an `assert`",
            )),
            (Err(Error::Fault(_)), Some(cause)) => Ok(Err(Refusal(cause))),
            (judgement, _) => judgement.map(Ok),
        }
    }

    /// As `judge` does, which asks no validator.
    fn judge_as_saved(
        &self,
        slot: &mut Slot,
        input: &Input,
        answer: Option<&[u8]>,
    ) -> Result<Judgement> {
        let outcome =
            self.referee.judge(slot, self.invocation(), CaseText::made(&input.text, answer))?;
        if outcome.verdict == Verdict::Accepted {
            self.overflows.hear_right_answer(input);
        }
        Ok(Judgement { answer: answer.map(<[u8]>::to_vec), outcome, check: Check::Unknown })
    }

    pub(super) fn validity(&self, slot: &mut Slot, input: &Input) -> Result<Validity> {
        let maker = match &input.origin {
            Origin::Grown | Origin::Shrunk => "`stress`",
            Origin::Saved { case, .. } => &case.name,
            Origin::Listed { generator, .. } | Origin::Generated { generator, .. } => {
                &generator.helper.name
            }
        };
        if let (Some(run), Some(generator)) = (&input.crash, input.generator()) {
            return Ok(Validity::Refused(generator.with_advice(generator.helper.blame(run))));
        }
        if input.text.is_empty() && !self.allows_empty_input {
            return Ok(Validity::Refused(fault!("{maker} printed nothing").advising(
                "it must print the input to stdout; if an empty input is valid, save one as a case",
            )));
        }

        let Some(validator) = &self.validator else { return Ok(Validity::Valid) };
        if !matches!(input.origin, Origin::Shrunk) {
            return validator.validity(slot, &input.text, maker);
        }
        Ok(match validator.accepts_edited(slot, &input.text)? {
            Some(true) => Validity::Valid,
            _ => Validity::Refused(fault!("a validator refuses an input of {maker}")),
        })
    }

    /// Runs every program but the validator that has something to say about an input.
    pub(super) fn run_programs(&self, slot: &mut Slot, input: &Input) -> Result<Judgement> {
        // The solution may fail long before the brute force has answered.
        let mut alone = None;
        if Patience::with(input) != Patience::Short {
            let outcome = self.judge(slot, &input.text, None, Margin::None)?;
            if outcome.verdict.is_failure() {
                return Ok(Judgement { answer: None, outcome, check: Check::Unknown });
            }
            alone = Some(outcome);
        }

        let mut answer = self.answer(slot, input)?;
        let mut outcome = match alone {
            Some(outcome) if answer.is_none() => outcome,
            _ => self.judge(slot, &input.text, answer.as_deref(), Margin::None)?,
        };
        let is_disputed = outcome.verdict.is_failure() && answer.is_some();
        if is_disputed && !self.overflows.trusts_brute(slot, &input.text)? {
            answer = None;
            if outcome.verdict.needs_answer() {
                outcome.verdict = Verdict::Ran;
                outcome.evidence = Evidence::None;
            }
        }

        let check = self.overflows.check_solution(slot, input, outcome.verdict)?;
        if matches!(check, Check::Overflowed(_)) {
            answer = None;
            outcome.verdict = Verdict::Ran;
        }
        Ok(Judgement { answer, outcome, check })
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
