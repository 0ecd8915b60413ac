//! The number of different digits. The fault: with the most digits, only the first is read.
//! The generator has queries of three kinds, which roll more or less often.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let count = dice.roll(1..=MOST_DIGITS);
    let mut numbers = vec![count];
    for _ in 0..count {
        numbers.push(match dice.roll(1..=3) {
            1 => 0,
            2 => dice.roll(1..=9),
            _ => dice.roll(0..=4) + dice.roll(0..=5),
        });
    }
    numbers
}

include!("../digits.rs");
