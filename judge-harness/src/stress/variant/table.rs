//! The *shapes* that large inputs start with, in order: the largest sizes with each style of values,
//! each size in turn at its other end, and one size alone at its highest.

use super::style::Style;
use super::{Dimensions, Sizes, MOST_MODES, MOST_STYLED_SIZES};

/// So many sizes, from the first, are varied one at a time.
const SWEPT_SIZES: usize = 4;
/// For edges these are a path, a random graph and a star. Each gets each for its weights.
const CROSSED: [Style; 3] = [Style::HIGHEST, Style::Uniform, Style::Lowest];
/// How small the other sizes are beside one that is at its highest.
const FEW: u8 = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct LargeShape {
    pub sizes: Sizes,
    pub values: [Style; 3],
    pub is_mirrored: bool,
    /// Whether one size is at its highest and the others are small, so that it may be compared.
    pub is_lopsided: bool,
}

impl LargeShape {
    fn new(sizes: Sizes, first_kind: Style, later_kinds: Style) -> LargeShape {
        let values = [first_kind, later_kinds, later_kinds];
        LargeShape { sizes, values, is_mirrored: false, is_lopsided: false }
    }

    fn plain(sizes: Sizes, style: Style) -> LargeShape {
        LargeShape::new(sizes, style, style)
    }
}

/// The shapes that are likeliest to find a fault come first.
pub fn sweep(dimensions: &Dimensions) -> Vec<LargeShape> {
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

    let largest = |style| LargeShape::plain(Sizes::LARGEST, style);
    let mut shapes = Vec::new();
    for &sizes in [Sizes::LARGEST].iter().chain(&exceptions) {
        shapes
            .extend([Style::HIGHEST, Style::Uniform].map(|style| LargeShape::plain(sizes, style)));
    }
    if dimensions.has_graph {
        shapes.extend(CROSSED.map(|style| LargeShape { is_mirrored: true, ..largest(style) }));
    }
    shapes.extend(zeros(dimensions));
    shapes.extend(lopsided(dimensions));
    shapes.extend(Style::OF_VALUES[2..].iter().copied().map(largest));

    for first in CROSSED.into_iter().filter(|_| dimensions.kinds > 1) {
        let others = CROSSED.into_iter().filter(|&other| other != first);
        shapes.extend(others.map(|other| LargeShape::new(Sizes::LARGEST, first, other)));
    }

    shapes.extend(squares.iter().map(|&sizes| LargeShape::plain(sizes, Style::Uniform)));
    shapes.push(LargeShape::plain(Sizes::all(Style::Lowest), Style::Lowest));
    shapes
}

/// Where all values are zero, and so is a target, every pair or range counts. Any size may be that target.
fn zeros(dimensions: &Dimensions) -> Vec<LargeShape> {
    let zero = if dimensions.has_negatives { Style::Zero } else { Style::Lowest };
    let mut all_sizes = Vec::from_iter(dimensions.has_negatives.then_some(Sizes::LARGEST));
    for (size, &values) in dimensions.sizes.iter().enumerate().take(SWEPT_SIZES) {
        if values > MOST_MODES && dimensions.sizes.len() > 1 {
            all_sizes.push(Sizes::LARGEST.with(size, zero));
        }
    }
    all_sizes.into_iter().map(|sizes| LargeShape::plain(sizes, zero)).collect()
}

/// A plain brute force often costs the product of two sizes, so it can afford either at its highest if
/// the others are small. The cheaper shapes come first.
fn lopsided(dimensions: &Dimensions) -> Vec<LargeShape> {
    let styled = 0..dimensions.sizes.len().min(MOST_STYLED_SIZES - 1);
    let large: Vec<usize> =
        styled.filter(|&size| dimensions.sizes[size] > 4 * u64::from(FEW)).collect();
    let [first, second, ..] = large[..] else { return Vec::new() };

    let shape = |size: usize, other_sizes: Style, first_kind: Style, later_kinds: Style| {
        let sizes = Sizes::all(other_sizes).with(size, Style::HIGHEST);
        LargeShape { is_lopsided: true, ..LargeShape::new(sizes, first_kind, later_kinds) }
    };
    let few = Style::Above(FEW - 1);
    let mut shapes = vec![
        shape(first, few, Style::HIGHEST, Style::Uniform),
        // A few random queries seldom reach from one end to the other.
        shape(first, few, Style::HIGHEST, Style::Edges),
    ];
    for size in [first, second] {
        shapes.extend(CROSSED.map(|style| shape(size, few, style, style)));
    }
    shapes.push(shape(first, Style::Root, Style::HIGHEST, Style::Uniform));
    shapes.push(shape(first, Style::Root, Style::Uniform, Style::Uniform));
    shapes
}
