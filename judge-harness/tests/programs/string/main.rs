//! The planted fault: matches that overlap are missed.

fn main() {
    println!("{}", std::io::read_to_string(std::io::stdin()).unwrap().matches("cdc").count());
}
