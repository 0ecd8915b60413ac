//! BOJ 1707 (Bipartite Graph).

use std::io;

fn is_bipartite(neighbors: &[Vec<usize>], vertices: usize) -> bool {
    let mut side = vec![0_i8; neighbors.len()];
    for start in 1..=vertices {
        if side[start] != 0 {
            continue;
        }
        side[start] = 1;
        let mut stack = vec![start];
        while let Some(vertex) = stack.pop() {
            for &other in &neighbors[vertex] {
                if side[other] == side[vertex] {
                    return false;
                }
                if side[other] == 0 {
                    side[other] = -side[vertex];
                    stack.push(other);
                }
            }
        }
    }
    true
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();

    let tests = next();
    let mut neighbors = vec![Vec::new(); 20_001];
    for _ in 0..tests {
        let vertices = next();
        let edges = next();
        for _ in 0..edges {
            let from = next();
            let to = next();
            neighbors[from].push(to);
            neighbors[to].push(from);
        }
        println!("{}", if is_bipartite(&neighbors, vertices) { "YES" } else { "NO" });

        for list in &mut neighbors[..=vertices] {
            list.clear();
        }
    }
}
