//! Lets the two shrinkers drive the real programs within a time bound, and then runs the solution
//! on the result some more times, in case it fails only sometimes.
//!
//! The rolls are shrunk first, if dice made the input, and then its text, if there is a validator. A
//! candidate is kept only if it is valid and gets the same verdict.

use crate::error::{Error, Result};
use crate::exec::Slot;
use crate::judge::{CaseText, Validity, Verdict};
use crate::os;
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::{Die, Log, Recipe};
use crate::stress::dice::shrink::{self, Roll, Subject};
use crate::stress::input::{Input, Origin};
use crate::stress::oracle::overflow::Check;
use crate::stress::oracle::{Judgement, Margin, Oracle};
use crate::stress::reduce::Stopped;
use crate::stress::search::event::{StressEvent, StressListener};
use crate::stress::search::finding::{Finding, Standing};
use crate::stress::sources::source::Turn;
use crate::stress::text;
use std::time::{Duration, Instant};

/// Each try at a TLE takes seconds. Below this size it is an endless loop, which is worth that.
const MOST_BYTES_TO_SHRINK_A_TLE: usize = 1024;
const MOST_REPLAYS: usize = 20;
const REPLAY_TIME: Duration = Duration::from_secs(1);

pub struct Counterexample {
    pub input: Vec<u8>,
    pub judgement: Judgement,
    pub shrunk: Shrunk,
    /// How long the input was when it was found.
    pub first_bytes: usize,
    /// Of the input that was found.
    pub origin: Origin,
    pub turn: Turn,
    /// Whether its text was grown or shrunk, so that no generator or person made it.
    pub is_edited: bool,
    pub standing: Standing,
    /// How often the solution was run on it again, and how many of those runs passed.
    pub replays: usize,
    pub replays_passed: usize,
    /// A helper's first fault on the way. That only ruled out the input that it happened on.
    pub fault: Option<Error>,
    /// An input on which the solution's answer was right. It goes into the mark of an overflow.
    pub known_good: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shrunk {
    Fully,
    /// By the time bound or by Ctrl-C.
    UntilStopped,
    /// There are neither dice nor a validator.
    NoWay,
    /// A smaller input would be nearer to the limit.
    LeftLarge,
}

/// The smallest input that can be found with the same verdict. `None` if it shows that an
/// overflow does no harm.
pub fn minimise(
    oracle: &Oracle,
    slot: &mut Slot,
    finding: Finding,
    allowed: Duration,
    listener: &mut StressListener,
) -> Result<Option<Counterexample>> {
    let Finding { input, judgement, standing, turn, fault } = finding;
    let origin = input.origin.clone();
    let is_close = standing == Standing::Close;
    let first_bytes = input.text.len();
    let is_time_limit = judgement.outcome.verdict == Verdict::TimeLimit;
    let is_large_and_slow = is_time_limit && first_bytes > MOST_BYTES_TO_SHRINK_A_TLE;
    let is_left_large = is_close || is_large_and_slow;
    listener(StressEvent::Shrinking { bytes: first_bytes });

    let is_edited = input.is_grown();
    let deadline = Instant::now() + allowed;
    let input = Input { is_key: true, ..input };
    let mut programs = Programs {
        oracle,
        slot,
        listener,
        deadline,
        input,
        best: judgement,
        is_edited,
        fault: None,
    };
    let shrunk = if is_left_large { Shrunk::LeftLarge } else { programs.shrink(&origin) };
    programs.find_answer();
    if !programs.best.is_failure() {
        return Ok(None);
    }

    // A large and clear TLE has outrun even the wider limit, and more runs would only cost seconds.
    let is_certain = (is_large_and_slow && !is_close) || programs.best.overflow().is_some();
    let replays = if is_certain { Vec::new() } else { programs.replay() };
    programs.record();
    let known_good = programs.known_good();

    let fault = match programs.fault.or(fault) {
        Some(fault) if fault.input() == Some(&programs.input.text) => {
            return Err(
                fault.advising("the solution fails on this input too, so it may not be valid")
            )
        }
        fault => fault,
    };
    Ok(Some(Counterexample {
        input: programs.input.text,
        judgement: programs.best,
        shrunk,
        first_bytes,
        is_edited: programs.is_edited,
        origin,
        turn,
        standing,
        replays: replays.len(),
        replays_passed: replays.iter().filter(|verdict| !verdict.is_failure()).count(),
        fault,
        known_good,
    }))
}

struct Programs<'a, 'b> {
    oracle: &'a Oracle<'a>,
    slot: &'a mut Slot,
    listener: &'a mut StressListener<'b>,
    deadline: Instant,
    /// The smallest failing input so far, and what the programs made of it.
    input: Input,
    best: Judgement,
    is_edited: bool,
    fault: Option<Error>,
}

impl Programs<'_, '_> {
    fn shrink(&mut self, origin: &Origin) -> Shrunk {
        let mut shrunk = Shrunk::NoWay;
        if let Origin::Generated { generator, recipe, is_steered } = origin {
            // An ordinary run of Python's `random` does not follow its recipe.
            if *is_steered || !generator.rolls_with_random {
                shrunk = self.shrink_rolls(generator, recipe);
            }
        }
        if self.oracle.validator.is_some() && shrunk != Shrunk::UntilStopped {
            shrunk = self.shrink_text();
        }
        shrunk
    }

