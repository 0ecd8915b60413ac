//! The programs of a search, and what they make of one input.

use super::brute::{Brute, Need};
use super::{Event, Listener, Request, Tally};
use crate::error::{cannot, fault, relative, Error, Result};
use crate::exec::{pool, Built, Compiled, Ending, Executor, Slot, Stderr};
use crate::hint::as_typed;
use crate::judge::{build_submission, Helper, Outcome, Referee, Verdict};
use crate::units::Bytes;
use crate::workspace::{Case, Config, HelperSource, Helpers, Problem, Role, TestData};
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How long the brute force may spend on the saved cases.
const CHECKING_TIME: Duration = Duration::from_secs(2);

pub struct Tester {
    pub config: Config,
    pub data: TestData,
    pub lookalikes: Vec<HelperSource>,
    pub solution: Built,
    pub referee: Referee,
    pub(super) generators: Vec<Helper>,
    pub(super) brute: Option<Brute>,
    pub(super) validator: Option<Helper>,
}

pub struct Trial {
    pub input: Vec<u8>,
    /// `None` if there is no brute force, or it cannot afford the input.
    pub answer: Option<Vec<u8>>,
    pub outcome: Outcome,
}

/// An input, written once for all the programs that read it. A slot holds one at a time.
pub(super) struct Staged<'a> {
    text: &'a [u8],
    file: PathBuf,
}

impl<'a> Staged<'a> {
    pub(super) fn new(slot: &Slot, text: &'a [u8]) -> Result<Staged<'a>> {
        Ok(Staged { text, file: slot.stage("in", text)? })
    }
}

/// Which limits the solution is held to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Margin {
    None,
    /// What fails these too will still fail on a quieter machine.
    Wide,
}

enum Source<'a> {
    Solution,
    Helper(&'a HelperSource),
}

/// A `Source`, once it is built.
enum Part {
    Solution(Compiled),
    Helper(Helper),
}

impl Tester {
    pub(super) fn build(
        problem: &Problem,
        request: &Request,
        Executor { builder, slots, .. }: &mut Executor,
        listener: &mut Listener,
    ) -> Result<Compiled<Tester>> {
        let config = problem.config()?;
        let data = problem.test_data()?;
        let helpers = problem.helpers()?;
        let roles: &[Role] = match request.no_brute {
            true => &[Role::Generator, Role::Validator],
            false => &Role::ALL,
        };
        require_helpers(problem, &helpers, roles)?;

        let mut sources: Vec<_> =
            helpers.with_roles(roles)?.into_iter().map(Source::Helper).collect();
        sources.push(Source::Solution);
        let build = |slot: &mut Slot, source: &Source| match source {
            Source::Helper(source) => {
                Helper::build(builder, slot, problem, &config, source).map(Part::Helper)
            }
            Source::Solution => {
                build_submission(builder, slot, problem, &config, request.debug).map(Part::Solution)
            }
        };
        let progress = |done| listener(Event::Building { done, total: sources.len() });

        let mut built = Vec::new();
        let mut solution = None;
        for part in pool::map(slots, &sources, build, progress) {
            match part? {
                Part::Helper(helper) => built.push(helper),
                Part::Solution(Ok(program)) => solution = Some(program),
                Part::Solution(Err(error)) => return Ok(Err(error)),
            }
        }

        let mut take = |role| {
            let place = built.iter().position(|helper| helper.role == role)?;
            Some(built.remove(place))
        };
        Ok(Ok(Tester {
            solution: solution.expect("it is among the sources"),
            referee: Referee::new(&config, take(Role::Checker)),
            brute: take(Role::Brute)
                .map(|helper| Brute::new(helper, request.duration, slots.len())),
            validator: take(Role::Validator),
            generators: built,
            lookalikes: helpers.lookalikes,
            config,
            data,
        }))
    }

    /// The validator's complaint, if there is a validator and it has one.
    pub(super) fn objection(&self, slot: &mut Slot, input: &[u8]) -> Result<Option<Stderr>> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let file = slot.stage("in", input)?;
        let run = slot.run(&validator.invocation().reading(file), |_| Ok(()))?;

