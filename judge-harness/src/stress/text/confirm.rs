//! Finds out which guesses at counts are real: those under which a list can change its length.

use super::checker::Checker;
use super::fill::Fill;
use super::lines::Text;
use super::list::{Items, List};
use super::plan::{Growth, Plan};
use super::{column, guess, Stopped};
use crate::random::Random;

const MOST_GROWTHS: usize = 8;
/// No integer type has this many digits, so a word that may be this long is a string.
const STRING_DIGITS: usize = 41;

/// Cuts a multi-test down to one test. Tests often share a bound on their total size, which only
/// a lone test can reach.
pub fn one_test(text: Text, random: &mut Random, checker: &mut Checker) -> Result<Text, Stopped> {
    for count in guess::counts(&text) {
        let [list] = &count.lists[..] else { continue };
        let is_tall = list.is_of_lines() && list.lines.len() > list.length;
        if !is_tall || count.size < 2 || list.lines.start > 1 {
            continue;
        }

        let mut kept = vec![false; count.size];
        kept[random.below(count.size as u64) as usize] = true;
        let mut cut = text.clone();
        count.keep(&mut cut, &kept);

        let plan = Plan::new(Text::parse(&cut.to_bytes()), 0);
        let is_valid = checker.accepts(&plan)?;
        if is_valid {
            return Ok(plan.model);
        }
    }
    Ok(text)
}

/// The plan with a growth for each real count. Its text is the same as before.
pub fn counts(mut plan: Plan, checker: &mut Checker) -> Result<Plan, Stopped> {
    for count in guess::counts(&plan.model) {
        let is_known = count.place.is_some_and(|place| plan.growth_at(place).is_some());
        let fits = count.lists.iter().all(|new| plan.lists().all(|old| can_both_grow(old, new)));
        if is_known || !fits || plan.growths.len() == MOST_GROWTHS {
            continue;
        }

        let mut with_count = plan.clone();
        with_count.growths.push(Growth { size: count.size, count, fill: Fill::Copies });
        let is_real = last_can_change(&with_count, checker)?;
        if is_real {
            checker.adopt(&mut plan, with_count)?;
        }
    }
    Ok(plan)
}

/// A lone test may hold other lists, and a line may hold several strings. Nothing else overlaps.
fn can_both_grow(a: &List, b: &List) -> bool {
    let holds = |test: &List, list: &List| {
        test.length == 1 && test.lines.start < list.lines.start && list.lines.end <= test.lines.end
    };

    match (&a.items, &b.items) {
        _ if !a.clashes_with(b) => true,
        (Items::Lines { .. }, _) => holds(a, b) || holds(b, a),
        (Items::Characters { .. }, Items::Characters { .. }) => a.items != b.items,
        _ => false,
    }
}

fn last_can_change(plan: &Plan, checker: &mut Checker) -> Result<bool, Stopped> {
    let growth = plan.growths.len() - 1;
    let count = &plan.growths[growth].count;
    let longer = if count.is_of_digits(&plan.model) { STRING_DIGITS } else { count.size + 1 };

    let mut trial = plan.clone();
    column::set_spans(&mut trial, &column::columns(plan), plan, plan);

    trial.resize(growth, longer);
    for fill in [Fill::Copies, Fill::Path, Fill::Counting, Fill::Bottom] {
        trial.growths[growth].fill = fill;
        if plan.suits(growth, fill) {
            let is_valid = checker.accepts(&trial)?;
            if is_valid {
                return Ok(true);
            }
        }
    }

    // A list that cannot be longer yet may be so once another number has grown.
    if count.place.is_none() || count.size == 1 {
        return Ok(false);
    }
    trial.growths[growth].fill = Fill::Copies;
    trial.resize(growth, count.size - 1);
    checker.accepts(&trial)
}
