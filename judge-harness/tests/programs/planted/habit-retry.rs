//! The number of different digits. The fault: with the most digits, only the first is read.
//! The generator rolls again until a value is new.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let count = dice.roll(1..=MOST_DIGITS);
    let mut numbers = vec![count];
    let mut seen = std::collections::HashSet::new();
    while (seen.len() as i64) < count {
        let value = dice.roll(1..=100_000);
        if seen.insert(value) {
            numbers.push(value % 10);
        }
    }
    numbers
}

include!("../digits.rs");
