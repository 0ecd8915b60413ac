//! Grows samples of the other sources as far as the validator allows, and makes variants of them.
//!
//! One sample may mislead, as when two of its sizes are equal. So when its schedule's sweep is over,
//! another is soon grown. Small variants are made too: a generator for stress testing often has
//! small values only, and the validator knows the real ones.

use super::scrutiny;
use super::source::{Fate, Gap, Lane, Missing, Request, Source};
use crate::error::{Error, Result};
use crate::exec::pool::lock;
use crate::exec::Slot;
use crate::judge::Validator;
use crate::random::Random;
use crate::stress::input::{Input, Origin, Priority};
use crate::stress::reduce::Stopped;
use crate::stress::text::{self, Ask, InputFormat, GROWTH_CEILING, MOST_BYTES_TO_GROW_FROM};
use crate::stress::variant::schedule::Schedule;
use crate::stress::variant::ticket::Ticket;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// After the second sample, one turn in this many grows another.
const TURNS_FOR_A_SAMPLE: u64 = 32;
/// A sample is the longest of this many, since a short one has more coincidences.
const SAMPLES_TO_CHOOSE_FROM: usize = 4;

struct ScheduledFormat {
    sample: Vec<u8>,
    format: InputFormat,
    schedule: Arc<Schedule>,
}

pub struct Grown<'a> {
    validator: &'a Validator,
    /// They give samples by turns.
    others: Vec<Arc<dyn Source + 'a>>,
    formats: Mutex<Vec<Arc<ScheduledFormat>>>,
    /// Other jobs may still be growing some of them.
    samples_taken: AtomicUsize,
    found_no_sample: AtomicBool,
    /// Then junk at the end of a text must not pass for a longer list.
    validator_ignores_rest: AtomicBool,
}

impl<'a> Grown<'a> {
    pub fn new(validator: &'a Validator, others: Vec<Arc<dyn Source + 'a>>) -> Grown<'a> {
        Grown {
            validator,
            others,
            formats: Mutex::default(),
            samples_taken: AtomicUsize::new(0),
            found_no_sample: AtomicBool::new(false),
            validator_ignores_rest: AtomicBool::new(false),
        }
    }

    fn has_nothing_to_grow(&self) -> bool {
        self.found_no_sample.load(Relaxed) && lock(&self.formats).is_empty()
    }

    fn any_format(&self, random: &mut Random) -> Option<Arc<ScheduledFormat>> {
        let formats = lock(&self.formats);
        formats.get(random.below(formats.len().max(1) as u64) as usize).cloned()
    }

    /// The format whose turn it is to make a large input. `None` if it is time to grow another.
    fn next_format(&self, random: &mut Random) -> Option<Arc<ScheduledFormat>> {
        let unswept = lock(&self.formats).iter().find(|known| !known.schedule.has_swept()).cloned();
        let has_two = lock(&self.formats).len() >= 2;
        if unswept.is_some() || !has_two || random.below(TURNS_FOR_A_SAMPLE) == 0 {
            return unswept;
        }
        self.any_format(random)
    }

    fn grow_another(
        &self,
        slot: &mut Slot,
        request: &mut Request,
    ) -> Result<Option<Arc<ScheduledFormat>>> {
        let number = self.samples_taken.fetch_add(1, Relaxed);
        let Some(sample) = self.valid_sample(slot, number, &mut request.random)? else {
            self.found_no_sample.store(true, Relaxed);
            return Ok(None);
        };

        if scrutiny::ignores_rest(self.validator, slot, &sample)? {
            self.validator_ignores_rest.store(true, Relaxed);
        }
        let format = self.edit(slot, request, |is_valid| {
            text::grow(&sample, GROWTH_CEILING, number as u64, is_valid)
        })?;
        let schedule = Arc::new(Schedule::new(&format.dimensions()));
        let grown = Arc::new(ScheduledFormat { sample, format, schedule });
        lock(&self.formats).push(grown.clone());
        Ok(Some(grown))
    }

    /// Each source that has one gets its turn.
    fn valid_sample(
        &self,
        slot: &mut Slot,
        number: usize,
        random: &mut Random,
    ) -> Result<Option<Vec<u8>>> {
        let mut longest_of_each = Vec::new();
        for source in &self.others {
            let mut samples = Vec::new();
            for _ in 0..SAMPLES_TO_CHOOSE_FROM {
                samples.extend(source.sample(slot, number / 2, random)?.map(|input| input.text));
            }
            samples.retain(|text| (1..=MOST_BYTES_TO_GROW_FROM).contains(&text.len()));
            samples.sort_by_key(Vec::len);

            while let Some(text) = samples.pop() {
                if self.validator.objection(slot, &text)?.is_none() {
                    longest_of_each.push(text);
                    break;
                }
            }
        }
        Ok(longest_of_each.get(number % longest_of_each.len().max(1)).cloned())
    }

    /// Lets the text engine do its `work` under the validator.
    fn edit<T>(
        &self,
        slot: &mut Slot,
        request: &Request,
        work: impl FnOnce(Ask) -> std::result::Result<T, Stopped>,
    ) -> Result<T> {
        let mut cause = Error::Interrupted;
        let done = work(&mut |text| {
            if (request.must_stop)() {
                return Err(Stopped);
            }
            self.is_valid(slot, text).map_err(|error| {
                cause = error;
                Stopped
            })
        });
        done.map_err(|Stopped| cause)
    }

    fn is_valid(&self, slot: &mut Slot, text: &[u8]) -> Result<bool> {
        let is_accepted = self.validator.accepts_edited(slot, text)?;
        if is_accepted && self.validator_ignores_rest.load(Relaxed) {
            return scrutiny::reads_to_the_end(self.validator, slot, text);
        }
        Ok(is_accepted)
    }

    fn make_small(&self, slot: &mut Slot, request: &mut Request) -> Result<Option<Input>> {
        let Some(grown) = self.any_format(&mut request.random) else { return Ok(None) };
        let variant = grown.schedule.small(request.number, &mut request.random);
        let text = self.edit(slot, request, |is_valid| grown.format.vary(&variant, is_valid))?;
        Ok(text.map(|text| Input::new(text, Origin::Grown, Priority::Routine)))
    }

    fn make_large(&self, slot: &mut Slot, request: &mut Request) -> Result<Option<Input>> {
        let mut grown = self.next_format(&mut request.random);
        if grown.is_none() {
            grown = self.grow_another(slot, request)?;
        }
        let Some(grown) = grown else { return Ok(None) };

        let ticket = Ticket::draw(&grown.schedule, &mut request.random);
        let variant = ticket.order.variant;
        let Some(text) =
            self.edit(slot, request, |is_valid| grown.format.vary(&variant, is_valid))?
        else {
            ticket.was_refused();
            return Ok(None);
        };
        Ok(Some(Input::ordered(text, Origin::Grown, ticket)))
    }
}

