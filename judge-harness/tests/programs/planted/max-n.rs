//! The sum. The fault: the table is one short for the largest count.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=200_000, 1..=1_000_000_000)
}

fn brute(numbers: &[i64]) -> i64 {
    numbers[1..].iter().sum()
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut prefixes = vec![0; if is_faulty { 200_000 } else { 200_001 }];
    for place in 1..numbers.len() {
        prefixes[place] = prefixes[place - 1] + numbers[place];
    }
    prefixes[numbers.len() - 1]
}

include!("../frame.rs");
