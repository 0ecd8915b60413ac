//! Prints one case, which the interactor reads. This starter fits the starter's guessing game. Write
//! the problem's real bounds, and take every random number from the dice.
//!
//! The dice have `roll`, `pick`, `shuffle`, `distinct`, `increasing`, `string`, `tree` and `graph`.

fn main() {
    let mut dice = Dice::new();

    let largest: i64 = dice.roll(1..=1_000_000_000);
    let secret = dice.roll(1..=largest);
    println!("{largest} {secret}");
}

include!("dice.rs");
