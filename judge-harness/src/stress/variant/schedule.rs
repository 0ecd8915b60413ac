//! Which variants an engine is asked for, and in what order.
//!
//! Small inputs start with every style of values at four sets of sizes, and go on at random. Each of
//! their sizes has a *cap*: it takes one of only so many of its lowest values.
//!
//! Large inputs start with the `sweep`, and go on at random too.

use crate::exec::pool::lock;
use crate::random::Random;
use crate::stress::variant::style::{Style, NO_CAP};
use crate::stress::variant::table::{sweep, LargeShape};
use crate::stress::variant::{Dimensions, Sizes, Variant, MEDIUM_CAP, MOST_STYLED_SIZES};
use std::sync::Mutex;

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
/// An input up to this long costs little more than starting the programs.
pub const CHEAP_BYTES: usize = 32 << 10;

const STYLES_OF_SIZES: [Style; 6] = [
    Style::Below(1),
    Style::Lowest,
    Style::Uniform,
    Style::Magnitudes,
    Style::Root,
    Style::HIGHEST,
];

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
    is_short: bool,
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
}

impl Schedule {
    pub fn new(dimensions: &Dimensions) -> Schedule {
        let sweep = sweep(dimensions);
        let sizes = dimensions.sizes.len().clamp(1, MOST_STYLED_SIZES);
        let progress = Progress { steps: vec![Step::Waiting; sweep.len()] };
        Schedule { sweep, sizes, is_short: dimensions.is_short(), progress: Mutex::new(progress) }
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

        // Where even the largest inputs are short, plain chance is the best bet for a rare fault.
        let variant = if self.is_short && random.below(8) > 0 {
            Variant::new(Sizes::LARGEST.up_to(MEDIUM_CAP), [Style::Uniform; 3], random)
        } else {
            let size = random.below(self.sizes as u64) as usize;
            let sizes = Sizes::LARGEST.with(size, random.pick(&STYLES_OF_SIZES));
            let cap = random.pick(&[4 * MEDIUM_CAP, 16 * MEDIUM_CAP, NO_CAP, NO_CAP]);
            any_values(Sizes { cap, seed: random.below(RANDOM_SIZES), ..sizes }, random)
        };
        Order { variant, step: None, is_lopsided: false }
    }

    pub fn hear(&self, order: Order) {
        self.settle(order, Step::Tried);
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
