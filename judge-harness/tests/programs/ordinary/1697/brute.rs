use std::collections::BTreeSet;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();

    let start = next();
    let goal = next();

    let mut places = BTreeSet::from([start]);
    let mut seconds = 0;
    while !places.contains(&goal) {
        let moves = places.iter().flat_map(|&place| [place - 1, place + 1, place * 2]);
        places = moves.filter(|place| (0..=200_000).contains(place)).collect();
        seconds += 1;
    }
    println!("{seconds}");
}
