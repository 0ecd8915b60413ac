use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let last: i64 = dice.roll(1..=9_000_000_000_000_000_000);
    let first = dice.roll(1..=last);
    writeln!(output, "{first} {last}")
}

include!("../../../../templates/dice.rs");