impl Source for Grown<'_> {
    fn has_input(&self, lane: Lane, _: usize) -> bool {
        match lane {
            Lane::Given => false,
            Lane::Small => !lock(&self.formats).is_empty(),
            Lane::Large => !self.has_nothing_to_grow(),
        }
    }

    fn make(&self, slot: &mut Slot, request: &mut Request) -> Result<Option<Input>> {
        match request.lane {
            Lane::Large => self.make_large(slot, request),
            _ => self.make_small(slot, request),
        }
    }

    /// The validator has accepted each of its inputs already.
    fn hear(&self, _: &Input, _: Fate) -> Result<()> {
        Ok(())
    }

    fn missing(&self) -> Option<Missing> {
        let Some(first) = lock(&self.formats).first().cloned() else {
            return (!self.has_nothing_to_grow()).then_some(Missing::Growing);
        };
        let left = first.schedule.shapes_left();
        (left > 0).then_some(Missing::LargestShapes(left))
    }

    fn gaps(&self, slot: &mut Slot, reached: &[i128]) -> Result<Vec<Gap>> {
        let mut gaps = Vec::from_iter(self.has_nothing_to_grow().then_some(Gap::NothingToGrow));
        gaps.extend(self.validator_ignores_rest.load(Relaxed).then_some(Gap::ValidatorIgnoresRest));
        let formats = lock(&self.formats);
        let refused =
            formats.iter().map(|known| known.schedule.refused_shapes()).max().unwrap_or(0);
        gaps.extend((refused > 0).then_some(Gap::RefusedShapes(refused)));
        if let Some(first) = formats.first() {
            gaps.extend(scrutiny::numbers_not_reached(
                self.validator,
                slot,
                &first.sample,
                reached,
            )?);
        }
        let time_outs = self.validator.time_outs();
        gaps.extend((time_outs.count > 0).then_some(Gap::ValidatorTimeOuts(time_outs)));
        Ok(gaps)
    }
}
