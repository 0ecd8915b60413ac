//! BOJ 1929 (Finding Primes).

use std::io::{self, BufWriter, Write};

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();

    let low = next();
    let high = next();

    let mut is_prime = vec![true; high + 1];
    is_prime[1] = false;
    let mut factor = 2;
    while factor * factor <= high {
        if is_prime[factor] {
            for multiple in (factor * factor..=high).step_by(factor) {
                is_prime[multiple] = false;
            }
        }
        factor += 1;
    }

    let mut output = BufWriter::new(io::stdout().lock());
    for prime in (low..=high).filter(|&number| is_prime[number]) {
        writeln!(output, "{prime}").unwrap();
    }
}
