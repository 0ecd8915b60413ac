//! Pairs of unequal values. The fault: repeats are counted only below 10^6.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=200_000, 1..=1_000_000_000)
}

fn brute(numbers: &[i64]) -> i64 {
    let values = &numbers[1..];
    let below = |value: &i64| values.iter().filter(|&other| other < value).count() as i64;
    values.iter().map(below).sum()
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut pairs = numbers[0] * (numbers[0] - 1) / 2;
    let mut seen = std::collections::HashMap::new();
    for &value in numbers[1..].iter().filter(|&&value| !is_faulty || value < 1_000_000) {
        let count = seen.entry(value).or_insert(0);
        pairs -= *count;
        *count += 1;
    }
    pairs
}

include!("../frame.rs");
