//! Reads the flags of a Kattis package's validators, which say how an output is compared.

use crate::error::{fault, relative, Result};
use crate::import::listing::has_extension;
use crate::import::package::Package;
use crate::import::yaml;
use crate::workspace::files::{head_of, read_text};
use crate::workspace::Mode;
use std::collections::BTreeSet;
use std::path::Path;

/// In the old format and in the new.
const OUTPUT_KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];
const INPUT_KEYS: [&str; 2] = ["input_validator_flags", "input_validator_args"];

pub fn read(package: &mut Package, root: &Path, manifest_text: &str) -> Result<()> {
    // Each group of cases may have flags of its own, and so may each case.
    let mut output_flags = BTreeSet::new();
    let mut input_flags = BTreeSet::new();
    for path in package.listing.under(&root.join("data")) {
        if has_extension(path, "yaml") {
            let text = read_text(path)?;
            output_flags.extend(OUTPUT_KEYS.map(|key| yaml::words(&text, key)));
            input_flags.extend(INPUT_KEYS.map(|key| yaml::words_as_written(&text, key)));
        }
    }
    output_flags.insert(yaml::words(manifest_text, "validator_flags"));
    output_flags.retain(|flags| !flags.is_empty());

    if let Some(flags) = input_flags.iter().find(|flags| !flags.is_empty()) {
        let flags = flags.join(" ");
        package
            .note(format!("the validator will not get the package's arguments, such as `{flags}`"));
    }

    let flags: Vec<String> = output_flags.iter().flatten().cloned().collect();
    if package.needs_checker || package.settings.is_interactive() {
        if !flags.is_empty() {
            let flags = flags.join(" ");
            package.note(format!(
                "the output validator will not get the package's arguments `{flags}`"
            ));
        }
        return Ok(());
    }

    if output_flags.len() > 1 {
        package.note("the package compares its groups of cases in different ways; here one way is used for all");
    }
    let (mode, doubts) = mode_of(&flags)
        .map_err(|value| fault!("{}: `{value}` is no tolerance from 0 to 1", relative(root)))?;
    package.settings.set("compare", mode);
    package.notes.extend(doubts);

    let mut answers = package.cases.iter().filter_map(|case| case.answer.as_deref());
    let has_letters = |answer: &Path| head_of(answer).iter().any(u8::is_ascii_alphabetic);
    if !flags.iter().any(|flag| flag == "case_sensitive") && answers.any(has_letters) {
        package.note(
            "the package takes `yes` for `YES`; here upper and lower case must match the answer",
        );
    }
    Ok(())
}

/// The nearest mode, and how it differs from the flags. The error is a tolerance that is none.
fn mode_of(flags: &[String]) -> std::result::Result<(Mode, Vec<String>), &str> {
    let mut absolute = None;
    let mut relative = None;
    let mut spacing_matters = false;
    let mut doubts = Vec::new();

    let mut words = flags.iter().map(String::as_str);
    while let Some(flag) = words.next() {
        match flag {
            "float_absolute_tolerance" => absolute = wider(absolute, words.next())?,
            "float_relative_tolerance" => relative = wider(relative, words.next())?,
            "float_tolerance" => {
                let value = words.next();
                absolute = wider(absolute, value)?;
                relative = wider(relative, value)?;
            }
            "space_change_sensitive" => spacing_matters = true,
            "case_sensitive" => {}
            _ => doubts.push(format!("the package's validator flag `{flag}` is not understood")),
        }
    }

    let Some(tolerance) = [absolute, relative].into_iter().flatten().reduce(f64::max) else {
        return Ok((if spacing_matters { Mode::Exact } else { Mode::Tokens }, doubts));
    };
    if absolute != relative {
        let stricter = if absolute < relative { "absolute" } else { "relative" };
        doubts.push(format!(
            "here an absolute or a relative error of {tolerance:e} passes; \
             the package allows less {stricter} error, or none"
        ));
    }
    if spacing_matters {
        doubts
            .push("the package checks spacing; with a tolerance, that is not done here".to_owned());
    }
    Ok((Mode::float(tolerance), doubts))
}

fn wider(known: Option<f64>, word: Option<&str>) -> std::result::Result<Option<f64>, &str> {
    let word = word.unwrap_or_default();
    let tolerance = word.parse().ok().filter(|value| (0.0..=1.0).contains(value)).ok_or(word)?;
    Ok(Some(f64::max(tolerance, known.unwrap_or_default())))
}

#[test]
fn flags_become_the_nearest_mode_and_each_difference_is_said() {
    let float = |tolerance| Mode::float(tolerance);
    for (flags, mode, doubt) in [
        ("", Mode::Tokens, ""),
        ("case_sensitive space_change_sensitive", Mode::Exact, ""),
        ("float_tolerance 1e-6", float(1e-6), ""),
        ("float_relative_tolerance .01 float_absolute_tolerance 1e-2", float(0.01), ""),
        ("float_absolute_tolerance 1e-8", float(1e-8), "less relative error"),
        (
            "float_absolute_tolerance 1e-8 float_relative_tolerance 1e-4",
            float(1e-4),
            "less absolute",
        ),
        ("float_tolerance 1e-6 space_change_sensitive", float(1e-6), "spacing"),
        ("sorted", Mode::Tokens, "`sorted` is not understood"),
    ] {
        let words: Vec<_> = flags.split_whitespace().map(str::to_owned).collect();
        let (found, doubts) = mode_of(&words).unwrap();
        assert_eq!((found, doubts.len()), (mode, usize::from(!doubt.is_empty())), "{flags}");
        assert!(doubts.concat().contains(doubt), "{flags}");
    }
    assert_eq!(mode_of(&["float_tolerance".into(), "nan".into()]), Err("nan"));
}
