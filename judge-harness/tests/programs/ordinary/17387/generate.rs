use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    for _ in 0..2 {
        let start = roll_point(&mut dice);
        let mut end = roll_point(&mut dice);
        // A segment has a positive length.
        while end == start {
            end = roll_point(&mut dice);
        }
        writeln!(output, "{} {} {} {}", start.0, start.1, end.0, end.1)?;
    }
    Ok(())
}

fn roll_point(dice: &mut Dice) -> (i32, i32) {
    (dice.roll(-1_000_000..=1_000_000), dice.roll(-1_000_000..=1_000_000))
}

include!("../../../../templates/dice.rs");
