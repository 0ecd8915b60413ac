//! Calls generators with the arguments that a contest's setter listed for them.

use crate::error::{Error, Result};
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::random::Random;
use crate::stress::dice::protocol::{self, Log};
use crate::stress::input::{Candidate, Offer, Origin};
use crate::stress::tally::FailureCount;
use crate::stress::variant::schedule::CHEAP_BYTES;
use crate::stress::Oracle;
use std::collections::HashSet;
use std::sync::Mutex;

/// A generator's place among the oracle's, and that of one of its fixed calls.
type CallIndex = (usize, usize);

pub struct FixedCalls<'a> {
    oracle: &'a Oracle<'a>,
    calls: Vec<CallIndex>,
    /// Those that are of no use for a small input.
    large: Mutex<HashSet<CallIndex>>,
    failures: Mutex<FailureCount>,
}

impl<'a> FixedCalls<'a> {
    pub fn new(oracle: &'a Oracle<'a>) -> FixedCalls<'a> {
        let mut calls = Vec::new();
        for (number, generator) in oracle.generators.iter().enumerate() {
            calls.extend((0..generator.fixed_calls.len()).map(|call| (number, call)));
        }
        FixedCalls { oracle, calls, large: Mutex::default(), failures: Mutex::default() }
    }

    pub fn count(&self) -> usize {
        self.calls.len()
    }

    pub fn failures(&self) -> FailureCount {
        lock(&self.failures).clone()
    }

    pub fn as_listed(&self, slot: &mut Slot, index: usize) -> Result<Offer> {
        self.make(slot, self.calls[index], None)
    }

    /// Any fixed call of this generator, with a new seed.
    pub fn any_of(&self, slot: &mut Slot, generator: usize, random: &mut Random) -> Result<Offer> {
        let count = self.oracle.generators[generator].fixed_calls.len();
        let line = random.below(count as u64) as usize;
        self.make(slot, (generator, line), Some(random))
    }

    /// Any fixed call with a new seed, and if possible one that is not known to make a large input.
    pub fn small(&self, slot: &mut Slot, random: &mut Random) -> Result<Offer> {
        let mut calls = self.calls.clone();
        calls.retain(|&(number, _)| self.oracle.generators[number].takes_seeds);
        let any = random.pick(&calls);
        {
            let large = lock(&self.large);
            calls.retain(|call| !large.contains(call));
        }
        let call = if calls.is_empty() { any } else { random.pick(&calls) };
        self.make(slot, call, Some(random))
    }

    /// A setter's generator need not suit our way of calling it, so its faults only get a note.
    fn make(&self, slot: &mut Slot, call: CallIndex, random: Option<&mut Random>) -> Result<Offer> {
        let (number, line) = call;
        let generator = &self.oracle.generators[number];
        let mut arguments = generator.fixed_calls[line].clone();
        arguments.extend(random.map(|random| random.below(protocol::SEED_BOUND).to_string()));

        let generated = protocol::generate(&generator.helper, slot, &arguments, &[], Log::Unwanted);
        let checked = generated.and_then(|generated| {
            let input = generated.map(|generated| generated.input).unwrap_or_default();
            self.oracle.require_valid(slot, generator, &input).map(|()| input)
        });
        if checked.as_ref().map_or(true, |input| input.len() > CHEAP_BYTES) {
            lock(&self.large).insert(call);
        }

        match checked {
            Ok(input) => Ok(Offer::Input(Candidate::new(
                input,
                Origin::Generated { generator: number, recipe: None },
            ))),
            Err(Error::Fault(fault)) => {
                let cause =
                    format!("{}, with the arguments `{}`", fault.message, arguments.join(" "));
                lock(&self.failures).add(cause);
                Ok(Offer::Nothing)
            }
            Err(other) => Err(other),
        }
    }
}
