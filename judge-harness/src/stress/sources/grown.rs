//! Keeps the inputs that have been grown under the validator, each with a schedule of its own.
//!
//! One small input may mislead, as when two of its sizes are equal. So when a schedule's sweep is
//! over, another input is soon grown.

use crate::error::{Error, Result};
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::random::Random;
use crate::stress::oracle::validator::Validator;
use crate::stress::text::{self, InputFormat};
use crate::stress::variant::schedule::Schedule;
use crate::stress::variant::Variant;
use crate::stress::Stopped;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// The most bytes that growing makes.
pub const GROWTH_CEILING: usize = 16 << 20;
/// A longer input is not grown.
pub const MOST_BYTES_TO_GROW_FROM: usize = 4096;
/// After the second input, one turn in this many grows another.
const TURNS_FOR_AN_INPUT: u64 = 32;

pub struct Family {
    grown: InputFormat,
    pub schedule: Arc<Schedule>,
}

pub struct Growing<'a> {
    validator: &'a Validator,
    families: Mutex<Vec<Arc<Family>>>,
    /// Other jobs may still be growing some of them.
    inputs_taken: AtomicUsize,
    small_turns: AtomicUsize,
    is_given_up: AtomicBool,
}

impl<'a> Growing<'a> {
    pub fn new(validator: &'a Validator) -> Growing<'a> {
        Growing {
            validator,
            families: Mutex::default(),
            inputs_taken: AtomicUsize::new(0),
            small_turns: AtomicUsize::new(0),
            is_given_up: AtomicBool::new(false),
        }
    }

    /// These turns are counted apart, as they cannot start before an input has been grown.
    pub fn next_small_turn(&self) -> usize {
        self.small_turns.fetch_add(1, Relaxed)
    }

    /// The number of the next input to grow. Each number leads to another way of growing.
    pub fn next_input(&self) -> usize {
        self.inputs_taken.fetch_add(1, Relaxed)
    }

    /// For when no input to grow was found. It counts only as long as none has been grown.
    pub fn give_up(&self) {
        self.is_given_up.store(true, Relaxed);
    }

    pub fn has_nothing_to_grow(&self) -> bool {
        self.is_given_up.load(Relaxed) && lock(&self.families).is_empty()
    }

    pub fn has_swept(&self) -> bool {
        lock(&self.families).first().is_some_and(|family| family.schedule.has_swept())
    }

    pub fn any_family(&self, random: &mut Random) -> Option<Arc<Family>> {
        let families = lock(&self.families);
        families.get(random.below(families.len().max(1) as u64) as usize).cloned()
    }

    /// The family whose turn it is to make a large input. `None` if it is time to grow another.
    pub fn next_family(&self, random: &mut Random) -> Option<Arc<Family>> {
        let unswept =
            lock(&self.families).iter().find(|family| !family.schedule.has_swept()).cloned();
        let has_two = lock(&self.families).len() >= 2;
        if unswept.is_some() || !has_two || random.below(TURNS_FOR_AN_INPUT) == 0 {
            return unswept;
        }
        self.any_family(random)
    }

    pub fn grow(
        &self,
        slot: &mut Slot,
        valid: &[u8],
        number: usize,
        must_stop: &dyn Fn() -> bool,
    ) -> Result<Arc<Family>> {
        let mut is_valid = |text: &[u8]| self.ask(slot, text, must_stop);
        let grown = text::grow(valid, GROWTH_CEILING, number as u64, &mut is_valid);
        let grown = grown.map_err(|Stopped| Error::Interrupted)?;

        let family =
            Arc::new(Family { schedule: Arc::new(Schedule::new(&grown.dimensions())), grown });
        lock(&self.families).push(family.clone());
        Ok(family)
    }

    pub fn vary(
        &self,
        slot: &mut Slot,
        family: &Family,
        variant: &Variant,
        must_stop: &dyn Fn() -> bool,
    ) -> Result<Option<Vec<u8>>> {
        let varied = family.grown.vary(variant, &mut |text| self.ask(slot, text, must_stop));
        varied.map_err(|Stopped| Error::Interrupted)
    }

    fn ask(
        &self,
        slot: &mut Slot,
        text: &[u8],
        must_stop: &dyn Fn() -> bool,
    ) -> std::result::Result<bool, Stopped> {
        if must_stop() {
            return Err(Stopped);
        }
        self.validator.accepts_edited(slot, text).map_err(|_| Stopped)
    }
}
