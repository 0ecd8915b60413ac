//! Builds the programs of a search, and examines the helpers before anything rests on them.

use super::dice::generator::Generator;
use super::input::Offer;
use super::oracle::brute::{Brute, Priority};
use super::oracle::overflow::Checked;
use super::oracle::validator::Validator;
use super::oracle::Staged;
use super::sources::Inputs;
use super::{Oracle, StressEvent, StressListener, StressRequest};
use crate::error::{fault, relative, Error, Result};
use crate::exec::{pool, Builder, Compiled, Slot};
use crate::hint::as_typed;
use crate::judge::{build_submission, CaseText, Helper, Referee, Text, Verdict};
use crate::workspace::{HelperSource, Helpers, Problem, Role};
use std::time::{Duration, Instant};

/// How long the brute force may spend on the saved cases.
const CHECKING_TIME: Duration = Duration::from_secs(1);
/// With no saved case, a special judge is tried on this many generated ones.
const TRIAL_CASES: usize = 5;

enum Job<'a> {
    Helper(&'a HelperSource),
    Referee,
    Solution,
}

/// What a `Job` builds.
enum Product<'a> {
    Helper(&'a HelperSource, Helper),
    Referee(Box<Referee>),
    Solution(Compiled),
}

pub fn build<'a>(
    problem: &'a Problem,
    request: &StressRequest,
    builder: &'a Builder,
    slots: &mut [Slot],
    listener: &mut StressListener,
) -> Result<Compiled<Oracle<'a>>> {
    let config = problem.config_for_judging()?;
    let data = problem.test_data()?;
    let helpers = problem.helpers()?;
    let is_interactive = config.interactive || helpers.has(Role::Interactor);
    let compares = !request.no_brute && !is_interactive;
    let roles: &[Role] = match compares {
        true => &[Role::Generator, Role::Brute, Role::Validator],
        false => &[Role::Generator, Role::Validator],
    };
    require_helpers(problem, &helpers, roles)?;

    let mut jobs: Vec<Job> = helpers.with_roles(roles)?.into_iter().map(Job::Helper).collect();
    jobs.extend((compares || is_interactive).then_some(Job::Referee));
    jobs.push(Job::Solution);
    let progress = |done| listener(StressEvent::Building { done, total: jobs.len() });
    let products = pool::map(
        slots,
        &jobs,
        |slot, job| match *job {
            Job::Helper(source) => Helper::build(builder, slot, problem, &config, source)
                .map(|helper| Product::Helper(source, helper)),
            Job::Referee => Referee::prepare(builder, slot, problem, &config, &data.cases)
                .map(|referee| Product::Referee(Box::new(referee))),
            Job::Solution => build_submission(builder, slot, problem, &config, request.debug)
                .map(Product::Solution),
        },
        progress,
    );

    let mut built = Vec::new();
    let mut referee = Referee::without_helpers(&config);
    let mut solution = None;
    for product in products {
        match product? {
            Product::Helper(source, helper) => built.push((source.path.clone(), helper)),
            Product::Referee(prepared) => referee = *prepared,
            Product::Solution(Ok(program)) => solution = Some(program),
            Product::Solution(Err(error)) => return Ok(Err(error)),
        }
    }

    let checked = |source, limits| Checked::new(builder, problem, source, config.clone(), limits);
    let mut oracle = Oracle {
        solution: solution.expect("it is among the jobs"),
        checked_solution: (!request.debug && !is_interactive)
            .then(|| checked(problem.submission(), referee.limits)),
        referee,
        generators: Vec::new(),
        brute: None,
        checked_brute: None,
        validator: None,
        witnesses: Default::default(),
        lookalikes: helpers.lookalikes.clone(),
        config: config.clone(),
        data,
    };
    let mut validators = Vec::new();
    for (path, helper) in built {
        match helper.role {
            Role::Brute => {
                oracle.checked_brute = Some(checked(path, helper.limits));
                oracle.brute = Some(Brute::new(helper));
            }
            Role::Validator => validators.push(helper),
            _ => oracle.generators.push(Generator::new(helper, &path)),
        }
    }
    oracle.validator = Validator::new(validators, &config);
    Ok(Ok(oracle))
}

