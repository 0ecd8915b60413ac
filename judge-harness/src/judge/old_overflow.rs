//! Looks again for an overflow that `stress` has found on an input with no answer.
//!
//! As in `stress`, a line that also overflows where the answer is right wraps on purpose. Those inputs are
//! the saved cases that pass, and the one that `stress` has left in the case's mark.

use super::{Blueprint, CheckedBuild, Overflow, Plan, Text, Verdict};
use crate::error::Result;
use crate::exec::{Builder, Built, Slot};
use crate::workspace::Case;
use std::path::Path;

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
