//! The largest value, in a lopsided range. The fault: the search starts one too high.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=200_000, -1_000_000..=1_000_000_000)
}

fn brute(numbers: &[i64]) -> i64 {
    *numbers[1..].iter().max().unwrap()
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let start = if is_faulty { -999_999 } else { i64::MIN };
    numbers[1..].iter().fold(start, |best, &value| best.max(value))
}

include!("../frame.rs");
