//! The passes that gather into one place what a fault needs from several.

use super::lists::{for_each_list, Counted};
use super::{Shrinker, Step};

/// Makes one element of two by adding up their first rolls. That adds two numbers, and it joins
/// two inner lists, whose first rolls are their lengths.
pub fn join_neighbours(shrinker: &mut Shrinker) -> Step {
    for_each_list(shrinker, |shrinker, Counted { counter, .. }| {
        let mut first = counter + 1;

        while shrinker.choice(counter) > 0 {
            let Some(second) = next_alike(shrinker, first, first + 1) else { break };
            let joined = join(shrinker, counter, first, second)?;
            if !joined {
                first = second;
            }
        }
        Ok(())
    })
}

fn join(shrinker: &mut Shrinker, counter: usize, first: usize, second: usize) -> Step<bool> {
    let top = shrinker.best[first].sides - 1;
    let sum = shrinker.choice(first) + shrinker.choice(second);

    let mut choices = shrinker.choices();
    choices[counter] -= 1;
    choices.remove(second);

    // Where a range starts at 1, each choice stands for one more than itself.
    let edits = [sum, sum + 1].map(|total| {
        let mut joined = choices.clone();
        joined[first] = total.min(top);
        joined
    });
    shrinker.attempt_any(edits)
}

/// Moves elements from the end of each list to the front of the next.
pub fn move_elements(shrinker: &mut Shrinker) -> Step {
    for_each_list(shrinker, |shrinker, list| {
        let Some(next) = next_alike(shrinker, list.counter, list.end) else { return Ok(()) };
        let choices = shrinker.choices();
        let room = shrinker.best[next].sides - 1 - choices[next];

        shrinker.take_most(list.removable(&choices).min(room), &|elements| {
            let size = elements as usize * list.width;
            let mut moved = choices.clone();
            moved[list.counter] -= elements;
            moved[next] += elements;
            moved[list.end - size..=next].rotate_left(size);
            moved
        })
    })
}

/// The first roll, at `from` or later, with as many sides as the one at `model`.
fn next_alike(shrinker: &Shrinker, model: usize, from: usize) -> Option<usize> {
    let best = &shrinker.best;
    (from..best.len()).find(|&place| best[place].sides == best[model].sides)
}
