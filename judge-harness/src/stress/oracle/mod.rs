//! The programs of a search, and what they make of one input.
//!
//! A wrong answer counts only if the brute force stayed within its *depth*, which means that its
//! checked build meets no overflow but excused ones. The solution's checked build runs where there is
//! no answer, and on the few inputs that are worth a long wait.

pub mod brute;
pub mod difficulty;
pub mod overflow;
pub mod validator;

use crate::error::{fault, Detail, Result};
use crate::exec::pool::lock;
use crate::exec::{Built, Invocation, Slot};
use crate::judge::{CaseText, Evidence, Outcome, Referee, Text, Verdict};
use crate::stress::dice::generator::Generator;
use crate::stress::oracle::brute::{Brute, Priority};
use crate::stress::oracle::difficulty::Difficulty;
use crate::stress::oracle::overflow::{Check, Checked, Overflow};
use crate::stress::oracle::validator::{Objection, Validator};
use crate::units::Bytes;
use crate::workspace::{Case, Config, HelperSource, TestData};
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, OnceLock};

/// Of the inputs whose answer was right, this many of each rough difficulty are kept as witnesses.
const WITNESSES_ALIKE: usize = 2;
const MOST_WITNESS_BYTES: usize = 64 << 10;
const MOST_SAVED_WITNESSES: usize = 20;

pub struct Oracle<'a> {
    pub config: Config,
    pub data: TestData,
    pub lookalikes: Vec<HelperSource>,
    pub solution: Built,
    pub referee: Referee,
    pub(in crate::stress) generators: Vec<Generator>,
    pub(in crate::stress) brute: Option<Brute>,
    pub(in crate::stress) validator: Option<Validator>,
    pub(in crate::stress) checked_solution: Option<Checked<'a>>,
    pub(in crate::stress) checked_brute: Option<Checked<'a>>,
    pub(in crate::stress) witnesses: Witnesses,
}

#[derive(Default)]
pub(in crate::stress) struct Witnesses {
    counts: Mutex<HashMap<Difficulty, usize>>,
    are_saved_cases_added: OnceLock<()>,
}

pub struct Trial {
    pub input: Vec<u8>,
    /// `None` if there is no brute force, or it declined the input.
    pub answer: Option<Vec<u8>>,
    pub outcome: Outcome,
    /// What the solution's checked build made of it. An excused overflow is `Unknown`.
    pub check: Check,
}

impl Trial {
    pub fn overflow(&self) -> Option<&Overflow> {
        match &self.check {
            Check::Stopped(overflow) => Some(overflow),
            _ => None,
        }
    }

    pub fn is_failure(&self) -> bool {
        self.outcome.verdict.is_failure() || self.overflow().is_some()
    }
}

/// An input, measured once for all the programs that read it.
pub struct Staged<'a> {
    pub text: &'a [u8],
    pub difficulty: Difficulty,
}

impl<'a> Staged<'a> {
    pub fn new(text: &'a [u8]) -> Staged<'a> {
        Staged { text, difficulty: Difficulty::of(text) }
    }
}

/// Which limits the solution is held to.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::stress) enum Margin {
    None,
    /// What fails these too will still fail on a quieter machine.
    Wide,
}

