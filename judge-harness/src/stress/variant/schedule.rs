//! Which variants an engine is asked for, and in what order.
//!
//! Small inputs start with every style of values at four sets of sizes, and go on at random. Each of
//! their sizes has a *cap*: it takes one of only so many of its lowest values.
//!
//! Large inputs start with the `sweep`. After it, half of the turns change one thing in the variant that
//! was slowest or had the largest answer, so they climb toward whatever this solution finds hard. If even
//! the largest inputs are cheap, most are simply random.

use crate::exec::pool::lock;
use crate::random::Random;
use crate::stress::variant::style::{Style, NO_CAP};
use crate::stress::variant::sweep::{sweep, LargeShape};
use crate::stress::variant::{Dimensions, Sizes, Variant, MEDIUM_CAP, MOST_STYLED_SIZES};
use std::sync::Mutex;
use std::time::Duration;

/// Small inputs start with every style at each of these sizes.
const OPENING: [Sizes; 4] = [
    Sizes::LARGEST.up_to(4),
    Sizes::LARGEST.up_to(32),
    // A pattern must be shorter than its text to be found in it twice.
    Sizes::LARGEST.up_to(256).with(1, Style::Root),
    Sizes::LARGEST.up_to(MEDIUM_CAP),
];
/// Later ones take their caps from these.
const SIZE_CAPS: [u64; 12] = [2, 3, 4, 5, 7, 8, 12, 16, 33, 256, 1024, MEDIUM_CAP];
const VALUE_CAPS: [u64; 8] = [2, 5, 16, 1000, NO_CAP, NO_CAP, NO_CAP, NO_CAP];
/// Dice take several runs for each new set of sizes, so there are only this many for each cap.
const RANDOM_SIZES: u64 = 6;
/// A change takes one of the first so many styles of values. With more, the climb is too slow.
const CLIMBING_STYLES: usize = 9;
/// An input up to this long costs little more than starting the programs.
pub const CHEAP_BYTES: usize = 32 << 10;
/// An input on which the solution takes longer than this is not cheap, however short it is.
const CHEAP_TIME: Duration = Duration::from_millis(20);

const STYLES_OF_SIZES: [Style; 6] = [
    Style::Below(1),
    Style::Lowest,
    Style::Uniform,
    Style::Magnitudes,
    Style::Root,
    Style::HIGHEST,
];

/// How hard a large input was for the solution.
#[derive(Clone, Copy, Default)]
pub struct Hardness {
    pub bytes: usize,
    pub time: Duration,
    /// The largest number at the start of its output. Too small an infinity fails where this is high.
    pub answer: u64,
}

/// A variant for a large input.
#[derive(Clone, Copy)]
pub struct Order {
    pub variant: Variant,
    /// Its place in the sweep, if it is part of that.
    pub step: Option<usize>,
    /// Whether one size is at its highest and the others are small, so that it may be compared.
    pub is_lopsided: bool,
}

pub struct Schedule {
    sweep: Vec<LargeShape>,
    /// How many sizes can be given a style.
    sizes: usize,
    progress: Mutex<Progress>,
}

/// How far a step of the sweep has got.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Waiting,
    Ordered,
    Tried,
    /// No valid input came of it.
    Refused,
}

#[derive(Default)]
struct Progress {
    steps: Vec<Step>,
    records: Hardness,
    slowest: Option<Variant>,
    of_largest_answer: Option<Variant>,
}

impl Schedule {
    pub fn new(dimensions: &Dimensions) -> Schedule {
        let sweep = sweep(dimensions);
        let sizes = dimensions.sizes.len().clamp(1, MOST_STYLED_SIZES);
        let progress = Progress { steps: vec![Step::Waiting; sweep.len()], ..Progress::default() };
        Schedule { sweep, sizes, progress: Mutex::new(progress) }
    }

    /// A variant for a small or medium input.
    pub fn small(&self, turn: usize, random: &mut Random) -> Variant {
        let styles = Style::OF_VALUES;
        if let Some(&sizes) = OPENING.get(turn / styles.len()) {
            let values = [styles[turn % styles.len()]; 3];
            return Variant::new(sizes, values, random);
        }

        let mut sizes = match random.below(2) {
            0 => Sizes::random(random.below(RANDOM_SIZES)),
            _ => Sizes::LARGEST,
        };
        sizes.cap = random.pick(&SIZE_CAPS);
        Variant { value_cap: random.pick(&VALUE_CAPS), ..any_values(sizes, random) }
    }