/// Where no saved case could serve for the trial of a special judge or an interactor.
pub fn try_referee(oracle: &mut Oracle, slot: &mut Slot) -> Result<()> {
    if !oracle.referee.needs_trial() {
        return Ok(());
    }

    let inputs = Inputs::survey(oracle, slot, 0)?;
    let mut cases = Vec::new();
    for turn in 0..TRIAL_CASES {
        let Offer::Input(candidate) = inputs.small(slot, 9 * turn, &|| false)? else { continue };
        let answer = oracle.trusted_answer(slot, &Staged::new(&candidate.input))?;
        cases.push((candidate.input, answer));
    }
    drop(inputs);

    let cases = cases.iter().map(|(input, answer)| CaseText::made(input, answer.as_deref()));
    oracle.referee.try_on(slot, &cases.collect::<Vec<_>>())
}

/// Holds the brute force to the saved answers that it can afford, and tells how many those were.
pub fn check_brute_force(oracle: &Oracle, slot: &mut Slot) -> Result<usize> {
    let Some(brute) = &oracle.brute else { return Ok(0) };
    let start = Instant::now();
    let mut agreed = 0;

    for (case, expected) in oracle.answered_cases() {
        if start.elapsed() > CHECKING_TIME {
            break;
        }
        let text = Text::Saved(&case.input).read()?;
        let input = Staged::new(&text);
        let on_case = |error: Error| error.quoting("case", relative(&case.input));
        let Some(answer) = brute.answer(slot, &input, Priority::Routine).map_err(on_case)? else {
            continue;
        };

        let verdict = oracle.referee.check(
            slot,
            Text::Saved(&case.input),
            Text::Made(&answer),
            Text::Saved(expected),
        )?;
        if verdict == Verdict::Accepted {
            oracle.checked_brute.iter().for_each(|checked| checked.add_witness(&text));
            agreed += 1;
            continue;
        }
        let is_in_its_depth = oracle.trusts_brute(slot, &text)?;
        if is_in_its_depth {
            let expected_text = Text::Saved(expected).excerpt();
            let name = &brute.helper.name;
            return Err(fault!("{name} gets {} on case {}", verdict.code(), case.name)
                .quoting("input", text)
                .quoting("expected", expected_text)
                .quoting("brute", answer)
                .advising(format!("correct it, or {} if that is wrong", relative(expected))));
        }
    }
    Ok(agreed)
}

fn require_helpers(problem: &Problem, helpers: &Helpers, roles: &[Role]) -> Result<()> {
    let is_missing = |role: &Role| roles.contains(role) && !helpers.has(*role);
    let missing: Vec<Role> =
        [Role::Generator, Role::Brute].into_iter().filter(is_missing).collect();
    if missing.is_empty() {
        return Ok(());
    }

    let describe =
        |&role: &Role| format!("no {} {}", role.title(), relative(&problem.rust_helper(role)));
    let descriptions: Vec<_> = missing.iter().map(describe).collect();
    let mut error = fault!("there is {}", descriptions.join(" and "));
    for lookalike in helpers.lookalikes.iter().filter(|file| missing.contains(&file.role)) {
        let stem = lookalike.role.stem();
        let path = relative(&lookalike.path);
        error = error.advising(format!("to use {path}, name it {stem}.rs, .cpp, .c or .py"));
    }

    error = error.advising(format!(
        "`{}` writes starter files",
        as_typed("new", problem.id(), &["--stress"])
    ));
    if missing.contains(&Role::Brute) {
        let alone = as_typed("stress", problem.id(), &["--no-brute"]);
        error =
            error.advising(format!("`{alone}` checks limits and crashes with a generator alone"));
    }
    Err(error)
}
