//! Keeps the inputs that have been grown under the validator, each with a schedule of its own.
//!
//! One small input may mislead, as when two of its sizes are equal. So when a schedule's sweep is
//! over, another input is soon grown.

use super::schedule::Schedule;
use super::text::{self, Grown};
use super::validator::Validator;
use super::variant::Variant;
use super::Stopped;
use crate::error::{Error, Result};
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::random::Random;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// The most bytes that growing makes.
pub const GROWTH_CEILING: usize = 16 << 20;
/// After the second input, one turn in this many grows another.
const TURNS_FOR_AN_INPUT: u64 = 32;

pub struct Family {
    grown: Grown,
    pub schedule: Arc<Schedule>,
}

pub struct Growing<'a> {
    validator: &'a Validator,
    families: Mutex<Vec<Arc<Family>>>,
    small_turns: AtomicUsize,
}

impl<'a> Growing<'a> {
    pub fn new(validator: &'a Validator) -> Growing<'a> {
        Growing { validator, families: Mutex::default(), small_turns: AtomicUsize::new(0) }
    }

    /// These turns are counted apart, as they cannot start before an input has been grown.
    pub fn next_small_turn(&self) -> usize {
        self.small_turns.fetch_add(1, Relaxed)
    }

    pub fn inputs_grown(&self) -> usize {
        lock(&self.families).len()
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
        if unswept.is_some() || self.inputs_grown() < 2 || random.below(TURNS_FOR_AN_INPUT) == 0 {
            return unswept;
        }
        self.any_family(random)
    }

    pub fn grow(
        &self,
        slot: &mut Slot,
        valid: &[u8],
        must_stop: &dyn Fn() -> bool,
    ) -> Result<Arc<Family>> {
        let seed = self.inputs_grown() as u64;
        let mut is_valid = |text: &[u8]| self.ask(slot, text, must_stop);
        let grown = text::grow(valid, GROWTH_CEILING, seed, &mut is_valid);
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
