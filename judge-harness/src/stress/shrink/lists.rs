//! Finds the lists: a roll is a list's length if the generator rolls less often when it is lower.

use super::{Shrinker, Step};

#[derive(Clone, Copy)]
pub struct List {
    /// The place of the roll that sets the length.
    pub counter: usize,
    /// How many rolls the last element takes.
    pub width: usize,
}

pub fn list_at(shrinker: &mut Shrinker, counter: usize) -> Step<Option<List>> {
    if shrinker.choice(counter) == 0 {
        return Ok(None);
    }

    let mut lowered = shrinker.choices();
    lowered[counter] -= 1;

    match shrinker.count_rolls(lowered)? {
        Some(count) if count < shrinker.best.len() => {
            Ok(Some(List { counter, width: shrinker.best.len() - count }))
        }
        _ => Ok(None),
    }
}

/// Each list is found just before its turn, since `edit` may move the later ones.
pub fn for_each_list(
    shrinker: &mut Shrinker,
    mut edit: impl FnMut(&mut Shrinker, List) -> Step,
) -> Step {
    for counter in 0..shrinker.best.len() {
        if let Some(list) = list_at(shrinker, counter)? {
            edit(shrinker, list)?;
        }
    }
    Ok(())
}
