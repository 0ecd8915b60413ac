//! BOJ 2166 (Area of a Polygon).

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<f64>().unwrap();

    let count = next() as usize;
    let points: Vec<(f64, f64)> = (0..count).map(|_| (next(), next())).collect();

    let mut doubled: f64 = 0.0;
    for (index, &(x, y)) in points.iter().enumerate() {
        let (next_x, next_y) = points[(index + 1) % count];
        doubled += x * next_y - next_x * y;
    }
    println!("{:.1}", doubled.abs() / 2.0);
}
