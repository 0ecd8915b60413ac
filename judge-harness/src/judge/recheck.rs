//! A case that `stress` found is only as good as the helpers were then. So before one fails a solution,
//! it is put to the validator and the brute force as they are now.

use super::{Helper, Plan, Text, Validator, Verdict};
use crate::error::{fault, relative, Error, Result};
use crate::exec::{Builder, Ending, Slot};
use crate::workspace::{Case, Role};

/// A helper that does not build or answer contradicts nothing.
pub(super) fn require_no_contradiction(
    builder: &Builder,
    slot: &mut Slot,
    plan: &Plan,
    case: &Case,
    verdict: Verdict,
) -> Result<()> {
    match contradiction(builder, slot, plan, case, verdict) {
        Ok(None) | Err(Error::Fault(_)) => Ok(()),
        Err(other) => Err(other),
        Ok(Some(cause)) => {
            let files = relative(&case.input.with_extension("*"));
            Err(fault!("the solution gets {} on case {}, but {cause}", verdict.code(), case.name)
                .advising(format!("if that helper is right, delete {files}; if not, correct it")))
        }
    }
}

fn contradiction(
    builder: &Builder,
    slot: &mut Slot,
    plan: &Plan,
    case: &Case,
    verdict: Verdict,
) -> Result<Option<String>> {
    let helpers = plan.problem.helpers()?;
    let input = Text::Saved(&case.input).read()?;
    let build = |slot: &mut Slot, role| -> Result<Vec<Helper>> {
        let sources = helpers.with_roles(&[role])?.into_iter();
        sources
            .map(|source| Helper::build(builder, slot, plan.problem, &plan.config, source))
            .collect()
    };

    if let Some(validator) = Validator::new(build(slot, Role::Validator)?, &plan.config) {
        if let Some(objection) = validator.objection(slot, &input)? {
            return Ok(Some(format!("{} now refuses that input", objection.helper.name)));
        }
    }

    let is_compared = verdict.needs_answer() && !plan.referee.is_interactive();
    let Some(answer) = case.answer.as_deref().filter(|_| is_compared) else { return Ok(None) };
    let Some(brute) = build(slot, Role::Brute)?.pop() else { return Ok(None) };

    let invocation = brute.invocation().arguments(brute.arguments(0)).reading(slot.input(&input)?);
    let captured = slot.capture(&invocation)?;
    if captured.run.ending != Ending::SUCCESS {
        return Ok(None);
    }
    let output = Text::Made(&captured.stdout);
    let ruling = plan.referee.check(slot, Text::Made(&input), output, Text::Saved(answer))?;
    Ok(ruling.is_failure().then(|| format!("{} now gives another answer to it", brute.name)))
}
