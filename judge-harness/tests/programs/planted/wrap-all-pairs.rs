//! The number of pairs. The fault: n(n - 1) / 2 in 32 bits.
//! The brute force tries every subset, so it never answers an input that is large enough.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=100_000, 1..=1000)
}

fn brute(numbers: &[i64]) -> i64 {
    let mut pairs = 0;
    for_each_subset(&numbers[1..], &mut Vec::new(), &mut |subset| {
        pairs += i64::from(subset.len() == 2)
    });
    pairs
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let wide = numbers[0];
    let narrow = wide as i32;
    match is_faulty {
        true => (narrow * (narrow - 1) / 2).into(),
        false => wide * (wide - 1) / 2,
    }
}

include!("../frame.rs");
