//! How many ranges of a list have a given sum. The fault: the count has 32 bits, which only zeros overflow.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let mut numbers = vec![dice.roll(-1_000_000_000..=1_000_000_000)];
    numbers.extend(list(dice, 1..=100_000, -10_000..=10_000));
    numbers
}

fn brute(numbers: &[i64]) -> i64 {
    let values = &numbers[2..];
    let ranges = (0..values.len()).flat_map(|end| (0..=end).map(move |start| &values[start..=end]));
    ranges.filter(|range| range.iter().sum::<i64>() == numbers[0]).count() as i64
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut times_seen = std::collections::HashMap::from([(0, 1)]);
    let mut sum = 0;
    let mut counts: Vec<i32> = Vec::new();
    for value in &numbers[2..] {
        sum += value;
        counts.push(times_seen.get(&(sum - numbers[0])).copied().unwrap_or(0));
        *times_seen.entry(sum).or_default() += 1;
    }
    match is_faulty {
        true => counts.iter().sum::<i32>().into(),
        false => counts.into_iter().map(i64::from).sum(),
    }
}

include!("../frame.rs");
