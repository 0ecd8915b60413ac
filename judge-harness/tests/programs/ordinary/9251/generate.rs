use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    for _ in 0..2 {
        let length = dice.roll(1..=1000);
        writeln!(output, "{}", dice.string(length, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))?;
    }
    Ok(())
}

include!("../../../../templates/dice.rs");
