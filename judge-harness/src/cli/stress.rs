//! `stress`: finds a failing input, shrinks it, and keeps it as a case.

use super::Arguments;
use crate::error::Result;
use crate::random::scramble;
use crate::report::{running, stressing, Console, Status};
use crate::stress::{stress, Allowance, Conclusion, StressRequest};
use crate::units::parse_time;
use crate::workspace::saving;
use crate::workspace::{Case, Workspace};
use std::time::{Duration, SystemTime};

pub const FLAGS: &[&str] = &["--seed N", "--seconds S", "--no-brute", "--jobs N", "--debug"];
const DEFAULT_DURATION: Duration = Duration::from_secs(10);
/// Without `--seconds`, a search that lacks the basics goes on up to this long.
const LONGEST_DEFAULT: Duration = Duration::from_secs(30);

pub fn run(given: &Arguments) -> Result<Status> {
    let typed = given.one_problem()?;
    let seed = given.parsed("--seed", |text| text.parse().or(Err("a whole number from 0")))?;
    let duration = given.parsed("--seconds", parse_time)?;
    let request = StressRequest {
        seed: seed.unwrap_or_else(new_seed),
        allowance: Allowance {
            duration: duration.unwrap_or(DEFAULT_DURATION),
            longest: duration.unwrap_or(LONGEST_DEFAULT),
        },
        debug: given.has("--debug"),
        no_brute: given.has("--no-brute"),
    };
    let jobs = given.jobs()?;
    let workspace = Workspace::find(&given.operands)?;
    let problem = workspace.problem(typed)?;
    let mut executor = workspace.executor(jobs)?;

    let mut console = Console::stdout();
    let conclusion = stress(&problem, &request, &mut executor, &mut |event| {
        stressing::tell(&mut console, &problem, &request, event);
    });
    let keep_input = |fault| problem.keep_input_of(fault);

    match conclusion.map_err(keep_input)? {
        Conclusion::Passed(summary) => {
            let searches = problem.searches(&summary.setup.source, &summary.setup.config)?;
            searches.remember_pass(&stressing::to_remember(&summary));
            stressing::passed(&mut console, &problem, &request, &summary)?;
            Ok(Status::Passed)
        }
        Conclusion::NotCompiled(error) => {
            running::not_compiled(&mut console, &problem, &error)?;
            Ok(Status::Failed)
        }
        Conclusion::Failed(mut example, summary) => {
            example.fault = example.fault.map(keep_input);

            // It is shown even if it cannot be saved, and saved even if it cannot be shown.
            let shown = stressing::failed(&mut console, &problem, &request, &example, &summary);
            let _lock = workspace.lock();
            let kept = saving::keep_case(
                &problem,
                Case::FOUND_PREFIX,
                &example.input,
                example.judgement.answer.as_deref(),
            )?;
            if example.judgement.overflow().is_some() && kept.case().answer.is_none() {
                saving::mark_overflow(kept.case(), &example.known_good)?;
            }
            problem
                .searches(&summary.setup.source, &summary.setup.config)?
                .remember_failure(kept.case());
            shown?;
            stressing::kept(&mut console, &problem, &request, &kept, &example)?;
            Ok(Status::Failed)
        }
    }
}

/// Short enough to type again.
fn new_seed() -> u64 {
    scramble(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64) % 1_000_000
}
