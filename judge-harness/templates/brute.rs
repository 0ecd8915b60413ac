//! The answer by the plainest method there is, however slow.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    unimplemented!("write the brute force; it read {:?}", numbers);
}
