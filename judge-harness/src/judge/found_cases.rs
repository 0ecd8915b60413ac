//! What `judge` does besides comparing, for a case that `stress` has found.

use super::{
    Blueprint, CheckedBuild, Helper, Overflow, Plan, Reply, Text, Validator, Validity, Verdict,
};
use crate::error::{fault, relative, Error, Result};
use crate::exec::{Builder, Built, Slot};
use crate::workspace::{Case, Role};
use std::path::Path;

/// The case is only as good as the helpers were then. So before it fails a solution, it is put to the
/// validator and the brute force as they are now.
pub(super) fn require_no_contradiction(
    builder: &Builder,
    slot: &mut Slot,
    plan: &Plan,
    case: &Case,
    verdict: Verdict,
) -> Result<()> {
    let mut cause = unless_broken(refusal(builder, slot, plan, case))?;
    if cause.is_none() && verdict.needs_answer() && !plan.referee.is_interactive() {
        cause = unless_broken(other_answer(builder, slot, plan, case))?;
    }
    let Some(cause) = cause else { return Ok(()) };

    let files = relative(&case.files());
    Err(fault!("the solution gets {} on case {}, but {cause}", verdict.code(), case.name)
        .advising(format!("if that helper is right, delete {files}; if not, correct it")))
}

/// A helper that does not build or answer contradicts nothing.
fn unless_broken(contradiction: Result<Option<String>>) -> Result<Option<String>> {
    match contradiction {
        Err(Error::Fault(_)) => Ok(None),
        other => other,
    }
}

fn build(builder: &Builder, slot: &mut Slot, plan: &Plan, role: Role) -> Result<Vec<Helper>> {
    let helpers = plan.problem.helpers()?;
    let sources = helpers.with_roles(&[role])?.into_iter();
    sources.map(|source| Helper::build(builder, slot, plan.problem, &plan.config, source)).collect()
}

fn refusal(builder: &Builder, slot: &mut Slot, plan: &Plan, case: &Case) -> Result<Option<String>> {
    let helpers = build(builder, slot, plan, Role::Validator)?;
    let Some(validator) = Validator::new(helpers, &plan.config) else { return Ok(None) };
    match validator.validity(slot, &Text::Saved(&case.input).read()?, "`stress`")? {
        Validity::Refused(cause) => Ok(Some(cause.summary())),
        Validity::Valid | Validity::Unknown(_) => Ok(None),
    }
}

fn other_answer(
    builder: &Builder,
    slot: &mut Slot,
    plan: &Plan,
    case: &Case,
) -> Result<Option<String>> {
    let Some(answer) = case.answer.as_deref() else { return Ok(None) };
    let Some(brute) = build(builder, slot, plan, Role::Brute)?.pop() else { return Ok(None) };

    let input = Text::Saved(&case.input);
    let invocation = brute.only_call().reading(input.copy_for_a_program(slot, "in")?);
    let captured = slot.capture(&invocation)?;
    match Reply::of_output(&captured, plan.problem.test_data()?.has_empty_answer()) {
        Reply::Answered => {}
        _ if case.has_empty_answer() => {
            return Ok(Some(format!(
                "its answer is empty, and {}",
                brute.blame(&captured.run).summary()
            )));
        }
        _ => return Ok(None),
    }
    let ruling =
        plan.referee.check(slot, input, Text::Made(&captured.stdout), Text::Saved(answer))?;
    Ok(ruling.is_failure().then(|| format!("{} now gives another answer to it", brute.name)))
}

/// As in `stress`, a line that also overflows where the answer is right wraps on purpose. Those inputs are
/// the saved cases that pass, and the one that `stress` has left in the case's mark.
pub(super) fn remaining_overflow(
    builder: &Builder,
    slot: &mut Slot,
    plan: &Plan,
    solution: &Built,
    case: &Case,
) -> Result<Option<Overflow>> {
    let mark = case.overflow_mark();
    let blueprint = Blueprint {
        builder,
        problem: plan.problem,
        config: plan.config.clone(),
        source: plan.problem.source.clone(),
        text: solution.text.clone(),
        limits: plan.referee.limits,
    };
    let Some(build) = CheckedBuild::new(blueprint).filter(|_| mark.exists()) else {
        return Ok(None);
    };
    let overflow_on = |slot: &mut Slot, input: &Path| -> Result<Option<Overflow>> {
        Ok(build.run(slot, &Text::Saved(input).read()?)?.unwrap_or_default().pop())
    };

    let Some(overflow) = overflow_on(slot, &case.input)? else { return Ok(None) };
    let is_the_same =
        |other: Option<Overflow>| other.is_some_and(|other| other.line == overflow.line);
    if is_the_same(overflow_on(slot, &mark)?) {
        return Ok(None);
    }

    // `--case` has left only some in the plan.
    let all_cases = plan.problem.test_data()?.cases;
    for other in all_cases.iter().filter(|other| other.answer.is_some()) {
        if is_the_same(overflow_on(slot, &other.input)?)
            && plan.judge(slot, &solution.program, other)?.verdict == Verdict::Accepted
        {
            return Ok(None);
        }
    }
    Ok(Some(overflow))
}
