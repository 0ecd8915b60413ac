//! BOJ 1717 (Representing Sets).

use std::io::{self, BufWriter, Write};

fn find(parent: &mut [usize], mut element: usize) -> usize {
    while parent[element] != element {
        parent[element] = parent[parent[element]];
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
        let first = find(&mut parent, next());
        let second = find(&mut parent, next());
        if kind == 0 {
            parent[first] = second;
        } else {
            writeln!(output, "{}", if first == second { "YES" } else { "NO" }).unwrap();
        }
    }
}
