//! Tries both feet at every step with no memory of states: 2^n paths.

fn cost(from: i32, to: i32) -> u32 {
    if from == 0 {
        2
    } else {
        [1, 3, 4, 3][from.abs_diff(to) as usize]
    }
}

fn least(pads: &[i32], left: i32, right: i32) -> u32 {
    let [pad @ 1..=4, ref rest @ ..] = *pads else { return 0 };
    (cost(left, pad) + least(rest, pad, right)).min(cost(right, pad) + least(rest, left, pad))
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let pads: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    println!("{}", least(&pads, 0, 0));
}
