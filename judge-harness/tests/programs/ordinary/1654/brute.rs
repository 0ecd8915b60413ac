use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();

    let count = next();
    let needed = next();
    let cables: Vec<i64> = (0..count).map(|_| next()).collect();

    let mut length = *cables.iter().max().unwrap();
    while cables.iter().map(|cable| cable / length).sum::<i64>() < needed {
        length -= 1;
    }
    println!("{length}");
}
