//! Reads the input the usual way, whole, and prints a number.

fn main() {
    let mut text = Vec::new();
    println!("{}", std::io::Read::read_to_end(&mut std::io::stdin(), &mut text).unwrap());
}
