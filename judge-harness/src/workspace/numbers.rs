//! Which problem a path names by the numbers in it.

use crate::sorting;
use std::ops::RangeInclusive;
use std::path::Path;

/// BOJ has no others.
const PROBLEM_NUMBERS: RangeInclusive<u32> = 1000..=99_999;

/// The numbers in the one name of `path` that counts. That is a folder named `NUMBER. TITLE`, since a
/// title may hold any number. Or else it is the file's name, or the nearest folder's that has a number.
pub fn numbers_in_path(path: &Path) -> Vec<u32> {
    let nearest_first: Vec<_> = path.iter().rev().map(|name| name.to_string_lossy()).collect();
    if let Some(number) = nearest_first.iter().skip(1).find_map(|name| number_before_title(name)) {
        return vec![number];
    }
    let mut of_each_name = nearest_first.iter().map(|name| numbers_in_name(name));
    of_each_name.find(|numbers| !numbers.is_empty()).unwrap_or_default()
}

/// Each one once.
pub fn numbers_in_name(name: &str) -> Vec<u32> {
    if let Some(number) = number_before_title(name).filter(|_| !name.ends_with(".rs")) {
        return vec![number];
    }
    let runs_of_digits = name.split(|character: char| !character.is_ascii_digit());
    sorting::distinct(runs_of_digits.filter_map(problem_number).collect())
}

fn number_before_title(name: &str) -> Option<u32> {
    let (number, title) = name.split_once('.')?;
    problem_number(number).filter(|_| title.starts_with(char::is_whitespace))
}

fn problem_number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|number| PROBLEM_NUMBERS.contains(number))
}

#[test]
fn a_path_names_a_problem_as_people_keep_them() {
    let paths: [(&str, &[u32]); 14] = [
        ("백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048\u{2005}（Easy）.rs", &[12100]),
        ("백준/Silver/1463. 1로 만들기/1로 만들기.rs", &[1463]),
        ("01000/1008 - A ÷ B.rs", &[1008]),
        ("src/id/d0316/q31683.rs", &[31683]),
        ("_1916/src/main.rs", &[1916]),
        ("2024/1753/v2.rs", &[1753]),
        ("week3_1753.rs", &[1753]),
        ("240315_1753.rs", &[1753]),
        ("submissions/1753/59298415.rs", &[1753]),
        ("1753_vs_1753.rs", &[1753]),
        ("L9/9-6.rs", &[]),
        ("99999999999999999999.rs", &[]),
        ("2024_1753.rs", &[1753, 2024]),
        ("2024_1753/main.rs", &[1753, 2024]),
    ];
    for (path, numbers) in paths {
        assert_eq!(numbers_in_path(Path::new(path)), numbers, "{path}");
    }
}
