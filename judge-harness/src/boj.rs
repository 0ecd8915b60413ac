//! What is known of BOJ's own judge. All of it is second-hand. Its whitespace rule is
//! `Mode::Boj`.

use crate::units::Bytes;

pub const EDITIONS: [&str; 4] = ["2015", "2018", "2021", "2024"];
pub const DEFAULT_EDITION: &str = "2021";
pub const SOURCE_NAME: &str = "Main.rs";
pub const PROGRAM_NAME: &str = "Main";
pub const MAX_SOURCE_BYTES: usize = 512 * 1024;
/// What a solution may allocate beyond the page's limit and an empty program. Rust gets 16 MB more than
/// the page says, and BOJ shows 13 MB for a small Rust solution.
pub const SPARE_MEMORY: Bytes = Bytes::megabytes(3);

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

/// The id in the address of a problem's page, such as `https://www.acmicpc.net/problem/1000#hint`.
pub fn id_in_address(address: &str) -> Option<String> {
    let address = address.trim().to_lowercase();
    let without_scheme = address.split_once("://").map_or(&*address, |(_, rest)| rest);
    let page = without_scheme.split(['?', '#']).next()?.trim_start_matches("www.");
    let id = page.strip_prefix("acmicpc.net/problem/").or(page.strip_prefix("boj.kr/"))?;
    let id = id.trim_end_matches('/');

    let is_number = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| id.to_owned())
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
        "https://www.acmicpc.net/contest/problem/900/1",
        "https://www.acmicpc.net/problem/tags",
        "https://example.com/problem/1753",
    ] {
        assert_eq!(id_in_address(address), None, "{address}");
    }
}
