//! The largest sum of a prefix. The fault: 32 bits, where random signs cancel.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=200_000, -1_000_000..=1_000_000)
}

fn brute(numbers: &[i64]) -> i64 {
    (2..=numbers.len()).map(|end| numbers[1..end].iter().sum()).max().unwrap()
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut sum = 0;
    let mut prefixes = Vec::new();
    for value in &numbers[1..] {
        sum += value;
        prefixes.push(if is_faulty { i64::from(sum as i32) } else { sum });
    }
    prefixes.into_iter().max().unwrap()
}

include!("../frame.rs");
