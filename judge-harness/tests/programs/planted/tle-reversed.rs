//! How many of a permutation have a larger one later. The fault: a scan, which is slow if reversed.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let count = dice.roll(1..=200_000);
    let mut numbers = vec![count as i64];
    numbers.extend(dice.distinct(count, 1..=count as i64));
    numbers
}

fn brute(numbers: &[i64]) -> i64 {
    let mut waiting: Vec<i64> = Vec::new();
    for &value in &numbers[1..] {
        waiting.truncate(waiting.partition_point(|&earlier| earlier > value));
        waiting.push(value);
    }
    numbers[0] - waiting.len() as i64
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut largest_later = 0;
    let mut count = 0;
    for place in (1..numbers.len()).rev() {
        let value = numbers[place];
        let has_larger = if is_faulty {
            numbers[place..].iter().any(|&later| later > value)
        } else {
            largest_later > value
        };
        count += i64::from(has_larger);
        largest_later = largest_later.max(value);
    }
    count
}

include!("../frame.rs");