    fn shrink_rolls(&mut self, generator: &Generator, recipe: &Recipe) -> Shrunk {
        let mut subject = Rolling { programs: self, generator, seed: recipe.seed, input: None };
        let rolls = subject.generate(&recipe.choices).unwrap_or_default();
        if rolls.is_empty() {
            return Shrunk::NoWay;
        }
        match shrink::shrink(rolls, &mut subject) {
            Ok(()) => Shrunk::Fully,
            Err(Stopped) => Shrunk::UntilStopped,
        }
    }

    fn shrink_text(&mut self) -> Shrunk {
        let failing = self.input.text.clone();
        let mut still_fails = |text: &[u8]| match self.must_stop() {
            true => Err(Stopped),
            false => Ok(self.keep_if_it_fails(text.to_vec())),
        };
        let ending = text::shrink(&failing, &mut still_fails);
        self.is_edited |= self.input.text != failing;
        match ending {
            Ok(()) => Shrunk::Fully,
            Err(Stopped) => Shrunk::UntilStopped,
        }
    }

    fn must_stop(&self) -> bool {
        os::interrupted() || Instant::now() >= self.deadline
    }

    fn keep_if_it_fails(&mut self, text: Vec<u8>) -> bool {
        if text == self.input.text {
            return true;
        }
        let input = Input { is_key: true, ..Input::new(text, Origin::Shrunk) };
        let tried = self.same_failure(&input);
        let Some(judgement) = self.despite_fault(tried).flatten() else { return false };

        (self.listener)(StressEvent::Shrinking { bytes: input.text.len() });
        self.input = input;
        self.best = judgement;
        true
    }

    fn same_failure(&mut self, input: &Input) -> Result<Option<Judgement>> {
        let oracle = self.oracle;
        if !matches!(oracle.validity(self.slot, input)?, Validity::Valid) {
            return Ok(None);
        }

        let mut check = Check::Unknown;
        if let Some(earlier) = self.best.overflow() {
            let Some(overflow) = oracle.overflows.again(self.slot, &input.text, earlier)? else {
                return Ok(None);
            };
            check = Check::Overflowed(overflow);
        }

        let verdict = self.best.outcome.verdict;
        let mut answer = None;
        // What a special judge has refused with no answer needs none now.
        if verdict.needs_answer() && self.best.answer.is_some() {
            answer = oracle.answer(self.slot, input)?;
        }
        let margin = if verdict.is_a_limit() { Margin::Wide } else { Margin::None };
        let outcome = oracle.judge(self.slot, &input.text, answer.as_deref(), margin)?;

        let is_same = outcome.verdict == verdict
            && (answer.is_none() || oracle.overflows.trusts_brute(self.slot, &input.text)?);
        Ok(is_same.then_some(Judgement { answer, outcome, check }))
    }

