//! Reads its whole input, and prints it line by line through a buffer of the usual size.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut output = BufWriter::new(io::stdout().lock());
    text.lines().try_for_each(|line| writeln!(output, "{line}"))?;
    output.flush()
}
