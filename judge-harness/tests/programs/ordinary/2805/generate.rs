use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let count = dice.roll(1..=1_000_000);
    let mut trees: Vec<i64> = (0..count).map(|_| dice.roll(0..=1_000_000_000)).collect();
    if trees.iter().all(|&tree| tree == 0) {
        trees[0] = 1;
    }

    // There is always enough wood.
    let total: i64 = trees.iter().sum();
    let needed = dice.roll(1..=total.min(2_000_000_000));
    writeln!(output, "{count} {needed}")?;

    let words: Vec<String> = trees.iter().map(i64::to_string).collect();
    writeln!(output, "{}", words.join(" "))
}

include!("../../../../templates/dice.rs");
