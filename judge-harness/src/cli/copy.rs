//! `copy`: judges, and if all passes hands over the submission.

use super::{judge::judge_and_report, Arguments};
use crate::error::{cannot, fault, relative, Result};
use crate::hint::as_typed;
use crate::judge::JudgeRequest;
use crate::os::clipboard;
use crate::report::{self, Console, Reporter, Status};
use crate::workspace::{LastSearch, Workspace};
use std::fs;

pub const FLAGS: &[&str] = &["--stdout", "--force"];

pub fn run(given: &Arguments) -> Result<Status> {
    let typed = given.one_problem()?;
    let workspace = Workspace::find(&given.operands)?;
    let problem = workspace.problem(typed)?;
    let config = problem.config()?;
    problem.require_source()?;
    let path = problem.source.clone();
    let source = fs::read(&path).map_err(cannot("read", &path))?;

    let open_console = if given.has("--stdout") { Console::stderr } else { Console::stdout };
    let console = &mut open_console();
    if given.has("--force") {
        report::copy::not_judged(console)?;
    } else {
        let request = JudgeRequest { problems: vec![typed.to_owned()], ..JudgeRequest::default() };
        let totals =
            judge_and_report(&workspace, &request, Reporter::text(open_console(), &request))?;
        if totals.status() != Status::Passed {
            report::copy::not_copied(console, &problem)?;
            return Ok(totals.status());
        }
        if fs::read(&path).map_err(cannot("read", &path))? != source {
            let file = relative(&path);
            return Err(fault!("{file} changed while it was judged, so it was not copied"));
        }
        match problem.searches(&source, &config)?.last()? {
            Some(LastSearch::Failed(case)) => {
                report::copy::failure_stands(console, &problem, &case)?;
                return Ok(Status::Failed);
            }
            Some(LastSearch::Passed(tried)) => {
                report::copy::grounds(console, &problem, &totals, Some(tried))?
            }
            None => report::copy::grounds(console, &problem, &totals, None)?,
        }
    }

    if given.has("--stdout") {
        Console::stdout().verbatim(&source)?;
    } else {
        let instead = as_typed("copy", &problem.word, &["--stdout"]);
        clipboard::copy(&source)
            .map_err(|error| error.advising(format!("`{instead}` prints the source instead")))?;
        report::copy::copied(console, &problem)?;
    }
    report::copy::where_to_submit(console, &problem, config.edition)?;
    Ok(Status::Passed)
}
