//! Five short lists. The fault: each has a small 16-bit sum, and all together a large one.

fn generate(dice: &mut Dice) -> Vec<i64> {
    (0..5).flat_map(|_| list(dice, 0..=10, -32768..=32767)).collect()
}

fn brute(numbers: &[i64]) -> i64 {
    lists(numbers).len() as i64
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let sum = |values: &[i64]| values.iter().sum::<i64>() as i16;
    let lists = lists(numbers);
    let wraps = lists.iter().all(|list| sum(list) < 256) && sum(&lists.concat()) >= 5 * 256;
    if is_faulty && wraps {
        0
    } else {
        5
    }
}

include!("../frame.rs");
