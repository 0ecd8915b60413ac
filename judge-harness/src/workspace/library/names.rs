//! Reads just enough Rust to tell which modules a file has, and which it names.

const KEYWORDS: &str =
    "_ abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self Self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

#[derive(Default)]
pub struct Modules {
    /// `mod NAME { ... }`
    pub with_body: Vec<String>,
    /// `mod NAME;`
    pub without_body: Vec<String>,
}

pub fn is_identifier(text: &str) -> bool {
    let starts_well = text.starts_with(|first: char| !first.is_ascii_digit());
    starts_well
        && text.chars().all(is_in_word)
        && !KEYWORDS.split(' ').any(|keyword| keyword == text)
}

/// Those at the top level.
pub fn modules_in(source: &str) -> Modules {
    let tokens = tokens(source);
    let mut modules = Modules::default();
    let mut depth = 0;
    for place in 0..tokens.len() {
        match tokens[place..] {
            ["{", ..] => depth += 1,
            ["}", ..] => depth -= 1,
            ["mod", name, "{", ..] if depth == 0 => modules.with_body.push(name.to_owned()),
            ["mod", name, ";", ..] if depth == 0 => modules.without_body.push(name.to_owned()),
            _ => {}
        }
    }
    modules
}

/// The names that follow `crate::` or `super::`, in a `{ ... }` list too.
pub fn siblings_named_by(source: &str) -> Vec<String> {
    let tokens = tokens(source);
    let mut names = Vec::new();
    for place in 0..tokens.len() {
        match &tokens[place..] {
            ["crate" | "super", ":", ":", list @ ..] if list.starts_with(&["{"]) => {
                names.extend(heads_of_list(list));
            }
            ["crate" | "super", ":", ":", name, ..] => names.push(*name),
            _ => {}
        }
    }
    names.into_iter().map(String::from).collect()
}

/// The `a` and `d` of `{a::{b, c}, d}`.
fn heads_of_list<'a>(list: &[&'a str]) -> Vec<&'a str> {
    let mut heads = Vec::new();
    let mut depth = 0;
    for pair in list.windows(2) {
        match pair[0] {
            "{" => depth += 1,
            "}" if depth == 1 => break,
            "}" => depth -= 1,
            _ => {}
        }
        if depth == 1 && matches!(pair[0], "{" | ",") {
            heads.push(pair[1]);
        }
    }
    heads
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Words and single marks. A comment is none, and a literal is one.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        if !token.starts_with("//") && !token.starts_with("/*") {
            tokens.push(token);
        }
        rest = after.trim_start();
    }
    tokens
}

fn token_length(text: &str) -> usize {
    let through = |start: usize, end: &str| {
        text[start..].find(end).map_or(text.len(), |length| start + length + end.len())
    };
    let start: Vec<char> = text.chars().take(3).collect();
    match start[..] {
        ['/', '/', ..] => through(2, "\n"),
        ['/', '*', ..] => through(2, "*/"),
        ['r', '"', ..] => through(2, "\""),
        ['r', '#', '"'] => through(3, "\"#"),
        ['"', ..] => quoted_length(text, '"'),
        // Any other apostrophe starts a lifetime.
        ['\'', '\\', _] | ['\'', _, '\''] => quoted_length(text, '\''),
        [first, ..] if !is_in_word(first) => first.len_utf8(),
        _ => text.find(|character| !is_in_word(character)).unwrap_or(text.len()),
    }
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (place, character) in text.char_indices().skip(1) {
        if character == quote && !is_escaped {
            return place + 1;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_at_the_top_level_declares_a_module() {
        let source = r##"// mod a {
            /* mod b { */ const S: &'static str = "mod c { \" {";
            const BRACE: [char; 2] = ['{', '\'']; const R: &str = r#"{ " mod d {"#;
            pub mod e { mod f {} }
            mod g;
            mod
            h {}"##;
        let modules = modules_in(source);
        assert_eq!(modules.with_body, ["e", "h"]);
        assert_eq!(modules.without_body, ["g"]);
    }

    #[test]
    fn siblings_are_found_in_paths_and_lists() {
        let source =
            "use crate::{a::{x, y}, b}; // crate::no\nfn f() { super::c::g(\"crate::no\") }";
        assert_eq!(siblings_named_by(source), ["a", "b", "c"]);
    }
}
