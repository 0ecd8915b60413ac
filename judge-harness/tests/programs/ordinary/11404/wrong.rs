//! BOJ 11404 (Floyd). The mistake: infinity is 1,000,000, which a real route can exceed.

use std::io;

const INFINITY: usize = 1_000_000;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();

    let cities = next();
    let buses = next();
    let mut cost = vec![vec![INFINITY; cities]; cities];
    for (city, row) in cost.iter_mut().enumerate() {
        row[city] = 0;
    }
    for _ in 0..buses {
        let from = next() - 1;
        let to = next() - 1;
        let fare = next();
        cost[from][to] = cost[from][to].min(fare);
    }

    for middle in 0..cities {
        let onward = cost[middle].clone();
        for row in &mut cost {
            for to in 0..cities {
                row[to] = row[to].min(row[middle] + onward[to]);
            }
        }
    }

    for row in cost {
        let shown = row.iter().map(|&total| if total == INFINITY { 0 } else { total });
        let words: Vec<String> = shown.map(|total| total.to_string()).collect();
        println!("{}", words.join(" "));
    }
}
