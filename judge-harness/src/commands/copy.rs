//! `copy`: judges, and if all passes hands over the submission.

use super::judge;
use crate::cli::{as_typed, Copy, Judge};
use crate::error::{cannot, fault, Result};
use crate::report::{Console, Status};
use crate::text::{escape, shown};
use crate::{boj, clipboard, workspace::Workspace};
use std::fs;

pub fn run(options: &Copy) -> Result<Status> {
    let problem = Workspace::find()?.problem(&options.problem)?;
    let console = if options.stdout { Console::stderr } else { Console::stdout };
    let path = problem.submission();
    let read = || fs::read(&path).map_err(cannot("read", &path));
    let (source, edition) = (read()?, problem.config()?.edition);
    if !options.force {
        let status = judge::run(
            &Judge { problems: vec![problem.name.clone()], ..Judge::default() },
            console(),
        )?;
        if status != Status::Passed {
            let force = as_typed("copy", problem.id(), &["--force"]);
            return console()
                .line(&format!("not copied; `{force}` skips the judging"))
                .map(|()| status);
        }
        if read()? != source {
            return Err(fault!(
                "{} changed while it was judged, so it was not copied",
                shown(&path)
            ));
        }
    }
    if options.stdout {
        Console::stdout().write(&source)?;
    } else {
        clipboard::copy(&source).map_err(|cause| {
            fault!(
                "not copied: {cause}\n`{}` prints the source instead",
                as_typed("copy", problem.id(), &["--stdout"])
            )
        })?;
        console().line(&format!("copied {} to the clipboard", shown(&path)))?;
    }
    let (url, language) = (escape(boj::submit_url(problem.id())), boj::language(edition));
    console().line(&format!("submit it at {url} as {language}")).map(|()| Status::Passed)
}