    /// A crash shows without an answer, but the saved case should have one if it can. And an answer
    /// tells whether an overflow does harm. If it does none, `best` is no failure after this.
    fn find_answer(&mut self) {
        if self.best.answer.is_some() {
            return;
        }
        if self.best.overflow().is_none() {
            match self.oracle.trusted_answer(self.slot, &self.input) {
                Ok(answer) => self.best.answer = answer,
                Err(fault @ Error::Fault(_)) => self.fault = Some(fault),
                Err(_) => {}
            }
            return;
        }

        let examined = self.oracle.run_programs(self.slot, &self.input);
        let Some(mut judgement) = self.despite_fault(examined) else { return };
        if judgement.outcome.verdict.needs_answer() {
            judgement.check = std::mem::replace(&mut self.best.check, Check::Unknown);
        }
        self.best = judgement;
    }

    fn known_good(&mut self) -> Vec<u8> {
        if self.best.overflow().is_none() {
            return Vec::new();
        }
        let hardest = self.oracle.overflows.hardest_known_good(self.slot);
        self.despite_fault(hardest).unwrap_or_default()
    }

    fn record(&mut self) {
        let case = CaseText::made(&self.input.text, None);
        let recorded = self.oracle.referee.record(
            self.slot,
            self.oracle.invocation(),
            case,
            &mut self.best.outcome,
        );
        self.despite_fault(recorded);
    }

    /// The verdicts of some more runs on the same input. The solution may not be deterministic.
    fn replay(&mut self) -> Vec<Verdict> {
        let start = Instant::now();
        let mut verdicts = Vec::new();
        while verdicts.len() < MOST_REPLAYS && (verdicts.len() < 2 || start.elapsed() < REPLAY_TIME)
        {
            let answer = self.best.answer.as_deref();
            let judged = match self.input.saved_answer() {
                Some(_) => {
                    self.oracle.judge_as_saved(self.slot, &self.input).map(|again| again.outcome)
                }
                None => self.oracle.judge(self.slot, &self.input.text, answer, Margin::None),
            };
            let Some(outcome) = self.despite_fault(judged) else { break };

            verdicts.push(outcome.verdict);
            // The report should speak of the problem's own limits, not of the wider ones.
            if outcome.verdict == self.best.outcome.verdict {
                self.best.outcome = outcome;
            }
        }
        verdicts
    }

    fn despite_fault<T>(&mut self, result: Result<T>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error @ Error::Fault(_)) if self.fault.is_none() => {
                self.fault = Some(error);
                None
            }
            Err(_) => None,
        }
    }
}

/// The programs as the shrinker of rolls sees them.
struct Rolling<'a, 'b, 'c> {
    programs: &'a mut Programs<'b, 'c>,
    generator: &'a Generator,
    seed: u64,
    /// The input last generated. `None` if the generator crashed.
    input: Option<Vec<u8>>,
}

impl Subject for Rolling<'_, '_, '_> {
    fn generate(&mut self, choices: &[u64]) -> Option<Vec<Roll>> {
        let recipe = Recipe { seed: self.seed, choices: choices.to_vec() };
        let generated = self.generator.steer(self.programs.slot, &recipe, Log::Wanted);
        let generated = self.programs.despite_fault(generated)??;
        self.input = generated.crash.is_none().then_some(generated.input);

        let roll =
            |(die, choice): (&Die, &u64)| Roll { choice: choice % die.sides, sides: die.sides };
        Some(generated.dice.iter().zip(choices).map(roll).collect())
    }

    fn still_fails(&mut self) -> bool {
        self.input.take().is_some_and(|input| self.programs.keep_if_it_fails(input))
    }

    fn must_stop(&self) -> bool {
        self.programs.must_stop()
    }
}
