//! BOJ 10989 (Sorting Numbers 3).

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
    let mut copies = vec![0; 10_001];
    for _ in 0..count {
        copies[next() as usize] += 1;
    }

    let mut output = BufWriter::new(io::stdout().lock());
    for (value, &times) in copies.iter().enumerate() {
        for _ in 0..times {
            writeln!(output, "{value}").unwrap();
        }
    }
}
