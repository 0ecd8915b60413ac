//! Where the input of each turn comes from. The sources are each generator, and growing under the
//! validator, which starts from short generated inputs and saved ones by turns.
//!
//! Large turns go to each source in order. Every third small turn varies a grown input, and the
//! others go to the generators. Half of a generator's are steered by the schedule, if it has dice,
//! and half are low random rolls.

pub mod grown;
pub mod listed;

use crate::error::{fault, Error, Result};
use crate::exec::Slot;
use crate::judge::Text;
use crate::random::{fingerprint, Random};
use crate::stress::dice::generator::Generator;
use crate::stress::dice::protocol::{Log, Recipe, CHOICE_BOUND, MAX_CHOICES};
use crate::stress::dice::{roll_randomly, Rolled, Steering};
use crate::stress::input::{Candidate, Offer, Origin};
use crate::stress::sources::grown::{Growing, MOST_BYTES_TO_GROW_FROM};
use crate::stress::sources::listed::FixedCalls;
use crate::stress::{Oracle, Tally};
use crate::units::grouped;
use crate::workspace::Case;
use std::sync::OnceLock;

/// An input to grow is the longest of this many, since a short one has more coincidences.
const INPUTS_TO_CHOOSE_FROM: usize = 4;
/// A small turn that needs more random choices than this is given up.
const MOST_CHOICES_OF_A_SMALL_INPUT: usize = 1 << 16;
/// The first turns of dice are all tiny.
const TINY_TURNS: usize = 16;
/// A validator may cost more than all the other programs together. So after this many small inputs
/// of each generator, it only sees those on which something goes wrong.
const VALIDATED_TURNS: usize = 32;

type MustStop<'a> = &'a dyn Fn() -> bool;

/// A generator that takes seeds.
struct Seeded {
    /// Its place among the oracle's generators.
    number: usize,
    steering: Option<Steering>,
}

pub struct Inputs<'a> {
    oracle: &'a Oracle<'a>,
    seed: u64,
    unanswered: Vec<&'a Case>,
    calls: FixedCalls<'a>,
    seeded: Vec<Seeded>,
    growing: Option<Growing<'a>>,
    /// The first run of a generator with no dice, and the fingerprint of what it printed.
    first_plain_run: OnceLock<(usize, Recipe, u64)>,
}

impl<'a> Inputs<'a> {
    pub fn survey(oracle: &'a Oracle<'a>, slot: &mut Slot, seed: u64) -> Result<Inputs<'a>> {
        let mut seeded = Vec::new();
        for (number, generator) in oracle.generators.iter().enumerate() {
            let mut steering = None;
            if generator.fixed_calls.is_empty() {
                steering =
                    Steering::survey(&mut |recipe, log| generator.run(slot, &[], recipe, log))?;
            }
            seeded.extend(generator.takes_seeds.then_some(Seeded { number, steering }));
        }

