//! The number of different digits. The fault: with the most digits, only the first is read.
//! The generator rolls a size in each branch.

fn generate(dice: &mut Dice) -> Vec<i64> {
    match dice.roll(0..3) {
        0 => list(dice, 1..=10, 0..=9),
        1 => list(dice, 1..=MOST_DIGITS, 0..=9),
        _ => list(dice, 1..=MOST_DIGITS, 1..=1),
    }
}

include!("../digits.rs");
