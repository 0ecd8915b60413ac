//! How hard an input is for a slow method, in the two ways that one can be slow.

/// No integer type has more digits, so a longer word is a string.
const MOST_DIGITS: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Difficulty {
    /// A number is one thing, whatever its digits, and a string is one for each letter.
    things: u64,
    /// The largest number, without its sign.
    pub largest: u64,
}

impl Difficulty {
    /// Every brute force must be able to read this.
    pub const TINY: Difficulty = Difficulty { things: 10, largest: 10 };
    /// Here a hash already wraps, and a sum or a set of bits does not yet.
    pub const MODEST: Difficulty = Difficulty { things: 30, largest: 1000 };

    pub fn of(input: &[u8]) -> Difficulty {
        let mut difficulty = Difficulty::default();
        for word in input.split(u8::is_ascii_whitespace) {
            let digits = word.strip_prefix(b"-").unwrap_or(word);
            if word.len() > MOST_DIGITS || !digits.first().is_some_and(u8::is_ascii_digit) {
                difficulty.things += word.len() as u64;
                continue;
            }

            let mut number = 0_u64;
            for digit in digits.iter().take_while(|byte| byte.is_ascii_digit()) {
                number = number.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
            }
            difficulty.things += 1;
            difficulty.largest = difficulty.largest.max(number);
        }
        difficulty
    }

    pub fn is_within(self, other: Difficulty) -> bool {
        self.things <= other.things && self.largest <= other.largest
    }

    /// Both measures rounded down to a power of two, so that inputs that are much alike are equal.
    pub fn roughly(self) -> Difficulty {
        let round = |number: u64| number.checked_ilog2().map_or(0, |bits| 1 << bits);
        Difficulty { things: round(self.things), largest: round(self.largest) }
    }

    pub fn times_as_long(self, factor: u64) -> Difficulty {
        Difficulty { things: self.things * factor, ..self }
    }
}

#[test]
fn an_input_is_tiny_by_its_numbers_too() {
    let is_tiny = |input: &[u8]| Difficulty::of(input).is_within(Difficulty::TINY);
    assert!(is_tiny(b"3\n10 -2 1.5\nabc\n"));
    assert!(!is_tiny(b"-90\n"));
    assert!(!is_tiny(b"abcabcabcabc\n"));
    assert!(!is_tiny(b"1 1 1 1 1 1 1 1 1 1 1\n"));
}
