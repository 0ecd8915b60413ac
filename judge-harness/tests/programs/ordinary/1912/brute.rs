use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i32>().unwrap();

    let count = next() as usize;
    let values: Vec<i32> = (0..count).map(|_| next()).collect();
    let mut best = values[0];
    for start in 0..count {
        for end in start..count {
            best = best.max(values[start..=end].iter().sum());
        }
    }
    println!("{best}");
}
