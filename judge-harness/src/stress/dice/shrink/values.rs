//! The passes that lower rolls.

use super::{Shrinker, Step};
use crate::sorting;
use crate::stress::reduce;

/// For a fault that needs a long input, and cares for few of its values.
pub fn zero_runs(shrinker: &mut Shrinker) -> Step {
    let places = 0..shrinker.best.len();
    let mut places: Vec<usize> = places.filter(|&place| shrinker.choice(place) > 0).collect();

    reduce::delete_runs(places.len(), &mut |run| {
        let kept = rewrite(shrinker, &places[run.clone()], |old| vec![0; old.len()])?;
        if kept {
            places.drain(run);
        }
        Ok(kept)
    })
}

/// Rolls with as many sides are taken to be of one kind, such as the values of an array or the keys
/// of a shuffle. A fault may need only their order, or everything but their order.
pub fn tidy_kinds(shrinker: &mut Shrinker) -> Step {
    let rolls = shrinker.best.iter().enumerate();
    let sides: Vec<_> = rolls.map(|(place, roll)| (roll.sides, place)).collect();
    for places in sorting::groups(&sides).iter().filter(|places| places.len() > 1) {
        rewrite(shrinker, places, ranks)?;
        rewrite(shrinker, places, sorted)?;
    }
    Ok(())
}

pub fn lower_each(shrinker: &mut Shrinker) -> Step {
    for place in 0..shrinker.best.len() {
        lower(shrinker, &[place])?;
    }
    Ok(())
}

/// Takes as much as it can off all of `places` alike.
pub fn lower(shrinker: &mut Shrinker, places: &[usize]) -> Step {
    let most = places.iter().map(|&place| shrinker.choice(place)).min().unwrap_or(0);
    if most == 0 {
        return Ok(());
    }

    let choices = shrinker.choices();
    shrinker.take_most(most, &|amount| {
        let mut lowered = choices.clone();
        for &place in places {
            lowered[place] -= amount;
        }
        lowered
    })
}

/// Attempts what `edit` makes of the choices at `places`.
fn rewrite(shrinker: &mut Shrinker, places: &[usize], edit: fn(&[u64]) -> Vec<u64>) -> Step<bool> {
    let old: Vec<u64> = places.iter().map(|&place| shrinker.choice(place)).collect();
    let new = edit(&old);
    if new == old {
        return Ok(false);
    }

    let mut choices = shrinker.choices();
    for (&place, value) in places.iter().zip(new) {
        if let Some(choice) = choices.get_mut(place) {
            *choice = value;
        }
    }
    shrinker.attempt(choices)
}

fn sorted(values: &[u64]) -> Vec<u64> {
    let mut sorted = values.to_vec();
    sorting::sort_by_key(&mut sorted, |&value| value);
    sorted
}

/// The lowest numbers that compare as `values` do: 70, 5, 70, 31 gives 2, 0, 2, 1.
fn ranks(values: &[u64]) -> Vec<u64> {
    let distinct = sorting::distinct(values.to_vec());
    values.iter().map(|value| distinct.partition_point(|other| other < value) as u64).collect()
}
