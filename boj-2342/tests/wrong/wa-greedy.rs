//! Always moves the foot that is cheaper now: 10 for `1 2 3 2 0`, where 8 is possible.

fn cost(from: i32, to: i32) -> u32 {
    if from == 0 {
        2
    } else {
        [1, 3, 4, 3][from.abs_diff(to) as usize]
    }
}

fn main() {
    let (mut feet, mut total) = ([0, 0], 0);
    for word in std::io::read_to_string(std::io::stdin()).unwrap().split_whitespace() {
        let pad = word.parse().unwrap();
        if let Some(foot) =
            feet.iter_mut().filter(|_| pad != 0).min_by_key(|foot| cost(**foot, pad))
        {
            total += cost(*foot, pad);
            *foot = pad;
        }
    }
    println!("{total}");
}
