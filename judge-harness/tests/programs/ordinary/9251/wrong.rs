//! BOJ 9251 (LCS). The mistake: the table has 1,000 rows and columns, but needs 1,001.

use std::io;

const SIZE: usize = 1000;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_ascii_whitespace();
    let first = words.next().unwrap().as_bytes();
    let second = words.next().unwrap().as_bytes();

    let mut longest = vec![[0_u16; SIZE]; SIZE];
    for i in 1..=first.len() {
        for j in 1..=second.len() {
            if first[i - 1] == second[j - 1] {
                longest[i][j] = longest[i - 1][j - 1] + 1;
            } else {
                longest[i][j] = longest[i - 1][j].max(longest[i][j - 1]);
            }
        }
    }
    println!("{}", longest[first.len()][second.len()]);
}
