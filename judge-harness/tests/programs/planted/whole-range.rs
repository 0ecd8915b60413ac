//! The digits of any 64-bit number. The fault: the least has no opposite.

fn generate(dice: &mut Dice) -> Vec<i64> {
    vec![dice.roll(i64::MIN..=i64::MAX)]
}

fn brute(numbers: &[i64]) -> i64 {
    numbers[0].to_string().bytes().filter(u8::is_ascii_digit).count() as i64
}

fn solve(numbers: &[i64], is_faulty: bool) -> i64 {
    let mut size = if is_faulty {
        i128::from(numbers[0].wrapping_abs())
    } else {
        i128::from(numbers[0]).abs()
    };
    let mut digits = 1;
    while size > 9 {
        size /= 10;
        digits += 1;
    }
    digits
}

include!("../frame.rs");
