//! Prints one valid input. Keep it small, and take every random number from the dice.

fn main() {
    let mut dice = Dice::new();
    let count = dice.roll(1..=8);
    let values: Vec<_> = (0..count).map(|_| dice.roll(-10..=10).to_string()).collect();
    println!("{}\n{}", count, values.join(" "));
}

include!("dice.rs");
