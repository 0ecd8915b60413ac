//! Tries both feet at every step with no memory of states: 2^n paths.

/// Place 0 is the centre.
fn move_cost(from: usize, to: usize) -> u32 {
    if from == 0 {
        return 2;
    }
    match from.abs_diff(to) {
        0 => 1,
        2 => 4,
        _ => 3,
    }
}

fn least_cost(pads: &[usize], left: usize, right: usize) -> u32 {
    let Some(&pad) = pads.first() else { return 0 };

    let by_left = move_cost(left, pad) + least_cost(&pads[1..], pad, right);
    let by_right = move_cost(right, pad) + least_cost(&pads[1..], left, pad);
    by_left.min(by_right)
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let pads: Vec<usize> = numbers.take_while(|&pad| pad != 0).collect();

    println!("{}", least_cost(&pads, 0, 0));
}
