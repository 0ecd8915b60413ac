//! Calls generators with the arguments that a contest's setter listed for them.
//!
//! Each call is first made as it is listed. Later it is made with new seeds, if it says where a seed
//! goes. Otherwise a seed is added as a last argument, but only if there is a validator: the generator
//! may read that argument as a bound, and print an invalid input.

use super::source::{Lane, MustStop, Shortfall, Source, Turn};
use crate::error::Result;
use crate::exec::Slot;
use crate::random::Random;
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::SEED_BOUND;
use crate::stress::input::{Input, Origin};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::Arc;

const SEED_WORD: &str = "{seed}";

struct ListedCall {
    generator: Arc<Generator>,
    arguments: Vec<String>,
    takes_seeds: bool,
    /// It is of no use for a small input.
    is_large: AtomicBool,
}

impl ListedCall {
    fn run(&self, slot: &mut Slot, arguments: Vec<String>) -> Result<Option<Input>> {
        let generated = self.generator.run_plainly(slot, &arguments, &[])?;
        let origin = Origin::Listed { generator: self.generator.clone(), arguments };
        let input = generated.map(|generated| Input::generated(generated, origin));

        let is_small =
            input.as_ref().is_some_and(|input| input.crash.is_none() && !input.is_long());
        self.is_large.fetch_or(!is_small, Relaxed);
        Ok(input)
    }
}

pub struct Listed {
    calls: Vec<ListedCall>,
}

impl Listed {
    pub fn new(generators: &[Arc<Generator>], has_validator: bool) -> Listed {
        let mut calls = Vec::new();
        for generator in generators {
            for arguments in &generator.listed_calls {
                let is_seed_safe =
                    has_validator || arguments.is_empty() || has_seed_word(arguments);
                calls.push(ListedCall {
                    generator: generator.clone(),
                    arguments: arguments.clone(),
                    takes_seeds: generator.takes_seeds && is_seed_safe,
                    is_large: AtomicBool::new(false),
                });
            }
        }
        Listed { calls }
    }

    /// Any call with a new seed. For a small input, one that is not known to be large if there is one.
    fn with_new_seed(
        &self,
        slot: &mut Slot,
        lane: Lane,
        random: &mut Random,
    ) -> Result<Option<Input>> {
        let mut calls: Vec<&ListedCall> =
            self.calls.iter().filter(|call| call.takes_seeds).collect();
        if calls.is_empty() {
            return Ok(None);
        }
        let any = random.pick(&calls);
        calls.retain(|call| lane == Lane::Small && !call.is_large.load(Relaxed));
        let call = if calls.is_empty() { any } else { random.pick(&calls) };

        let mut arguments = call.arguments.clone();
        if !has_seed_word(&arguments) {
            arguments.push(SEED_WORD.to_owned());
        }
        call.run(slot, seeded(&arguments, random))
    }
}

impl Source for Listed {
    fn has_input(&self, lane: Lane, rounds: usize) -> bool {
        match lane {
            Lane::Given => rounds < self.calls.len(),
            Lane::Small | Lane::Large => self.calls.iter().any(|call| call.takes_seeds),
            Lane::Chance => false,
        }
    }

    fn planned(&self, lane: Lane) -> usize {
        if lane == Lane::Given {
            self.calls.len()
        } else {
            0
        }
    }

    fn make(&self, slot: &mut Slot, turn: Turn, _: MustStop) -> Result<Option<Input>> {
        let random = &mut turn.random_numbers();
        if turn.lane != Lane::Given {
            return self.with_new_seed(slot, turn.lane, random);
        }
        let call = &self.calls[turn.round];
        let input = call.run(slot, seeded(&call.arguments, random))?;
        Ok(input.map(|input| Input { is_key: true, ..input }))
    }

    fn shortfalls(&self) -> Vec<Shortfall> {
        let lacks_seeds =
            self.calls.iter().any(|call| call.generator.takes_seeds && !call.takes_seeds);
        Vec::from_iter(lacks_seeds.then_some(Shortfall::CallsWithNoSeed))
    }

    fn sample(&self, slot: &mut Slot, random: &mut Random) -> Result<Option<Input>> {
        self.with_new_seed(slot, Lane::Small, random)
    }
}

fn has_seed_word(arguments: &[String]) -> bool {
    arguments.iter().any(|word| word.contains(SEED_WORD))
}

fn seeded(arguments: &[String], random: &mut Random) -> Vec<String> {
    let seed = random.below(SEED_BOUND).to_string();
    arguments.iter().map(|word| word.replace(SEED_WORD, &seed)).collect()
}
