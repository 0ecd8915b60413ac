//! Whether a number is within a limit that is far from its bounds. The fault: the limit is off by one.

fn generate(dice: &mut Dice) -> Vec<i64> {
    vec![dice.roll(1..=1_000_000_000)]
}

fn brute(numbers: &[i64]) -> i64 {
    i64::from((1..=73_517).contains(&numbers[0]))
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    i64::from(numbers[0] + i64::from(is_faulty) <= 73_517)
}

include!("../frame.rs");
