//! Judges a solution by letting it talk to the problem's interactor.

use super::call::{Call, CallTexts, OUTPUT_NAME};
use super::convention::{spoil, Calling};
use super::special_judge::SpecialJudge;
use super::{Checker, Helper};
use crate::error::{fault, Error, Result};
use crate::exec::{Ending, Interaction, Invocation, Parting, Partner, Run, Slot};
use crate::judge::{CaseText, Evidence, Outcome, Recording, Ruling, Text, Verdict};
use crate::workspace::Convention;

const BOTH_READING: &str =
    "a flush is probably missing: the solution and the interactor wait for each other";
const BOTH_WRITING: &str = "the solution and the interactor both print, and neither reads";
/// For where it cannot be seen what a program waits for.
const MAY_BE_READING: &str = "if it waits for a reply, a flush is probably missing";
const NO_ANSWER: &str = "the special judge needs an answer file to check what the interactor wrote";

pub struct Interactor {
    pub helper: Helper,
    pub calling: Calling,
}

/// What came of one dialogue.
struct Talk {
    interaction: Interaction,
    ruling: Ruling,
    /// What a testlib interactor wrote to OUTPUT.
    written: Vec<u8>,
}

impl Interactor {
    /// The interactor gets the input, and the solution does not.
    pub fn judge(
        &self,
        slot: &mut Slot,
        solution: &Invocation,
        case: CaseText,
        checker: &Checker,
    ) -> Result<Outcome> {
        let talk = self.talk(slot, solution, case, false)?;
        let ruling = self.last_word(slot, case, checker, talk.ruling, &talk.written)?;

        let is_refused_by_checker = ruling.verdict.needs_answer() && !talk.written.is_empty();
        if is_refused_by_checker
            && self.passes_in_a_second_run(slot, solution, case, checker, &talk.written)
        {
            let fault = fault!("this problem runs the solution twice, which cannot be judged here");
            return Err(case.input.quote_as_input(fault).advising(
                "the interactor writes the second run's input to OUTPUT; to test one run, save that as a case",
            ));
        }
        Ok(Outcome::new(ruling, talk.interaction.program))
    }

    pub fn record(
        &self,
        slot: &mut Slot,
        solution: &Invocation,
        case: CaseText,
        checker: &Checker,
    ) -> Result<Recording> {
        let talk = self.talk(slot, solution, case, true)?;
        let verdict = self.last_word(slot, case, checker, talk.ruling, &talk.written)?.verdict;
        Ok(Recording { dialogue: talk.interaction.dialogue, verdict })
    }

    /// BOJ's order of files is for special judges alone.
    fn convention(&self) -> Convention {
        match self.calling.convention() {
            Convention::Boj => Convention::Testlib,
            other => other,
        }
    }

    fn talk(
        &self,
        slot: &mut Slot,
        solution: &Invocation,
        case: CaseText,
        is_recorded: bool,
    ) -> Result<Talk> {
        let nothing = Text::Made(b"");
        let texts = CallTexts {
            input: case.input,
            output: nothing,
            answer: case.answer.unwrap_or(nothing),
        };
        let (invocation, call) = Call::prepare(&self.helper, self.convention(), slot, texts, None)?;
        let partner = Partner { invocation, success: call.success(), is_recorded };
        let interaction = slot.interact(solution, &partner)?;

        let ruling = rule(&interaction, &call, case.input)?;
        let mut written = Vec::new();
        if ruling.verdict == Verdict::Accepted {
            written = Text::Saved(&slot.file(OUTPUT_NAME)).read()?;
        }
        Ok(Talk { interaction, ruling, written })
    }

