//! Values, and then queries for them. The fault: room for one query too few.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let mut numbers = list(dice, 1..=100_000, 1..=100_000);
    let count = numbers[0];
    numbers.extend(list(dice, 1..=100_000, 1..=count));
    numbers
}

fn brute(numbers: &[i64]) -> i64 {
    let lists = lists(numbers);
    lists[1].iter().map(|&query| lists[0][query as usize - 1]).sum()
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let lists = lists(numbers);
    let mut answers = vec![0; if is_faulty { 100_000 } else { 100_001 }];
    for (number, &query) in (1..).zip(lists[1]) {
        answers[number] = lists[0][query as usize - 1];
    }
    answers.iter().sum()
}

include!("../frame.rs");
