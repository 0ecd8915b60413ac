//! A word, for the number of places where `cdc` starts in it.

fn main() {
    let mut dice = Dice::new();
    let letters = (0..dice.roll(1..=200)).map(|_| char::from(b'a' + dice.roll(0..=4) as u8));
    println!("{}", letters.collect::<String>());
}

include!("../../../templates/dice.rs");
