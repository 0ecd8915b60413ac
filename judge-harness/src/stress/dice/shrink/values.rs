//! The passes that lower rolls.

use super::{Roll, Shrinker, Step};
use std::collections::BTreeMap;

/// Rolls with as many sides are taken to be of one kind, such as the values of an array or the keys
/// of a shuffle. A fault may need only their order, or everything but their order.
pub fn tidy_kinds(shrinker: &mut Shrinker) -> Step {
    for places in groups(shrinker, |roll| roll.sides) {
        rewrite(shrinker, &places, ranks)?;
        rewrite(shrinker, &places, sorted)?;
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

/// The places of each two or more rolls that have the same `key`.
fn groups<Key: Ord>(shrinker: &Shrinker, key: fn(Roll) -> Key) -> Vec<Vec<usize>> {
    let mut by_key = BTreeMap::<Key, Vec<usize>>::new();
    for (place, &roll) in shrinker.best.iter().enumerate() {
        by_key.entry(key(roll)).or_default().push(place);
    }
    by_key.into_values().filter(|places| places.len() > 1).collect()
}

/// Attempts what `edit` makes of the choices at `places`.
fn rewrite(shrinker: &mut Shrinker, places: &[usize], edit: fn(&[u64]) -> Vec<u64>) -> Step {
    let old: Vec<u64> = places.iter().map(|&place| shrinker.choice(place)).collect();
    let new = edit(&old);
    if new == old {
        return Ok(());
    }

    let mut choices = shrinker.choices();
    for (&place, value) in places.iter().zip(new) {
        if let Some(choice) = choices.get_mut(place) {
            *choice = value;
        }
    }
    shrinker.attempt(choices)?;
    Ok(())
}

fn sorted(values: &[u64]) -> Vec<u64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted
}

/// The lowest numbers that compare as `values` do: 70, 5, 70, 31 gives 2, 0, 2, 1.
fn ranks(values: &[u64]) -> Vec<u64> {
    let mut distinct = sorted(values);
    distinct.dedup();
    values.iter().map(|value| distinct.partition_point(|other| other < value) as u64).collect()
}
