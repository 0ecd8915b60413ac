//! Gets a special judge's verdict, and never by a guess of how it is called.

use super::call::{ask, CallTexts, Response};
use super::convention::Calling;
use super::reply::failed_assertion;
use super::Helper;
use crate::error::{fault, Error, Result};
use crate::exec::{Run, Slot};
use crate::judge::{Evidence, Ruling, Verdict};
use crate::workspace::files::read_text;
use crate::workspace::{Config, Convention};
use std::path::Path;

/// The starter's first comment has these words, and any other special judge may.
const TESTLIB_USAGE: &str = "check INPUT OUTPUT ANSWER";
const REASON_UNKNOWN: &str =
    "the special judge refuses it; to see its reason, write `convention = testlib` or `boj` in judge.conf";
const ORDER_ADVICE: [&str; 3] = [
    "see which argument it reads as the output, and add that line to judge.conf:",
    "  convention = testlib    if it is called as `check INPUT OUTPUT ANSWER`",
    "  convention = boj        if it is called as `check INPUT ANSWER OUTPUT`; a crash then means WA",
];

pub struct SpecialJudge {
    pub helper: Helper,
    pub calling: Calling,
    /// It counts only where the trial proves nothing, since a comment may be out of date.
    states_testlibs_order: bool,
}

impl SpecialJudge {
    pub(in crate::judge) fn new(
        helper: Helper,
        source: &Path,
        config: &Config,
    ) -> Result<SpecialJudge> {
        Ok(SpecialJudge {
            helper,
            calling: config.convention.map_or(Calling::Untried, Calling::Known),
            states_testlibs_order: read_text(source)?.contains(TESTLIB_USAGE),
        })
    }

    pub(in crate::judge) fn consult(&self, slot: &mut Slot, texts: CallTexts) -> Result<Ruling> {
        match self.calling {
            Calling::Known(convention) => self.ruling(convention, slot, texts),
            _ if self.states_testlibs_order => self.ruling(Convention::Testlib, slot, texts),
            _ => self.ruling_in_both_orders(slot, texts).map_err(advise_on_order),
        }
    }

    /// One of the two calls has the files swapped, so only what both say counts. A crash is no verdict,
    /// since only BOJ's convention makes it one. A failed `assert` is no crash.
    fn ruling_in_both_orders(&self, slot: &mut Slot, texts: CallTexts) -> Result<Ruling> {
        let one = self.ruling(Convention::Testlib, slot, texts);
        let mut one = one.map_err(|fault| fault.quoting("call", TESTLIB_USAGE))?;

        let swapped = CallTexts { output: texts.answer, answer: texts.output, ..texts };
        let other = self.ask(Convention::Testlib, slot, swapped)?.ruling.ok();

        // However the other call ends, only an acceptance speaks against a refusal.
        let other_verdict = other.as_ref().map_or(Verdict::WrongAnswer, |other| other.verdict);
        if one.verdict.is_failure() != other_verdict.is_failure() {
            let fault = fault!(
                "{} gives {} or {}, by which of its files is the output, and that is not known",
                self.helper.name,
                one.verdict.code(),
                other_verdict.code()
            );
            return Err(texts.input.quote_as_input(fault));
        }

        let of_other = other.as_ref().and_then(Ruling::comment).unwrap_or_default().lines();
        let pairs = one.comment().unwrap_or_default().lines().zip(of_other);
        let shared: Vec<&str> =
            pairs.take_while(|(one, other)| one == other).map(|(line, _)| line).collect();
        one.evidence = match shared[..] {
            [] if one.verdict.is_failure() => Evidence::Comment(REASON_UNKNOWN.to_owned()),
            _ => Evidence::Comment(shared.join("\n")),
        };
        Ok(one)
    }

    /// An `assert` that the right answer fails too says nothing of the output.
    fn ruling(&self, convention: Convention, slot: &mut Slot, texts: CallTexts) -> Result<Ruling> {
        let Response { run, ruling, .. } = self.ask(convention, slot, texts)?;
        let Some(assertion) = self.assertion_in(&run) else { return ruling };

        let on_the_answer =
            self.ask(convention, slot, CallTexts { output: texts.answer, ..texts })?;
        let first_line = |text: &str| text.lines().next().map(String::from);
        if self.assertion_in(&on_the_answer.run).as_deref().and_then(first_line)
            != first_line(&assertion)
        {
            return ruling;
        }
        let fault = fault!("{} fails an `assert` even on the right answer", self.helper.name);
        Err(texts.input.quote_as_input(fault).quoting("reason", assertion))
    }

    fn assertion_in(&self, run: &Run) -> Option<String> {
        failed_assertion(run, &self.helper.text)
    }

    fn ask(&self, convention: Convention, slot: &mut Slot, texts: CallTexts) -> Result<Response> {
        ask(&self.helper, convention, slot, texts, self.helper.limits.time)
    }
}

fn advise_on_order(fault: Error) -> Error {
    ORDER_ADVICE.into_iter().fold(fault, Error::advising)
}
