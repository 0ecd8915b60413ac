use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();

    let largest = next();
    let operations = next();
    let mut labels: Vec<usize> = (0..=largest).collect();
    for _ in 0..operations {
        let kind = next();
        let first = labels[next()];
        let second = labels[next()];
        if kind == 1 {
            println!("{}", if first == second { "YES" } else { "NO" });
            continue;
        }
        for label in &mut labels {
            if *label == first {
                *label = second;
            }
        }
    }
}
