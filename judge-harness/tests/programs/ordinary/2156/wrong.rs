//! BOJ 2156 (Wine Tasting). The mistake: the recurrence never skips two glasses in a row.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();

    let count = next();
    // Three empty glasses in front spare the first ones a case of their own.
    let mut wine = vec![0; 3];
    wine.extend((0..count).map(|_| next()));

    let mut most = vec![0; wine.len()];
    for glass in 3..wine.len() {
        let alone = most[glass - 2] + wine[glass];
        let paired = most[glass - 3] + wine[glass - 1] + wine[glass];
        most[glass] = alone.max(paired);
    }
    println!("{}", most.iter().max().unwrap());
}
