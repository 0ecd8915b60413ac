//! The variants that large inputs start with, one in each *row*: the largest sizes with each style of
//! values, each size in turn at its other end, and one size alone at its highest.

use super::style::Style;
use super::{Dimensions, Sizes, Variant, MOST_MODES, MOST_STYLED_SIZES};

/// So many sizes, from the first, are varied one at a time.
const VARIED_SIZES: usize = 4;
/// For edges these are a path, a random graph and a star. Each gets each for its weights.
const CROSSED: [Style; 3] = [Style::HIGHEST, Style::Uniform, Style::Lowest];
/// How small the other sizes are beside one that is at its highest.
const FEW: u8 = 16;

fn row(sizes: Sizes, first_kind: Style, later_kinds: Style) -> Variant {
    Variant { values: [first_kind, later_kinds, later_kinds], ..Variant::new(sizes, first_kind) }
}

/// The rows that are likeliest to find a fault come first.
pub fn table(dimensions: &Dimensions) -> Vec<Variant> {
    let mut exceptions = Vec::new();
    let mut squares = Vec::new();
    for (size, &values) in dimensions.sizes.iter().enumerate().take(VARIED_SIZES) {
        exceptions.push(Sizes::LARGEST.with(size, Style::Lowest));
        if values <= MOST_MODES {
            let modes = (1..values.saturating_sub(1)).map(|mode| Style::Below(mode as u8));
            exceptions.extend(modes.map(|mode| Sizes::LARGEST.with(size, mode)));
        } else if size + 1 < dimensions.sizes.len() {
            squares.push(Sizes::LARGEST.with(size, Style::Root));
        }
    }

    let largest = |style| Variant::new(Sizes::LARGEST, style);
    let mut rows = Vec::new();
    for &sizes in [Sizes::LARGEST].iter().chain(&exceptions) {
        rows.extend([Variant::new(sizes, Style::HIGHEST), Variant::new(sizes, Style::Uniform)]);
    }
    if dimensions.has_graph {
        rows.extend(CROSSED.map(|style| Variant { is_mirrored: true, ..largest(style) }));
    }
    rows.extend(zeros(dimensions));
    rows.extend(one_size_high(dimensions));
    rows.extend(Style::of_values().into_iter().skip(2).map(largest));

    for first in CROSSED.into_iter().filter(|_| dimensions.kinds > 1) {
        let others = CROSSED.into_iter().filter(|&other| other != first);
        rows.extend(others.map(|other| row(Sizes::LARGEST, first, other)));
    }

    rows.extend(squares.iter().map(|&sizes| Variant::new(sizes, Style::Uniform)));
    rows.push(Variant::new(Sizes::all(Style::Lowest), Style::Lowest));
    rows.push(Variant::new(Sizes::all(Style::Lowest), Style::HIGHEST));
    rows
}

/// Where all values are zero, and so is a target, every pair or range counts. Any size may be that target.
fn zeros(dimensions: &Dimensions) -> Vec<Variant> {
    let zero = if dimensions.has_negatives { Style::Zero } else { Style::Lowest };
    let mut all_sizes = Vec::from_iter(dimensions.has_negatives.then_some(Sizes::LARGEST));
    for (size, &values) in dimensions.sizes.iter().enumerate().take(VARIED_SIZES) {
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
        alone(first, few, Style::HIGHEST, Style::EXTREMES),
    ];
    for size in [first, second] {
        rows.extend(CROSSED.map(|style| alone(size, few, style, style)));
    }
    rows.push(alone(first, Style::Root, Style::HIGHEST, Style::Uniform));
    rows.push(alone(first, Style::Root, Style::Uniform, Style::Uniform));
    rows
}
