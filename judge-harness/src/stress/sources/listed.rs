//! Calls generators with the arguments that a contest's setter listed for them.
//!
//! Each call is first made as it is listed. Later it is made with new seeds, if it says where a seed
//! goes. Otherwise a seed is added as a last argument, but only if there is a validator: the generator
//! may read that argument as a bound, and print an invalid input.

use super::source::{Fate, Gap, Lane, Request, Source};
use crate::error::{Error, Result};
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::judge::FailureCount;
use crate::random::Random;
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::{self, SEED_BOUND};
use crate::stress::input::{Input, Origin};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

const SEED_WORD: &str = "{seed}";

struct Call {
    generator: Arc<Generator>,
    arguments: Vec<String>,
    takes_seeds: bool,
    /// It is of no use for a small input.
    is_large: AtomicBool,
}

pub struct Listed {
    calls: Vec<Call>,
    failures: Mutex<FailureCount>,
}

impl Listed {
    pub fn new(generators: &[Arc<Generator>], has_validator: bool) -> Listed {
        let mut calls = Vec::new();
        for generator in generators {
            for arguments in &generator.listed_calls {
                let is_seed_safe =
                    has_validator || arguments.is_empty() || has_seed_word(arguments);
                calls.push(Call {
                    generator: generator.clone(),
                    arguments: arguments.clone(),
                    takes_seeds: generator.takes_seeds && is_seed_safe,
                    is_large: AtomicBool::new(false),
                });
            }
        }
        Listed { calls, failures: Mutex::default() }
    }

    /// Any call with a new seed. For a small input, one that is not known to be large if there is one.
    fn with_new_seed(
        &self,
        slot: &mut Slot,
        lane: Lane,
        random: &mut Random,
    ) -> Result<Option<Input>> {
        let mut calls: Vec<&Call> = self.calls.iter().filter(|call| call.takes_seeds).collect();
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
        self.run(slot, call, seeded(&arguments, random))
    }

    fn run(&self, slot: &mut Slot, call: &Call, arguments: Vec<String>) -> Result<Option<Input>> {
        let generator = call.generator.clone();
        let generated =
            protocol::generate(&generator.helper, slot, protocol::Call::without_dice(&arguments));
        let text = generated.map(|generated| generated.map(|made| made.input).unwrap_or_default());
        let input = text.map(|text| {
            Input::new(text, Origin::Listed { generator, arguments: arguments.clone() })
        });
        call.is_large.fetch_or(input.as_ref().map_or(true, Input::is_long), Relaxed);
        input.map(Some).or_else(|error| self.count_failure(error, &arguments).map(|()| None))
    }

    /// A setter's generator need not suit our way of calling it, so its faults only get a note.
    fn count_failure(&self, error: Error, arguments: &[String]) -> Result<()> {
        let Error::Fault(fault) = error else { return Err(error) };
        let cause = format!("{}, with the arguments `{}`", fault.message, arguments.join(" "));
        lock(&self.failures).add(cause);
        Ok(())
    }
}

impl Source for Listed {
    fn has_input(&self, lane: Lane, number: usize) -> bool {
        match lane {
            Lane::Given => number < self.calls.len(),
            Lane::Small | Lane::Large => self.calls.iter().any(|call| call.takes_seeds),
        }
    }

    fn planned(&self, lane: Lane) -> usize {
        if lane == Lane::Given {
            self.calls.len()
        } else {
            0
        }
    }

    fn make(&self, slot: &mut Slot, request: &mut Request) -> Result<Option<Input>> {
        if request.lane != Lane::Given {
            return self.with_new_seed(slot, request.lane, &mut request.random);
        }
        let call = &self.calls[request.number];
        let input = self.run(slot, call, seeded(&call.arguments, &mut request.random))?;
        Ok(input.map(|input| Input { is_key: true, ..input }))
    }

    fn hear(&self, input: &Input, fate: Fate) -> Result<()> {
        match (&input.origin, fate) {
            (Origin::Listed { arguments, .. }, Fate::Refused(error)) => {
                self.count_failure(error, arguments)
            }
            _ => Ok(()),
        }
    }

    fn gaps(&self, _: &mut Slot, _: &[i128]) -> Result<Vec<Gap>> {
        let failures = lock(&self.failures).clone();
        let mut gaps = Vec::from_iter((failures.count > 0).then_some(Gap::FailedCalls(failures)));
        if self.calls.iter().any(|call| call.generator.takes_seeds && !call.takes_seeds) {
            gaps.push(Gap::CallsWithNoSeed);
        }
        Ok(gaps)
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
