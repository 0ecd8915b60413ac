//! What is known of BOJ's own judge. All of it is second-hand. Its whitespace rule is
//! `Mode::Boj`. Its compiler is Rust 1.85 or later, since it offered edition 2024 by March 2026.
//!
//! This is how we know its rule for memory:
//!
//! - A static array counts whole. Of BOJ's figures for 56 accepted C++ solutions in
//!   dongbin1999/BaekjoonHub, none is below the size of its arrays.
//! - The heap counts when it is allocated. For five accepted Rust solutions in
//!   dj-lumiere/problem-solving-boj and reddevilmidzy/problem-solving, our figure on the largest
//!   inputs is within 0.1 MB of BOJ's figure minus 13 MB.
//! - MLE goes by that figure. A C++ solution to 7511 has 420 MB of arrays and touches 4 MB of them,
//!   and it got MLE at 128 MB.
//!
//! We found no submission that shows the rest, so it is a guess: a thread's stack counts, "no extra
//! memory" takes Rust's 16 MB away, and the 128 MB that glibc reserves for a second thread do not count.

use crate::units::Bytes;
use std::{fmt, time::Duration};

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
pub const DEFAULT_EDITION: &str = "2021";
pub const SOURCE_NAME: &str = "Main.rs";
pub const PROGRAM_NAME: &str = "Main";
pub const MAX_SOURCE_BYTES: usize = 512 * 1024;
/// About what one system call that writes costs there, by submissions from 2018 to 2022.
pub const WRITE_TIME: Duration = Duration::from_micros(40);
/// Rust gets this much more than a page says.
const EXTRA_MEMORY: Bytes = Bytes::megabytes(16);
/// BOJ shows this much for a small Rust solution.
const EMPTY_PROGRAM: Bytes = Bytes::megabytes(13);
/// The first problem of contest 1500 has the id `contest-1500-1` here.
const CONTEST: &str = "contest-";
/// The remark after a memory limit, in Korean and in English.
const NO_EXTRA_MEMORY: [&str; 2] = ["추가 메모리 없음", "no extra memory"];

/// As on a problem's page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MemoryLimit {
    pub stated: Bytes,
    pub has_extra: bool,
}

impl MemoryLimit {
    /// `stated` is the amount in `text`.
    pub fn with_remarks(stated: Bytes, text: &str) -> MemoryLimit {
        let squeezed = |text: &str| text.to_lowercase().replace(char::is_whitespace, "");
        let has_extra =
            !NO_EXTRA_MEMORY.iter().any(|remark| squeezed(text).contains(&squeezed(remark)));
        MemoryLimit { stated, has_extra }
    }

    /// What a solution may allocate beyond an empty program.
    pub fn allowed(self) -> Bytes {
        let extra = if self.has_extra { EXTRA_MEMORY.0 } else { 0 };
        Bytes((self.stated.0 + extra).saturating_sub(EMPTY_PROGRAM.0))
    }

    /// How `allowed` comes from the page, in words.
    pub fn explanation(self) -> String {
        match self.has_extra {
            true => format!("the page's {} and {EXTRA_MEMORY} more for Rust, less {EMPTY_PROGRAM} for an empty program", self.stated),
            false => format!("the page's {}, less {EMPTY_PROGRAM} for an empty program", self.stated),
        }
    }
}

impl fmt::Display for MemoryLimit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.has_extra {
            true => write!(out, "{}", self.stated),
            false => write!(out, "{} ({})", self.stated, NO_EXTRA_MEMORY[1]),
        }
    }
}

/// The flags of `rustc --edition 2021 -O -o Main Main.rs`.
pub fn compile_flags(edition: &str) -> Vec<&str> {
    vec!["--edition", edition, "-O"]
}

pub fn problem_url(id: &str) -> String {
    url("problem", id)
}

pub fn submit_url(id: &str) -> String {
    url("submit", id)
}

fn url(page: &str, id: &str) -> String {
    match id.strip_prefix(CONTEST) {
        Some(rest) => format!("https://www.acmicpc.net/contest/{page}/{}", rest.replace('-', "/")),
        None => format!("https://www.acmicpc.net/{page}/{id}"),
    }
}

/// An id that BOJ could have, as in `1000` or `contest-1500-1`, without leading zeros.
pub fn parse_id(text: &str) -> Option<String> {
    let number = |text: &str| {
        text.parse::<u32>().ok().filter(|&number| number > 0 && !text.starts_with('+'))
    };
    match text.strip_prefix(CONTEST).and_then(|rest| rest.split_once('-')) {
        Some((contest, problem)) => {
            Some(format!("{CONTEST}{}-{}", number(contest)?, number(problem)?))
        }
        None => Some(number(text)?.to_string()),
    }
}

/// The entry to choose in the submit page's list of languages.
pub fn language(edition: &str) -> String {
    format!("Rust {edition}")
}

/// The id in the address of a problem's page, such as `https://www.acmicpc.net/problem/1000#hint`.
pub fn id_in_address(address: &str) -> Option<String> {
    let address = address.trim().to_lowercase();
    let without_scheme = address.split_once("://").map_or(&*address, |(_, rest)| rest);
    let page = without_scheme.split(['?', '#']).next()?.trim_start_matches("www.");
    let page = page.trim_end_matches('/');
    match page.trim_start_matches("acmicpc.net").strip_prefix("/contest/problem/") {
        Some(rest) => parse_id(&format!("{CONTEST}{}", rest.replace('/', "-"))),
        None => {
            parse_id(page.strip_prefix("acmicpc.net/problem/").or(page.strip_prefix("boj.kr/"))?)
        }
    }
}

#[test]
fn only_a_problems_address_holds_an_id() {
    for address in [
        "https://www.acmicpc.net/problem/1753",
        "HTTP://acmicpc.net/problem/1753/?lang=en#hint",
        "boj.kr/1753",
    ] {
        assert_eq!(id_in_address(address).as_deref(), Some("1753"), "{address}");
    }
    for address in [
        "1753",
        "https://www.acmicpc.net/contest/problem/900",
        "https://www.acmicpc.net/problem/tags",
        "https://example.com/problem/1753",
    ] {
        assert_eq!(id_in_address(address), None, "{address}");
    }
}
