//! A counted array, for the largest sum of a run that is not empty.

fn main() {
    let mut dice = Dice::new();
    let count = dice.roll(1..=50);
    println!("{count}");
    for _ in 0..count {
        println!("{}", dice.roll(-1_000_000_000..=1_000_000_000));
    }
}

include!("../../../templates/dice.rs");
