use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut dice = Dice::new();
    let mut output = BufWriter::new(io::stdout().lock());

    let count = dice.roll(3..=10_000);
    let mut columns: Vec<i32> = dice.distinct(count, -100_000..=100_000);
    columns.sort_unstable();

    // One chain stays above the level of the two ends and one below it, so they never cross.
    let level = dice.roll(-99_999..=99_999);
    let mut upper = vec![(columns[0], level)];
    let mut lower = Vec::new();
    for &x in &columns[1..count - 1] {
        if dice.pick(&[true, false]) {
            upper.push((x, dice.roll(level + 1..=100_000)));
        } else {
            lower.push((x, dice.roll(-100_000..level)));
        }
    }
    upper.push((columns[count - 1], level));

    let mut points: Vec<_> = upper.iter().chain(lower.iter().rev()).collect();
    if dice.pick(&[false, true]) {
        points.reverse();
    }
    writeln!(output, "{count}")?;
    for (x, y) in points {
        writeln!(output, "{x} {y}")?;
    }
    Ok(())
}

include!("../../../../templates/dice.rs");
