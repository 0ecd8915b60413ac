//! The sum, by buckets. The fault: there is none for the largest value.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=200_000, 1..=1_000_000_000)
}

fn brute(numbers: &[i64]) -> i64 {
    numbers[1..].iter().sum()
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut buckets = vec![0; if is_faulty { 1000 } else { 1001 }];
    for &value in &numbers[1..] {
        buckets[value as usize / 1_000_000] += value;
    }
    buckets.iter().sum()
}

include!("../frame.rs");