        Ok(Inputs {
            oracle,
            seed,
            unanswered: oracle.data.cases.iter().filter(|case| case.answer.is_none()).collect(),
            calls: FixedCalls::new(oracle),
            seeded,
            growing: oracle.validator.as_ref().map(Growing::new),
            first_plain_run: OnceLock::new(),
        })
    }

    /// How many saved inputs have no answer.
    pub fn saved_count(&self) -> usize {
        self.unanswered.len()
    }

    /// Those, and the generators' fixed calls.
    pub fn given_count(&self) -> usize {
        self.unanswered.len() + self.calls.count()
    }

    pub fn has_small(&self) -> bool {
        !self.seeded.is_empty() || self.growing().is_some()
    }

    pub fn has_large(&self) -> bool {
        self.growing().is_some() || self.seeded.iter().any(|seeded| self.makes_large(seeded))
    }

    pub fn has_made_chief_shapes(&self) -> bool {
        let mut steerings = self.seeded.iter().filter_map(|seeded| seeded.steering.as_ref());
        steerings.all(|steering| steering.schedule.has_made_chief_shapes())
            && self.growing().map_or(true, Growing::has_swept)
    }

    pub fn describe_reach(&self, tally: &mut Tally) {
        tally.failed_calls = self.calls.failures();
        tally.had_nothing_to_grow = self.growing.as_ref().is_some_and(Growing::has_nothing_to_grow);
        tally.can_make_large = self.has_large() || self.calls.count() > 0;
        for seeded in &self.seeded {
            let sizes = seeded.steering.iter().flat_map(Steering::sizes_not_reached);
            let name = &self.generator(seeded).helper.name;
            tally.sizes_not_reached.extend(sizes.map(|size| (name.clone(), size)));
        }
    }

    /// Whether a generator now prints something else for the seed that it was given first.
    pub fn ignores_its_seed(&self, slot: &mut Slot) -> Result<bool> {
        let Some((number, recipe, printed)) = self.first_plain_run.get() else { return Ok(false) };
        let again = self.oracle.generators[*number].run(slot, &[], recipe, Log::Unwanted)?;
        Ok(again.is_some_and(|again| fingerprint(&again.input) != *printed))
    }

    pub fn given(&self, slot: &mut Slot, turn: usize) -> Result<Offer> {
        let offer = match turn.checked_sub(self.unanswered.len()) {
            None => self.saved(slot, self.unanswered[turn])?,
            Some(call) => self.calls.as_listed(slot, call)?,
        };
        Ok(offer.weighty())
    }

    pub fn small(&self, slot: &mut Slot, turn: usize, must_stop: MustStop) -> Result<Offer> {
        let mut random = Random(fingerprint((self.seed, "small", turn)));

        // A generator for stress testing has small values too, and the validator knows the real ones.
        let turn = match self.growing() {
            Some(growing) if is_turn_of_growing(turn) || self.seeded.is_empty() => {
                let Some(family) = growing.any_family(&mut random) else {
                    return Ok(Offer::Nothing);
                };
                let variant = family.schedule.small(growing.next_small_turn(), &mut random);
                return Ok(grown(growing.vary(slot, &family, &variant, must_stop)?));
            }
            Some(_) => generators_turn(turn),
            None => turn,
        };

        let offer = self.generated(slot, turn, &mut random)?;
        if turn >= VALIDATED_TURNS * self.seeded.len() {
            return Ok(offer);
        }
        self.validated(slot, offer)
    }

    pub fn large(&self, slot: &mut Slot, turn: usize, must_stop: MustStop) -> Result<Offer> {
        let mut random = Random(fingerprint((self.seed, "large", turn)));
        let sources: Vec<&Seeded> =
            self.seeded.iter().filter(|seeded| self.makes_large(seeded)).collect();

        // There may be none, if another job has just given growing up.
        let source_count = sources.len() + usize::from(self.growing().is_some());
        let source = turn % source_count.max(1);
        let Some(seeded) = sources.get(source) else {
            return self.large_grown(slot, &mut random, must_stop);
        };

        let generator = self.generator(seeded);
        let Some(steering) = &seeded.steering else {
            return Ok(self.calls.any_of(slot, seeded.number, &mut random)?.weighty());
        };
        let order = steering.schedule.large(&mut random);
        let rolled = steering.make(&order.variant, &mut |recipe, log| {
            if must_stop() {
                return Err(Error::Interrupted);
            }
            generator.run(slot, &[], recipe, log)
        })?;
        Ok(self.validated(slot, unvalidated(seeded, rolled))?.asked_by(&steering.schedule, &order))
    }

    /// For an input that was offered before it was validated.
    pub fn require_valid(&self, slot: &mut Slot, origin: &Origin, input: &[u8]) -> Result<()> {
        let Origin::Generated { generator, recipe: Some(recipe) } = origin else { return Ok(()) };
        let checked = self.oracle.require_valid(slot, &self.oracle.generators[*generator], input);
        checked.map_err(|fault| fault.quoting("argument", recipe.seed.to_string()))
    }

    fn growing(&self) -> Option<&Growing<'a>> {
        self.growing.as_ref().filter(|growing| !growing.has_nothing_to_grow())
    }

    fn generator(&self, seeded: &Seeded) -> &'a Generator {
        &self.oracle.generators[seeded.number]
    }

    fn makes_large(&self, seeded: &Seeded) -> bool {
        seeded.steering.is_some() || !self.generator(seeded).fixed_calls.is_empty()
    }

    fn saved(&self, slot: &mut Slot, case: &Case) -> Result<Offer> {
        let input = Text::Saved(&case.input).read()?;
        if self.oracle.objection(slot, &input)?.is_some() {
            return Ok(Offer::Refused(case.name.clone()));
        }
        Ok(Offer::Input(Candidate::new(input, Origin::Saved(case.name.clone()))))
    }

    /// A small input of the generator whose turn it is.
    fn generated(&self, slot: &mut Slot, turn: usize, random: &mut Random) -> Result<Offer> {
        let Some(seeded) = self.seeded.get(turn % self.seeded.len().max(1)) else {
            return Ok(Offer::Nothing);
        };
        let turn = turn / self.seeded.len();
        let generator = self.generator(seeded);
        if !generator.fixed_calls.is_empty() {
            return self.calls.small(slot, random);
        }

        let mut roller = |recipe: &Recipe, log| generator.run(slot, &[], recipe, log);
        let rolled = match &seeded.steering {
            Some(steering) if turn >= TINY_TURNS && turn % 2 == 1 => {
                let variant = steering.schedule.small((turn - TINY_TURNS) / 2, random);
                steering.make(&variant, &mut roller)?
            }
            Some(_) => {
                let cap = small_cap(turn, random);
                roll_randomly(cap, MOST_CHOICES_OF_A_SMALL_INPUT, random, &mut roller)?
            }
            None => {
                // It may still have dice, which keep no log.
                let cap = if turn % 2 == 0 { small_cap(turn, random) } else { CHOICE_BOUND };
                let Some(rolled) = roll_randomly(cap, MAX_CHOICES, random, &mut roller)? else {
                    let most = grouped(MAX_CHOICES);
                    return Err(fault!(
                        "{} rolled over {most} times for one input",
                        generator.helper.name
                    ));
                };
                self.first_plain_run.get_or_init(|| {
                    (seeded.number, rolled.recipe.clone(), fingerprint(&rolled.input))
                });
                Some(rolled)
            }
        };
        Ok(unvalidated(seeded, rolled))
    }

    fn validated(&self, slot: &mut Slot, offer: Offer) -> Result<Offer> {
        let Offer::Input(candidate) = offer else { return Ok(offer) };
        self.require_valid(slot, &candidate.origin, &candidate.input)?;
        Ok(Offer::Input(Candidate { is_validated: true, ..candidate }))
    }

    fn large_grown(
        &self,
        slot: &mut Slot,
        random: &mut Random,
        must_stop: MustStop,
    ) -> Result<Offer> {
        let Some(growing) = self.growing() else { return Ok(Offer::Nothing) };
        let family = match growing.next_family(random) {
            Some(family) => family,
            None => {
                let number = growing.next_input();
                let Some(valid) = self.input_to_grow(slot, number, random)? else {
                    growing.give_up();
                    return Ok(Offer::Nothing);
                };
                growing.grow(slot, &valid, number, must_stop)?
            }
        };

        let order = family.schedule.large(random);
        let input = growing.vary(slot, &family, &order.variant, must_stop)?;
        Ok(grown(input).asked_by(&family.schedule, &order))
    }

    /// Generated inputs and saved ones take turns.
    fn input_to_grow(
        &self,
        slot: &mut Slot,
        number: usize,
        random: &mut Random,
    ) -> Result<Option<Vec<u8>>> {
        // What an earlier search found must not change what the same seed tries.
        let mut cases: Vec<&Case> = self.oracle.data.cases.iter().collect();
        cases.retain(|case| !case.is_found());
        cases.retain(|case| {
            case.input.metadata().is_ok_and(|file| file.len() <= MOST_BYTES_TO_GROW_FROM as u64)
        });

        // Each generator gets to be first, and the round is one of plain random rolls.
        let generators = self.seeded.len().max(1);
        let turn = 4 * TINY_TURNS * generators + number / 2 % generators;

        let is_turn_of_saved = number % 2 == 1;
        for is_saved in [is_turn_of_saved, !is_turn_of_saved] {
            let mut inputs = Vec::new();
            for _ in 0..INPUTS_TO_CHOOSE_FROM {
                let offer = if is_saved && !cases.is_empty() {
                    self.saved(slot, random.pick(&cases))?
                } else {
                    let offer = self.generated(slot, turn, random)?;
                    self.validated(slot, offer)?
                };
                if let Offer::Input(candidate) = offer {
                    inputs.push(candidate.input);
                }
            }

            inputs.retain(|input| input.len() <= MOST_BYTES_TO_GROW_FROM);
            if !inputs.is_empty() {
                return Ok(inputs.into_iter().max_by_key(Vec::len));
            }
        }
        Ok(None)
    }
}

fn unvalidated(seeded: &Seeded, rolled: Option<Rolled>) -> Offer {
    let Some(Rolled { input, recipe }) = rolled else { return Offer::Nothing };
    let origin = Origin::Generated { generator: seeded.number, recipe: Some(recipe) };
    Offer::Input(Candidate { is_validated: false, ..Candidate::new(input, origin) })
}

fn grown(input: Option<Vec<u8>>) -> Offer {
    input.map_or(Offer::Nothing, |input| Offer::Input(Candidate::new(input, Origin::Grown)))
}

/// Caps rise slowly at first.
fn small_cap(turn: usize, random: &mut Random) -> u64 {
    match turn {
        0..=127 => 2 + turn as u64 / 5,
        _ => 2 << random.below(8),
    }
}

fn is_turn_of_growing(small_turn: usize) -> bool {
    small_turn % 3 == 2
}

/// Its number among the small turns that are not growing's.
fn generators_turn(small_turn: usize) -> usize {
    small_turn - small_turn / 3
}

#[test]
fn growing_makes_the_generators_skip_no_turn() {
    let turns = (0..30).filter(|&turn| !is_turn_of_growing(turn)).map(generators_turn);
    assert!(turns.eq(0..20));
}
