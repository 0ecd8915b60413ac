//! BOJ 1012 (Organic Cabbage).

use std::io;

type Grid = [[bool; 52]; 52];

fn flood(field: &Grid, visited: &mut Grid, x: usize, y: usize) {
    if !field[x][y] || visited[x][y] {
        return;
    }
    visited[x][y] = true;
    flood(field, visited, x - 1, y);
    flood(field, visited, x + 1, y);
    flood(field, visited, x, y - 1);
    flood(field, visited, x, y + 1);
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();

    let tests = next();
    for _ in 0..tests {
        let width = next();
        let height = next();
        let cabbages = next();
        let mut visited = [[false; 52]; 52];
        let mut field = [[false; 52]; 52];
        for _ in 0..cabbages {
            let x = next() + 1;
            let y = next() + 1;
            field[x][y] = true;
        }

        let mut worms = 0;
        for x in 1..=width {
            for y in 1..=height {
                if field[x][y] && !visited[x][y] {
                    worms += 1;
                    flood(&field, &mut visited, x, y);
                }
            }
        }
        println!("{worms}");
    }
}
