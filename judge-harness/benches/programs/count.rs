//! Prints the given count of lines, ten bytes each, through a buffer.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let lines: u64 = io::read_to_string(io::stdin())?.trim().parse().unwrap();
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    (0..lines).try_for_each(|line| writeln!(output, "{}", 100_000_000 + line))?;
    output.flush()
}
