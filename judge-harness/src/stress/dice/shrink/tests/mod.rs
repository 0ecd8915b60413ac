//! Planted faults, each shrunk from many random starts, with no processes and a pretended clock.

mod dice;
mod helpers;
mod long;
mod nested;
mod shapes;

use super::{shrink, Roll, Subject};
use crate::random::{fingerprint, Random};
use dice::Dice;
use std::collections::HashSet;
use std::time::Duration;

/// What shrinking is allowed, and what the real programs cost.
const ALLOWED: Duration = Duration::from_secs(10);
const GENERATE: Duration = Duration::from_micros(1200);
const GENERATE_PER_ROLL: Duration = Duration::from_nanos(150);
const TEST: Duration = Duration::from_micros(2500);
const TEST_PER_VALUE: Duration = Duration::from_nanos(330);

type Generator = fn(&mut Dice) -> Vec<i64>;
type Fault = fn(&[i64]) -> bool;

struct Planted {
    generator: Generator,
    fault: Fault,
    /// The input last generated.
    input: Vec<i64>,
    best: Vec<i64>,
    generator_runs: usize,
    /// The fingerprints of the rolls that the solution was run for, and of the latest.
    tested: HashSet<u64>,
    latest: u64,
    spent: Duration,
}

impl Subject for Planted {
    fn generate(&mut self, choices: &[u64]) -> Option<Vec<Roll>> {
        self.generator_runs += 1;
        self.spent += GENERATE + GENERATE_PER_ROLL * choices.len() as u32;

        let mut dice = Dice { choices, rolls: Vec::new() };
        self.input = (self.generator)(&mut dice);
        self.latest = fingerprint(dice.rolls.iter().map(|roll| roll.choice).collect::<Vec<_>>());
        (dice.rolls.len() <= choices.len()).then_some(dice.rolls)
    }

    fn still_fails(&mut self) -> bool {
        self.spent += TEST + TEST_PER_VALUE * self.input.len() as u32;

        let is_new = self.tested.insert(self.latest);
        assert!(is_new, "{:?} is tested twice", self.input);

        let fails = (self.fault)(&self.input);
        if fails {
            self.best = self.input.clone();
        }
        fails
    }

    fn must_stop(&self) -> bool {
        self.spent >= ALLOWED
    }
}

/// Shrinks the first failing input that `start` draws from `seed`, which must end in time.
fn shrunk_from(
    seed: u64,
    start: impl Fn(&mut Random) -> Vec<u64>,
    generator: Generator,
    fault: Fault,
) -> Planted {
    let mut random = Random(seed);
    let mut planted = Planted {
        generator,
        fault,
        input: Vec::new(),
        best: Vec::new(),
        generator_runs: 0,
        tested: HashSet::new(),
        latest: 0,
        spent: Duration::ZERO,
    };

    let failing = loop {
        let Some(rolls) = planted.generate(&start(&mut random)) else { continue };
        planted.tested.clear();
        let fails = planted.still_fails();
        if fails {
            break rolls;
        }
    };
    planted.generator_runs = 0;
    planted.spent = Duration::ZERO;

    let finished = shrink(failing, &mut planted).is_ok();
    assert!(finished, "out of time at {} values from seed {seed}", planted.best.len());
    planted
}

fn any_choices(random: &mut Random, count: usize) -> Vec<u64> {
    (0..count).map(|_| random.below(1 << 63)).collect()
}

/// The results from 50 starts of up to 1,000 rolls.
fn shrunk(generator: Generator, fault: Fault) -> Vec<Vec<i64>> {
    let start = |random: &mut Random| any_choices(random, 1000);
    let mut results = Vec::new();

    for seed in 0..50 {
        let planted = shrunk_from(seed, start, generator, fault);
        assert!(planted.generator_runs < 600, "{} runs from seed {seed}", planted.generator_runs);
        results.push(planted.best);
    }
    results
}

fn assert_shrinks_to(smallest: &[i64], generator: Generator, fault: Fault) {
    for (seed, best) in shrunk(generator, fault).iter().enumerate() {
        assert_eq!(best, smallest, "from seed {seed}");
    }
}

/// For faults with several shortest inputs that no small edit leads between.
fn assert_shrinks_to_length(length: usize, generator: Generator, fault: Fault) {
    for (seed, best) in shrunk(generator, fault).iter().enumerate() {
        assert_eq!(best.len(), length, "{best:?} from seed {seed}");
    }
}
