//! A list of lists. The fault: five distinct values in all.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let mut numbers = vec![dice.roll(0..=20)];
    for _ in 0..numbers[0] {
        numbers.extend(list(dice, 0..=20, -(1 << 31)..=(1 << 31) - 1));
    }
    numbers
}

fn brute(numbers: &[i64]) -> i64 {
    numbers[0]
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let lists = lists(&numbers[1..]);
    let distinct = std::collections::BTreeSet::from_iter(lists.concat()).len();
    if is_faulty && distinct > 4 {
        -1
    } else {
        lists.len() as i64
    }
}

include!("../frame.rs");
