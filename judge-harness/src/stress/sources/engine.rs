//! Asks an engine for the variants of the schedule, one after the other.

use super::source::{Lane, MustStop, Shortfall, Source, Turn, NEVER_STOP};
use crate::error::Result;
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::random::Random;
use crate::stress::input::Input;
use crate::stress::variant::style::Style;
use crate::stress::variant::table::table;
use crate::stress::variant::{schedule, Dimensions, Sizes, Variant};
use std::sync::{Mutex, OnceLock};

/// A sample is small, but not tiny.
const SAMPLE_CAP: u64 = 14;

/// A generator with dice is one, and `Grown` is the other.
pub trait Engine: Send + Sync {
    /// It is asked once, and may take long. `None` if it can make no input.
    fn dimensions(
        &self,
        slot: &mut Slot,
        random: &mut Random,
        must_stop: MustStop,
    ) -> Result<Option<Dimensions>>;

    fn make(
        &self,
        slot: &mut Slot,
        variant: &Variant,
        must_stop: MustStop,
    ) -> Result<Option<Input>>;

    /// As for a `Source`.
    fn shortfalls(&self) -> Vec<Shortfall>;
}

pub struct Scheduled<'a> {
    engine: Box<dyn Engine + 'a>,
    /// Whether a search must try its whole table.
    is_required: bool,
    /// With the number of rows in their table.
    dimensions: OnceLock<Option<(Dimensions, usize)>>,
    learning: Mutex<()>,
}

impl<'a> Scheduled<'a> {
    pub fn new(engine: Box<dyn Engine + 'a>, is_required: bool) -> Scheduled<'a> {
        Scheduled { engine, is_required, dimensions: OnceLock::new(), learning: Mutex::default() }
    }

    /// Until this is done, it makes no small input, since those must come quickly.
    pub fn learn(
        &self,
        slot: &mut Slot,
        random: &mut Random,
        must_stop: MustStop,
    ) -> Result<Option<&(Dimensions, usize)>> {
        let _other_jobs_wait = lock(&self.learning);
        if self.dimensions.get().is_none() {
            let dimensions = self.engine.dimensions(slot, random, must_stop)?;
            let rows = dimensions.as_ref().map(|dimensions| table(dimensions).len());
            let _ = self.dimensions.set(dimensions.zip(rows));
        }
        Ok(self.dimensions.get().and_then(Option::as_ref))
    }
}

impl Source for Scheduled<'_> {
    fn has_input(&self, lane: Lane, _: usize) -> bool {
        match self.dimensions.get() {
            None => lane == Lane::Large,
            Some(learnt) => learnt.is_some() && matches!(lane, Lane::Small | Lane::Large),
        }
    }

    fn planned(&self, lane: Lane) -> usize {
        match self.dimensions.get() {
            _ if lane != Lane::Large || !self.is_required => 0,
            Some(learnt) => learnt.as_ref().map_or(0, |&(_, rows)| rows),
            // No table is shorter.
            None => table(&Dimensions::default()).len(),
        }
    }

    fn make(&self, slot: &mut Slot, turn: Turn, must_stop: MustStop) -> Result<Option<Input>> {
        let random = &mut turn.random_numbers();
        let Some((dimensions, rows)) = self.learn(slot, random, must_stop)? else {
            return Ok(None);
        };
        if turn.lane == Lane::Small {
            // It is always finished, so that even the shortest search tries one.
            return self.engine.make(
                slot,
                &schedule::small(dimensions, turn.round, random),
                NEVER_STOP,
            );
        }

        let variant = schedule::large(dimensions, turn.round, random);
        let Some(input) = self.engine.make(slot, &variant, must_stop)? else { return Ok(None) };
        Ok(Some(Input { is_key: turn.round < *rows, ..input }))
    }

    fn shortfalls(&self) -> Vec<Shortfall> {
        match self.is_required {
            true => self.engine.shortfalls(),
            false => Vec::new(),
        }
    }

    fn sample(&self, slot: &mut Slot, random: &mut Random) -> Result<Option<Input>> {
        let sizes = Sizes::random(random.below(u64::MAX)).up_to(SAMPLE_CAP);
        let variant = Variant { value_cap: SAMPLE_CAP, ..Variant::new(sizes, Style::Uniform) };
        self.engine.make(slot, &variant.seeded(random), NEVER_STOP)
    }
}
