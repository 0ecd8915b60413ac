//! Distinct values. The fault: quadratic time, like the brute force.

fn generate(dice: &mut Dice) -> Vec<i64> {
    list(dice, 1..=200_000, 1..=1_000_000_000)
}

fn brute(numbers: &[i64]) -> i64 {
    let values = &numbers[1..];
    let earlier =
        |place: usize| values[..place].iter().filter(|&&value| value == values[place]).count();
    (0..values.len()).filter(|&place| earlier(place) == 0).count() as i64
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let values = &numbers[1..];
    if is_faulty {
        return (0..values.len()).filter(|&place| !values[..place].contains(&values[place])).count()
            as i64;
    }
    values.iter().collect::<std::collections::HashSet<_>>().len() as i64
}

include!("../frame.rs");
