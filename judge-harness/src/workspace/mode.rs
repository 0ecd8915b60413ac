//! The ways to compare an output with its answer, as `compare` in `judge.conf` names them.

use crate::units::Parsed;
use std::fmt;

const MODES: &str = "boj, tokens, exact, float 1e-6, float absolute 1e-6 or float relative 1e-6";

/// Which outputs count as the answer. Every mode wants the same tokens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// A line may end with one space more or fewer, and a newline may stand for a space. CR at the end of a
    /// line is ignored, and so are all blanks at the end of the text.
    Boj,
    Tokens,
    Exact,
    /// As `Tokens`, and numbers may be a little off.
    Float(Tolerance),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub mode: Mode,
    /// Whether `yes` passes for `YES`.
    pub ignores_case: bool,
}

/// A number passes if its error is within either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    /// As a share of the answer.
    pub relative: f64,
}

impl Mode {
    /// With this much error, absolute or relative.
    pub const fn float(error: f64) -> Mode {
        Mode::Float(Tolerance { absolute: error, relative: error })
    }
}

pub fn parse_mode(text: &str) -> Parsed<Mode> {
    match text.trim().to_lowercase().as_str() {
        "boj" => Ok(Mode::Boj),
        "tokens" => Ok(Mode::Tokens),
        "exact" => Ok(Mode::Exact),
        other => other.strip_prefix("float").and_then(parse_float).ok_or(MODES),
    }
}

fn parse_float(text: &str) -> Option<Mode> {
    let words: Vec<&str> = text.split_whitespace().collect();
    if let [error] = words[..] {
        // `1e6` is a slip for `1e-6`. A larger error can be had by naming its kind.
        return parse_error(error).filter(|&error| error <= 1.0).map(Mode::float);
    }

    let mut tolerance = Tolerance::default();
    for pair in words.chunks(2) {
        match *pair {
            ["absolute", error] => tolerance.absolute = parse_error(error)?,
            ["relative", error] => tolerance.relative = parse_error(error)?,
            _ => return None,
        }
    }
    (!words.is_empty()).then_some(Mode::Float(tolerance))
}

fn parse_error(text: &str) -> Option<f64> {
    let number = text.replace("10^", "1e").replace(['{', '}', '(', ')'], "");
    number.parse().ok().filter(|error| (0.0..=f64::MAX).contains(error))
}

/// As `parse_mode` reads it.
impl fmt::Display for Mode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Tolerance { absolute, relative } = match self {
            Mode::Boj => return write!(out, "boj"),
            Mode::Tokens => return write!(out, "tokens"),
            Mode::Exact => return write!(out, "exact"),
            Mode::Float(tolerance) => *tolerance,
        };
        if absolute == relative && absolute <= 1.0 {
            write!(out, "float {absolute:e}")
        } else if relative == 0.0 {
            write!(out, "float absolute {absolute:e}")
        } else if absolute == 0.0 {
            write!(out, "float relative {relative:e}")
        } else {
            write!(out, "float absolute {absolute:e} relative {relative:e}")
        }
    }
}

#[test]
fn a_tolerance_is_read_as_problems_state_it() {
    for text in ["float 1e-6", "float 0.000001", "float 10^-6", "Float 10^{-6}", "float 10^(-6)"] {
        assert_eq!(parse_mode(text), Ok(Mode::float(1e-6)), "{text}");
    }
}

#[test]
fn each_kind_of_error_may_have_a_tolerance_of_its_own() {
    for (text, absolute, relative) in [
        ("float absolute 5e0", 5.0, 0.0),
        ("float relative 1e-4", 0.0, 1e-4),
        ("float absolute 1e-8 relative 1e-4", 1e-8, 1e-4),
        ("float absolute 2e0 relative 2e0", 2.0, 2.0),
    ] {
        let mode = Mode::Float(Tolerance { absolute, relative });
        assert_eq!(parse_mode(text), Ok(mode));
        assert_eq!(mode.to_string(), text);
    }
    assert!(parse_mode("float absolute").is_err() && parse_mode("float relative -1").is_err());
}
