//! BOJ 17298 (Next Greater Number). The mistake: each number scans to its right, in quadratic time.

use std::io::{self, BufWriter, Write};

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i32>().unwrap();

    let count = next() as usize;
    let values: Vec<i32> = (0..count).map(|_| next()).collect();

    let mut answers = vec![-1; count];
    for (index, &value) in values.iter().enumerate() {
        if let Some(&greater) = values[index + 1..].iter().find(|&&later| later > value) {
            answers[index] = greater;
        }
    }

    let mut output = BufWriter::new(io::stdout().lock());
    for (index, answer) in answers.iter().enumerate() {
        let ending = if index + 1 == count { '\n' } else { ' ' };
        write!(output, "{answer}{ending}").unwrap();
    }
}
