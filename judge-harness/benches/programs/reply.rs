//! Sends each line back at once.

fn main() {
    for line in std::io::stdin().lines() {
        println!("{}", line.unwrap());
    }
}
