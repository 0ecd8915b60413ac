use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let cities = dice.roll(2..=100);
    let buses = dice.roll(1..=100_000);
    writeln!(output, "{cities}\n{buses}")?;

    for _ in 0..buses {
        let ends = dice.distinct(2, 1..=cities);
        let fare = dice.roll(1..=100_000);
        writeln!(output, "{} {} {fare}", ends[0], ends[1])?;
    }
    Ok(())
}

include!("../../../../templates/dice.rs");
