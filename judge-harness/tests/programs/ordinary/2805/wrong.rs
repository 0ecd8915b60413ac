//! BOJ 2805 (Cutting Trees). The mistake: the wood is summed in 32 bits.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i32>().unwrap();

    let count = next();
    let needed = next();
    let trees: Vec<i32> = (0..count).map(|_| next()).collect();

    let mut low = 0;
    let mut high = *trees.iter().max().unwrap();
    while low < high {
        let blade = low + (high - low + 1) / 2;
        let wood: i32 = trees.iter().map(|&tree| (tree - blade).max(0)).sum();
        if wood >= needed {
            low = blade;
        } else {
            high = blade - 1;
        }
    }
    println!("{low}");
}
