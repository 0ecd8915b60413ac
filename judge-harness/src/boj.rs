//! What is known of BOJ's own judge. All of it is second-hand. Its whitespace rule is
//! `compare::Mode::Boj`.

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
pub const DEFAULT_EDITION: &str = "2021";
pub const SOURCE_NAME: &str = "Main.rs";
pub const PROGRAM_NAME: &str = "Main";
pub const MAX_SOURCE_BYTES: usize = 512 * 1024;

/// The flags of `rustc --edition 2021 -O -o Main Main.rs`.
pub fn compile_flags(edition: &str) -> Vec<&str> {
    vec!["--edition", edition, "-O"]
}

pub fn problem_url(id: &str) -> String {
    format!("https://www.acmicpc.net/problem/{id}")
}

pub fn submit_url(id: &str) -> String {
    format!("https://www.acmicpc.net/submit/{id}")
}

/// The entry to choose in the submit page's list of languages.
pub fn language(edition: &str) -> String {
    format!("Rust {edition}")
}
