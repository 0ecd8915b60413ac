//! BOJ 11657 (Time Machine).

use std::io;

const UNREACHED: i64 = i64::MAX;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();

    let cities = next() as usize;
    let count = next();
    let mut buses = Vec::new();
    for _ in 0..count {
        let from = next() as usize - 1;
        let to = next() as usize - 1;
        let duration = next();
        buses.push((from, to, duration));
    }

    let mut time = vec![UNREACHED; cities];
    time[0] = 0;
    let mut changed = false;
    for _ in 0..cities {
        changed = false;
        for &(from, to, duration) in &buses {
            if time[from] != UNREACHED && time[from] + duration < time[to] {
                time[to] = time[from] + duration;
                changed = true;
            }
        }
    }

    if changed {
        println!("-1");
        return;
    }
    for &arrival in &time[1..] {
        println!("{}", if arrival == UNREACHED { -1 } else { arrival });
    }
}
