//! The two searches that both shrinkers are made of: for items that can go, and for how low a
//! number can be. Each puts candidates to a function that says whether the failure is still there,
//! and that keeps the candidate if it is. An error from that function ends the search.

use std::ops::Range;

/// The lowest numbers are tried one by one, since a fault need not have a threshold.
const ONE_BY_ONE: u128 = 4;

/// Tells an engine that the time for its work is over.
#[derive(Debug)]
pub struct Stopped;

/// Why a search ends early.
pub enum Halt {
    /// The time for all shrinking is over.
    Stopped,
    /// This search does not repay its attempts.
    GiveUp,
}

impl From<Stopped> for Halt {
    fn from(_: Stopped) -> Halt {
        Halt::Stopped
    }
}

impl Halt {
    pub fn unless_giving_up(ending: Result<(), Halt>) -> Result<(), Stopped> {
        match ending {
            Ok(()) | Err(Halt::GiveUp) => Ok(()),
            Err(Halt::Stopped) => Err(Stopped),
        }
    }
}

/// Offers to delete each half of `length` items, then each quarter, and so on down to each item.
/// A range counts only the items that are still there.
pub fn delete_runs(
    mut length: usize,
    delete: &mut dyn FnMut(Range<usize>) -> Result<bool, Halt>,
) -> Result<(), Halt> {
    let mut run = length;
    loop {
        run = (run.min(length) + 1) / 2;

        // From the back, as later items may refer to earlier ones.
        let mut end = length;
        while end > 0 {
            let start = end.saturating_sub(run);
            let is_deleted = delete(start..end)?;
            if is_deleted {
                length -= end - start;
            }
            end = start;
        }

        if run <= 1 {
            return Ok(());
        }
    }
}

/// Looks for the lowest number that can take the place of `number`.
pub fn lower<End>(
    number: u128,
    attempt: &mut dyn FnMut(u128) -> Result<bool, End>,
) -> Result<(), End> {
    for low in 0..number.min(ONE_BY_ONE) {
        let is_kept = attempt(low)?;
        if is_kept {
            return Ok(());
        }
    }

    // Most other numbers cannot move at all, which one step shows. Steps of two keep a number even
    // or odd, and they keep the sign of a roll, since dice count 0, 1, -1, 2, -2.
    for step in [2, 1].into_iter().filter(|step| number >= ONE_BY_ONE + step) {
        let is_kept = attempt(number - step)?;
        if is_kept {
            return bisect(number / step - 1, &mut |steps| attempt(number % step + steps * step));
        }
    }
    Ok(())
}

/// `works` is known to work, and 0 is known not to.
fn bisect<End>(
    mut works: u128,
    attempt: &mut dyn FnMut(u128) -> Result<bool, End>,
) -> Result<(), End> {
    let mut too_low = 0;
    while too_low + 1 < works {
        let middle = halfway(too_low.max(1), works);
        let is_kept = attempt(middle)?;
        if is_kept {
            works = middle;
        } else {
            too_low = middle;
        }
    }
    Ok(())
}

/// Halves the number of digits first, as a huge number can usually be a small one.
fn halfway(low: u128, high: u128) -> u128 {
    if high / low >= 8 {
        low << ((high / low).ilog2() / 2)
    } else {
        (low + high) / 2
    }
}

#[test]
fn a_huge_number_with_a_low_threshold_takes_few_attempts() {
    let mut lowest = 1 << 62;
    let mut attempts = 0;
    let ended = lower::<Stopped>(lowest, &mut |number| {
        attempts += 1;
        if number >= 100 {
            lowest = number;
        }
        Ok(number >= 100)
    });
    assert!(ended.is_ok() && attempts < 20, "{attempts}");
    assert_eq!(lowest, 100);
}
