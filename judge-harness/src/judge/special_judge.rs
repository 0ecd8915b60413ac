//! Gets a special judge's verdict, and never by a guess of how it is called.

use super::call::{ask, CallTexts};
use super::convention::Calling;
use super::{Helper, Ruling};
use crate::error::{fault, Error, Result};
use crate::exec::Slot;
use crate::workspace::files::read_text;
use crate::workspace::{Config, Convention};
use std::path::Path;

/// The starter's first comment has these words, and any other special judge may.
const TESTLIB_USAGE: &str = "check INPUT OUTPUT ANSWER";
const ORDER_ADVICE: [&str; 3] = [
    "see which argument it reads as the output, and add that line to judge.conf:",
    "  convention = testlib    if it is called as `check INPUT OUTPUT ANSWER`",
    "  convention = boj        if it is called as `check INPUT ANSWER OUTPUT`",
];

pub struct SpecialJudge {
    pub helper: Helper,
    pub calling: Calling,
    /// It counts only where the trial proves nothing, since a comment may be out of date.
    states_testlibs_order: bool,
}

impl SpecialJudge {
    pub(super) fn new(helper: Helper, source: &Path, config: &Config) -> Result<SpecialJudge> {
        Ok(SpecialJudge {
            helper,
            calling: config.convention.map_or(Calling::Untried, Calling::Known),
            states_testlibs_order: read_text(source)?.contains(TESTLIB_USAGE),
        })
    }

    /// Where the order of its files is not known, a verdict counts only if both orders give it.
    pub(super) fn consult(&self, slot: &mut Slot, texts: CallTexts) -> Result<Ruling> {
        let convention = match self.calling {
            Calling::Known(convention) => return self.ruling(convention, slot, texts),
            _ if self.states_testlibs_order => {
                return self.ruling(Convention::Testlib, slot, texts)
            }
            unproven => unproven.convention(),
        };

        let other_texts = match convention {
            Convention::Boj => CallTexts { output: texts.answer, answer: texts.output, ..texts },
            _ => texts,
        };
        let one = self.ruling(convention, slot, texts).map_err(advise_on_order)?;
        let other = self.ruling(Convention::Boj, slot, other_texts).map_err(advise_on_order)?;
        if one.verdict.is_failure() == other.verdict.is_failure() {
            return Ok(one);
        }

        let fault = fault!(
            "{} gives {} or {}, by which of its files is the output, and that is not known",
            self.helper.name,
            one.verdict.code(),
            other.verdict.code()
        );
        Err(advise_on_order(texts.input.quote_as_input(fault)))
    }

    fn ruling(&self, convention: Convention, slot: &mut Slot, texts: CallTexts) -> Result<Ruling> {
        let (run, call) = ask(&self.helper, convention, slot, texts, self.helper.limits.time)?;
        call.ruling(&run, &call.message(&run), texts.input)
    }
}

fn advise_on_order(fault: Error) -> Error {
    ORDER_ADVICE.into_iter().fold(fault, Error::advising)
}