    /// A testlib interactor that accepts may leave the last word to whoever reads what it has `written`.
    fn last_word(
        &self,
        slot: &mut Slot,
        case: CaseText,
        checker: &Checker,
        own: Ruling,
        written: &[u8],
    ) -> Result<Ruling> {
        if own.verdict != Verdict::Accepted || self.convention() == Convention::Kattis {
            return Ok(own);
        }
        let texts = |answer| CallTexts { input: case.input, output: Text::Made(written), answer };
        match (checker, case.answer) {
            (Checker::SpecialJudge(judge), Some(answer)) => judge.consult(slot, texts(answer)),
            (Checker::SpecialJudge(judge), None) => {
                check_with_no_answer(judge, slot, case.input, written)
            }
            (Checker::Compare(_), _) if written.iter().all(u8::is_ascii_whitespace) => Ok(own),
            (Checker::Compare(_), Some(answer))
                if !checker.rule(slot, texts(answer))?.verdict.is_failure() =>
            {
                Ok(own)
            }
            // It may be a claim that is wrong, or only a log.
            (Checker::Compare(_), _) => {
                let fault =
                    fault!("no special judge checks what {} wrote to OUTPUT", self.helper.name);
                Err(case.input.quote_as_input(fault).quoting("OUTPUT", written).advising(
                    "add the problem's special judge; if OUTPUT is only a log, put `fn main() {}` in tests/check.rs",
                ))
            }
        }
    }

    /// Polygon gives the first run's OUTPUT to a second run as its input. Only its manifest says so, and
    /// a folder may lack that. In any other problem this goes wrong in some way, which is no fault.
    fn passes_in_a_second_run(
        &self,
        slot: &mut Slot,
        solution: &Invocation,
        case: CaseText,
        checker: &Checker,
        written: &[u8],
    ) -> bool {
        let second = CaseText { input: Text::Made(written), ..case };
        let ruling = self
            .talk(slot, solution, second, false)
            .and_then(|talk| self.last_word(slot, case, checker, talk.ruling, &talk.written));
        ruling.is_ok_and(|ruling| !ruling.verdict.is_failure())
    }
}

/// A verdict counts if it does not depend on the answer. What is refused even as its own answer is wrong,
/// and what is accepted against spoilt answers too is right.
fn check_with_no_answer(
    judge: &SpecialJudge,
    slot: &mut Slot,
    input: Text,
    written: &[u8],
) -> Result<Ruling> {
    let output = Text::Made(written);
    let ruling = judge.consult(slot, CallTexts { input, output, answer: output })?;
    if ruling.verdict.is_failure() {
        return Ok(ruling);
    }

    for (_, spoilt) in spoil::copies(written) {
        match judge.consult(slot, CallTexts { input, output, answer: Text::Made(&spoilt) }) {
            Ok(ruling) if ruling.verdict == Verdict::Accepted => {}
            Ok(_) | Err(Error::Fault(_)) => {
                return Ok(Ruling {
                    verdict: Verdict::Ran,
                    evidence: Evidence::Comment(NO_ANSWER.to_owned()),
                })
            }
            Err(other) => return Err(other),
        }
    }
    Ok(ruling)
}

/// In the order of Kattis and DOMjudge.
fn rule(interaction: &Interaction, call: &Call, input: Text) -> Result<Ruling> {
    let Interaction { program: solution, partner: interactor, parting, .. } = interaction;
    let timed_out = |cause: &str| Ruling {
        verdict: Verdict::TimeLimit,
        evidence: Evidence::Comment(cause.to_owned()),
    };
    match parting {
        Parting::BothReading => return Ok(timed_out(BOTH_READING)),
        Parting::BothWriting => return Ok(timed_out(BOTH_WRITING)),
        Parting::PartnerFirst | Parting::ProgramFirst => {}
    }

    // Many interactors log each step, and end with their reason.
    let message = call.message(interactor);
    let reason = message.trim_end().lines().last().unwrap_or_default();
    let ruling = call.ruling(interactor, reason, input).map_err(|fault| match parting {
        Parting::ProgramFirst => fault.advising(ended_first(solution)),
        _ => fault,
    })?;
    if ruling.verdict.is_failure() && *parting == Parting::PartnerFirst {
        return Ok(ruling);
    }

    Ok(match Verdict::of_ending(&solution.ending) {
        Some(_) if matches!(solution.ending, Ending::OverSleepTime(_)) => {
            timed_out(&format!("{}; {MAY_BE_READING}", solution.ending))
        }
        Some(verdict) => Ruling { verdict, evidence: Evidence::Ending },
        None => ruling,
    })
}

fn ended_first(solution: &Run) -> String {
    format!(
        "before that, the solution {}; an interactor must expect its input to end at any time",
        solution.ending
    )
}
