//! What the names of folders and files say, where no manifest does.

use super::listing::stem;
use super::manifest::folder_of;
use crate::workspace::Role;
use std::path::Path;

/// How testcase.ac's generators of one fixed input start.
pub const FIXED_GENERATOR: &str = "singlegen";

/// A name with one of these words is about solutions that are known to be wrong.
const WRONG_WORDS: [&str; 11] = [
    "rejected",
    "wrong",
    "incorrect",
    "wa",
    "tle",
    "mle",
    "re",
    "rte",
    "exceeded",
    "error",
    "partially",
];
/// The name of a folder that holds a group of one problem's cases starts with such a word.
const GROUP_WORDS: [&str; 15] = [
    "sample", "example", "secret", "sub", "subtask", "group", "test", "testcase", "testdata",
    "pretest", "data", "small", "large", "easy", "hard",
];

/// The role of a program with this path in the folder. A folder's name outranks the file's.
pub fn role_by_name(path: &Path) -> Option<Role> {
    let folders: Vec<_> =
        folder_of(path).iter().map(|name| words(&name.to_string_lossy())).collect();
    let own_words = words(&stem(path));
    let is_wrong = |words: &Vec<String>| words.iter().any(|word| WRONG_WORDS.contains(&&**word));

    let by_folder = folders.iter().rev().find_map(|folder| role_of_whole_name(&folder.concat()));
    let role = match by_folder {
        Some(role) => role,
        None => role_of_whole_name(&own_words.concat())
            .or_else(|| role_of_whole_name(own_words.first()?))
            // A wrong guess of an interactor would stop every case from passing.
            .or_else(|| Role::suggested_by(path).filter(|&role| role != Role::Interactor))?,
    };

    // `solutions/` holds wrong ones too, but `accepted/` does not.
    let is_accepted = folders.iter().any(|folder| folder == &["accepted"]);
    let is_doubted = role == Role::Brute && !is_accepted && is_wrong(&own_words);
    let is_in_wrong_folder = role != Role::Generator && folders.iter().any(is_wrong);
    (!is_doubted && !is_in_wrong_folder).then_some(role)
}

/// For a name in lower case, with only its letters.
fn role_of_whole_name(name: &str) -> Option<Role> {
    Some(match name.strip_suffix('s').unwrap_or(name) {
        "generator" | "gen" | FIXED_GENERATOR => Role::Generator,
        "accepted" | "solution" | "submission" | "sol" => Role::Brute,
        "validator" | "inputvalidator" | "inputformatvalidator" | "val" => Role::Validator,
        "checker" | "outputvalidator" | "chk" => Role::Checker,
        "interactor" | "interact" => Role::Interactor,
        _ if name == "mcs" => Role::Brute,
        _ => return None,
    })
}

/// Of several programs for one role, the lowest is trusted most. `None` is one whose name
/// does not vouch for it.
pub fn distrust(path: &Path, role: Role) -> Option<usize> {
    let name = stem(path);
    if name == "mcs" || path.iter().any(|folder| folder == "accepted") {
        return Some(0);
    }
    role.common_names().iter().position(|start| name.starts_with(start)).map(|place| place + 1)
}

/// Whether this path in the folder is part of a statement, or of the tests of a validator.
pub fn is_among_no_cases(path: &Path) -> bool {
    let says_so = |name: String| name.starts_with("invalid") || name.contains("statement");
    folder_of(path).iter().any(|name| says_so(name.to_string_lossy().to_lowercase()))
}

pub fn is_group(folder_name: &str) -> bool {
    let is_known = |word: &String| GROUP_WORDS.contains(&word.trim_end_matches('s'));
    words(folder_name).first().is_some_and(is_known)
}

/// As in `A`, `B-apples` or `C. Cake`.
pub fn is_problem_letter(folder_name: &str) -> bool {
    let mut characters = folder_name.chars();
    let starts_with_letter = characters.next().is_some_and(|first| first.is_ascii_uppercase());
    starts_with_letter && !characters.next().is_some_and(char::is_alphanumeric)
}

fn words(name: &str) -> Vec<String> {
    let parts = name.split(|character: char| !character.is_alphabetic());
    parts.filter(|part| !part.is_empty()).map(str::to_lowercase).collect()
}

#[test]
fn a_folders_name_outranks_a_files() {
    for (path, role) in [
        ("chk.cpp", "check"),
        ("val.cpp", "validate"),
        ("mcs.cpp", "brute"),
        ("singlegen_max.py", "generate"),
        ("output_validator.cpp", "check"),
        ("valley.cpp", ""),
        ("interactor.cpp", "interact"),
        ("interactions.cpp", ""),
        ("solution_wa.cpp", ""),
        ("solutions/genetics.cpp", "brute"),
        ("solutions/tle.cpp", ""),
        ("submissions/accepted/checkmate.cpp", "brute"),
        ("submissions/accepted/re.cpp", "brute"),
        ("submissions/time_limit_exceeded/brute.py", ""),
        ("wrong_answer/checkmate.cpp", ""),
        ("output_validators/x/validate.cc", "check"),
        ("Generators/tree.py", "generate"),
    ] {
        assert_eq!(role_by_name(Path::new(path)).map_or("", Role::stem), role, "{path}");
    }
}
