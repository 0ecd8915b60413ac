//! Where the input of each trial comes from.
//!
//! The saved inputs that have no answer come first. Then the generators take turns. With a
//! validator, some turns go to growing a small input instead.

use super::dice::protocol::Recipe;
use super::generator::Generator;
use super::text::{self, Goal};
use super::{Stopped, Tally, Tester};
use crate::error::{cannot, fault, Detail, Result};
use crate::exec::Slot;
use crate::random::{scramble, Random};
use crate::workspace::{refuse_utf16, Case};
use std::{fs, time::Instant};

/// The most bytes that growing makes.
pub const GROWTH_CEILING: usize = 16 << 20;
/// Growths take these ceilings by turns. A slow brute force can afford only the low ones.
const CEILINGS: [usize; 6] = [512, 8 << 10, GROWTH_CEILING, 512, 128 << 10, GROWTH_CEILING];
const MOST_BYTES_TO_GROW_FROM: u64 = 4096;

pub enum Origin {
    Saved(String),
    Generated { generator: usize, recipe: Recipe },
    Grown,
}

pub struct Candidate {
    pub input: Vec<u8>,
    pub origin: Origin,
    /// Whether it has the largest sizes that its generator allows.
    pub is_largest: bool,
}

pub enum Offer {
    Input(Candidate),
    /// The name of a saved case that the validator refuses.
    Refused(String),
    Nothing,
}

pub struct Inputs<'a> {
    tester: &'a Tester,
    seed: u64,
    unanswered: Vec<&'a Case>,
    small_cases: Vec<&'a Case>,
    generators: Vec<Generator<'a>>,
}

impl<'a> Inputs<'a> {
    pub fn survey(tester: &'a Tester, slot: &mut Slot, seed: u64) -> Result<Inputs<'a>> {
        let cases = &tester.data.cases;
        let is_small = |case: &&Case| {
            case.input.metadata().is_ok_and(|file| file.len() <= MOST_BYTES_TO_GROW_FROM)
        };
        let generators = tester.generators.iter().map(|helper| Generator::survey(helper, slot));
        Ok(Inputs {
            tester,
            seed,
            unanswered: cases.iter().filter(|case| case.answer.is_none()).collect(),
            // What an earlier search found must not change what the same seed tries.
            small_cases: cases.iter().filter(is_small).filter(|case| !case.is_found()).collect(),
            generators: generators.collect::<Result<_>>()?,
        })
    }

    /// How many trials are made however short the time is: one, or all the saved inputs.
    pub fn least_trials(&self) -> usize {
        self.unanswered.len().max(1)
    }

    pub fn describe_reach(&self, tally: &mut Tally) {
        tally.is_steered = self.generators.iter().any(Generator::is_steered);
        tally.largest_is_out_of_reach = self.generators.iter().any(Generator::outgrows_the_supply);
    }

    pub fn offer(
        &self,
        slot: &mut Slot,
        index: usize,
        deadline: Instant,
        must_stop: &dyn Fn() -> bool,
    ) -> Result<Offer> {
        let Some(turn) = index.checked_sub(self.unanswered.len()) else {
            return self.saved(slot, self.unanswered[index]);
        };
        let random = Random(scramble(scramble(self.seed) ^ turn as u64));
        if self.tester.validator.is_none() {
            return self.generated(slot, turn, random, deadline);
        }

        let growths = growths_before(turn);
        if growths_before(turn + 1) > growths {
            self.grown(slot, growths, random, deadline, must_stop)
        } else {
            self.generated(slot, turn - growths, random, deadline)
        }
    }

    fn saved(&self, slot: &mut Slot, case: &Case) -> Result<Offer> {
        let input = fs::read(&case.input).map_err(cannot("read", &case.input))?;
        refuse_utf16(&case.input, &input)?;
        if self.tester.objection(slot, &input)?.is_some() {
            return Ok(Offer::Refused(case.name.clone()));
        }
        let origin = Origin::Saved(case.name.clone());
        Ok(Offer::Input(Candidate { input, origin, is_largest: false }))
    }

    fn generated(
        &self,
        slot: &mut Slot,
        turn: usize,
        random: Random,
        deadline: Instant,
    ) -> Result<Offer> {
        let number = turn % self.generators.len();
        let generator = &self.generators[number];
        let own_turn = turn / self.generators.len();
        let Some(made) = generator.make(slot, own_turn, random, deadline)? else {
            return Ok(Offer::Nothing);
        };

        if let Some(complaint) = self.tester.objection(slot, &made.input)? {
            return Err(fault!("the validator refuses an input of {}", generator.helper.name)
                .quoting("argument", made.recipe.seed.to_string())
                .quoting("input", made.input)
                .with(Detail::Stderr(complaint.tail().to_vec())));
        }
        let origin = Origin::Generated { generator: number, recipe: made.recipe };
        Ok(Offer::Input(Candidate { input: made.input, origin, is_largest: made.is_largest }))
    }

    fn grown(
        &self,
        slot: &mut Slot,
        growth: usize,
        mut random: Random,
        deadline: Instant,
        must_stop: &dyn Fn() -> bool,
    ) -> Result<Offer> {
        let goal =
            Goal { ceiling_bytes: CEILINGS[growth % CEILINGS.len()], seed: random.below(u64::MAX) };
        let mut start = Offer::Nothing;
        if !self.small_cases.is_empty() && random.below(2) == 0 {
            start = self.saved(slot, random.pick(&self.small_cases))?;
        }
        if !matches!(start, Offer::Input(_)) {
            start = self.generated(slot, growth % 16, random, deadline)?;
        }
        let Offer::Input(start) = start else { return Ok(Offer::Nothing) };

        // A text that trips the validator itself is simply not known to be valid.
        let mut is_valid = |text: &[u8]| match must_stop() {
            true => Err(Stopped),
            false => Ok(matches!(self.tester.objection(slot, text), Ok(None))),
        };
        Ok(match text::grow(&start.input, &goal, &mut is_valid) {
            Ok(input) if input != start.input => {
                Offer::Input(Candidate { input, origin: Origin::Grown, is_largest: false })
            }
            _ => Offer::Nothing,
        })
    }
}

/// How many of the first `turns` grow an input. A growth costs as much as a hundred other turns,
/// so after an early dozen they become rare.
fn growths_before(turns: usize) -> usize {
    match turns {
        0..=16 => 0,
        17..=64 => (turns - 16) / 4,
        _ => 12 + (turns - 64) / 128,
    }
}
