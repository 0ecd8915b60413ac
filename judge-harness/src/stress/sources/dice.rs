//! The engine that steers a generator with dice.

use super::engine::Engine;
use super::source::{Lane, Request, Shortfall};
use crate::error::{Error, Result};
use crate::exec::Slot;
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::Recipe;
use crate::stress::dice::{Rolled, Steering};
use crate::stress::input::{Input, Origin};
use crate::stress::variant::{Dimensions, Variant};
use std::sync::Arc;

pub struct Steered {
    pub generator: Arc<Generator>,
    pub steering: Steering,
}

impl Engine for Steered {
    fn dimensions(&self, _: &mut Slot, _: &mut Request) -> Result<Option<Dimensions>> {
        Ok(Some(self.steering.dimensions.clone()))
    }

    fn make(&self, slot: &mut Slot, variant: &Variant, request: &Request) -> Result<Option<Input>> {
        // A small input is always finished, so that even the shortest search tries one.
        let mut roller =
            |recipe: &Recipe, log| match request.lane != Lane::Small && (request.must_stop)() {
                true => Err(Error::Interrupted),
                false => self.generator.steer(slot, recipe, log),
            };
        Ok(self.steering.make(variant, &mut roller)?.map(|Rolled { generated, recipe }| {
            let origin =
                Origin::Generated { generator: self.generator.clone(), recipe, is_steered: true };
            Input::generated(generated, origin)
        }))
    }

    fn shortfalls(&self) -> Vec<Shortfall> {
        let shortfall = |size| Shortfall::SizeNotReached {
            generator: self.generator.helper.name.clone(),
            size,
        };
        self.steering.sizes_not_reached().into_iter().map(shortfall).collect()
    }
}
