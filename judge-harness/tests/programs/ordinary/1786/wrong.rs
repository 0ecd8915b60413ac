//! BOJ 1786 (Find). The mistake: the failure table falls back to 0, not to the next shorter border.

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut lines = input.lines();
    let text = lines.next().unwrap().as_bytes();
    let pattern = lines.next().unwrap().as_bytes();

    let mut failure = vec![0; pattern.len()];
    let mut border = 0;
    for index in 1..pattern.len() {
        if pattern[index] != pattern[border] {
            border = 0;
        }
        if pattern[index] == pattern[border] {
            border += 1;
        }
        failure[index] = border;
    }

    let mut starts = Vec::new();
    let mut matched = 0;
    for (index, &letter) in text.iter().enumerate() {
        while matched > 0 && letter != pattern[matched] {
            matched = failure[matched - 1];
        }
        if letter == pattern[matched] {
            matched += 1;
        }
        if matched == pattern.len() {
            starts.push((index + 2 - matched).to_string());
            matched = failure[matched - 1];
        }
    }
    println!("{}", starts.len());
    println!("{}", starts.join(" "));
}
