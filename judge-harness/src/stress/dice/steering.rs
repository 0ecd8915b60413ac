//! What is known of a generator with dice: its kind, and the shapes that have been worked out.

use super::protocol::{self, Die, Log, Recipe};
use super::shape::{Blueprint, Filler, Roller, Shape, Share};
use crate::error::{Error, Result};
use crate::exec::Slot;
use crate::judge::Helper;
use crate::stress::schedule::{
    Schedule, ShapeName, LARGEST_SCALE, LAST_CHEAP_SCALE, PROPORTIONS, SCALES,
};
use std::sync::{Arc, Mutex};
use std::time::Instant;

pub struct Steering<'a> {
    generator: &'a Helper,
    smallest: Shape,
    pub schedule: Schedule,
    /// How many rolls are enough for most of its cheap inputs.
    pub usual_rolls: usize,
    /// By scale and proportions. Each is worked out when it is first wanted.
    shapes: Vec<Mutex<Option<Arc<Shape>>>>,
}

impl<'a> Steering<'a> {
    /// Probes the generator on small inputs. `None` if it has no dice, or none that can be steered.
    pub fn survey(generator: &'a Helper, slot: &mut Slot) -> Result<Option<Steering<'a>>> {
        let mut roller = |choices| roll(generator, slot, choices);
        let Some(Probed { smallest, sizes }) = probe_fillers(&mut roller)? else { return Ok(None) };

        let cheap = ShapeName { scale: LAST_CHEAP_SCALE, proportions: 0 };
        let cheap = smallest.grown(cheap.blueprint(), &mut roller)?;
        Ok(Some(Steering {
            generator,
            schedule: Schedule::new(sizes > 1, !cheap.is_full),
            usual_rolls: if cheap.is_full { cheap.dice.len() } else { 2 * smallest.dice.len() },
            smallest,
            shapes: (0..SCALES * PROPORTIONS.len()).map(|_| Mutex::default()).collect(),
        }))
    }

    pub fn least_rolls(&self) -> usize {
        self.smallest.dice.len()
    }

    pub fn outgrows_the_supply(&self) -> bool {
        let largest = self.place(ShapeName { scale: LARGEST_SCALE, proportions: 0 });
        let largest = largest.lock().expect("no job panics");
        largest.as_ref().is_some_and(|shape| !shape.is_full)
    }

    /// Working it out after `deadline` gives `Error::Interrupted`.
    pub fn shape(&self, slot: &mut Slot, name: ShapeName, deadline: Instant) -> Result<Arc<Shape>> {
        if let Some(lower) = self.full_shape_below(slot, name, deadline)? {
            return Ok(lower);
        }

        let mut place = self.place(name).lock().expect("no job panics");
        if let Some(shape) = &*place {
            return Ok(shape.clone());
        }
        let mut roller = |choices| {
            if Instant::now() > deadline {
                return Err(Error::Interrupted);
            }
            roll(self.generator, slot, choices)
        };
        let shape = self.smallest.grown(name.blueprint(), &mut roller)?;
        Ok(place.insert(Arc::new(shape)).clone())
    }

    /// The shape with these proportions at the swept scale below, if its sizes have met their
    /// bounds there already.
    pub fn full_shape_below(
        &self,
        slot: &mut Slot,
        name: ShapeName,
        deadline: Instant,
    ) -> Result<Option<Arc<Shape>>> {
        let Some(below) = name.swept_below() else { return Ok(None) };
        let shape = self.shape(slot, below, deadline)?;
        Ok(Some(shape).filter(|shape| shape.is_full))
    }

    fn place(&self, name: ShapeName) -> &Mutex<Option<Arc<Shape>>> {
        &self.shapes[name.scale * PROPORTIONS.len() + name.proportions]
    }
}

struct Probed {
    smallest: Shape,
    /// How many sizes were found in it.
    sizes: usize,
}

/// Zeros, unless counting finds a size where they find none or one, as in a graph whose edges are
/// rolled until their ends differ.
fn probe_fillers(roller: &mut Roller) -> Result<Option<Probed>> {
    let balanced = Blueprint { budget: 256, shares: [Share::Root; 3] };
    let mut best: Option<Probed> = None;

    for filler in [Filler::Zeros, Filler::Counting] {
        let Some(smallest) = Shape::smallest(filler, roller)? else { continue };
        if smallest.dice.is_empty() {
            break;
        }
        let sizes = smallest.grown(balanced, roller)?.sizes.len();
        if best.as_ref().map_or(true, |best| sizes > best.sizes) {
            best = Some(Probed { smallest, sizes });
        }
        if sizes > 1 {
            break;
        }
    }
    Ok(best)
}

fn roll(generator: &Helper, slot: &mut Slot, choices: Vec<u64>) -> Result<Option<Vec<Die>>> {
    let generated = protocol::generate(generator, slot, &Recipe { seed: 1, choices }, Log::Wanted)?;
    Ok(generated.map(|generated| generated.dice))
}
