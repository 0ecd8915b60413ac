//! The sum of a grid. The fault: 32 bits, which takes many rows and many columns.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let rows = dice.roll(1..=700);
    let columns = dice.roll(1..=700);
    let mut numbers = vec![rows, columns];
    numbers.extend((0..rows * columns).map(|_| dice.roll(0..=5000i64)));
    numbers
}

fn brute(numbers: &[i64]) -> i64 {
    numbers[2..].iter().sum()
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let rows = numbers[2..].chunks(numbers[1] as usize);
    let sum: i64 = rows.map(|row| row.iter().sum::<i64>()).sum();
    if is_faulty {
        i64::from(sum as i32)
    } else {
        sum
    }
}

include!("../frame.rs");
