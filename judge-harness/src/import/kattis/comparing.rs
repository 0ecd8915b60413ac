//! Turns the flags of Kattis's default output validator into settings.

use crate::import::package::Package;
use crate::workspace::{Comparison, Mode, Tolerance};

pub fn read(package: &mut Package, flags: &[String]) {
    match comparison(flags) {
        Ok(Comparison { mode, ignores_case }) => {
            package.settings.set("compare", mode);
            if ignores_case {
                package.settings.set("ignore-case", "yes");
            }
        }
        Err(cause) => package
            .unmet(format!("{cause}, in the validator flags `{}`; set `compare`", flags.join(" "))),
    }
}

/// The error is what cannot be followed.
fn comparison(flags: &[String]) -> Result<Comparison, String> {
    let mut tolerance: Option<Tolerance> = None;
    let mut spacing_matters = false;
    let mut ignores_case = true;

    let mut words = flags.iter().map(String::as_str);
    while let Some(flag) = words.next() {
        let mut error = || {
            let word = words.next().unwrap_or_default();
            let number = word.parse().ok().filter(|number| (0.0..=f64::MAX).contains(number));
            number.ok_or(format!("`{word}` is no tolerance"))
        };
        let so_far = tolerance.unwrap_or_default();
        match flag {
            "float_absolute_tolerance" => {
                tolerance = Some(Tolerance { absolute: error()?, ..so_far })
            }
            "float_relative_tolerance" => {
                tolerance = Some(Tolerance { relative: error()?, ..so_far })
            }
            "float_tolerance" => {
                tolerance =
                    Some(error().map(|error| Tolerance { absolute: error, relative: error })?)
            }
            "space_change_sensitive" => spacing_matters = true,
            "case_sensitive" => ignores_case = false,
            _ => return Err(format!("`{flag}` is not understood")),
        }
    }

    let mode = match (tolerance, spacing_matters) {
        (None, false) => Mode::Tokens,
        (None, true) => Mode::Exact,
        (Some(tolerance), false) => Mode::Float(tolerance),
        (Some(_), true) => {
            return Err("spacing cannot be checked along with a tolerance".to_owned())
        }
    };
    Ok(Comparison { mode, ignores_case })
}

#[test]
fn flags_are_followed_or_refused() {
    let of =
        |flags: &str| comparison(&flags.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
    let float = |absolute, relative| Mode::Float(Tolerance { absolute, relative });
    for (flags, mode, ignores_case) in [
        ("", Mode::Tokens, true),
        ("case_sensitive space_change_sensitive", Mode::Exact, false),
        ("float_tolerance 1E-6", float(1e-6, 1e-6), true),
        ("float_absolute_tolerance 5", float(5.0, 0.0), true),
        ("float_relative_tolerance .01 float_absolute_tolerance 1e-8", float(1e-8, 0.01), true),
    ] {
        assert_eq!(of(flags), Ok(Comparison { mode, ignores_case }), "{flags}");
    }
    for flags in ["float_tolerance 1e-6 space_change_sensitive", "sorted", "float_tolerance nan"] {
        assert!(of(flags).is_err(), "{flags}");
    }
}
