//! An interactor that sends as many numbers as its input says, and wants each of them back.

use std::{env, fs, io};

fn main() -> io::Result<()> {
    let count: u32 = fs::read_to_string(env::args().nth(1).unwrap())?.trim().parse().unwrap();
    let mut replies = io::stdin().lines();
    for number in 0..count {
        println!("{number}");
        assert_eq!(replies.next().unwrap()?, number.to_string());
    }
    Ok(())
}
