use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let count = dice.roll(1..=1_000_000);
    writeln!(output, "{count}")?;

    let values: Vec<String> = (0..count).map(|_| dice.roll(1..=1_000_000).to_string()).collect();
    writeln!(output, "{}", values.join(" "))
}

include!("../../../../templates/dice.rs");
