//! Steers the generators that have dice, by turns, to the variants that their schedules order.

use super::seeded::hold_generator_to_account;
use super::source::{Fate, Gap, Lane, Missing, Request, Source};
use crate::error::{Error, Result};
use crate::exec::Slot;
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::Recipe;
use crate::stress::dice::{Rolled, Steering};
use crate::stress::input::{Input, Origin, Priority};
use crate::stress::variant::ticket::Ticket;
use std::sync::Arc;

pub struct Dice {
    pub generators: Vec<(Arc<Generator>, Steering)>,
}

impl Source for Dice {
    fn has_input(&self, lane: Lane, _: usize) -> bool {
        lane != Lane::Given && !self.generators.is_empty()
    }

    fn make(&self, slot: &mut Slot, request: &mut Request) -> Result<Option<Input>> {
        let (generator, steering) = &self.generators[request.number % self.generators.len()];
        let origin = |recipe| Origin::Generated { generator: generator.clone(), recipe };

        if request.lane == Lane::Small {
            let round = request.number / self.generators.len();
            let variant = steering.schedule.small(round, &mut request.random);
            let rolled =
                steering.make(&variant, &mut |recipe, log| generator.run(slot, recipe, log))?;
            return Ok(
                rolled.map(|made| Input::new(made.input, origin(made.recipe), Priority::Routine))
            );
        }

        let ticket = Ticket::draw(&steering.schedule, &mut request.random);
        let mut roller = |recipe: &Recipe, log| match (request.must_stop)() {
            true => Err(Error::Interrupted),
            false => generator.run(slot, recipe, log),
        };
        let Some(Rolled { input, recipe }) = steering.make(&ticket.order.variant, &mut roller)?
        else {
            ticket.was_refused();
            return Ok(None);
        };
        Ok(Some(Input::ordered(input, origin(recipe), ticket)))
    }

    fn hear(&self, input: &Input, fate: Fate) -> Result<()> {
        hold_generator_to_account(input, fate)
    }

    fn missing(&self) -> Option<Missing> {
        let schedules = self.generators.iter().map(|(_, steering)| &steering.schedule);
        let left = schedules.map(|schedule| schedule.shapes_left()).sum();
        (left > 0).then_some(Missing::LargestShapes(left))
    }

    fn gaps(&self, _: &mut Slot, _: &[i128]) -> Result<Vec<Gap>> {
        let mut gaps = Vec::new();
        for (generator, steering) in &self.generators {
            let gap = |size| Gap::SizeNotReached { generator: generator.helper.name.clone(), size };
            gaps.extend(steering.sizes_not_reached().into_iter().map(gap));
            let skipped = generator.skipped();
            gaps.extend((skipped.count > 0).then_some(Gap::SkippedInputs(skipped)));
        }
        let refused =
            self.generators.iter().map(|(_, steering)| steering.schedule.refused_shapes()).sum();
        gaps.extend((refused > 0).then_some(Gap::RefusedShapes(refused)));
        Ok(gaps)
    }
}
