//! The calls of a helper on one case of its trial.

use super::clues::{Clue, Reaction};
use super::{spoil, SKIP_ADVICE};
use crate::error::{fault, Error, Result};
use crate::exec::Slot;
use crate::judge::helpers::call::{
    ask, gives_points, CallTexts, Response, POINTS_ADVICE, TESTLIB_BLAMES_THE_ANSWER,
};
use crate::judge::{CaseText, Helper, Text, Verdict};
use crate::workspace::Convention;
use std::time::Duration;

/// A spoilt file may send a helper into an endless loop. It gets this long, and ten times what it
/// needed for the real answer.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Trial<'a> {
    helper: &'a Helper,
    slot: &'a mut Slot,
    input: Text<'a>,
    answer: Vec<u8>,
    time_limit: Duration,
}

impl<'a> Trial<'a> {
    pub fn new(helper: &'a Helper, slot: &'a mut Slot, case: CaseText<'a>) -> Result<Trial<'a>> {
        let answer = case.answer.map(Text::read).transpose()?.unwrap_or_default();
        Ok(Trial { helper, slot, input: case.input, answer, time_limit: helper.limits.time })
    }

    fn ask(&mut self, convention: Convention, output: &[u8], answer: &[u8]) -> Result<Response> {
        let texts =
            CallTexts { input: self.input, output: Text::Made(output), answer: Text::Made(answer) };
        ask(self.helper, convention, self.slot, texts, self.time_limit)
    }

    /// It hears a solution that says nothing. Only one of Kattis's has a verdict in Kattis's terms.
    pub fn convention_of_interactor(&mut self) -> Result<Convention> {
        self.time_limit = self.time_limit.min(4 * PATIENCE);
        let answer = self.answer.clone();
        Ok(match self.ask(Convention::Kattis, b"", &answer)?.verdict {
            Some(_) => Convention::Kattis,
            None => Convention::Testlib,
        })
    }

    pub fn first_to_accept_the_answer(&mut self) -> Result<Convention> {
        let answer = self.answer.clone();
        let mut to_report = None;
        for convention in Convention::ALL {
            let response = self.ask(convention, &answer, &answer)?;
            if response.verdict == Some(Verdict::Accepted) {
                self.time_limit = self.time_limit.min(PATIENCE + 10 * response.run.usage.cpu);
                return Ok(convention);
            }
            if gives_points(&response.run, &response.message) {
                return Err(self.helper.blame(&response.run).advising(POINTS_ADVICE));
            }
            if response.run.ending.is_over_a_limit() {
                return Err(self.about_the_case(self.helper.blame(&response.run)));
            }

            // A verdict in Kattis's terms shows that this was the right way to ask.
            let is_kattis = convention == Convention::Kattis && response.verdict.is_some();
            if to_report.is_none() || is_kattis {
                to_report = Some(response);
            }
        }

        let Response { message, run, .. } = to_report.expect("some convention was tried");
        let name = &self.helper.name;
        let mut fault = fault!("{name} rejects the answer itself: it {}", run.ending);
        if !message.trim().is_empty() {
            fault = fault.quoting("reason", message.trim());
        }
        Err(self
            .about_the_case(fault)
            .advising("either the special judge or the answer is wrong")
            .advising(SKIP_ADVICE))
    }

    fn about_the_case(&self, fault: Error) -> Error {
        self.input.quote_as_input(fault).quoting("answer", self.answer.as_slice())
    }

    pub fn refuses_something(&mut self, convention: Convention) -> Result<bool> {
        let answer = self.answer.clone();
        for (_, spoilt) in spoil::copies(&answer) {
            if self.ask(convention, &spoilt, &answer)?.verdict != Some(Verdict::Accepted) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `accepted` is the convention by which it accepts the answer.
    pub fn clues(&mut self, accepted: Convention) -> Result<Vec<Clue>> {
        let answer = self.answer.clone();
        let mut clues = Vec::new();
        for (damage, spoilt) in spoil::copies(&answer) {
            let as_output = reaction(&self.ask(accepted, &spoilt, &answer)?);
            let as_answer = reaction(&self.ask(accepted, &answer, &spoilt)?);
            clues.push(match accepted {
                Convention::Boj => Clue { damage, as_second: as_answer, as_third: as_output },
                _ => Clue { damage, as_second: as_output, as_third: as_answer },
            });
        }
        Ok(clues)
    }
}

fn reaction(response: &Response) -> Reaction {
    match response.verdict {
        Some(Verdict::Accepted) => Reaction::Accepts,
        Some(_) => Reaction::Refuses,
        None if response.run.ending == TESTLIB_BLAMES_THE_ANSWER => Reaction::BlamesTheAnswer,
        None => Reaction::Crashes,
    }
}
