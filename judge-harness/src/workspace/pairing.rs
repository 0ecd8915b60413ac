//! Tells which file is the answer to which input, from their paths alone.
//!
//! Contests name their files in many ways, but all follow one rule: the two paths differ only in
//! the words that give the role. So cut such words out of each path, and two that leave the same
//! rest are a pair. The rest is the case's name:
//!
//! ```text
//! 1.in         1.out         1
//! I.1          O.1           1
//! bard.in.1a   bard.out.1a   bard.1a
//! in/x.txt     out/x.txt     x
//! 01           01.a          01
//! ```
//!
//! A role's word may also be part of a name, as in `built-in.in`. So every choice of words to cut
//! is tried, and the pairs that need the fewest are made first.

use crate::sorting;
use std::collections::HashMap;
use std::ops::Range;

const INPUT_WORDS: [&str; 8] = ["in", "i", "input", "inputs", "inp", "dat", "stdin", "입력"];
const ANSWER_WORDS: [&str; 18] = [
    "out", "o", "output", "outputs", "outp", "stdout", "ans", "a", "answer", "answers", "sol",
    "res", "result", "exp", "expected", "ok", "출력", "정답",
];
/// A word this long is no accident, so it counts inside another too, as in `sampleinput1`.
const UNMISTAKABLE_LENGTH: usize = 5;
const SEPARATORS: &[u8] = b"/._- ";
/// A path with more of a role's words than this has only its last ones tried.
const MOST_WORDS: usize = 4;

pub const ARCHIVES: [&str; 8] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar"];
const OTHER_NON_DATA: [&str; 15] = [
    "tex", "rs", "c", "cc", "cpp", "h", "py", "java", "sh", "md", "pdf", "html", "png", "yaml",
    "conf",
];

/// Of backups. WSL adds `:Zone.Identifier` to the name of a note about a download.
const BACKUPS: [&str; 10] =
    ["bak", "backup", "orig", "old", "rej", "save", "swp", "swo", "tmp", "identifier"];

/// The two files are places in the list that was given.
#[derive(Debug, PartialEq)]
pub struct FilePair {
    pub name: String,
    pub input: usize,
    pub answer: usize,
}

/// What the extension alone says of a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Extension {
    Input,
    Answer,
    NonData,
    Other,
}

impl Extension {
    pub fn of(path: &[u8]) -> Extension {
        let text = String::from_utf8_lossy(path).to_ascii_lowercase();
        if text.ends_with(['~', '#']) {
            return Extension::NonData;
        }
        match text.rsplit_once('.').map_or("", |(_, extension)| extension) {
            "in" => Extension::Input,
            "out" | "ans" => Extension::Answer,
            other if BACKUPS.contains(&other) => Extension::NonData,
            other if ARCHIVES.contains(&other) => Extension::NonData,
            other if OTHER_NON_DATA.contains(&other) => Extension::NonData,
            _ => Extension::Other,
        }
    }
}

/// One way to read a path: what is left of it without some of a role's words.
struct Reading {
    file: usize,
    rest: Vec<u8>,
    /// Lower is likelier.
    cost: usize,
}

pub fn pair(paths: &[&[u8]]) -> Vec<FilePair> {
    let mut inputs = HashMap::<Vec<u8>, Vec<Reading>>::new();
    let mut answers = Vec::new();
    for (file, path) in paths.iter().enumerate() {
        let extension = Extension::of(path);
        if matches!(extension, Extension::Input | Extension::Other) {
            // An input need not say what it is, but one that does is preferred.
            let unmarked = Reading { file, rest: rest(path, &[]), cost: 2 * MOST_WORDS + 1 };
            for reading in readings(file, path, &INPUT_WORDS).into_iter().chain([unmarked]) {
                inputs.entry(reading.rest.clone()).or_default().push(reading);
            }
        }
        if matches!(extension, Extension::Answer | Extension::Other) {
            answers.extend(readings(file, path, &ANSWER_WORDS));
        }
    }

    let mut matches = Vec::new();
    for answer in &answers {
        let same_rest = inputs.get(&answer.rest).into_iter().flatten();
        matches.extend(same_rest.map(|input| [input, answer]));
    }
    sorting::sort_by_key(&mut matches, |[input, answer]| input.cost + answer.cost);

    let mut is_taken = vec![false; paths.len()];
    let mut pairs = Vec::new();
    for [input, answer] in matches {
        if input.file != answer.file && !is_taken[input.file] && !is_taken[answer.file] {
            is_taken[input.file] = true;
            is_taken[answer.file] = true;
            let name = String::from_utf8_lossy(&input.rest).into_owned();
            pairs.push(FilePair { name, input: input.file, answer: answer.file });
        }
    }
    pairs
}

/// One for each choice of at least one of the role's words in `path`.
fn readings(file: usize, path: &[u8], role: &[&str]) -> Vec<Reading> {
    let words = find_words(path, role);
    let words = &words[words.len().saturating_sub(MOST_WORDS)..];
    let has_plain_extension = Extension::of(path) != Extension::Other;

    let reading = |choice: usize| {
        let chosen = words.iter().enumerate().filter(|(place, _)| choice >> place & 1 == 1);
        let cuts: Vec<_> = chosen.map(|(_, word)| word.clone()).collect();
        // `.in`, `.out` and `.ans` alone are the plainest reading there is.
        let is_plain = has_plain_extension && cuts[0].end == path.len();
        Reading { file, rest: rest(path, &cuts), cost: if is_plain { 0 } else { cuts.len() } }
    };
    (1..1 << words.len()).map(reading).collect()
}

