//! The variants that large inputs start with, one in each *row*: the largest sizes with each style of
//! values, each size in turn at its other end, and one size alone at its highest.

use super::style::Style;
use super::{Dimensions, Sizes, Variant, MOST_MODES, MOST_STYLED_SIZES};

/// So many sizes, from the first, are varied one at a time.
const VARIED_SIZES: usize = 4;
/// Every set of sizes at an end gets these.
const BASIC: [Style; 2] = [Style::HIGHEST, Style::Uniform];
/// For edges these are a path, a random graph and a star. Each gets each for its weights.
const CROSSED: [Style; 3] = [Style::HIGHEST, Style::Uniform, Style::Lowest];
/// How small the other sizes are beside one that is at its highest.
const FEW: u8 = 16;
/// Among so many pairs of extreme values, each pair is all but sure to come.
const FEW_FOR_A_RARE_PAIR: u8 = 64;

fn row(sizes: Sizes, first_kind: Style, later_kinds: Style) -> Variant {
    Variant { values: [first_kind, later_kinds, later_kinds], ..Variant::new(sizes, first_kind) }
}

/// The rows that are likeliest to find a fault come first.
pub fn table(dimensions: &Dimensions) -> Vec<Variant> {
    [
        at_the_ends(dimensions),
        mirrored(dimensions),
        zeros(dimensions),
        one_size_high(dimensions),
        other_styles(),
        crossed(dimensions),
        squares(dimensions),
        smallest(),
    ]
    .concat()
}

/// The sizes that are varied one at a time, each with its number of values.
fn varied_sizes(dimensions: &Dimensions) -> impl Iterator<Item = (usize, u64)> + '_ {
    dimensions.sizes.iter().copied().enumerate().take(VARIED_SIZES)
}

/// The largest sizes, and then each size in turn at its lowest, or in each of its modes.
fn at_the_ends(dimensions: &Dimensions) -> Vec<Variant> {
    let mut all_sizes = vec![Sizes::LARGEST];
    for (size, values) in varied_sizes(dimensions) {
        all_sizes.push(Sizes::LARGEST.with(size, Style::Lowest));
        if values <= MOST_MODES {
            let modes = (1..values.saturating_sub(1)).map(|mode| Style::Below(mode as u8));
            all_sizes.extend(modes.map(|mode| Sizes::LARGEST.with(size, mode)));
        }
    }
    all_sizes.into_iter().flat_map(|sizes| BASIC.map(|style| Variant::new(sizes, style))).collect()
}

fn mirrored(dimensions: &Dimensions) -> Vec<Variant> {
    let mirror = |style| Variant { is_mirrored: true, ..Variant::new(Sizes::LARGEST, style) };
    CROSSED.into_iter().filter(|_| dimensions.has_graph).map(mirror).collect()
}

fn other_styles() -> Vec<Variant> {
    let others = Style::OF_VALUES.iter().filter(|style| !BASIC.contains(style));
    others.map(|&style| Variant::new(Sizes::LARGEST, style)).collect()
}

fn crossed(dimensions: &Dimensions) -> Vec<Variant> {
    let mut rows = Vec::new();
    for first in CROSSED.into_iter().filter(|_| dimensions.kinds > 1) {
        let others = CROSSED.into_iter().filter(|&other| other != first);
        rows.extend(others.map(|other| row(Sizes::LARGEST, first, other)));
    }
    rows
}

/// Where a size bounds the next, as rows do columns, this makes the two alike.
fn squares(dimensions: &Dimensions) -> Vec<Variant> {
    let has_a_next = |size: usize| size + 1 < dimensions.sizes.len();
    let sizes =
        varied_sizes(dimensions).filter(|&(size, values)| values > MOST_MODES && has_a_next(size));
    sizes
        .map(|(size, _)| Variant::new(Sizes::LARGEST.with(size, Style::Root), Style::Uniform))
        .collect()
}

fn smallest() -> Vec<Variant> {
    [Style::Lowest, Style::HIGHEST]
        .map(|style| Variant::new(Sizes::all(Style::Lowest), style))
        .to_vec()
}

/// Where all values are zero, and so is a target, every pair or range counts. Any size may be that target.
fn zeros(dimensions: &Dimensions) -> Vec<Variant> {
    let zero = if dimensions.has_negatives { Style::Zero } else { Style::Lowest };
    let mut all_sizes = Vec::from_iter(dimensions.has_negatives.then_some(Sizes::LARGEST));
    for (size, values) in varied_sizes(dimensions) {
        if values > MOST_MODES && dimensions.sizes.len() > 1 {
            all_sizes.push(Sizes::LARGEST.with(size, zero));
        }
    }
    all_sizes.into_iter().map(|sizes| Variant::new(sizes, zero)).collect()
}

/// A plain brute force often costs the product of two sizes, so it can afford either at its highest if
/// the others are small. The cheaper rows come first.
fn one_size_high(dimensions: &Dimensions) -> Vec<Variant> {
    let styled = 0..dimensions.sizes.len().min(MOST_STYLED_SIZES - 1);
    let large: Vec<usize> =
        styled.filter(|&size| dimensions.sizes[size] > 4 * u64::from(FEW)).collect();
    let [first, second, ..] = large[..] else { return Vec::new() };

    let alone = |size: usize, other_sizes: Style, first_kind: Style, later_kinds: Style| {
        let sizes = Sizes::all(other_sizes).with(size, Style::HIGHEST);
        row(sizes, first_kind, later_kinds)
    };
    let few = Style::Above(FEW - 1);
    let mut rows = vec![
        alone(first, few, Style::HIGHEST, Style::Uniform),
        // A few random queries seldom reach from one end to the other.
        alone(first, few, Style::HIGHEST, Style::Extremes),
        // On a plain path, one of two vertices is always above the other.
        alone(first, Style::Above(FEW_FOR_A_RARE_PAIR - 1), Style::NearlyHighest, Style::Extremes),
    ];
    for size in [first, second] {
        rows.extend(CROSSED.map(|style| alone(size, few, style, style)));
    }
    rows.push(alone(first, Style::Root, Style::HIGHEST, Style::Uniform));
    rows.push(alone(first, Style::Root, Style::Uniform, Style::Uniform));
    rows
}
