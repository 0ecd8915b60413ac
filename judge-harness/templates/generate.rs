//! Prints one valid input. Write the problem's real bounds: `stress` starts small by itself, and
//! works up to them. Take every random number from the dice, and roll a size before what it counts.
//!
//! The dice have `roll`, `pick`, `shuffle`, `distinct`, `increasing`, `string`, `tree` and `graph`.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let count = dice.roll(1..=200_000);
    writeln!(output, "{count}")?;

    let mut values = Vec::new();
    for _ in 0..count {
        let value: i64 = dice.roll(-1_000_000_000..=1_000_000_000);
        values.push(value.to_string());
    }
    writeln!(output, "{}", values.join(" "))
}

include!("dice.rs");
