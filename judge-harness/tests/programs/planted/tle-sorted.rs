//! Distinct values, by quicksort. The fault: the first value is the pivot, which is slow if sorted.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=200_000, 1..=1_000_000_000)
}

fn brute(numbers: &[i64]) -> i64 {
    std::collections::BTreeSet::from_iter(&numbers[1..]).len() as i64
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut parts = vec![numbers[1..].to_vec()];
    let mut distinct = 0;
    while let Some(part) = parts.pop() {
        if part.is_empty() {
            continue;
        }
        let pivot = part[if is_faulty { 0 } else { part.len() / 2 }];
        distinct += 1;

        let others = part.into_iter().filter(|&value| value != pivot);
        let (lower, higher) = others.partition(|&value| value < pivot);
        parts.extend([lower, higher]);
    }
    distinct
}

include!("../frame.rs");
