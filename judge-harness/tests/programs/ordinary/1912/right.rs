//! BOJ 1912 (Consecutive Sum).

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i32>().unwrap();

    let count = next();
    let mut best = i32::MIN;
    let mut ending_here = 0;
    for _ in 0..count {
        ending_here = ending_here.max(0) + next();
        best = best.max(ending_here);
    }
    println!("{best}");
}
