//! The best sum of a subset. The fault: `sum::<i32>()`.
//! The brute force tries every subset, so it never answers an input that is large enough.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=100_000, 1..=100_000)
}

fn brute(numbers: &[i64]) -> i64 {
    let mut best = 0;
    for_each_subset(&numbers[1..], &mut Vec::new(), &mut |subset| {
        best = best.max(subset.iter().sum())
    });
    best
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    match is_faulty {
        true => numbers[1..].iter().map(|&value| value as i32).sum::<i32>().into(),
        false => numbers[1..].iter().sum(),
    }
}

include!("../frame.rs");
