//! The two ways to check an output.

use super::call::CallTexts;
use super::special_judge::SpecialJudge;
use crate::error::{fault, Error, Result};
use crate::exec::Slot;
use crate::judge::compare::{compare, LineBreaks, Mismatch, Unplaced};
use crate::judge::{Evidence, Ruling, Text, Verdict};
use crate::workspace::Comparison;

pub enum Checker {
    Compare(Comparison),
    SpecialJudge(Box<SpecialJudge>),
}

impl Checker {
    /// For a helper's output, whose line breaks need not be the problem's.
    pub(in crate::judge) fn rule(&self, slot: &mut Slot, texts: CallTexts) -> Result<Ruling> {
        match self {
            Checker::Compare(comparison) => {
                let compared = compare(
                    *comparison,
                    LineBreaks::Free,
                    &mut texts.output.open()?,
                    &mut texts.answer.open()?,
                );
                ruling_on(compared.map_err(unreadable)?, texts.answer)
            }
            Checker::SpecialJudge(judge) => judge.consult(slot, texts),
        }
    }
}

pub fn ruling_on(difference: Option<Unplaced>, answer: Text) -> Result<Ruling> {
    let Some(difference) = difference else {
        return Ok(Ruling { verdict: Verdict::Accepted, evidence: Evidence::None });
    };
    let difference = difference.placed(&mut answer.open()?).map_err(unreadable)?;
    let verdict = match difference.kind {
        Mismatch::Token => Verdict::WrongAnswer,
        Mismatch::Spacing | Mismatch::LineEnds | Mismatch::JoinedLines => {
            Verdict::PresentationError
        }
    };
    Ok(Ruling { verdict, evidence: Evidence::Difference(Box::new(difference)) })
}

fn unreadable(cause: std::io::Error) -> Error {
    fault!("cannot read an answer: {cause}")
}
