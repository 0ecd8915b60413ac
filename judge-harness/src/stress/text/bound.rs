//! Finds the largest number that is accepted, in few tries.
//!
//! People choose round bounds. So the search climbs by powers of ten, narrows down among ever less
//! round numbers, and stops as soon as one more than its best is refused.

use super::lines::LARGEST_NUMBER;
use super::Stopped;
use crate::sorting;

pub enum Fit {
    No,
    Yes,
    /// Accepted, but so slowly that the last digits are not worth finding.
    SlowYes,
    /// Accepted, and there is no point in going higher.
    Enough,
}

struct Climb<'a> {
    best: i128,
    refused: i128,
    is_slow: bool,
    ask: &'a mut dyn FnMut(i128) -> Result<Fit, Stopped>,
}

/// The last number that `ask` accepted, which is also the largest, or else `start`. `likely` is
/// tried early, since neighbours often share a bound.
pub fn highest(
    start: i128,
    likely: Option<i128>,
    ask: &mut dyn FnMut(i128) -> Result<Fit, Stopped>,
) -> Result<i128, Stopped> {
    let mut climb = Climb { best: start, refused: LARGEST_NUMBER, is_slow: false, ask };

    // Two more is for numbers that must be odd, or even.
    climb.try_number(start + 1)?;
    if climb.best == start {
        climb.refused = LARGEST_NUMBER;
        climb.try_number(start + 2)?;
    }
    if climb.best == start {
        return Ok(start);
    }

    if let Some(likely) = likely {
        climb.try_number(likely)?;
        climb.try_number(likely + 1)?;
    }

    // A large size is slow to check, so the powers go upwards.
    let powers: Vec<i128> = (0..=30).map(|exponent| 10_i128.pow(exponent)).collect();
    for &number in [-1, 0].iter().chain(&powers[..7]) {
        climb.try_number(number)?;
    }
    climb.bisect(&powers)?;

    let power = 10_i128.pow(climb.best.max(1).ilog10());
    let one_digit: Vec<i128> = (2..10).map(|digit| digit * power).collect();
    let mut less_round: Vec<i128> = (11..100).map(|digits| digits * power / 10).collect();
    less_round.extend((1..100).flat_map(|exponent| [(1 << exponent) - 1, 1 << exponent]));

    for numbers in [one_digit, sorting::distinct(less_round)] {
        climb.try_number(climb.best + 1)?;
        climb.try_number(climb.refused - 1)?;
        climb.bisect(&numbers)?;
    }

    climb.try_number(climb.best + 1)?;
    climb.try_number(climb.refused - 1)?;
    for _ in 0..12 {
        if !climb.is_slow {
            climb.try_number((climb.best + climb.refused) / 2)?;
        }
    }
    Ok(climb.best)
}

/// Whether the number looks like a bound that somebody chose.
pub fn is_round(number: usize) -> bool {
    number >= 10 && number % 10_usize.pow(number.ilog10()) == 0
}

impl Climb<'_> {
    fn is_open(&self, number: i128) -> bool {
        self.best < number && number < self.refused
    }

    fn try_number(&mut self, number: i128) -> Result<(), Stopped> {
        if !self.is_open(number) {
            return Ok(());
        }

        match (self.ask)(number)? {
            Fit::No => self.refused = number,
            Fit::Yes => self.best = number,
            Fit::SlowYes => {
                self.best = number;
                self.is_slow = true;
            }
            Fit::Enough => {
                self.best = number;
                self.refused = number + 1;
            }
        }
        Ok(())
    }

    fn bisect(&mut self, sorted: &[i128]) -> Result<(), Stopped> {
        loop {
            let open: Vec<i128> = sorted.iter().copied().filter(|&n| self.is_open(n)).collect();
            match open.get(open.len() / 2) {
                Some(&number) => self.try_number(number)?,
                None => return Ok(()),
            }
        }
    }
}
