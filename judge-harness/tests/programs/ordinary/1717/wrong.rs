//! BOJ 1717 (Representing Sets). The mistake: finding a root does not compress the path.

use std::io::{self, BufWriter, Write};

fn find(parent: &[usize], mut element: usize) -> usize {
    while parent[element] != element {
        element = parent[element];
    }
    element
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();

    let largest = next();
    let operations = next();
    let mut parent: Vec<usize> = (0..=largest).collect();
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..operations {
        let kind = next();
        let first = find(&parent, next());
        let second = find(&parent, next());
        if kind == 0 {
            parent[first] = second;
        } else {
            writeln!(output, "{}", if first == second { "YES" } else { "NO" }).unwrap();
        }
    }
}