        // A failed assertion is how many validators say no, so only a limit is their own fault.
        match run.ending {
            Ending::SUCCESS => Ok(None),
            _ if run.ending.is_over_a_limit() => Err(validator.blame(&run).quoting("input", input)),
            _ => Ok(Some(run.stderr)),
        }
    }

    /// The brute force's answer, if there is one and it can afford the input.
    pub(super) fn answer(
        &self,
        slot: &mut Slot,
        input: &Staged,
        need: Need,
    ) -> Result<Option<Vec<u8>>> {
        let Some(brute) = &self.brute else { return Ok(None) };
        brute.answer(slot, input.text, &input.file, need)
    }

    /// Runs the solution.
    pub(super) fn judge(
        &self,
        slot: &mut Slot,
        input: &Staged,
        answer: Option<&[u8]>,
        margin: Margin,
    ) -> Result<Outcome> {
        let answer_file = answer.map(|answer| slot.stage("out", answer)).transpose()?;
        let mut invocation = self.referee.invocation(&self.solution.program, &input.file);
        if margin == Margin::Wide {
            let limits = &mut invocation.limits;
            limits.time = limits.time.mul_f64(1.5);
            limits.memory = Bytes(limits.memory.0 + limits.memory.0 / 8);
            limits.stack = Bytes(limits.stack.0 + limits.stack.0 / 8);
        }
        let outcome = self.referee.judge(slot, invocation, answer_file.as_deref())?;

        // A special judge that rejects the brute force's own answer proves nothing of a solution.
        if outcome.verdict.needs_answer() && self.referee.has_special_judge() {
            let answer = answer.unwrap_or_default();
            let own_verdict = self.referee.check(slot, &input.file, answer, &slot.file("out"))?;
            if own_verdict.is_failure() {
                let fault = fault!("the special judge rejects the answer of {}", self.brute_name());
                return Err(fault.quoting("input", input.text).quoting("answer", answer));
            }
        }
        Ok(outcome)
    }

    /// Holds the brute force to the saved answers that it can afford, and tells how many those were.
    pub(super) fn check_brute_force(&self, slot: &mut Slot) -> Result<usize> {
        let mut cases: Vec<&Case> = self.data.cases.iter().collect();
        cases.sort_by_cached_key(|case| case.input.metadata().map_or(0, |file| file.len()));

        let start = Instant::now();
        let mut agreed = 0;
        for case in cases {
            let Some(brute) = &self.brute else { break };
            let Some(expected) = &case.answer else { continue };
            if start.elapsed() > CHECKING_TIME {
                break;
            }

            let input = fs::read(&case.input).map_err(cannot("read", &case.input))?;
            let on_case = |error: Error| error.quoting("case", relative(&case.input));
            let answer =
                brute.answer(slot, &input, &case.input, Need::Pressing).map_err(on_case)?;
            let Some(answer) = answer else { continue };

            let verdict = self.referee.check(slot, &case.input, &answer, expected)?;
            if verdict != Verdict::Accepted {
                let expected_text = fs::read(expected).map_err(cannot("read", expected))?;
                let name = &brute.helper.name;
                return Err(fault!("{name} gets {} on case {}", verdict.code(), case.name)
                    .quoting("input", input)
                    .quoting("expected", expected_text)
                    .quoting("brute", answer)
                    .advising(format!(
                        "mend it, or {} if that is what is wrong",
                        relative(expected)
                    )));
            }
            agreed += 1;
        }
        Ok(agreed)
    }

    /// A search with a brute force must not seem to pass when nothing was compared.
    pub(super) fn require_a_comparison(&self, tally: &Tally) -> Result<()> {
        if self.brute.is_some() && tally.compared == 0 {
            return Err(fault!(
                "nothing was compared: {} answered no input in time",
                self.brute_name()
            )
            .advising("`--no-brute` checks limits and crashes only"));
        }
        Ok(())
    }

    fn brute_name(&self) -> &str {
        self.brute.as_ref().map_or("", |brute| &brute.helper.name)
    }
}

fn require_helpers(problem: &Problem, helpers: &Helpers, roles: &[Role]) -> Result<()> {
    let is_missing = |role: &Role| roles.contains(role) && !helpers.has(*role);
    let missing: Vec<Role> =
        [Role::Generator, Role::Brute].into_iter().filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }

    let describe =
        |&role: &Role| format!("no {} {}", role.title(), relative(&problem.rust_helper(role)));
    let descriptions: Vec<_> = missing.iter().map(describe).collect();
    let mut error = fault!("there is {}", descriptions.join(" and "));
    for lookalike in helpers.lookalikes.iter().filter(|file| missing.contains(&file.role)) {
        let stem = lookalike.role.stem();
        let path = relative(&lookalike.path);
        error = error.advising(format!("to use {path}, name it {stem}.rs, .cpp, .c or .py"));
    }

    error = error.advising(format!(
        "`{}` writes starter files",
        as_typed("new", problem.id(), &["--stress"])
    ));
    if missing.contains(&Role::Brute) {
        let alone = as_typed("stress", problem.id(), &["--no-brute"]);
        error =
            error.advising(format!("`{alone}` checks limits and crashes with a generator alone"));
    }
    Err(error)
}
