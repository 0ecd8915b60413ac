//! Exact sums of decimal numbers, for an error that is too near its tolerance for `f64` to tell.

/// No `f64` comes near this, and it keeps a sum short.
const MOST_EXPONENT: i64 = 4096;

/// Each digit has the number's sign, and may be above 9. The lowest comes first.
#[derive(Clone)]
pub struct Decimal {
    digits: Vec<i128>,
    exponent: i64,
}

impl Decimal {
    /// `text` is a finite number as Rust reads an `f64`.
    pub fn parse(text: &str) -> Option<Decimal> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent = exponent
            .parse()
            .ok()
            .filter(|exponent: &i64| (-MOST_EXPONENT..=MOST_EXPONENT).contains(exponent))?;
        let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());

        let sign = if mantissa.starts_with('-') { -1 } else { 1 };
        let digits = mantissa.bytes().rev().filter(u8::is_ascii_digit);
        Some(Decimal {
            digits: digits.map(|digit| sign * i128::from(digit - b'0')).collect(),
            exponent: exponent - decimals as i64,
        })
    }

    /// The shortest decimal that stands for `number`, which is how a user would have written it.
    pub fn of(number: f64) -> Decimal {
        Decimal::parse(&format!("{number:e}")).expect("an f64 has a small exponent")
    }

    pub fn negated(&self) -> Decimal {
        Decimal {
            digits: self.digits.iter().map(|digit| -digit).collect(),
            exponent: self.exponent,
        }
    }

    /// Its absolute value times `factor`, which is not negative.
    pub fn magnitude_times(&self, factor: f64) -> Decimal {
        let factor = Decimal::of(factor);
        let whole = factor.digits.iter().rev().fold(0, |whole, digit| 10 * whole + digit);
        Decimal {
            digits: self.digits.iter().map(|digit| digit.abs() * whole).collect(),
            exponent: self.exponent + factor.exponent,
        }
    }
}

pub fn is_sum_negative(terms: [&Decimal; 3]) -> bool {
    let lowest = terms.iter().map(|term| term.exponent).min().unwrap_or(0);
    let mut columns = Vec::new();
    for term in terms {
        let start = (term.exponent - lowest) as usize;
        columns.resize(columns.len().max(start + term.digits.len()), 0);
        for (column, digit) in columns[start..].iter_mut().zip(&term.digits) {
            *column += digit;
        }
    }

    // Each column keeps a digit from 0 to 9, so only the last carry can make the sum negative.
    columns.into_iter().fold(0, |carry: i128, column| (carry + column).div_euclid(10)) < 0
}
