//! Copies cases into a problem. What the problem has already is read once, however many there are.

use super::{stop_if_interrupted, Imported, Package};
use crate::error::{cannot, Result};
use crate::random::fingerprint;
use crate::workspace::saving::{self, holds};
use crate::workspace::{Case, Kept, Problem, TestData, HELPERS_FOLDER};
use std::collections::HashMap;
use std::{fs, path::Path};

pub fn copy(problem: &Problem, package: &Package, imported: &mut Imported) -> Result<()> {
    let read = |path: &Path| {
        let bytes = fs::read(path).map_err(cannot("read", path))?;
        Result::Ok(if package.drops_carriage_returns { with_plain_newlines(bytes) } else { bytes })
    };
    let data = TestData::read(&problem.data)?;
    let mut taken = saving::taken_names(&data);
    let mut own_cases = by_fingerprint(data.cases)?;

    if package.has_no_input {
        match saving::keep_case(problem, "no-input", b"", None)? {
            Kept::New(case) => imported.cases.push(case),
            Kept::Answered(_) | Kept::Already(_) => imported.known_cases += 1,
        }
    }
    for case in &package.cases {
        stop_if_interrupted()?;
        let input = read(&case.input)?;
        let answer = case.answer.as_deref().map(read).transpose()?;
        let answer = answer.as_deref();

        // A package may have one input twice. Then each copy is compared with its namesake.
        let alike = own_cases.get_mut(&fingerprint(&input)).into_iter().flatten();
        let likeliest = alike.max_by_key(|own| (own.name == case.name, own.answer.is_some()));
        let Some(own) = likeliest.filter(|own| holds(&own.input, &input)) else {
            let name = outside_the_helpers(&case.name);
            let names = [name.clone()].into_iter().chain(saving::numbered(&name));
            imported.cases.push(saving::save_as(problem, names, &mut taken, &input, answer)?);
            continue;
        };

        match saving::complete(own.clone(), answer)? {
            Kept::New(answered) | Kept::Answered(answered) => {
                *own = answered.clone();
                imported.cases.push(answered);
            }
            Kept::Already(own) => {
                imported.known_cases += 1;
                if own.has_another_answer_than(answer) {
                    imported.disputed_cases.push(own.name);
                }
            }
        }
    }
    Ok(())
}

/// A case that was saved among the helpers would never be judged.
fn outside_the_helpers(name: &str) -> String {
    match name.split_once('/') {
        Some((HELPERS_FOLDER, rest)) => format!("{HELPERS_FOLDER}-{rest}"),
        _ => name.to_owned(),
    }
}

fn with_plain_newlines(bytes: Vec<u8>) -> Vec<u8> {
    String::from_utf8(bytes)
        .map_or_else(|other| other.into_bytes(), |text| text.replace("\r\n", "\n").into_bytes())
}

fn by_fingerprint(cases: Vec<Case>) -> Result<HashMap<u64, Vec<Case>>> {
    let mut index = HashMap::<u64, Vec<Case>>::new();
    for case in cases {
        stop_if_interrupted()?;
        let input = fs::read(&case.input).map_err(cannot("read", &case.input))?;
        index.entry(fingerprint(&input)).or_default().push(case);
    }
    Ok(index)
}
