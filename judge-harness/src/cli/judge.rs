//! `judge`: builds the submissions, and judges them on their cases.

use super::{watch, Arguments};
use crate::error::Result;
use crate::judge::{judge, Request};
use crate::report::{Console, Reporter, Status, Totals};
use crate::workspace::Workspace;

pub const FLAGS: &[&str] = &["--case NAME", "--jobs N", "--debug", "--json", "--watch", "--wrong"];

pub fn run(given: &Arguments) -> Result<Status> {
    let request = Request {
        problems: given.operands.clone(),
        only: given.parsed("--case", |name| Ok(name.to_owned()))?,
        jobs: given.jobs()?,
        debug: given.has("--debug"),
        wrong: given.has("--wrong"),
        skips_recordings: given.has("--json"),
    };
    let workspace = Workspace::find()?;

    let judge_once = || {
        let reporter = match given.has("--json") {
            true => Reporter::json(),
            false => Reporter::text(Console::stdout(), &request),
        };
        judge_and_report(&workspace, &request, reporter).map(|totals| totals.status())
    };
    if given.has("--watch") {
        watch::watch(&workspace, &request.problems, judge_once)
    } else {
        judge_once()
    }
}

pub fn judge_and_report(
    workspace: &Workspace,
    request: &Request,
    mut reporter: Reporter,
) -> Result<Totals> {
    judge(workspace, request, &mut |event| reporter.tell(event))?;
    reporter.finish()
}
