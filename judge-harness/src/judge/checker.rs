//! The two ways to check an output.

use super::call::CallTexts;
use super::compare::compare;
use super::special_judge::SpecialJudge;
use super::{Difference, Evidence, Ruling, Verdict};
use crate::error::{fault, Result};
use crate::exec::Slot;
use crate::workspace::Mode;

pub enum Checker {
    Compare(Mode),
    SpecialJudge(SpecialJudge),
}

impl Checker {
    /// For an output that is at hand.
    pub(super) fn rule(&self, slot: &mut Slot, texts: CallTexts) -> Result<Ruling> {
        match self {
            Checker::Compare(mode) => {
                let compared = compare(*mode, &mut texts.output.open()?, &mut texts.answer.open()?);
                Ok(ruling_on(compared.map_err(|cause| fault!("cannot read an answer: {cause}"))?))
            }
            Checker::SpecialJudge(judge) => judge.consult(slot, texts),
        }
    }
}

pub(super) fn ruling_on(difference: Option<Difference>) -> Ruling {
    let Some(difference) = difference else {
        return Ruling { verdict: Verdict::Accepted, evidence: Evidence::None };
    };
    let verdict =
        if difference.spacing_only { Verdict::PresentationError } else { Verdict::WrongAnswer };
    Ruling { verdict, evidence: Evidence::Difference(Box::new(difference)) }
}
