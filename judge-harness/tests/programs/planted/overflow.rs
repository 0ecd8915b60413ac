//! The best sum of a run. The fault: 32 bits, which takes 2,148 large values.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=200_000, 1..=1_000_000)
}

fn brute(numbers: &[i64]) -> i64 {
    let mut best = i64::MIN;
    for start in 1..numbers.len() {
        let mut sum = 0;
        for value in &numbers[start..] {
            sum += value;
            best = best.max(sum);
        }
    }
    best
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut best = i64::MIN;
    let mut ending_here = 0;
    for value in &numbers[1..] {
        ending_here = ending_here.max(0) + value;
        if is_faulty {
            ending_here = i64::from(ending_here as i32);
        }
        best = best.max(ending_here);
    }
    best
}

include!("../frame.rs");
