//! BOJ 10989 (Sorting Numbers 3). The mistake: every number is kept, which does not fit in 8 MB.

use std::io::{self, BufRead, BufWriter, Write};

fn main() {
    let mut input = io::stdin().lock();
    let mut line = String::new();
    let mut next = || {
        line.clear();
        input.read_line(&mut line).unwrap();
        line.trim().parse::<u32>().unwrap()
    };

    let count = next();
    let mut values: Vec<u32> = (0..count).map(|_| next()).collect();
    values.sort_unstable();

    let mut output = BufWriter::new(io::stdout().lock());
    for value in values {
        writeln!(output, "{value}").unwrap();
    }
}
