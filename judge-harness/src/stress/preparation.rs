//! Builds the programs of a search, and examines the helpers before anything rests on them.

use super::dice::generator::Generator;
use super::input::{Input, Origin};
use super::oracle::brute::Brute;
use super::oracle::overflow::Overflows;
use super::oracle::Oracle;
use super::search::event::{StressEvent, StressListener};
use super::sources::Sources;
use super::StressRequest;
use crate::error::{fault, relative, Error, Result};
use crate::exec::{pool, Builder, Compiled, Language, Slot};
use crate::hint::as_typed;
use crate::judge::{build_submission, CaseText, Helper, Referee, Text, Verdict};
use crate::judge::{Blueprint, Validator, Validity};
use crate::sorting;
use crate::workspace::{Case, Config, HelperSource, Helpers, Problem, Role, TestData};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// How long the brute force may spend on the saved cases.
const CHECKING_TIME: Duration = Duration::from_secs(1);
/// With no saved case, a special judge is tried on this many generated ones.
const TRIAL_CASES: usize = 5;

pub struct Prepared<'a> {
    pub config: Config,
    pub data: TestData,
    pub lookalikes: Vec<HelperSource>,
    pub generators: Vec<Arc<Generator>>,
    pub oracle: Oracle<'a>,
}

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
) -> Result<Compiled<Prepared<'a>>> {
    let config = problem.config_for_judging()?;
    let data = problem.test_data()?;
    let helpers = problem.helpers()?;
    let is_interactive = problem.is_interactive()?;
    let compares = !request.no_brute && !is_interactive;
    let roles: &[Role] = match compares {
        true => &[Role::Generator, Role::Brute, Role::Validator],
        false => &[Role::Generator, Role::Validator],
    };
    require_helpers(problem, &helpers, roles, &data.cases)?;

    let mut sources = helpers.with_roles(roles)?;

    // The slowest builds start first, so that the jobs end together.
    sorting::sort_by_key(&mut sources, |source| {
        (Language::of(&source.path), source.role != Role::Validator)
    });
    let mut jobs: Vec<Job> = sources.into_iter().map(Job::Helper).collect();
    jobs.extend([Job::Referee, Job::Solution]);
    let progress = |done| listener(StressEvent::Building { done, total: jobs.len() });
    let products = pool::map(
        slots,
        &jobs,
        |slot, job| match *job {
            Job::Helper(source) => Helper::build(builder, slot, problem, &config, source)
                .map(|helper| Product::Helper(source, helper)),
            Job::Referee => {
                let mut referee = Referee::prepare(builder, slot, problem, &config, &data.cases)?;
                referee.try_alone(slot, &data.cases)?;
                Ok(Product::Referee(Box::new(referee)))
            }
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
            Product::Helper(source, helper) => built.push((source, helper)),
            Product::Referee(prepared) => referee = *prepared,
            Product::Solution(Ok(program)) => solution = Some(program),
            Product::Solution(Err(error)) => return Ok(Err(error)),
        }
    }

    let solution = solution.expect("it is among the jobs");
    let blueprint = |source, text: &[u8], limits| Blueprint {
        builder,
        problem,
        config: config.clone(),
        source,
        text: text.to_vec(),
        limits,
    };
    let checked_solution = (!is_interactive)
        .then(|| blueprint(problem.source.clone(), &solution.text, referee.limits));

    let mut brute = None;
    let mut checked_brute = None;
    let mut validators = Vec::new();
    let mut generators = Vec::new();
    for (source, helper) in built {
        match helper.role {
            Role::Brute => {
                checked_brute = Some(blueprint(source.path.clone(), &helper.text, helper.limits));
                brute = Some(Brute::new(helper, data.has_empty_answer()));
            }
            Role::Validator => validators.push(helper),
            _ => generators.push(Arc::new(Generator::new(helper, source))),
        }
    }

    if compares && brute.is_none() && !referee.judges_alone() {
        return Err(lack_of(problem, &helpers, &[Role::Brute]).advising(
            "a special judge needs none if it accepts each saved answer as an output, and refuses a wrong output without looking at the answer",
        ));
    }

    let oracle = Oracle {
        solution,
        referee,
        brute,
        validator: Validator::new(validators, &config),
        overflows: Overflows::new(checked_solution, checked_brute),
        allows_empty_input: data.cases.iter().any(Case::has_no_input),
    };
    Ok(Ok(Prepared { config, data, lookalikes: helpers.lookalikes.clone(), generators, oracle }))
}

