//! What a generator with dice is asked for at each turn. It depends on the seed and the turn alone,
//! never on a clock, so a seed gives the same inputs at any number of jobs.
//!
//! After a few tiny inputs comes a *sweep*: the chief styles at each scale, up to the largest.
//! From then on turns are random, with about as much time at each scale as at any other.

use super::dice::protocol::MAX_CHOICES;
use super::dice::shape::Blueprint;
use super::dice::shape::Share::{self, All, AllButOne, Few, Half, Least, Root};
use super::style::{Palette, Style};
use crate::random::Random;

/// Scales are numbered from 0. Each has four times the rolls of the one before.
pub const SCALES: usize = 11;
pub const LARGEST_SCALE: usize = SCALES - 1;
/// Up to this scale, 4,096 rolls, an input costs little more than starting the programs.
pub const LAST_CHEAP_SCALE: usize = 5;
/// From this scale, 1,024 rolls, a slow solution's time begins to count.
const MIDDLING_SCALE: usize = 4;
/// The two that the sweep leaves out would only delay the largest.
const SWEPT_SCALES: [usize; 9] = [0, 1, 2, 3, 4, 5, 6, 9, 10];
const SWEPT_STYLES: usize = 8;
const OPENING_TURNS: usize = 16;

/// Ways to divide a budget among the sizes. With one size, only the first three differ.
pub const PROPORTIONS: [[Share; 3]; 10] = [
    [All, All, All],
    [AllButOne, AllButOne, AllButOne],
    [Half, Half, All],
    [Least, All, All],
    [Root, All, All],
    [Root, Root, Root],
    [All, Least, Least],
    [All, Least, All],
    [Least, Least, All],
    [Few, Half, Half],
];
const PROPORTIONS_OF_ONE_SIZE: usize = 3;
/// One test or row first, since it is the cheapest; then everything; then a square.
const SWEPT_PROPORTIONS: [usize; 3] = [3, 0, 4];

/// Names one of the shapes that a search can ask for.
#[derive(Clone, Copy)]
pub struct ShapeName {
    pub scale: usize,
    /// A place in `PROPORTIONS`.
    pub proportions: usize,
}

impl ShapeName {
    pub fn blueprint(self) -> Blueprint {
        // The largest leaves some choices for values that roll more often than zeros do.
        let budget = (4 << (2 * self.scale)).min(MAX_CHOICES - MAX_CHOICES / 32);
        Blueprint { budget, shares: PROPORTIONS[self.proportions] }
    }

    /// The same proportions at the next lower scale of the sweep.
    pub fn swept_below(self) -> Option<ShapeName> {
        let scale = SWEPT_SCALES.into_iter().rev().find(|&scale| scale < self.scale)?;
        Some(ShapeName { scale, ..self })
    }
}

pub enum Turn {
    /// Random choices below `cap`, which keeps sizes and values small alike.
    Capped {
        cap: u64,
    },
    /// Random choices: the generator as it was written.
    Free,
    /// A step of the sweep. It is skipped if a lower scale had this shape already.
    Swept {
        shape: ShapeName,
        palette: Palette,
    },
    Styled {
        shape: ShapeName,
        palette: Palette,
    },
}

struct Step {
    shape: ShapeName,
    style: Style,
}

pub struct Schedule {
    sweep: Vec<Step>,
    proportions: usize,
    /// Whether free choices would mostly make inputs that are not cheap.
    is_large: bool,
}

impl Schedule {
    pub fn new(has_several_sizes: bool, is_large: bool) -> Schedule {
        let swept: &[usize] = if has_several_sizes { &SWEPT_PROPORTIONS } else { &[0] };
        let mut sweep = Vec::new();
        for scale in SWEPT_SCALES {
            for &style in &Style::ALL[..SWEPT_STYLES] {
                let step = |&proportions| Step { shape: ShapeName { scale, proportions }, style };
                sweep.extend(swept.iter().map(step));
            }
        }

        // A slow solution could spend the whole search on the styles of a middling scale, just
        // within its limit. So from there on, one style goes all the way up before the others.
        let can_wait =
            |step: &Step| step.shape.scale >= MIDDLING_SCALE && step.style != Style::ALL[0];
        let (later, mut sweep): (Vec<_>, Vec<_>) = sweep.into_iter().partition(can_wait);
        sweep.extend(later);

        let proportions =
            if has_several_sizes { PROPORTIONS.len() } else { PROPORTIONS_OF_ONE_SIZE };
        Schedule { sweep, proportions, is_large }
    }

    /// For a generator that cannot be steered.
    pub fn unsteered(turn: usize, random: &mut Random) -> Turn {
        match turn {
            0..=255 => Turn::Capped { cap: 2 + (turn * turn / 512) as u64 },
            // Many faults need values that collide, so one in four stays small.
            _ if random.below(4) == 0 => Turn::Capped { cap: 2 << random.below(12) },
            _ => Turn::Free,
        }
    }

    pub fn turn(&self, turn: usize, random: &mut Random) -> Turn {
        let Some(later) = turn.checked_sub(OPENING_TURNS) else {
            return Turn::Capped { cap: 2 + turn as u64 / 4 };
        };

        // Every third turn of the sweep is a small input too.
        if let Some(step) = self.sweep.get(later - later / 3) {
            return match later % 3 {
                2 => Turn::Capped { cap: 4 + later as u64 / 8 },
                _ => {
                    Turn::Swept { shape: step.shape, palette: Palette::single(step.style, random) }
                }
            };
        }

        // Where the generator's own inputs are cheap, they are the best bet for a rare fault.
        if !self.is_large && random.below(4) != 0 {
            return Turn::Free;
        }
        match random.below(8) {
            0 => Turn::Capped { cap: 2 << random.below(4) },
            1 => Turn::Capped { cap: 2 << random.below(10) },
            2..=5 => Turn::Styled { shape: self.any_shape(random), palette: Palette::any(random) },
            _ => {
                let palette = Palette::single(Style::Uniform, random);
                Turn::Styled { shape: self.any_shape(random), palette }
            }
        }
    }

    fn any_shape(&self, random: &mut Random) -> ShapeName {
        let mut scale = random.below(LAST_CHEAP_SCALE as u64 + 1) as usize;
        while (LAST_CHEAP_SCALE..LARGEST_SCALE).contains(&scale) && random.below(5) < 2 {
            scale += 1;
        }
        ShapeName { scale, proportions: random.below(self.proportions as u64) as usize }
    }
}

#[test]
fn the_sweep_reaches_the_largest_scale_after_one_style_at_each_middling_one() {
    let sweep = Schedule::new(false, true).sweep;
    let scales = sweep.iter().map(|step| step.shape.scale);
    let larger: Vec<usize> = scales.filter(|&scale| scale >= MIDDLING_SCALE).collect();

    assert_eq!(larger[..7], [4, 5, 6, 9, 10, 4, 4]);
    assert_eq!(larger.len(), 5 * SWEPT_STYLES);
}
