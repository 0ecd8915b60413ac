//! Distinct values in each of many tests. The fault: the whole table is cleared for each.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let tests = dice.roll(1..=100_000);
    let mut numbers = vec![tests];
    for _ in 0..tests {
        numbers.extend(list(dice, 1..=200_000 / tests, 0..=999_999));
    }
    numbers
}

fn brute(numbers: &[i64]) -> i64 {
    let distinct = |test: &&[i64]| std::collections::BTreeSet::from_iter(*test).len() as i64;
    lists(&numbers[1..]).iter().map(distinct).sum()
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut last_seen_in = vec![0; 1_000_000];
    let mut distinct = 0;
    for (number, test) in (1..).zip(lists(&numbers[1..])) {
        if is_faulty {
            std::hint::black_box(&mut last_seen_in).fill(0);
        }
        for &value in test {
            distinct += i64::from(last_seen_in[value as usize] != number);
            last_seen_in[value as usize] = number;
        }
    }
    distinct
}

include!("../frame.rs");
