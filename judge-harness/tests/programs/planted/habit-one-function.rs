//! The number of different digits. The fault: with the most digits, only the first is read.
//! The generator makes every roll through one function.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let mut between = |low: i64, high: i64| dice.roll(low..=high);
    let is_all_ones = between(0, 2) == 0;
    let count = between(1, MOST_DIGITS);
    let mut numbers = vec![count];
    numbers.extend((0..count).map(|_| if is_all_ones { 1 } else { between(0, 9) }));
    numbers
}

include!("../digits.rs");
