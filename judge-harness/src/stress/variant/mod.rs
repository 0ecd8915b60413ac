//! What an engine is asked to make: a style for each size, and one for each kind of value.
//!
//! A *size* is a number that stands alone, such as `n`, `m` or a capacity. A *kind* is the values
//! that play one part, such as an array's, or the weights of all edges.
//!
//! A new style gets a name and a formula in `style`, and a place in `Style::OF_VALUES`. Both engines then use it.
//! `schedule` says which variant comes next.

pub mod schedule;
pub mod style;
pub mod table;

use crate::random::{scramble, Random};
use crate::stress::variant::style::{Ordinal, Scope, Style, NO_CAP};

/// A number with this many values at most is taken for a *mode*: each value may mean something else.
pub const MOST_MODES: u64 = 8;
/// A size with more values than this can be large.
const MEDIUM_CAP: u64 = 4096;
/// So many sizes can each have a style of their own.
pub const MOST_STYLED_SIZES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sizes {
    /// A size that makes the input longer takes one of its lowest `cap` values.
    pub cap: u64,
    /// In the order of the input. The last also serves all later sizes.
    pub styles: [Style; MOST_STYLED_SIZES],
    pub seed: u64,
}

impl Sizes {
    pub const LARGEST: Sizes = Sizes::all(Style::HIGHEST);

    pub const fn all(style: Style) -> Sizes {
        Sizes { cap: NO_CAP, styles: [style; MOST_STYLED_SIZES], seed: 0 }
    }

    pub fn random(seed: u64) -> Sizes {
        Sizes { seed, ..Sizes::all(Style::Uniform) }
    }

    pub const fn up_to(self, cap: u64) -> Sizes {
        Sizes { cap, ..self }
    }

    pub const fn with(mut self, size: usize, style: Style) -> Sizes {
        self.styles[size] = style;
        self
    }

    pub fn is_large(&self) -> bool {
        self.cap == NO_CAP
    }

    pub fn style(&self, size: usize) -> Style {
        self.styles[size.min(self.styles.len() - 1)]
    }

    pub fn rank(&self, size: usize, scope: Scope) -> u128 {
        self.style(size).rank(scope, Ordinal::ALONE, scramble(self.seed ^ size as u64))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Variant {
    pub sizes: Sizes,
    /// For the first kind, and then for the later ones by turns.
    pub values: [Style; 3],
    /// A value is one of this many around zero. Then values meet, and a brute force can count to them.
    pub value_cap: u64,
    pub seed: u64,
    /// Whether the edges of a grown graph point toward the first vertex.
    pub is_mirrored: bool,
    /// If set, sizes are not told from values, and every roll takes one of its lowest `value_cap` values.
    pub is_all_low: bool,
}

impl Variant {
    /// With one style for all values.
    pub fn new(sizes: Sizes, style: Style) -> Variant {
        Variant {
            sizes,
            values: [style; 3],
            value_cap: NO_CAP,
            seed: 0,
            is_mirrored: false,
            is_all_low: false,
        }
    }

    pub fn seeded(self, random: &mut Random) -> Variant {
        Variant { seed: random.below(u64::MAX), ..self }
    }

    /// Whether every value is left to chance.
    pub fn is_uniform(&self) -> bool {
        self.values == [Style::Uniform; 3] && self.value_cap == NO_CAP
    }

    /// The cap for a number that stands alone, such as a target that the sum of `values` should meet.
    pub fn lone_cap(&self, values: usize) -> u64 {
        self.value_cap.saturating_mul(values.max(1) as u64)
    }

    pub fn style(&self, kind: usize) -> Style {
        let place = if kind == 0 { 0 } else { 2 - kind % 2 };
        self.values[place].with_seed(self.seed)
    }
}

/// What an engine has found out about the inputs that it can make.
#[derive(Clone, Default)]
pub struct Dimensions {
    /// How many values each size may take.
    pub sizes: Vec<u64>,
    pub kinds: usize,
    /// Whether it has edges that can be mirrored.
    pub has_graph: bool,
    pub has_negatives: bool,
    /// Whether what was taken for values changes the length of an input, as the sizes inside each of many
    /// tests do. A cap on the known sizes then does not make it small.
    pub has_unknown_sizes: bool,
}

impl Dimensions {
    /// Whether even the largest input is short: it has no list, or only small sizes.
    fn is_short(&self) -> bool {
        let product =
            self.sizes.iter().fold(1_u64, |product, &values| product.saturating_mul(values));
        self.kinds == 0 || product <= MEDIUM_CAP
    }
}
