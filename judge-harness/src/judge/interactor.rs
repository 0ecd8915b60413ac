//! Judges a solution by letting it talk to the problem's interactor.

use super::call::{consult, Call, CallTexts, OUTPUT_NAME};
use super::{CaseText, Evidence, Helper, Outcome, Recording, Ruling, Text, Verdict};
use crate::error::Result;
use crate::exec::{Ending, Interaction, Invocation, Parting, Partner, Run, Slot};
use crate::workspace::Convention;

const BOTH_READING: &str =
    "a flush is probably missing: the solution and the interactor wait for each other";
const BOTH_WRITING: &str = "the solution and the interactor both print, and neither reads";
/// For where it cannot be seen what a program waits for.
const MAY_BE_READING: &str = "if it waits for a reply, a flush is probably missing";
const UNREAD_OUTPUT: &str = "no special judge checked what the interactor wrote to OUTPUT";
const NO_ANSWER: &str = "with no answer file, the special judge got the output as the answer too";

/// The helpers of an interactive problem.
pub struct Examiners<'a> {
    pub interactor: &'a Helper,
    pub special_judge: Option<&'a Helper>,
    pub convention: Convention,
}

impl Examiners<'_> {
    /// The interactor gets the input, and the solution does not.
    pub fn judge(
        &self,
        slot: &mut Slot,
        solution: &Invocation,
        case: CaseText,
        is_recorded: bool,
    ) -> Result<Outcome> {
        let nothing = Text::Made(b"");
        let texts = CallTexts {
            input: case.input,
            output: nothing,
            answer: case.answer.unwrap_or(nothing),
        };

        // BOJ's order of files is for special judges alone.
        let convention = match self.convention {
            Convention::Boj => Convention::Testlib,
            other => other,
        };
        let (invocation, call) = Call::prepare(self.interactor, convention, slot, texts)?;
        let partner = Partner { invocation, success: call.success(), is_recorded };
        let interaction = slot.interact(solution, &partner)?;

        let mut ruling = rule(&interaction, &call, case.input)?;
        if ruling.verdict == Verdict::Accepted && convention == Convention::Testlib {
            let written = Text::Saved(&slot.file(OUTPUT_NAME)).read()?;
            let texts = CallTexts { output: Text::Made(&written), ..texts };
            ruling = self.check_output(slot, texts, case.answer.is_some(), ruling)?;
        }

        let Interaction { program: run, dialogue, .. } = interaction;
        let Ruling { verdict, evidence } = ruling;
        let recording = is_recorded.then_some(Recording { dialogue, verdict });
        Ok(Outcome { verdict, evidence, run, output: Vec::new(), recording })
    }

    /// A testlib interactor that accepts may leave the last word to a special judge.
    fn check_output(
        &self,
        slot: &mut Slot,
        texts: CallTexts,
        has_answer: bool,
        accepted: Ruling,
    ) -> Result<Ruling> {
        match self.special_judge {
            Some(judge) if has_answer => consult(judge, self.convention, slot, texts),
            Some(judge) => {
                let texts = CallTexts { answer: texts.output, ..texts };
                Ok(remarking(consult(judge, self.convention, slot, texts)?, NO_ANSWER))
            }
            None if texts.output.length() == 0 => Ok(accepted),
            None => Ok(remarking(accepted, UNREAD_OUTPUT)),
        }
    }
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

/// With a remark before its comment, where a narrow screen still shows it.
fn remarking(ruling: Ruling, remark: &str) -> Ruling {
    let comment = match ruling.evidence {
        Evidence::Comment(comment) if !comment.is_empty() => format!("{remark}; {comment}"),
        _ => remark.to_owned(),
    };
    Ruling { verdict: ruling.verdict, evidence: Evidence::Comment(comment) }
}
