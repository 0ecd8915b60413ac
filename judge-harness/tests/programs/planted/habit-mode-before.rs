//! The number of different digits. The fault: with the most digits, only the first is read.
//! The generator rolls a mode before the size.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let is_all_ones = dice.roll(0..3) == 0;
    let count = dice.roll(1..=MOST_DIGITS);
    let mut numbers = vec![count];
    numbers.extend((0..count).map(|_| if is_all_ones { 1 } else { dice.roll(0..=9) }));
    numbers
}

include!("../digits.rs");
