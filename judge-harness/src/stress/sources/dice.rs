//! A generator with dice is an engine: steering it gives the variant that is asked for.

use super::engine::Engine;
use super::source::{MustStop, Shortfall};
use crate::error::{Error, Result};
use crate::exec::Slot;
use crate::random::Random;
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::Recipe;
use crate::stress::input::{Input, Origin};
use crate::stress::variant::{Dimensions, Variant};
use std::sync::Arc;

impl Engine for Arc<Generator> {
    fn dimensions(&self, _: &mut Slot, _: &mut Random, _: MustStop) -> Result<Option<Dimensions>> {
        Ok(self.steering().map(|steering| steering.dimensions.clone()))
    }

    fn make(
        &self,
        slot: &mut Slot,
        variant: &Variant,
        must_stop: MustStop,
    ) -> Result<Option<Input>> {
        let Some(steering) = self.steering() else { return Ok(None) };
        let mut roller = |recipe: &Recipe, log| match must_stop() {
            true => Err(Error::Interrupted),
            false => self.steer(slot, recipe, log),
        };

        let Some((recipe, generated)) = steering.make(variant, &mut roller)? else {
            return Ok(None);
        };
        let origin = Origin::Generated { generator: self.clone(), recipe, is_steered: true };
        Ok(Some(Input::generated(generated, origin)))
    }

    fn shortfalls(&self) -> Vec<Shortfall> {
        let sizes =
            self.steering().map(|steering| steering.sizes_not_reached()).unwrap_or_default();
        let shortfall =
            |size| Shortfall::SizeNotReached { generator: self.helper.name.clone(), size };
        sizes.into_iter().map(shortfall).collect()
    }
}
