//! BOJ 2086 (Sum of Fibonacci Numbers). The mistake: a difference of remainders may be negative.

use std::io;

const MODULUS: i64 = 1_000_000_000;

/// The Fibonacci numbers at `index` and `index + 1`.
fn fibonacci(index: i64) -> (i64, i64) {
    if index == 0 {
        return (0, 1);
    }
    let (half, after) = fibonacci(index / 2);
    let even = half * (2 * after - half + MODULUS) % MODULUS;
    let odd = (half * half + after * after) % MODULUS;
    if index % 2 == 0 {
        (even, odd)
    } else {
        (odd, (even + odd) % MODULUS)
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();

    let first = next();
    let last = next();
    let difference = fibonacci(last + 2).0 - fibonacci(first + 1).0;
    println!("{}", difference % MODULUS);
}
