//! The least that a solution can do: read the input through one buffer, and print a number.

use std::io::{self, BufRead, BufReader};

fn main() {
    let mut input = BufReader::with_capacity(1 << 15, io::stdin().lock());
    let mut total = 0;
    while let count @ 1.. = input.fill_buf().unwrap().len() {
        input.consume(count);
        total += count;
    }
    println!("{total}");
}