impl Oracle<'_> {
    /// Runs every program that has something to say about an input. One that is worth long
    /// `priority` goes to the solution first, which may fail before the brute force has answered.
    pub(in crate::stress) fn examine(
        &self,
        slot: &mut Slot,
        text: Vec<u8>,
        priority: Priority,
    ) -> Result<Trial> {
        let input = Staged::new(&text);
        let mut alone = None;
        if priority == Priority::Key {
            let outcome = self.judge(slot, &input, None, Margin::None)?;
            if outcome.verdict.is_failure() {
                return Ok(Trial { input: text, answer: None, outcome, check: Check::Unknown });
            }
            alone = Some(outcome);
        }

        let mut answer = self.answer(slot, &input, priority)?;
        let mut outcome = match alone {
            Some(outcome) if answer.is_none() => outcome,
            _ => self.judge(slot, &input, answer.as_deref(), Margin::None)?,
        };
        if outcome.verdict.is_failure()
            && answer.is_some()
            && !self.trusts_brute(slot, input.text)?
        {
            answer = None;
            if outcome.verdict.needs_answer() {
                outcome.verdict = Verdict::Ran;
                outcome.evidence = Evidence::None;
            }
        }

        // An overflow on a modest input is on purpose, so that input may excuse itself.
        let is_right = outcome.verdict == Verdict::Accepted;
        let is_modest = input.difficulty.is_within(Difficulty::MODEST);
        if is_right && is_modest {
            self.offer_witness(&input);
        }

        // Two programs that overflow alike may agree, so the largest inputs are checked in any case.
        let mut check = Check::Unknown;
        if outcome.verdict == Verdict::Ran || is_right && priority == Priority::Key {
            check = self.check_overflow(slot, &input, is_right)?;
        }
        if is_right && matches!(check, Check::Stopped(_)) {
            answer = None;
            outcome.verdict = Verdict::Ran;
        } else if is_right && !is_modest {
            self.offer_witness(&input);
        }
        Ok(Trial { input: text, answer, outcome, check })
    }

    pub(in crate::stress) fn objection(
        &self,
        slot: &mut Slot,
        input: &[u8],
    ) -> Result<Option<Objection<'_>>> {
        let Some(validator) = &self.validator else { return Ok(None) };
        validator.objection(slot, input)
    }

    /// A generator is at fault if its input is not valid.
    pub(in crate::stress) fn require_valid(
        &self,
        slot: &mut Slot,
        generator: &Generator,
        input: &[u8],
    ) -> Result<()> {
        let name = &generator.helper.name;
        if input.is_empty() && !self.allows_empty_input() {
            return Err(fault!("{name} printed nothing").advising(
                "it must print the input to stdout; if an empty input is valid, save one as a case",
            ));
        }
        match self.objection(slot, input)? {
            None => Ok(()),
            Some(Objection { helper, run }) => {
                Err(fault!("{} refuses an input of {name}", helper.name)
                    .on_input(input)
                    .with(Detail::Stderr(run.stderr.tail().to_vec())))
            }
        }
    }

    /// An input with nothing in it is valid only if a saved case says so.
    pub(in crate::stress) fn allows_empty_input(&self) -> bool {
        self.data.cases.iter().any(Case::has_no_input)
    }

    /// The brute force's answer, if there is one and it does not decline the input.
    pub(in crate::stress) fn answer(
        &self,
        slot: &mut Slot,
        input: &Staged,
        priority: Priority,
    ) -> Result<Option<Vec<u8>>> {
        let Some(brute) = &self.brute else { return Ok(None) };
        brute.answer(slot, input, priority)
    }

    pub(in crate::stress) fn trusted_answer(
        &self,
        slot: &mut Slot,
        input: &Staged,
    ) -> Result<Option<Vec<u8>>> {
        let Some(answer) = self.answer(slot, input, Priority::Key)? else { return Ok(None) };
        Ok(self.trusts_brute(slot, input.text)?.then_some(answer))
    }

    /// Whether the brute force stays within its depth on this input, or else wraps on purpose.
    pub(in crate::stress) fn trusts_brute(&self, slot: &mut Slot, input: &[u8]) -> Result<bool> {
        let Some(checked) = &self.checked_brute else { return Ok(true) };
        match checked.run(slot, input)? {
            Check::Stopped(overflow) => checked.is_excused(slot, &overflow, &|_, _| Ok(true)),
            Check::Clean | Check::Unknown => Ok(true),
        }
    }

    /// Runs the solution.
    pub(in crate::stress) fn judge(
        &self,
        slot: &mut Slot,
        input: &Staged,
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
        let outcome = self.referee.judge(slot, invocation, CaseText::made(input.text, answer))?;

        // A special judge that rejects the brute force's own answer proves nothing of a solution.
        let is_its_ruling = outcome.verdict.needs_answer() && self.referee.has_special_judge();
        if let Some((answer, brute)) = answer.zip(self.brute.as_ref()).filter(|_| is_its_ruling) {
            let own = Text::Made(answer);
            let own_verdict = self.referee.check(slot, Text::Made(input.text), own, own)?;
            if own_verdict.is_failure() && self.trusts_brute(slot, input.text)? {
                let fault = fault!("the special judge rejects the answer of {}", brute.helper.name);
                return Err(fault.on_input(input.text).quoting("answer", answer));
            }
        }
        Ok(outcome)
    }

    pub(in crate::stress) fn invocation(&self) -> Invocation {
        self.referee.invocation(&self.solution.program)
    }

    /// The saved cases that have an answer, the shortest first.
    pub(in crate::stress) fn answered_cases(&self) -> Vec<(&Case, &Path)> {
        let cases = self.data.cases.iter();
        let mut answered: Vec<_> =
            cases.filter_map(|case| Some((case, case.answer.as_deref()?))).collect();
        answered.sort_by_cached_key(|(case, _)| case.input.metadata().map_or(0, |file| file.len()));
        answered
    }

    fn check_overflow(&self, slot: &mut Slot, input: &Staged, is_right: bool) -> Result<Check> {
        let Some(checked) = &self.checked_solution else { return Ok(Check::Unknown) };
        let check = checked.run(slot, input.text)?;
        let Check::Stopped(overflow) = &check else { return Ok(check) };

        // An error here would only leave the line without some of its witnesses.
        self.witnesses
            .are_saved_cases_added
            .get_or_init(|| _ = self.add_saved_witnesses(slot, checked));
        if is_right {
            checked.add_witness(input.text);
        }
        let is_excused =
            checked.is_excused(slot, overflow, &|slot, file| self.trusts_brute(slot, file))?;
        Ok(if is_excused { Check::Unknown } else { check })
    }

    fn add_saved_witnesses(&self, slot: &mut Slot, checked: &Checked) -> Result<()> {
        for (case, _) in self.answered_cases().into_iter().take(MOST_SAVED_WITNESSES) {
            let outcome = self.referee.judge(slot, self.invocation(), CaseText::saved(case))?;
            if outcome.verdict == Verdict::Accepted {
                checked.add_witness(&Text::Saved(&case.input).read()?);
            }
        }
        Ok(())
    }

    /// The two programs agree on this input.
    fn offer_witness(&self, input: &Staged) {
        let mut counts = lock(&self.witnesses.counts);
        let alike = counts.entry(input.difficulty.roughly()).or_default();
        *alike += 1;
        if *alike > WITNESSES_ALIKE || input.text.len() > MOST_WITNESS_BYTES {
            return;
        }
        self.checked_solution.iter().for_each(|checked| checked.add_witness(input.text));

        // Out of its depth, a brute force may still be right by luck, as when the answer is 0.
        if input.difficulty.is_within(Difficulty::MODEST) {
            self.checked_brute.iter().for_each(|checked| checked.add_witness(input.text));
        }
    }
}