    pub fn large(&self, random: &mut Random) -> Order {
        let mut progress = lock(&self.progress);
        if let Some(step) = progress.steps.iter().position(|&step| step == Step::Waiting) {
            progress.steps[step] = Step::Ordered;
            let LargeShape { sizes, values, is_mirrored, is_lopsided } = self.sweep[step];
            let variant = Variant { is_mirrored, ..Variant::new(sizes, values, random) };
            return Order { variant, step: Some(step), is_lopsided };
        }

        // Where even the largest inputs are cheap, plain chance is the best bet for a rare fault.
        let is_cheap = progress.records.bytes <= CHEAP_BYTES && progress.records.time <= CHEAP_TIME;
        let hardest = match random.below(2) {
            0 => progress.slowest.or(progress.of_largest_answer),
            _ => progress.of_largest_answer.or(progress.slowest),
        };
        let variant = match hardest {
            _ if is_cheap && random.below(8) > 0 => {
                Variant::new(Sizes::LARGEST.up_to(MEDIUM_CAP), [Style::Uniform; 3], random)
            }
            // What was hard at a medium size is harder still at the largest.
            Some(hardest) if random.below(2) == 0 => {
                self.changed(Variant { sizes: hardest.sizes.up_to(NO_CAP), ..hardest }, random)
            }
            _ => {
                let cap = random.pick(&[4 * MEDIUM_CAP, 16 * MEDIUM_CAP, NO_CAP]);
                self.changed(any_values(Sizes::LARGEST.up_to(cap), random), random)
            }
        };
        Order { variant, step: None, is_lopsided: false }
    }

    /// The same but for one thing, and with other random numbers.
    fn changed(&self, mut variant: Variant, random: &mut Random) -> Variant {
        variant.seed = random.below(u64::MAX);
        match random.below(8) {
            0 => variant.is_mirrored = !variant.is_mirrored,
            1..=3 => {
                let size = random.below(self.sizes as u64) as usize;
                variant.sizes = variant.sizes.with(size, random.pick(&STYLES_OF_SIZES));
                variant.sizes.seed = variant.seed;
            }
            _ => {
                variant.values[random.below(3) as usize] =
                    any_style(&Style::OF_VALUES[..CLIMBING_STYLES], random)
            }
        }
        variant
    }

    pub fn hear(&self, order: Order, hardness: Hardness) {
        self.settle(order, Step::Tried);
        let variant = order.variant;
        let mut progress = lock(&self.progress);
        progress.records.bytes = progress.records.bytes.max(hardness.bytes);
        if hardness.time > progress.records.time {
            progress.records.time = hardness.time;
            progress.slowest = Some(variant);
        }
        if hardness.answer > progress.records.answer {
            progress.records.answer = hardness.answer;
            progress.of_largest_answer = Some(variant);
        }
    }

    pub fn hear_refusal(&self, order: Order) {
        self.settle(order, Step::Refused);
    }

    /// Lets an order of the sweep come again, unless it has been heard of.
    pub fn put_back(&self, order: Order) {
        self.settle(order, Step::Waiting);
    }

    fn settle(&self, order: Order, result: Step) {
        let steps = &mut lock(&self.progress).steps;
        if let Some(step) = order.step.filter(|&step| steps[step] == Step::Ordered) {
            steps[step] = result;
        }
    }

    pub fn shapes_left(&self) -> usize {
        let steps = &lock(&self.progress).steps;
        steps.iter().filter(|step| matches!(step, Step::Waiting | Step::Ordered)).count()
    }

    pub fn refused_shapes(&self) -> usize {
        lock(&self.progress).steps.iter().filter(|&&step| step == Step::Refused).count()
    }

    /// Whether every step of the sweep has been ordered.
    pub fn has_swept(&self) -> bool {
        !lock(&self.progress).steps.contains(&Step::Waiting)
    }
}

/// Uniform values get a third of the turns, for the faults that are simply rare.
fn any_style(styles: &[Style], random: &mut Random) -> Style {
    match random.below(3) {
        0 => Style::Uniform,
        _ => random.pick(styles),
    }
}

