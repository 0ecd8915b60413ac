//! Tries a special judge before it is trusted, and so learns how to call it.
//!
//! Its source does not tell. testlib passes the output before the answer, BOJ passes it after, and a
//! special judge that gets the two mixed up checks the answer and accepts a wrong output.
//!
//! So if `judge.conf` has no `convention`, it is tried on a few saved cases:
//!
//! 1. It gets the saved answer as both files, and must accept.
//! 2. It gets spoilt copies of that answer, such as an empty one, and must refuse at least one.
//! 3. Each copy goes once into each place. `clues` reads from its reactions which place it checks.
//!
//! Where that shows nothing, the words `check INPUT OUTPUT ANSWER` in its source decide. Without them,
//! `SpecialJudge` asks in both orders, and it is an error if the two verdicts differ.

mod clues;
pub(super) mod spoil;
mod trial;

use super::Helper;
use crate::error::{fault, Result};
use crate::exec::Slot;
use crate::judge::{CaseText, Text};
use crate::random::fingerprint;
use crate::workspace::{Convention, Role};
use clues::Clue;
use trial::Trial;

/// One case may show nothing, as when its answer is just `-1`.
const MOST_CASES: usize = 5;
/// Raise it when the trial changes, so that what an earlier one found is not recalled.
const TRIAL_VERSION: u32 = 3;
const SKIP_ADVICE: &str =
    "if that is as it should be, skip this test: write `convention = testlib`, `boj` or `kattis` in judge.conf";

/// How a problem's helpers are called, and how well that is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Calling {
    /// No case could be used for a trial.
    Untried,
    /// The trial did not tell the output's place from the answer's.
    EitherOrder,
    /// From `judge.conf` or from the trial.
    Known(Convention),
}

impl Calling {
    pub fn convention(self) -> Convention {
        match self {
            Calling::Untried | Calling::EitherOrder => Convention::Testlib,
            Calling::Known(convention) => convention,
        }
    }

    fn to_text(self) -> String {
        format!("{self:?}")
    }

    fn from_text(text: &str) -> Option<Calling> {
        let known = Convention::ALL.map(Calling::Known);
        known.into_iter().chain([Calling::EitherOrder]).find(|calling| calling.to_text() == text)
    }
}

/// Tries a special judge or an interactor on the first of `cases`, unless that was done before.
pub fn find_calling(helper: &Helper, slot: &mut Slot, cases: &[CaseText]) -> Result<Calling> {
    let is_interactor = helper.role == Role::Interactor;
    let usable = cases.iter().copied().filter(|case| is_interactor || has_words_in_answer(case));
    let cases: Vec<CaseText> = usable.take(MOST_CASES).collect();
    let Some(&first) = cases.first() else { return Ok(Calling::Untried) };

    let texts = cases.iter().flat_map(|case| case.answer.into_iter().chain([case.input]));
    let memo = helper.memo.about(fingerprint((
        TRIAL_VERSION,
        helper.arguments(0),
        helper.wants_trimmed_texts,
        texts.map(Text::excerpt).collect::<Vec<_>>(),
    )));
    if let Some(calling) = memo.recall().as_deref().and_then(Calling::from_text) {
        return Ok(calling);
    }

    let calling = match is_interactor {
        true => Calling::Known(Trial::new(helper, slot, first)?.convention_of_interactor()?),
        false => try_special_judge(helper, slot, &cases)?,
    };
    memo.keep(&calling.to_text());
    Ok(calling)
}

/// A special judge that needs no answer often has empty files in their place.
fn has_words_in_answer(case: &CaseText) -> bool {
    let head = case.answer.map(Text::excerpt).unwrap_or_default();
    !String::from_utf8_lossy(&head).trim().is_empty()
}

fn try_special_judge(judge: &Helper, slot: &mut Slot, cases: &[CaseText]) -> Result<Calling> {
    let mut clues = Vec::new();
    let mut accepted = Convention::Testlib;
    let mut last_tried = cases[0];
    for &case in cases {
        last_tried = case;
        let mut trial = Trial::new(judge, slot, case)?;
        accepted = trial.first_to_accept_the_answer()?;
        if accepted != Convention::Kattis {
            clues.extend(trial.clues(accepted)?);
        } else if trial.refuses_something(accepted)? {
            // It reads the output from stdin, so there is no order to find.
            return Ok(Calling::Known(accepted));
        }
        if clues::proven_order(&clues).is_some() {
            break;
        }
    }

    let calling = calling_from(clues::proven_order(&clues), accepted);
    if is_lenient(judge, slot, last_tried, calling, &clues)? {
        let fault = fault!("{} accepts anything, even an empty output and nonsense", judge.name);
        return Err(last_tried.input.quote_as_input(fault).advising(SKIP_ADVICE));
    }
    Ok(calling)
}

/// `accepted` is the first convention by which it accepted an answer. testlib's is tried before BOJ's.
fn calling_from(proven_order: Option<Convention>, accepted: Convention) -> Calling {
    match (proven_order, accepted) {
        (Some(Convention::Testlib), Convention::Testlib) => Calling::Known(Convention::Testlib),
        (Some(Convention::Boj), _) => Calling::Known(Convention::Boj),
        // It accepts the answer only with BOJ's fourth argument.
        (None, Convention::Boj) => Calling::Known(Convention::Boj),
        _ => Calling::EitherOrder,
    }
}

fn is_lenient(
    judge: &Helper,
    slot: &mut Slot,
    case: CaseText,
    calling: Calling,
    clues: &[Clue],
) -> Result<bool> {
    if clues::accepts_anything(clues) {
        return Ok(true);
    }
    // The clues may have come from calls without BOJ's fourth argument, and with it a judge may just exit.
    let is_bojs = calling == Calling::Known(Convention::Boj);
    Ok(is_bojs && !Trial::new(judge, slot, case)?.refuses_something(Convention::Boj)?)
}
