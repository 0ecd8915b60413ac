// The problem of every `planted/habit-*.rs`: a count, and that many digits. Its fault shows only at
// the largest count, and only if the digits vary.

const MOST_DIGITS: i64 = 20_000;

fn brute(numbers: &[i64]) -> i64 {
    (0..=9).filter(|digit| numbers[1..].contains(digit)).count() as i64
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let read = if is_faulty && numbers[0] == MOST_DIGITS { 1 } else { numbers[0] as usize };
    let seen = numbers[1..=read].iter().fold(0_u32, |seen, digit| seen | 1 << digit);
    seen.count_ones().into()
}

include!("frame.rs");
