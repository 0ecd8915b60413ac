//! BOJ 17387 (Crossing Segments 2). The mistake: segments on one line are compared by x alone.

use std::io;

type Point = (i64, i64);

fn turn(from: Point, to: Point, point: Point) -> i64 {
    let cross = (to.0 - from.0) * (point.1 - from.1) - (to.1 - from.1) * (point.0 - from.0);
    cross.signum()
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();

    let a = (next(), next());
    let b = (next(), next());
    let c = (next(), next());
    let d = (next(), next());

    let meet = if turn(a, b, c) == 0 && turn(a, b, d) == 0 {
        a.0.min(b.0) <= c.0.max(d.0) && c.0.min(d.0) <= a.0.max(b.0)
    } else {
        turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0
    };
    println!("{}", u8::from(meet));
}
