//! Which variants an engine is asked for, and in what order.
//!
//! Small inputs start with every style of values at four sets of sizes, and go on at random. Each of
//! their sizes has a *cap*: it takes one of only so many of its lowest values.
//!
//! Large inputs start with a *sweep*: the largest sizes with each style of values, each size in
//! turn at its other end, and the first size alone at its highest. Its first steps are the *chief shapes*, without which a search is not
//! finished. After the sweep, half of the turns change one thing in the variant that was slowest or
//! had the largest answer, so they climb toward whatever this solution finds hard. If even the largest
//! inputs are cheap, most are simply random.

use crate::exec::pool::lock;
use crate::random::Random;
use crate::stress::variant::style::{Style, NO_CAP};
use crate::stress::variant::{Dimensions, Sizes, Variant, MOST_MODES, MOST_STYLED_SIZES};
use std::ops::Range;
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
const MEDIUM_CAP: u64 = 4096;
/// Later ones take their caps from these.
const SIZE_CAPS: [u64; 12] = [2, 3, 4, 5, 7, 8, 12, 16, 33, 256, 1024, MEDIUM_CAP];
const VALUE_CAPS: [u64; 8] = [2, 5, 16, 1000, NO_CAP, NO_CAP, NO_CAP, NO_CAP];
/// Dice take several runs for each new set of sizes, so there are only this many for each cap.
const RANDOM_SIZES: u64 = 6;
/// The sweep varies so many sizes, from the first, one at a time.
const SWEPT_SIZES: usize = 4;
/// A change takes one of the first so many styles of values. With more, the climb is too slow.
const CLIMBING_STYLES: usize = 9;
/// An input up to this long costs little more than starting the programs.
pub const CHEAP_BYTES: usize = 32 << 10;

