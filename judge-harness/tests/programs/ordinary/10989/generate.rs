use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let count = dice.roll(1..=10_000_000);
    writeln!(output, "{count}")?;

    for _ in 0..count {
        writeln!(output, "{}", dice.roll(1..=10_000))?;
    }
    Ok(())
}

include!("../../../../templates/dice.rs");
