//! Remembers how the last search of a solution ended, for as long as all that it rested on is unchanged.

use super::{Case, Config, Problem, Role};
use crate::error::Result;
use crate::exec::Memo;
use crate::random::fingerprint;
use std::fs;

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
        let helpers = self.helpers()?;
        let judges = helpers.with_roles(&[Role::Checker, Role::Interactor])?;
        let judges: Vec<_> = judges.iter().map(|judge| fs::read(&judge.path).ok()).collect();

        let grounds = fingerprint((source, rules, judges));
        let path = self.generated.join(format!("searches/{grounds:016x}"));
        Ok(Searches { problem: self, memo: Memo { path, program: grounds } })
    }
}

impl Searches<'_> {
    pub fn last(&self) -> Result<Option<LastSearch>> {
        let text = self.memo.recall().unwrap_or_default();
        if let Some(tried) = text.strip_prefix("passed: ") {
            return Ok(Some(LastSearch::Passed(tried.to_owned())));
        }
        if text.is_empty() {
            return Ok(None);
        }
        let mut cases = self.problem.test_data()?.cases.into_iter();
        Ok(cases
            .find(|case| text.ends_with(&case.name) && failure_on(case) == text)
            .map(LastSearch::Failed))
    }

    /// A pass may be luck, so it does not take the place of a failure that stands.
    pub fn remember_pass(&self, tried: &str) -> Result<()> {
        if !matches!(self.last()?, Some(LastSearch::Failed(_))) {
            self.memo.keep(&format!("passed: {tried}"));
        }
        Ok(())
    }

    pub fn remember_failure(&self, case: &Case) {
        self.memo.keep(&failure_on(case));
    }
}

fn failure_on(case: &Case) -> String {
    let files = [Some(case.input.clone()), case.answer.clone(), Some(case.overflow_mark())];
    let texts = files.map(|path| fs::read(path?).ok());
    format!("failed: {:016x} {}", fingerprint(texts), case.name)
}
