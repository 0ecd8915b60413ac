//! Tries inputs on all jobs, small ones first, until one fails or the time is up.

use super::{Found, Recipe, Tester};
use crate::error::{fault, Result};
use crate::random::{scramble, Random};
use crate::rig::Slot;
use crate::{pool, process};
use std::collections::hash_map::RandomState;
use std::collections::HashSet;
use std::hash::{BuildHasher, Hasher};
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

const FIRST_CHOICES: usize = 128;
const MAX_CHOICES: usize = 1 << 22;
/// Later choices are never capped, or a generator that rolls until values differ might not end.
const CAPPED_CHOICES: usize = 1024;
const UNCAPPED: u64 = 1 << 63;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub struct Tally {
    pub tried: usize,
    /// A hash of each input.
    pub distinct: HashSet<u64>,
    pub start: Instant,
}

/// The first `length` choices of trial `index`, which depend on nothing else but the seed.
fn recipe(seed: u64, index: usize, length: usize) -> Recipe {
    let index = index as u64;
    let mut random = Random(scramble(scramble(seed) ^ index));
    // Small choices make small inputs. After the first trials, one in four stays small, since
    // many faults need values that collide.
    let cap = match index {
        0..=255 => 2 + index * index / 512,
        _ if index % 4 == 0 => 2 << random.below(12),
        _ => UNCAPPED,
    };
    // Any generator can parse this, even into an `i32`.
    let seed = random.below(1 << 31);
    let choose = |place| random.below(if place < CAPPED_CHOICES { cap } else { UNCAPPED });
    Recipe { seed, choices: (0..length).map(choose).collect() }
}

/// The failure with the lowest index wins, so a seed gives the same one at any number of jobs.
pub fn search(
    tester: &Tester,
    slots: &mut [Slot],
    seed: u64,
    duration: Duration,
    mut progress: impl FnMut(&Tally) + Send,
) -> Result<(Tally, Option<Found>)> {
    let attempt = |(slot, length): &mut (&mut Slot, usize), index| loop {
        let recipe = recipe(seed, index, *length);
        if let Some(input) = tester.generate(slot, &recipe, None)? {
            return tester.test(slot, input).map(|trial| Found { recipe, trial });
        }
        if *length >= MAX_CHOICES {
            return Err(fault!(
                "{} rolled over {MAX_CHOICES} times for one input",
                tester.generator.name
            ));
        }
        *length = MAX_CHOICES.min(*length * 4);
    };
    let mut tally = Tally { tried: 0, distinct: HashSet::new(), start: Instant::now() };
    let (hashers, mut last_progress) = (RandomState::new(), tally.start);
    let mut workers: Vec<_> = slots.iter_mut().map(|slot| (slot, FIRST_CHOICES)).collect();
    let ending = pool::in_order(&mut workers, usize::MAX, attempt, |_, found| {
        let found = match found {
            Ok(found) => found,
            Err(error) => return Break(Err(error)),
        };
        let mut hasher = hashers.build_hasher();
        hasher.write(&found.trial.input);
        tally.distinct.insert(hasher.finish());
        tally.tried += 1;
        if found.trial.outcome.verdict.is_failure() {
            // Now there is something to lose.
            process::catch_interrupts();
            return Break(Ok(Some(found)));
        }
        if last_progress.elapsed() >= PROGRESS_INTERVAL {
            last_progress = Instant::now();
            progress(&tally);
        }
        if tally.start.elapsed() >= duration {
            Break(Ok(None))
        } else {
            Continue(())
        }
    });
    Ok((tally, ending.unwrap_or(Ok(None))?))
}
