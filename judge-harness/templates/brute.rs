//! The answer by the plainest method there is. It may be slow: `stress` compares what it can afford.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();

    unimplemented!("write the brute force; it read {} numbers", numbers.len());
}
