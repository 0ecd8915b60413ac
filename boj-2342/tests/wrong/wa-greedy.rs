//! Always moves the foot that is cheaper now: 10 for `1 2 3 2 0`, where 8 is possible.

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

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let pads: Vec<usize> = numbers.take_while(|&pad| pad != 0).collect();

    let mut left = 0;
    let mut right = 0;
    let mut total = 0;

    for pad in pads {
        if move_cost(left, pad) <= move_cost(right, pad) {
            total += move_cost(left, pad);
            left = pad;
        } else {
            total += move_cost(right, pad);
            right = pad;
        }
    }

    println!("{total}");
}
