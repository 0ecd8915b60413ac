//! BOJ 1697 (Hide and Seek). The mistake: the array has no place for position 100,000.

use std::collections::VecDeque;
use std::io;

const POSITIONS: usize = 100_000;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();

    let start = next();
    let goal = next();

    let mut seconds = vec![-1; POSITIONS];
    seconds[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(position) = queue.pop_front() {
        for target in [position.wrapping_sub(1), position + 1, position * 2] {
            if target < POSITIONS && seconds[target] < 0 {
                seconds[target] = seconds[position] + 1;
                queue.push_back(target);
            }
        }
    }
    println!("{}", seconds[goal]);
}
