//! What `judge` and `judge --wrong` both need to know of a problem.

use crate::cli::as_typed;
use crate::compile::Compiler;
use crate::error::{fault, Result};
use crate::rig::Slot;
use crate::text::{escape, shown};
use crate::verdict::{Outcome, Referee};
use crate::workspace::{Case, Problem};
use std::path::Path;

pub struct Plan<'a> {
    pub problem: &'a Problem,
    pub referee: Referee,
    pub cases: Vec<Case>,
}

impl<'a> Plan<'a> {
    pub fn new(problem: &'a Problem, only: Option<&str>, compiler: &Compiler) -> Result<Self> {
        let (config, cases) = (problem.config()?, problem.cases(only)?);
        if let Some(name) = only.filter(|_| cases.is_empty()) {
            return Err(fault!("there is no case `{}` in {}", escape(name), shown(&problem.data)));
        }
        Ok(Plan { problem, referee: Referee::new(problem, config, compiler)?, cases })
    }

    pub fn judge(&self, slot: &mut Slot, program: &Path, case: &Case) -> Result<Outcome> {
        self.referee.judge(slot, program, &case.input, case.answer.as_deref())
    }

    /// A problem must not seem to pass when nothing was compared.
    pub fn require_an_answer(&self) -> Result<()> {
        let (folder, add) = (shown(&self.problem.data), as_typed("add", self.problem.id(), &[]));
        let cause = match &self.cases[..] {
            cases if cases.iter().any(|case| case.answer.is_some()) => return Ok(()),
            [] => format!("{folder} has no .in and .out files; `{add}` adds a case"),
            [case] => format!("{} has no .out or .ans file", shown(&case.input)),
            _ => format!("no input in {folder} has an .out or .ans file"),
        };
        Err(fault!("nothing was compared for {}: {cause}", escape(&self.problem.name)))
    }
}
