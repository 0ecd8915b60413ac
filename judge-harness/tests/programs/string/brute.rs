fn main() {
    let word = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", word.as_bytes().windows(3).filter(|window| window == b"cdc").count());
}
