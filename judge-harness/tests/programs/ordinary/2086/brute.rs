use std::io;

const MODULUS: u64 = 1_000_000_000;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<u64>().unwrap();

    let first = next();
    let last = next();
    let mut previous = 0;
    let mut current = 1;
    let mut total = 0;
    for index in 1..=last {
        if index >= first {
            total = (total + current) % MODULUS;
        }
        (previous, current) = (current, (previous + current) % MODULUS);
    }
    println!("{total}");
}
