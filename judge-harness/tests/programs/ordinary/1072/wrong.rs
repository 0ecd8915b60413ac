//! BOJ 1072 (Game). The mistake: the win rate is computed in floating point and then cut off.

use std::io;

const MOST_GAMES: i64 = 2_000_000_000;

fn rate(games: i64, wins: i64) -> i64 {
    (wins as f64 / games as f64 * 100.0) as i64
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();

    let games = next();
    let wins = next();
    let current = rate(games, wins);
    if current >= 99 {
        println!("-1");
        return;
    }

    let mut too_few = 0;
    let mut enough = MOST_GAMES;
    while too_few + 1 < enough {
        let extra = (too_few + enough) / 2;
        if rate(games + extra, wins + extra) > current {
            enough = extra;
        } else {
            too_few = extra;
        }
    }
    println!("{enough}");
}