fn any_values(sizes: Sizes, random: &mut Random) -> Variant {
    let values = [(); 3].map(|()| any_style(&Style::OF_VALUES, random));
    Variant { is_mirrored: random.below(2) == 0, ..Variant::new(sizes, values, random) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As a search that misses overlapping matches. Slow helpers may allow no more turns.
    #[test]
    fn the_first_fifty_small_inputs_have_a_text_of_one_letter_with_a_shorter_pattern() {
        let schedule =
            Schedule::new(&Dimensions { sizes: vec![], kinds: 2, ..Dimensions::default() });
        for seed in 0..20 {
            let mut variants = (0..50).map(|turn| schedule.small(turn, &mut Random(seed)));
            assert!(variants.any(|variant| {
                let is_shorter = variant.sizes.styles[..2] == [Style::HIGHEST, Style::Root];
                is_shorter && variant.values == [Style::Lowest; 3]
            }));
        }
    }

    /// As 12869's search that is wrong in 40 states of 216,000.
    #[test]
    fn most_cheap_inputs_are_left_to_chance() {
        let schedule =
            Schedule::new(&Dimensions { sizes: vec![3], kinds: 1, ..Dimensions::default() });
        let mut random = Random(1);
        let uniform = (0..1000).filter(|_| schedule.large(&mut random).variant.is_uniform());
        assert!(uniform.count() > 800);
    }

    /// As a search over the orders of 16 cities, whose input is short.
    #[test]
    fn a_short_input_that_was_slow_is_built_on_at_the_largest_size() {
        let schedule = Schedule::new(&Dimensions { sizes: vec![16], ..Dimensions::default() });
        let mut random = Random(1);
        let variant = Variant::new(Sizes::LARGEST.up_to(9), [Style::Edges; 3], &mut random);
        let slow = Hardness { bytes: 900, time: Duration::from_millis(300), answer: 0 };
        schedule.hear(Order { variant, step: None, is_lopsided: false }, slow);

        let variants = (0..200).map(|_| schedule.large(&mut random).variant);
        let alike = variants.filter(|next| next.sizes.is_large() && next.values == variant.values);
        assert!(alike.count() > 20);
    }

    #[test]
    fn the_sixth_size_is_varied_on_its_own_too() {
        let dimensions = Dimensions { sizes: vec![1000; 6], kinds: 1, ..Dimensions::default() };
        let schedule = Schedule::new(&dimensions);
        let wanted = Sizes::LARGEST.with(5, Style::Lowest).styles;
        let mut random = Random(1);
        schedule.hear(schedule.large(&mut random), LARGE);
        assert!((0..500).any(|_| schedule.large(&mut random).variant.sizes.styles == wanted));
    }

    #[test]
    fn a_shape_counts_only_when_it_was_tried_and_one_that_was_put_back_comes_again() {
        let schedule =
            Schedule::new(&Dimensions { sizes: vec![9], kinds: 1, ..Dimensions::default() });
        let mut random = Random(1);
        let orders: Vec<Order> = (0..100).map(|_| schedule.large(&mut random)).collect();
        assert_eq!(schedule.shapes_left(), schedule.sweep.len());

        schedule.hear(orders[0], LARGE);
        schedule.hear_refusal(orders[1]);
        orders[..3].iter().for_each(|&order| schedule.put_back(order));
        assert_eq!(schedule.shapes_left(), schedule.sweep.len() - 2);
        assert_eq!(schedule.refused_shapes(), 1);
        assert_eq!(schedule.large(&mut random).step, Some(2));
    }

    #[test]
    fn the_slowest_variant_is_built_on() {
        assert_climbs(|things| Hardness { time: Duration::from_millis(things), ..LARGE });
    }

    #[test]
    fn the_variant_with_the_largest_answer_is_built_on() {
        assert_climbs(|things| Hardness { answer: things, ..LARGE });
    }

    const LARGE: Hardness = Hardness { bytes: 1 << 20, time: Duration::ZERO, answer: 0 };

    /// An input is harder with each of four things, and fails only with them all.
    fn assert_climbs(hardness: fn(u64) -> Hardness) {
        let wanted = [Style::Descending, Style::Lowest, Style::Ascending];
        let finds = |seed: &u64| {
            let schedule = Schedule::new(&Dimensions {
                sizes: vec![100_000],
                kinds: 3,
                has_graph: true,
                has_negatives: false,
            });
            let mut random = Random(*seed);
            (0..400).any(|_| {
                let order = schedule.large(&mut random);
                let variant = order.variant;
                let styles = (0..3).filter(|&kind| variant.style(kind) == wanted[kind]).count();
                let things = styles as u64 + u64::from(variant.is_mirrored);
                schedule.hear(order, hardness(things));
                things == 4
            })
        };

        // Chance alone would find it in one search of ten.
        let found = (0..20).filter(finds).count();
        assert!(found >= 16, "{found}");
    }
}
