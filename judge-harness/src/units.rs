//! Amounts of time and memory, as people write them.

use std::{fmt, time::Duration};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bytes(pub u64);

impl Bytes {
    pub const fn megabytes(count: u64) -> Bytes {
        Bytes(count << 20)
    }

    pub fn as_megabytes(self) -> f64 {
        self.0 as f64 / f64::from(1 << 20)
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} MB", (self.as_megabytes() * 1e3).round() / 1e3)
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{} s", time.as_secs_f64())
}

/// A positive number times the scale of the unit after it.
fn parse_amount(text: &str, units: &[(&str, f64)]) -> Option<u64> {
    // A problem page may add a remark, as in `1 초 (추가 시간 없음)`.
    let text = text.split('(').next()?.trim().to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let (_, scale) = units.iter().find(|(unit, _)| *unit == &text[number.len()..])?;
    let amount = (number.trim().parse::<f64>().ok()? * scale).round();
    (1.0..1e15).contains(&amount).then_some(amount as u64)
}

pub fn parse_time(text: &str) -> Result<Duration, &'static str> {
    let micros = [("", 1e6), ("s", 1e6), ("sec", 1e6), ("초", 1e6), ("ms", 1e3)];
    let time = parse_amount(text, &micros).map(Duration::from_micros);
    time.ok_or("a time above 0, such as 2, 0.5 s or 500ms")
}

pub fn parse_memory(text: &str) -> Result<Bytes, &'static str> {
    let [mega, giga] = [1 << 20, 1 << 30].map(f64::from);
    let bytes = [("", mega), ("mb", mega), ("mib", mega), ("gb", giga), ("gib", giga)];
    parse_amount(text, &bytes).map(Bytes).ok_or("a size above 0, such as 128, 128 MB or 1 GB")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_people_write_them() {
        for text in ["2", "2s", "2.0 S", "2000ms", "2 초", "2\u{a0}초 (추가 시간 없음)"] {
            assert_eq!(parse_time(text), Ok(Duration::from_secs(2)), "{text}");
        }
        for text in ["512", "512MB", "512 mb", "0.5 GB"] {
            assert_eq!(parse_memory(text), Ok(Bytes(536_870_912)), "{text}");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "0", "-1", "inf", "NaN", "1e99", "2 h", "1,5", "s", "2 3"] {
            assert!(parse_time(text).is_err() && parse_memory(text).is_err(), "{text}");
        }
    }
}
