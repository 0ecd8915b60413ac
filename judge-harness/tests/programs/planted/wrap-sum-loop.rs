//! The best sum of a subset. The fault: a loop sums in 32 bits.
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
    if !is_faulty {
        return numbers[1..].iter().sum();
    }
    let mut sum = 0_i32;
    for &value in &numbers[1..] {
        sum += value as i32;
    }
    sum.into()
}

include!("../frame.rs");
