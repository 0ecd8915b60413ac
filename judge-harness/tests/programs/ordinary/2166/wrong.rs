//! BOJ 2166 (Area of a Polygon). The mistake: the area is summed in `f32`, with too few digits.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<f32>().unwrap();

    let count = next() as usize;
    let points: Vec<(f32, f32)> = (0..count).map(|_| (next(), next())).collect();

    let mut doubled: f32 = 0.0;
    for (index, &(x, y)) in points.iter().enumerate() {
        let (next_x, next_y) = points[(index + 1) % count];
        doubled += x * next_y - next_x * y;
    }
    println!("{:.1}", doubled.abs() / 2.0);
}
