use std::io;

fn most(wine: &[usize], streak: usize) -> usize {
    let Some((glass, rest)) = wine.split_first() else {
        return 0;
    };
    let skipped = most(rest, 0);
    if streak == 2 {
        return skipped;
    }
    skipped.max(glass + most(rest, streak + 1))
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<usize>().unwrap();

    let count = next();
    let wine: Vec<usize> = (0..count).map(|_| next()).collect();
    println!("{}", most(&wine, 0));
}
