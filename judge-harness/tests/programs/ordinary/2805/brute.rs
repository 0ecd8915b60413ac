use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();

    let count = next();
    let needed = next();
    let trees: Vec<i64> = (0..count).map(|_| next()).collect();

    let mut blade = *trees.iter().max().unwrap();
    let mut wood = 0;
    while wood < needed {
        blade -= 1;
        wood += trees.iter().filter(|&&tree| tree > blade).count() as i64;
    }
    println!("{blade}");
}