/// Where no saved case could serve for the trial of a special judge or an interactor.
pub fn try_referee(prepared: &mut Prepared, slot: &mut Slot) -> Result<()> {
    let Prepared { oracle, generators, .. } = prepared;
    let is_used = oracle.brute.is_some() || oracle.referee.is_interactive();
    if !is_used || !oracle.referee.needs_trial() {
        return Ok(());
    }

    let samples = Sources::survey(slot, &[], generators, oracle.validator.as_ref())?
        .samples(slot, TRIAL_CASES)?;
    let mut cases = Vec::new();
    for sample in samples {
        if matches!(oracle.validity(slot, &sample)?, Validity::Valid) {
            let sample = Input { is_key: true, ..sample };
            let answer = oracle.trusted_answer(slot, &sample)?;
            cases.push((sample.text, answer));
        }
    }

    let cases = cases.iter().map(|(input, answer)| CaseText::made(input, answer.as_deref()));
    oracle.referee.try_on(slot, &cases.collect::<Vec<_>>())
}

/// Holds the brute force to the saved answers that it can afford, and tells how many of those
/// came from elsewhere.
pub fn check_brute_force(oracle: &Oracle, cases: &[Case], slot: &mut Slot) -> Result<usize> {
    let Some(brute) = &oracle.brute else { return Ok(0) };
    let mut answered: Vec<_> =
        cases.iter().filter_map(|case| Some((case, case.answer.as_deref()?))).collect();
    sorting::sort_by_key(&mut answered, |(case, _)| Text::Saved(&case.input).length());

    let start = Instant::now();
    let mut agreed = 0;
    for (case, expected) in answered {
        if start.elapsed() > CHECKING_TIME {
            break;
        }
        let text = Text::Saved(&case.input).read()?;
        let input = Input::new(text, Origin::Saved { case: case.clone(), answer: None });
        let on_case = |error: Error| error.quoting("case", relative(&case.input));
        let Some(answer) = brute.answer(slot, &input).map_err(on_case)? else {
            continue;
        };

        let verdict = oracle.referee.check(
            slot,
            Text::Saved(&case.input),
            Text::Made(&answer),
            Text::Saved(expected),
        )?;
        if verdict == Verdict::Accepted && case.is_found() {
            // It wrote that answer itself.
            continue;
        }
        if verdict == Verdict::Accepted {
            oracle.overflows.hear_brute_was_right(&input.text);
            agreed += 1;
            continue;
        }
        let is_believed = oracle.overflows.trusts_brute(slot, &input.text)?;
        if is_believed {
            let expected_text = Text::Saved(expected).excerpt();
            let name = &brute.helper.name;
            let advice = match case.is_found() {
                true => format!(
                    "if it is right now, delete {}; if not, correct it",
                    relative(&case.files())
                ),
                false => format!("correct it, or {} if that is wrong", relative(expected)),
            };
            return Err(fault!("{name} gets {} on case {}", verdict.code(), case.name)
                .quoting("input", input.text)
                .quoting("expected", expected_text)
                .quoting("brute", answer)
                .advising(advice));
        }
    }
    Ok(agreed)
}

fn require_helpers(
    problem: &Problem,
    helpers: &Helpers,
    roles: &[Role],
    cases: &[Case],
) -> Result<()> {
    // A problem may have no input at all, and a validator lets saved inputs grow.
    let needs_no_generator =
        !cases.is_empty() && (helpers.has(Role::Validator) || cases.iter().all(Case::has_no_input));
    let needs_no_brute = !roles.contains(&Role::Brute) || helpers.has(Role::Checker);

    let mut missing = Vec::new();
    if !needs_no_generator && !helpers.has(Role::Generator) {
        missing.push(Role::Generator);
    }
    if !needs_no_brute && !helpers.has(Role::Brute) {
        missing.push(Role::Brute);
    }
    match missing.is_empty() {
        true => Ok(()),
        false => Err(lack_of(problem, helpers, &missing)),
    }
}

fn lack_of(problem: &Problem, helpers: &Helpers, missing: &[Role]) -> Error {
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
        as_typed("new", &problem.word, &["--stress"])
    ));
    if missing.contains(&Role::Brute) {
        let alone = as_typed("stress", &problem.word, &["--no-brute"]);
        error =
            error.advising(format!("`{alone}` checks limits and crashes with a generator alone"));
    }
    error
}
