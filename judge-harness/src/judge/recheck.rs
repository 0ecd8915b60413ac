//! A case that `stress` found is only as good as the helpers were then. So before one fails a solution,
//! it is put to the validator and the brute force as they are now.

use super::{Helper, Plan, Reply, Text, Validator, Validity, Verdict};
use crate::error::{fault, relative, Error, Result};
use crate::exec::{Builder, Slot};
use crate::workspace::{Case, Role};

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
