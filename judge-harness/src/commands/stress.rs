//! `stress`: finds a failing input, shrinks it, and keeps it as a case.

use crate::cli::{as_typed, Stress};
use crate::compile::Compiled;
use crate::error::{fault, Result};
use crate::random::scramble;
use crate::report::{complain, stressing, Console, Status};
use crate::rig::Rig;
use crate::stress::{minimise, search, Tally, Tester};
use crate::text::{escape, shown};
use crate::units::seconds;
use crate::verdict::{Helper, Referee};
use crate::workspace::{Problem, Role, Workspace};
use std::thread;
use std::time::{Duration, SystemTime};

/// Shrinking may take as long as the search, and at least this.
const MIN_SHRINK_TIME: Duration = Duration::from_secs(10);

pub fn run(options: &Stress) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&options.problem)?;
    require_helpers(&problem)?;
    let (mut console, mut rig) = (Console::stdout(), Rig::new(&workspace, options.jobs)?);
    console.progress(|| "building".to_owned());
    let tester = match build(&problem, options, &rig)? {
        Ok(tester) => tester,
        Err(diagnostics) => {
            return stressing::compile_error(&mut console, &diagnostics).map(|()| Status::Failed)
        }
    };

    let seed = options.seed.unwrap_or_else(new_seed);
    let (name, duration) = (escape(&problem.name), seconds(options.duration));
    console.line(&format!("{name}  seed {seed}, searching for {duration}"))?;
    let progress = |tally: &Tally| console.progress(|| stressing::count(tally));
    let (tally, found) = search(&tester, &mut rig.slots, seed, options.duration, progress)?;
    let Some(found) = found else {
        return stressing::nothing_found(&mut console, &tally).map(|()| Status::Passed);
    };
    // A closed pipe must not lose the failure either.
    let _ = stressing::found(&mut console, &tally, &found.trial);

    let progress =
        |bytes| console.progress(|| format!("shrinking: {bytes} bytes; Ctrl-C keeps this"));
    let allowed = options.duration.max(MIN_SHRINK_TIME);
    let (trial, shrunk, fault) = minimise(&tester, &mut rig.slots[0], found, allowed, progress);
    let told = stressing::failure(&mut console, &trial, &shrunk);
    let (name, saved) = match problem.case_with_input(&trial.input)? {
        Some(name) => (name, None),
        None => problem
            .save_case("found", &trial.input, &trial.answer)
            .map(|case| (case.name.clone(), Some(case)))?,
    };
    told.and_then(|()| {
        stressing::kept(&mut console, &problem, &name, saved.as_ref(), options.debug)
    })?;
    if let Some(fault) = fault {
        complain("warning", &format!("while shrinking, {fault}"));
    }
    Ok(Status::Failed)
}

fn require_helpers(problem: &Problem) -> Result<()> {
    let missing =
        [Role::Generator, Role::Brute].into_iter().filter(|&role| !problem.helper(role).exists());
    let missing: Vec<_> = missing
        .map(|role| format!("no {} {}", role.title(), shown(&problem.helper(role))))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let starter = as_typed("new", problem.id(), &["--stress"]);
    Err(fault!("there is {}\n`{starter}` writes starter files", missing.join(" and ")))
}

fn build(problem: &Problem, options: &Stress, rig: &Rig) -> Result<Compiled<Tester>> {
    let (config, compiler) = (problem.config()?, &rig.compiler);
    thread::scope(|scope| {
        let config = &config;
        let helpers = [Role::Generator, Role::Brute]
            .map(|role| scope.spawn(move || Helper::build(problem, role, config, compiler)));
        let program = compiler.compile(&problem.submission(), config.edition, options.debug)?;
        let referee = Referee::new(problem, config.clone(), compiler)?;
        let [generator, brute] =
            helpers.map(|thread| thread.join().expect("building does not panic"));
        let (generator, brute) = (generator?, brute?);
        Ok(program.map(|program| Tester { generator, brute, program, referee }))
    })
}

/// Short enough to type again.
fn new_seed() -> u64 {
    scramble(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64) % 1_000_000
}
