//! A generator, brute force, validator, special judge or interactor. What goes wrong in one is never
//! a verdict.

use super::Reply;
use crate::error::{fault, relative, Detail, Error, Result};
use crate::exec::{Builder, Ending, Invocation, Limits, Memo, Program, Purpose, Run, Slot};
use crate::units::Bytes;
use crate::workspace::{Config, HelperSource, Problem, Role};
use std::sync::OnceLock;

const MIN_MEMORY: Bytes = Bytes::megabytes(2048);
const MAX_OUTPUT: Bytes = Bytes::megabytes(256);

pub struct Helper {
    pub role: Role,
    /// As in `the brute force boj-2342/tests/brute.rs`.
    pub name: String,
    pub limits: Limits,
    /// The lines of its `.args` file, if it has one.
    pub listed_calls: Option<Vec<Vec<String>>>,
    /// Whether it gets an output and an answer with no white space at the ends of lines.
    pub(super) wants_trimmed_texts: bool,
    /// Whether a special judge in BOJ's convention takes a fourth argument, once that is known.
    pub(super) takes_boj_number: OnceLock<bool>,
    /// Its source, as it was built.
    pub text: Vec<u8>,
    program: Program,
    pub(super) memo: Memo,
}

impl Helper {
    pub fn build(
        builder: &Builder,
        slot: &mut Slot,
        problem: &Problem,
        config: &Config,
        source: &HelperSource,
    ) -> Result<Helper> {
        let purpose = match source.role {
            Role::Brute => Purpose::BusyHelper,
            Role::Validator => Purpose::Validator,
            Role::Generator | Role::Checker | Role::Interactor => Purpose::LightHelper,
        };
        let name = format!("the {} {}", source.role.title(), relative(&source.path));
        let built = match builder.build(slot, &problem.build(&source.path, purpose, config))? {
            Ok(built) => built,
            Err(error) => {
                return Err(fault!("{name} does not compile").quoting("compiler", error.messages))
            }
        };
        let limits =
            Limits::new(config.helper_time, config.memory.stated.max(MIN_MEMORY), MAX_OUTPUT);
        let listed_calls = source.listed_calls()?;
        if !source.role.may_be_several()
            && listed_calls.as_ref().is_some_and(|calls| calls.len() > 1)
        {
            let file = relative(&source.arguments_file());
            return Err(fault!("{file} has several lines, and {name} has only one call"));
        }
        Ok(Helper {
            role: source.role,
            name,
            limits,
            listed_calls,
            wants_trimmed_texts: config.trims && source.role == Role::Checker,
            takes_boj_number: OnceLock::new(),
            text: built.text,
            program: built.program,
            memo: built.memo,
        })
    }

    /// The words on this line of its `.args` file. The last line stands for all later ones.
    pub fn arguments(&self, line: usize) -> &[String] {
        let calls = self.listed_calls.as_deref().unwrap_or_default();
        calls.get(line).or(calls.last()).map_or(&[], Vec::as_slice)
    }

    /// The call of a helper that has only one, and takes no other arguments.
    pub fn only_call(&self) -> Invocation {
        self.invocation().arguments(self.arguments(0))
    }

    pub fn invocation(&self) -> Invocation {
        let invocation = Invocation::new(&self.program, self.limits);
        match self.role {
            Role::Interactor => invocation,
            // With it, Python makes a system call for each word that it prints.
            _ => invocation.variable("PYTHONUNBUFFERED", None),
        }
    }

    /// The fault of a run that gave no answer.
    pub fn blame(&self, run: &Run) -> Error {
        let fault = match Reply::of(run, run.ending == Ending::SUCCESS) {
            Reply::Answered => fault!("{} printed nothing", self.name),
            _ if run.ending == Ending::SUCCESS => fault!("{} crashed in a thread", self.name),
            _ => fault!("{} {}", self.name, run.ending),
        };
        fault.with(Detail::Stderr(run.stderr.tail().to_vec()))
    }
}

/// How often something went wrong with a helper, and how it did the first time.
#[derive(Clone, Default)]
pub struct FailureCount {
    pub count: usize,
    pub first: String,
}

impl FailureCount {
    pub fn add(&mut self, description: String) {
        if self.count == 0 {
            self.first = description;
        }
        self.count += 1;
    }
}
