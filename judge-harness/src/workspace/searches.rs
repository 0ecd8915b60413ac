//! Remembers how the searches of a solution ended, for as long as all that they rested on is unchanged.

use super::{Case, Config, Problem, Role};
use crate::error::Result;
use crate::exec::Memo;
use crate::random::fingerprint;
use std::fs;

const FAILED: &str = "failed: ";

pub enum LastSearch {
    /// With what it tried, in words.
    Passed(String),
    /// On this case. That stands even if the case passes now, since a solution may fail only sometimes.
    Failed(Case),
}

/// The searches of one text under one set of rules.
pub struct Searches<'a> {
    problem: &'a Problem,
    memo: Memo,
}

impl Problem {
    pub fn searches(&self, source: &[u8], config: &Config) -> Result<Searches<'_>> {
        let Config { time, memory, compare, edition, convention, trims, .. } = config;
        let rules = format!("{:?}", (time, memory, compare, edition, convention, trims));
        let judges = self.texts_of(&[Role::Checker, Role::Interactor])?;

        let grounds = fingerprint((source, rules, judges));
        let path = self.generated.join(format!("searches/{grounds:016x}"));
        Ok(Searches { problem: self, memo: Memo { path, program: grounds } })
    }

    fn texts_of(&self, roles: &[Role]) -> Result<Vec<Option<Vec<u8>>>> {
        let helpers = self.helpers()?;
        Ok(helpers.with_roles(roles)?.iter().map(|helper| fs::read(&helper.path).ok()).collect())
    }
}

/// The memo has a line for each failure, and at most one for a pass.
impl Searches<'_> {
    pub fn last(&self) -> Result<Option<LastSearch>> {
        let text = self.memo.recall().unwrap_or_default();
        if text.contains(FAILED) {
            let mut cases = self.problem.test_data()?.cases.into_iter();
            if let Some(case) = cases.find(|case| text.contains(&failure_on(case))) {
                return Ok(Some(LastSearch::Failed(case)));
            }
        }

        let start = self.start_of_pass();
        let tried = text.lines().find_map(|line| line.strip_prefix(&start));
        Ok(tried.map(|tried| LastSearch::Passed(tried.to_owned())))
    }

    pub fn remember_pass(&self, tried: &str) {
        self.keep_after_failures(&(self.start_of_pass() + tried));
    }

    pub fn remember_failure(&self, case: &Case) {
        self.keep_after_failures(&failure_on(case));
    }

    /// A pass may be luck, so nothing takes the place of a failure.
    fn keep_after_failures(&self, new: &str) {
        let text = self.memo.recall().unwrap_or_default();
        let failures = text.lines().filter(|line| line.starts_with(FAILED) && *line != new);
        self.memo.keep(&failures.chain([new]).collect::<Vec<_>>().join("\n"));
    }

    /// A pass also rests on the helpers that made its inputs and answers.
    fn start_of_pass(&self) -> String {
        let makers = self.problem.texts_of(&[Role::Generator, Role::Brute, Role::Validator]);
        format!("passed: {:016x} ", fingerprint(makers.ok()))
    }
}

/// By the case's content, so that it may be renamed.
fn failure_on(case: &Case) -> String {
    let files = [Some(case.input.clone()), case.answer.clone(), Some(case.overflow_mark())];
    let texts = files.map(|path| fs::read(path?).ok());
    format!("{FAILED}{:016x}", fingerprint(texts))
}
