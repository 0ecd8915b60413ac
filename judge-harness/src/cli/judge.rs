//! `judge` and `watch`: build the submissions, and judge them on their cases.

use super::{watch, Arguments};
use crate::error::Result;
use crate::judge::{judge, JudgeRequest};
use crate::os;
use crate::report::{Console, Reporter, Status, Totals};
use crate::workspace::Workspace;

pub const FLAGS: &[&str] = &["--case NAME", "--jobs N", "--debug", "--json", "--wrong", "--watch"];

pub fn run(given: &Arguments) -> Result<Status> {
    let mut request = JudgeRequest {
        problems: given.operands.clone(),
        only: given.parsed("--case", |name| Ok(name.to_owned()))?,
        jobs: given.jobs()?,
        debug: given.has("--debug"),
        wrong: given.has("--wrong"),
        skips_recordings: given.has("--json"),
    };
    let workspace = Workspace::find(&given.operands)?;
    if given.command == "watch" && request.problems.is_empty() && workspace.problem(".").is_ok() {
        request.problems.push(".".to_owned());
    }

    let is_watching = given.command == "watch" || given.has("--watch");
    let judge_once = || {
        let reporter = match given.has("--json") {
            true => Reporter::json(),
            false => Reporter::text(Console::stdout(), &request),
        };
        if is_watching && !given.has("--json") {
            Console::stdout().new_screen(&format!("judged at {}", os::time_of_day()))?;
        }
        judge_and_report(&workspace, &request, reporter).map(|totals| totals.status())
    };
    match is_watching {
        true => watch::watch(&workspace, &request.problems, judge_once),
        false => judge_once(),
    }
}

pub fn judge_and_report(
    workspace: &Workspace,
    request: &JudgeRequest,
    mut reporter: Reporter,
) -> Result<Totals> {
    judge(workspace, request, &mut |event| reporter.tell(event))?;
    reporter.finish()
}
