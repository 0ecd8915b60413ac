//! Amounts of time and memory, as people write them.

use std::{fmt, time::Duration};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

/// `1 case`, `2,000 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// With a comma between thousands.
pub fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    text
}

/// A value that the user typed, or else what it should have been.
pub type Parsed<T> = Result<T, &'static str>;

struct Unit {
    spellings: &'static [&'static str],
    scale: f64,
}

const IN_MICROSECONDS: [Unit; 2] = [
    Unit { spellings: &["", "s", "sec", "secs", "second", "seconds", "초"], scale: 1e6 },
    Unit { spellings: &["ms", "msec", "millisecond", "milliseconds"], scale: 1e3 },
];

const IN_BYTES: [Unit; 3] = [
    Unit { spellings: &["k", "kb", "kib", "kilobyte", "kilobytes"], scale: 1024.0 },
    Unit { spellings: &["", "m", "mb", "mib", "megabyte", "megabytes"], scale: 1_048_576.0 },
    Unit { spellings: &["g", "gb", "gib", "gigabyte", "gigabytes"], scale: 1_073_741_824.0 },
];

pub fn parse_time(text: &str) -> Parsed<Duration> {
    let time = parse_amount(text, &IN_MICROSECONDS).map(Duration::from_micros);
    time.ok_or("a time above 0, such as 2, 0.5 s or 500ms")
}

pub fn parse_memory(text: &str) -> Parsed<Bytes> {
    parse_amount(text, &IN_BYTES).map(Bytes).ok_or("a size above 0, such as 128, 128 MB or 1 GB")
}

/// Whether a time with no unit was probably meant in milliseconds.
pub fn looks_like_milliseconds(text: &str) -> bool {
    is_bare_number_from(100.0, text)
}

/// As `parse_time`, but it does not guess the unit of a number that no problem has as seconds.
pub fn parse_time_limit(text: &str) -> Parsed<Duration> {
    if looks_like_milliseconds(text) {
        return Err(
            "a unit after a large number, such as 1000ms for milliseconds or 100s for seconds",
        );
    }
    parse_time(text)
}

/// The same for megabytes.
pub fn parse_memory_limit(text: &str) -> Parsed<Bytes> {
    if is_bare_number_from(16_000.0, text) {
        return Err("a unit after a large number, such as 131072KB or 16384MB");
    }
    parse_memory(text)
}

fn is_bare_number_from(least: f64, text: &str) -> bool {
    without_remarks(text).and_then(|bare| bare.parse().ok()).is_some_and(|bare: f64| bare >= least)
}

/// A positive number times the scale of the unit after it.
fn parse_amount(text: &str, units: &[Unit]) -> Option<u64> {
    let text = without_remarks(text)?.to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = units.iter().find(|unit| unit.spellings.contains(&&text[number.len()..]))?;

    let amount = (number.trim().parse::<f64>().ok()? * unit.scale).round();
    (1.0..1e15).contains(&amount).then_some(amount as u64)
}

/// A problem's page may add a remark, as in `1 초 (추가 시간 없음)`. Anything after that would be
/// lost, so it gives `None`.
fn without_remarks(text: &str) -> Option<&str> {
    let mut text = text.trim();
    while text.ends_with(')') {
        text = text[..text.rfind('(')?].trim_end();
    }
    Some(text).filter(|text| !text.contains('('))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_people_write_them() {
        for text in
            ["2", "2s", "2.0 S", "2000ms", "2 seconds", "2 초", "2\u{a0}초 (추가 시간 없음)"]
        {
            assert_eq!(parse_time(text), Ok(Duration::from_secs(2)), "{text}");
        }
        for text in ["512", "512MB", "512 mb", "512M", "512 megabytes", "0.5 GB"] {
            assert_eq!(parse_memory(text), Ok(Bytes(536_870_912)), "{text}");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in
            ["", "0", "-1", "inf", "NaN", "1e99", "2 h", "1,5", "s", "2 3", "1 초 (없음)\t128 MB"]
        {
            assert!(parse_time(text).is_err() && parse_memory(text).is_err(), "{text}");
        }
    }
}
