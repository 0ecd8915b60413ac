//! Gets a special judge's verdict, and never by a guess of how it is called.

use super::call::{ask, CallTexts, Response, TESTLIB_BLAMES_THE_ANSWER};
use super::convention::spoil::{self, Damage};
use super::convention::Calling;
use super::reply::failed_assertion;
use super::{Break, Helper, Reply};
use crate::error::{fault, Error, Result};
use crate::exec::{Run, Slot};
use crate::judge::{CaseText, Evidence, Ruling, Text, Verdict};
use crate::workspace::{Config, Convention};

/// The starter's first comment has these words, and any other special judge may.
const TESTLIB_USAGE: &str = "check INPUT OUTPUT ANSWER";
const REASON_UNKNOWN: &str =
    "the special judge refuses it; to see its reason, write `convention = testlib` or `boj` in judge.conf";
const ORDER_ADVICE: [&str; 3] = [
    "see which argument it reads as the output, and add that line to judge.conf:",
    "  convention = testlib    if it is called as `check INPUT OUTPUT ANSWER`",
    "  convention = boj        if it is called as `check INPUT ANSWER OUTPUT`; a crash then means WA",
];
const MOST_CASES_TO_SPOIL: usize = 3;

pub struct SpecialJudge {
    pub helper: Helper,
    pub calling: Calling,
    /// It counts only where the trial proves nothing, since a comment may be out of date.
    states_testlibs_order: bool,
    /// Whether `try_alone` has shown that it can check an output with no answer.
    pub judges_alone: bool,
}

impl SpecialJudge {
    pub(in crate::judge) fn new(helper: Helper, config: &Config) -> SpecialJudge {
        SpecialJudge {
            calling: config.convention.map_or(Calling::Untried, Calling::Known),
            states_testlibs_order: String::from_utf8_lossy(&helper.text).contains(TESTLIB_USAGE),
            judges_alone: false,
            helper,
        }
    }

    pub(in crate::judge) fn consult(&self, slot: &mut Slot, texts: CallTexts) -> Result<Ruling> {
        match self.calling {
            Calling::Known(convention) => self.ruling(convention, slot, texts),
            _ if self.states_testlibs_order => self.ruling(Convention::Testlib, slot, texts),
            _ => self.ruling_in_both_orders(slot, texts).map_err(advise_on_order),
        }
    }

    /// It gets the output as the answer too. What it refuses even then is wrong in itself, and what it
    /// accepts is valid, but may not be the best.
    pub(in crate::judge) fn consult_alone(
        &self,
        slot: &mut Slot,
        input: Text,
        output: &[u8],
    ) -> Result<Ruling> {
        let Response { run, verdict, message, ruling } = self.ask_alone(slot, input, output)?;
        let reply = Reply::of(&run, false);
        Ok(match ruling {
            _ if verdict == Some(Verdict::Accepted) => {
                Ruling { verdict: Verdict::Ran, evidence: Evidence::Valid }
            }
            Ok(refusal) if !matches!(reply, Reply::Broke(_)) => refusal,
            _ if run.ending == TESTLIB_BLAMES_THE_ANSWER
                && self.calling.convention() != Convention::Kattis =>
            {
                let comment = format!("the special judge refuses it even as the answer\n{message}");
                Ruling {
                    verdict: Verdict::WrongAnswer,
                    evidence: Evidence::Comment(comment.trim().to_owned()),
                }
            }
            _ => {
                let cause = self.helper.blame(&run).summary();
                let evidence = match reply {
                    Reply::Broke(Break::Exhausted) => Evidence::Comment(cause),
                    _ => Evidence::JudgeCrashed(cause),
                };
                Ruling { verdict: Verdict::Ran, evidence }
            }
        })
    }

    /// An answer file may hold only a hint, so it must accept each saved answer in both roles. And one that
    /// only compares its two files would accept anything that it can read, so it must object to another value.
    pub(in crate::judge) fn try_alone(
        &mut self,
        slot: &mut Slot,
        cases: &[CaseText],
    ) -> Result<()> {
        let mut objects = false;
        for (number, case) in cases.iter().filter(|case| case.answer.is_some()).enumerate() {
            let answer = case.answer.map(Text::read).transpose()?.unwrap_or_default();
            let mut accepts = |text: &[u8]| {
                let response = self.ask_alone(slot, case.input, text)?;
                Result::Ok(response.verdict == Some(Verdict::Accepted))
            };
            if !accepts(&answer)? {
                return Ok(());
            }
            if objects || number >= MOST_CASES_TO_SPOIL {
                continue;
            }
            for (damage, spoilt) in spoil::copies(&answer) {
                objects = objects || (damage == Damage::OtherValue && !accepts(&spoilt)?);
            }
        }
        self.judges_alone = objects;
        Ok(())
    }

    /// The order of the two files does not matter here.
    fn ask_alone(&self, slot: &mut Slot, input: Text, output: &[u8]) -> Result<Response> {
        let output = Text::Made(output);
        self.ask(self.calling.convention(), slot, CallTexts { input, output, answer: output })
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
