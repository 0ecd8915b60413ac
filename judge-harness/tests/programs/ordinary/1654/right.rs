//! BOJ 1654 (Cutting LAN Cables).

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();

    let count = next();
    let needed = next();
    let cables: Vec<i64> = (0..count).map(|_| next()).collect();
    let longest = *cables.iter().max().unwrap();

    let mut possible = 1;
    let mut too_long = longest + 1;
    while possible + 1 < too_long {
        let length = (possible + too_long) / 2;
        let pieces: i64 = cables.iter().map(|cable| cable / length).sum();
        if pieces >= needed {
            possible = length;
        } else {
            too_long = length;
        }
    }
    println!("{possible}");
}
