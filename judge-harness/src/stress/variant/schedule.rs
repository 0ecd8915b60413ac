//! Which variant an engine is asked for: a fixed table first, and then independent random draws.
//!
//! Small inputs start with every style of values at four sets of sizes. Each of their sizes has a *cap*:
//! it takes one of only so many of its lowest values. Large inputs start with the rows of the `table`.

use super::style::{Style, NO_CAP};
use super::table::table;
use super::{Dimensions, Sizes, Variant, MEDIUM_CAP, MOST_STYLED_SIZES};
use crate::random::Random;

/// Small inputs start with every style at each of these sizes.
const OPENING: [Sizes; 4] = [
    Sizes::LARGEST.up_to(4),
    Sizes::LARGEST.up_to(32),
    // A pattern must be shorter than its text to be found in it twice.
    Sizes::LARGEST.up_to(256).with(1, Style::Root),
    Sizes::LARGEST.up_to(MEDIUM_CAP),
];
/// Later ones take their caps from these.
const SMALL_CAPS: [u64; 12] = [2, 3, 4, 5, 7, 8, 12, 16, 33, 256, 1024, MEDIUM_CAP];
const VALUE_CAPS: [u64; 8] = [2, 5, 16, 1000, NO_CAP, NO_CAP, NO_CAP, NO_CAP];
const LARGE_CAPS: [u64; 4] = [4 * MEDIUM_CAP, 16 * MEDIUM_CAP, NO_CAP, NO_CAP];
const STYLES_OF_SIZES: [Style; 6] = [
    Style::Below(1),
    Style::Lowest,
    Style::Uniform,
    Style::Magnitudes,
    Style::Root,
    Style::HIGHEST,
];
/// Dice take several runs for each new set of sizes, so there are only this many for each cap.
const RANDOM_SIZES: u64 = 6;
/// Where some sizes are unknown, all but one in this many small inputs have only low rolls. Those cost
/// a fraction of the others.
const ALL_LOW_PERIOD: usize = 4;
const ALL_LOW_CAPS: [u64; 6] = [2, 3, 3, 4, 5, 8];

/// The variant of the small or medium input with this number, from 0.
pub fn small(dimensions: &Dimensions, number: usize, random: &mut Random) -> Variant {
    if !dimensions.has_unknown_sizes {
        return with_capped_sizes(number, random);
    }
    if number % ALL_LOW_PERIOD == 0 {
        return with_capped_sizes(number / ALL_LOW_PERIOD, random);
    }
    let any = Variant::new(Sizes::LARGEST, Style::Uniform).seeded(random);
    Variant { is_all_low: true, value_cap: random.pick(&ALL_LOW_CAPS), ..any }
}

fn with_capped_sizes(number: usize, random: &mut Random) -> Variant {
    // Any brute force can answer the first, so that even the shortest search compares one.
    let Some(number) = number.checked_sub(1) else {
        return Variant { value_cap: 5, ..Variant::new(OPENING[0], Style::Uniform).seeded(random) };
    };
    let styles = Style::OF_VALUES;
    if let Some(&sizes) = OPENING.get(number / styles.len()) {
        return Variant::new(sizes, styles[number % styles.len()]).seeded(random);
    }

    let sizes = match random.below(2) {
        0 => Sizes::random(random.below(RANDOM_SIZES)),
        _ => Sizes::LARGEST,
    };
    let sizes = sizes.up_to(random.pick(&SMALL_CAPS));
    Variant { value_cap: random.pick(&VALUE_CAPS), ..with_any_values(sizes, random) }
}

/// The same for a large input.
pub fn large(dimensions: &Dimensions, number: usize, random: &mut Random) -> Variant {
    if let Some(row) = table(dimensions).get(number) {
        return row.seeded(random);
    }

    // Where even the largest inputs are short, plain chance is the best bet for a rare fault.
    if dimensions.is_short() && random.below(8) > 0 {
        return Variant::new(Sizes::LARGEST.up_to(MEDIUM_CAP), Style::Uniform).seeded(random);
    }

    let size = random.below(dimensions.sizes.len().clamp(1, MOST_STYLED_SIZES) as u64) as usize;
    let mut sizes = Sizes::LARGEST.with(size, random.pick(&STYLES_OF_SIZES));
    sizes.seed = random.below(RANDOM_SIZES);
    with_any_values(sizes.up_to(random.pick(&LARGE_CAPS)), random)
}

/// Uniform values get a third of the turns, for the faults that are simply rare.
fn with_any_values(sizes: Sizes, random: &mut Random) -> Variant {
    let values = [(); 3].map(|()| match random.below(3) {
        0 => Style::Uniform,
        _ => random.pick(Style::OF_VALUES),
    });
    let is_mirrored = random.below(2) == 0;
    Variant { values, is_mirrored, ..Variant::new(sizes, Style::Uniform).seeded(random) }
}
