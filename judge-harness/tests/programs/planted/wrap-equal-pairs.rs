//! The number of equal pairs. The fault: they are counted in 32 bits.
//! The brute force tries every subset, so it never answers an input that is large enough.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=100_000, 1..=1000)
}

fn brute(numbers: &[i64]) -> i64 {
    let mut pairs = 0;
    for_each_subset(&numbers[1..], &mut Vec::new(), &mut |subset| {
        pairs += i64::from(subset.len() == 2 && subset[0] == subset[1]);
    });
    pairs
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut seen = [0_i32; 1001];
    let mut narrow = 0_i32;
    let mut wide = 0_i64;
    for &value in &numbers[1..] {
        match is_faulty {
            true => narrow += seen[value as usize],
            false => wide += i64::from(seen[value as usize]),
        }
        seen[value as usize] += 1;
    }
    wide + i64::from(narrow)
}

include!("../frame.rs");