/// For edges these are a path, a random graph and a star. Each gets each for its weights.
const CROSSED: [Style; 3] = [Style::HIGHEST, Style::Uniform, Style::Lowest];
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
    sweep: Vec<(Sizes, [Style; 3])>,
    /// How many of the sweep's first steps a pass must not go without.
    chief_steps: usize,
    /// Which steps have their edges mirrored.
    mirrored_steps: Range<usize>,
    lopsided_steps: Range<usize>,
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
        let mut exceptions = Vec::new();
        let mut squares = Vec::new();
        for (size, &values) in dimensions.sizes.iter().enumerate().take(SWEPT_SIZES) {
            exceptions.push(Sizes::LARGEST.with(size, Style::Lowest));
            if values <= MOST_MODES {
                let modes = (1..values.saturating_sub(1)).map(|mode| Style::Below(mode as u8));
                exceptions.extend(modes.map(|mode| Sizes::LARGEST.with(size, mode)));
            } else if size + 1 < dimensions.sizes.len() {
                squares.push(Sizes::LARGEST.with(size, Style::Root));
            }
        }

        let mut sweep = Vec::new();
        for &sizes in [Sizes::LARGEST].iter().chain(&exceptions) {
            sweep.extend([Style::HIGHEST, Style::Uniform].map(|style| (sizes, [style; 3])));
        }

        let first_mirrored = sweep.len();
        if dimensions.has_graph {
            sweep.extend(CROSSED.map(|style| (Sizes::LARGEST, [style; 3])));
        }
        let mirrored_steps = first_mirrored..sweep.len();

        let first_lopsided = sweep.len();
        sweep.extend(lopsided(dimensions));
        let lopsided_steps = first_lopsided..sweep.len();

        let chief_steps = sweep.len() + 3;
        sweep.extend(Style::OF_VALUES[2..].iter().map(|&style| (Sizes::LARGEST, [style; 3])));

        for first in CROSSED.into_iter().filter(|_| dimensions.kinds > 1) {
            let others = CROSSED.into_iter().filter(|&other| other != first);
            sweep.extend(others.map(|other| (Sizes::LARGEST, [first, other, other])));
        }
        sweep.extend(squares.iter().map(|&sizes| (sizes, [Style::Uniform; 3])));
        sweep.push((Sizes::all(Style::Lowest), [Style::Lowest; 3]));

        let sizes = dimensions.sizes.len().clamp(1, MOST_STYLED_SIZES);
        let progress = Progress { steps: vec![Step::Waiting; sweep.len()], ..Progress::default() };
        Schedule {
            sweep,
            chief_steps,
            mirrored_steps,
            lopsided_steps,
            sizes,
            progress: Mutex::new(progress),
        }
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
            let (sizes, values) = self.sweep[step];
            let is_mirrored = self.mirrored_steps.contains(&step);
            let variant = Variant { is_mirrored, ..Variant::new(sizes, values, random) };
            return Order {
                variant,
                step: Some(step),
                is_lopsided: self.lopsided_steps.contains(&step),
            };
        }

        // Where even the largest inputs are cheap, plain chance is the best bet for a rare fault.
        let is_cheap = progress.records.bytes <= CHEAP_BYTES;
        let hardest = match random.below(2) {
            0 => progress.slowest.or(progress.of_largest_answer),
            _ => progress.of_largest_answer.or(progress.slowest),
        };
        let variant = match hardest {
            _ if is_cheap && random.below(8) > 0 => {
                Variant::new(Sizes::LARGEST.up_to(MEDIUM_CAP), [Style::Uniform; 3], random)
            }
            Some(hardest) if random.below(2) == 0 => self.changed(hardest, random),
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

    pub fn chief_shapes_left(&self) -> usize {
        self.left_of_first(self.chief_steps)
    }

    pub fn shapes_left(&self) -> usize {
        self.left_of_first(self.sweep.len())
    }

    fn left_of_first(&self, count: usize) -> usize {
        let steps = &lock(&self.progress).steps[..count];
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

/// A plain brute force often costs the product of two sizes, so it can afford the largest first size
/// if the later ones are small. The cheaper steps come first.
fn lopsided(dimensions: &Dimensions) -> Vec<(Sizes, [Style; 3])> {
    let sizes = dimensions.sizes.iter().take(MOST_STYLED_SIZES - 1);
    let large: Vec<usize> =
        (0..).zip(sizes).filter(|(_, &values)| values > MEDIUM_CAP).map(|(size, _)| size).collect();
    let [first, _, ..] = large[..] else { return Vec::new() };

    let step = |others: Style, first_kind: Style, later_kinds: Style| {
        (Sizes::all(others).with(first, Style::HIGHEST), [first_kind, later_kinds, later_kinds])
    };
    let few = Style::Above(15);
    vec![
        step(few, Style::NearTop, Style::Uniform),
        // A few random queries seldom reach from one end to the other.
        step(few, Style::HIGHEST, Style::Edges),
        step(Style::Root, Style::NearTop, Style::Uniform),
        step(Style::Root, Style::Uniform, Style::Uniform),
    ]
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

    #[test]
    fn the_chief_shapes_start_with_the_largest_and_have_every_mode_with_varied_values() {
        let schedule =
            Schedule::new(&Dimensions { sizes: vec![100_000, 4], kinds: 1, has_graph: false });
        let chief = &schedule.sweep[..schedule.chief_steps];
        assert_eq!(chief[0].0, Sizes::LARGEST);

        for mode in [Style::HIGHEST, Style::Below(1), Style::Below(2), Style::Lowest] {
            assert!(
                chief.contains(&(Sizes::LARGEST.with(1, mode), [Style::Uniform; 3])),
                "{mode:?}"
            );
        }
    }

    #[test]
    fn the_sweep_has_each_shape_of_a_tree_with_each_kind_of_weights() {
        let schedule = Schedule::new(&Dimensions { sizes: vec![999], kinds: 2, has_graph: false });
        for parents in [Style::HIGHEST, Style::Uniform, Style::Lowest] {
            for weights in [Style::HIGHEST, Style::Uniform, Style::Lowest] {
                assert!(schedule.sweep.contains(&(Sizes::LARGEST, [parents, weights, weights])));
            }
        }
    }

    #[test]
    fn the_chief_shapes_have_a_deep_tree_of_the_largest_size_with_few_random_queries() {
        let schedule =
            Schedule::new(&Dimensions { sizes: vec![100_000; 2], kinds: 3, has_graph: false });
        let mut orders = (0..schedule.chief_steps).map(|_| schedule.large(&mut Random(1)));
        let order = orders.find(|order| order.is_lopsided).unwrap();
        assert_eq!(order.variant.sizes.styles[..2], [Style::HIGHEST, Style::Above(15)]);
        assert_eq!(order.variant.values[..2], [Style::NearTop, Style::Uniform]);
    }

    /// As a search that misses overlapping matches. Slow helpers may allow no more turns.
    #[test]
    fn the_first_fifty_small_inputs_have_a_text_of_one_letter_with_a_shorter_pattern() {
        let schedule = Schedule::new(&Dimensions { sizes: vec![], kinds: 2, has_graph: false });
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
        let schedule = Schedule::new(&Dimensions { sizes: vec![3], kinds: 1, has_graph: false });
        let mut random = Random(1);
        let uniform = (0..1000).filter(|_| schedule.large(&mut random).variant.is_uniform());
        assert!(uniform.count() > 800);
    }

    #[test]
    fn the_sixth_size_is_varied_on_its_own_too() {
        let dimensions = Dimensions { sizes: vec![1000; 6], kinds: 1, has_graph: false };
        let schedule = Schedule::new(&dimensions);
        let wanted = Sizes::LARGEST.with(5, Style::Lowest).styles;
        let mut random = Random(1);
        schedule.hear(schedule.large(&mut random), LARGE);
        assert!((0..500).any(|_| schedule.large(&mut random).variant.sizes.styles == wanted));
    }

    #[test]
    fn a_shape_counts_only_when_it_was_tried_and_one_that_was_put_back_comes_again() {
        let schedule = Schedule::new(&Dimensions { sizes: vec![9], kinds: 1, has_graph: false });
        let mut random = Random(1);
        let orders: Vec<Order> = (0..100).map(|_| schedule.large(&mut random)).collect();
        assert_eq!(schedule.chief_shapes_left(), schedule.chief_steps);

        schedule.hear(orders[0], LARGE);
        schedule.hear_refusal(orders[1]);
        orders[..3].iter().for_each(|&order| schedule.put_back(order));
        assert_eq!(schedule.chief_shapes_left(), schedule.chief_steps - 2);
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
            let schedule =
                Schedule::new(&Dimensions { sizes: vec![100_000], kinds: 3, has_graph: true });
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