/// The places of a role's words, in order.
fn find_words(path: &[u8], role: &[&str]) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut start = 0;
    while start < path.len() {
        let here = role.iter().filter(|word| stands_at(path, start, word));
        match here.map(|word| word.len()).max() {
            Some(length) => {
                found.push(start..start + length);
                start += length;
            }
            None => start += 1,
        }
    }
    found
}

fn stands_at(path: &[u8], start: usize, word: &str) -> bool {
    let end = start + word.len();
    if !path.get(start..end).is_some_and(|text| text.eq_ignore_ascii_case(word.as_bytes())) {
        return false;
    }
    match word {
        // Anywhere else it numbers a problem or a case.
        "a" => path[..start].ends_with(b".") && end == path.len(),
        _ if word.len() >= UNMISTAKABLE_LENGTH => true,
        _ => is_between_words(path, start) && is_between_words(path, end),
    }
}

fn is_between_words(path: &[u8], place: usize) -> bool {
    let Some(before) = path[..place].last() else { return true };
    let Some(after) = path.get(place) else { return true };
    let is_hump = before.is_ascii_lowercase() && after.is_ascii_uppercase();
    is_hump || !before.is_ascii_alphabetic() || !after.is_ascii_alphabetic()
}

/// `path` without the `cuts`, each of which takes one separator along, and without a last `.txt`.
fn rest(path: &[u8], cuts: &[Range<usize>]) -> Vec<u8> {
    let mut rest = path.to_vec();
    if path.to_ascii_lowercase().ends_with(b".txt") {
        rest.truncate(path.len() - ".txt".len());
    }

    for cut in cuts.iter().rev() {
        let before = rest[..cut.start].last().copied();
        let after = rest.get(cut.end).copied();
        let is_separator = |byte: Option<u8>| byte.is_some_and(|byte| SEPARATORS.contains(&byte));
        let starts_a_name = matches!(before, None | Some(b'/'));

        if starts_a_name && is_separator(after) {
            rest.drain(cut.start..=cut.end);
        } else if is_separator(before) && (after.is_none() || is_separator(after)) {
            rest.drain(cut.start - 1..cut.end);
        } else {
            rest.drain(cut.start..cut.end.min(rest.len()));
        }
    }
    rest
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each pair as `NAME: INPUT ANSWER`, sorted.
    fn pairs(listing: &str) -> Vec<String> {
        let paths: Vec<_> = listing.split(' ').collect();
        let bytes: Vec<_> = paths.iter().map(|path| path.as_bytes()).collect();
        let line =
            |pair: FilePair| format!("{}: {} {}", pair.name, paths[pair.input], paths[pair.answer]);
        let mut lines: Vec<_> = pair(&bytes).into_iter().map(line).collect();
        lines.sort();
        lines
    }

    #[test]
    fn paths_that_differ_only_in_their_role_are_a_pair() {
        for [name, listing] in [
            ["1", "1.in 1.sol"],
            ["1", "I.1 O.1"],
            ["bard.1a", "bard.in.1a bard.out.1a"],
            ["bard.dummy.1", "bard.dummy.in.1 bard.dummy.out.1"],
            ["tests/01", "tests/01 tests/01.a"],
            ["x", "in/x out/x"],
            ["A/x", "A/in/x.txt A/out/x.txt"],
            ["x", "in/x.in out/x.out"],
            ["1", "input1.txt output1.txt"],
            ["00", "input/input00.txt output/output00.txt"],
            ["ts1", "ts1_input.txt ts1_output.txt"],
            ["1", "1.in.txt 1.out.txt"],
            ["1", "1.txt 1.ans"],
            ["test1", "testIn1 testOut1"],
            ["sample2", "sampleinput2 sampleoutput2"],
            ["예제1", "예제입력1.txt 예제출력1.txt"],
            ["", "input.txt output.txt"],
        ] {
            assert_eq!(pairs(listing), [format!("{name}: {listing}")]);
        }
    }

    #[test]
    fn a_roles_word_in_a_name_stays_there() {
        let listing = "a.in a.out built-in.in built-in.out built.in built.out in/o.in in/o.ans";
        let expected = [
            "a: a.in a.out",
            "built-in: built-in.in built-in.out",
            "built: built.in built.out",
            "in/o: in/o.in in/o.ans",
        ];
        assert_eq!(pairs(listing), expected);
    }

    #[test]
    fn the_plainest_pair_wins() {
        assert_eq!(pairs("1.sol 1.in 1.out 2 2.in 2.a"), ["1: 1.in 1.out", "2: 2.in 2.a"]);
    }

    #[test]
    fn backups_are_no_pair() {
        for backup in ["{}~", "{}.~1~", "#{}#", "{}.BAK", "{}.orig", "{}:Zone.Identifier"] {
            let copies = ["1.in", "1.out", "in2", "out2"].map(|name| backup.replace("{}", name));
            assert_eq!(pairs(&format!("1.in 1.out {}", copies.join(" "))), ["1: 1.in 1.out"]);
        }
    }

    #[test]
    fn sources_and_notes_are_no_pair() {
        assert!(pairs("main.cpp sol/main.cpp notes.txt a/notes.txt 1.in 2.out 1.zip").is_empty());
        assert!(pairs("input.tex output.tex").is_empty());
    }
}
