//! What the text of an input shows, with no knowledge of its format.

/// Longer runs of digits are strings, so that sums and differences of numbers fit an `i128`.
pub const MOST_DIGITS: usize = 36;

#[derive(Clone, Default, PartialEq)]
pub struct Measures {
    pub difficulty: Difficulty,
    /// The lowest number and the highest.
    pub numbers: Option<[Number; 2]>,
    /// In letters, among the words that are no numbers.
    pub longest_word: usize,
    /// Whether one of those has only digits, as `0110` has. Then `1001` may be no number either.
    pub has_digit_strings: bool,
}

/// Both parts have the number's sign, so that numbers compare part by part.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Number {
    pub whole: i128,
    pub fraction: f64,
}

/// A brute force is slow either on many things or on large numbers, as when it counts up to n.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Hash)]
pub struct Difficulty {
    /// A number is one thing, whatever its digits, and a string is one for each letter.
    pub things: u64,
    /// The largest number, without its sign.
    pub largest: u64,
}

impl Measures {
    pub fn of(text: &[u8]) -> Measures {
        let mut measures = Measures::default();
        for word in words(text) {
            let Some(number) = Number::parse(word) else {
                measures.difficulty.things += word.len() as u64;
                // A word has no more letters than bytes, so most need not be decoded.
                if word.len() > measures.longest_word {
                    let letters = String::from_utf8_lossy(word).chars().count();
                    measures.longest_word = measures.longest_word.max(letters);
                }
                measures.has_digit_strings |= word.iter().all(u8::is_ascii_digit);
                continue;
            };
            let size = number.whole.unsigned_abs().try_into().unwrap_or(u64::MAX);
            // Beyond 64 bits, a program works on a number digit by digit.
            measures.difficulty.things += if size == u64::MAX { word.len() as u64 } else { 1 };
            measures.difficulty.largest = measures.difficulty.largest.max(size);
            measures.add_number(number);
        }
        measures
    }

    /// Makes each measure of the words the more extreme of the two.
    pub fn widen(&mut self, other: &Measures) {
        self.longest_word = self.longest_word.max(other.longest_word);
        self.has_digit_strings |= other.has_digit_strings;
        for &number in other.numbers.iter().flatten() {
            self.add_number(number);
        }
    }

    fn add_number(&mut self, number: Number) {
        let [lowest, highest] = self.numbers.get_or_insert([number; 2]);
        if number < *lowest {
            *lowest = number;
        } else if number > *highest {
            *highest = number;
        }
    }
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

impl Number {
    /// A word such as `0110`, which may be a row of a maze, is a string. So is `-0`.
    pub fn parse(word: &[u8]) -> Option<Number> {
        let unsigned = word.strip_prefix(b"-").unwrap_or(word);
        let length = unsigned.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, rest) = unsigned.split_at(length);
        if length == 0 || length > MOST_DIGITS || length > 1 && digits[0] == b'0' || word == b"-0" {
            return None;
        }

        let whole = digits.iter().fold(0, |sum, digit| 10 * sum + i128::from(digit - b'0'));
        let fraction = match rest {
            [] => 0.0,
            [b'.', decimals @ ..] if decimals.iter().all(u8::is_ascii_digit) => {
                std::str::from_utf8(rest).ok()?.parse().ok()?
            }
            _ => return None,
        };
        Some(match word[0] {
            b'-' => Number { whole: -whole, fraction: -fraction },
            _ => Number { whole, fraction },
        })
    }
}

impl Difficulty {
    /// Every brute force must be able to read this.
    pub const TINY: Difficulty = Difficulty { things: 10, largest: 10 };
    /// Here a hash already wraps, and a sum or a set of bits does not yet.
    pub const MODEST: Difficulty = Difficulty { things: 30, largest: 1000 };

    pub fn is_within(self, other: Difficulty) -> bool {
        self.things <= other.things && self.largest <= other.largest
    }

    /// Both measures rounded down to a power of two, so that inputs that are much alike are equal.
    pub fn roughly(self) -> Difficulty {
        let round = |number: u64| number.checked_ilog2().map_or(0, |bits| 1 << bits);
        Difficulty { things: round(self.things), largest: round(self.largest) }
    }
}

#[test]
fn an_input_is_tiny_by_its_numbers_too() {
    let is_tiny = |input: &[u8]| Measures::of(input).difficulty.is_within(Difficulty::TINY);
    assert!(is_tiny(b"3\n10 -2 1.5\nabc\n"));
    assert!(!is_tiny(b"-90\n"));
    assert!(!is_tiny(b"abcabcabcabc\n"));
    assert!(!is_tiny(b"1 1 1 1 1 1 1 1 1 1 1\n"));
}

#[test]
fn numbers_are_told_from_strings() {
    let seven_digits = Measures::of(b"7\n1234567\n");
    assert_eq!(seven_digits.numbers.unwrap()[1].whole, 1_234_567);
    assert!(!seven_digits.has_digit_strings);

    let measures = Measures::of(b"2 -0.5 -0.25\r\n0110 1000000000000000001\n7up");
    let lowest = Number { whole: 0, fraction: -0.5 };
    let highest = Number { whole: 1_000_000_000_000_000_001, fraction: 0.0 };
    assert_eq!(measures.numbers, Some([lowest, highest]));
    assert_eq!((measures.longest_word, measures.has_digit_strings), (4, true));
}
