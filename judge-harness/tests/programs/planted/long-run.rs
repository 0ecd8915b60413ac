//! The longest run of one letter. The fault: its length is kept in 16 bits.

fn generate(dice: &mut Dice) -> Vec<i64> {
    let length = dice.roll(1..=100_000);
    dice.string(length, "abcdefghijklmnopqrstuvwxyz").bytes().map(i64::from).collect()
}

fn brute(numbers: &[i64]) -> i64 {
    let mut starts: Vec<usize> =
        (1..numbers.len()).filter(|&place| numbers[place] != numbers[place - 1]).collect();
    starts.insert(0, 0);
    starts.push(numbers.len());
    starts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap() as i64
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut longest = 1;
    let mut run = 1;
    for pair in numbers.windows(2) {
        run = if pair[0] == pair[1] { run + 1 } else { 1 };
        if is_faulty {
            run = i64::from(run as u16);
        }
        longest = longest.max(run);
    }
    longest
}

include!("../frame.rs");
