use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    // The problem gives no bound on the number of tests.
    let tests = dice.roll(1..=10);
    writeln!(output, "{tests}")?;

    for _ in 0..tests {
        let width: usize = dice.roll(1..=50);
        let height: usize = dice.roll(1..=50);
        let cabbages = dice.roll(1..=width * height);
        writeln!(output, "{width} {height} {cabbages}")?;
        for cell in dice.distinct(cabbages, 0..width * height) {
            writeln!(output, "{} {}", cell % width, cell / width)?;
        }
    }
    Ok(())
}

include!("../../../../templates/dice.rs");
