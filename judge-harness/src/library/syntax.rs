//! Finds where an item starts and ends among tokens, and cuts out the items that are for tests.

use super::tokens::{texts, Token};
use std::ops::Range;

/// The words that say what an item is.
const KINDS: [&str; 13] = [
    "const",
    "enum",
    "extern",
    "fn",
    "impl",
    "macro_rules",
    "mod",
    "static",
    "struct",
    "trait",
    "type",
    "union",
    "use",
];

/// The tokens of one item, such as a function, an `impl` or a `use`.
pub struct ItemTokens<'a> {
    pub all: &'a [Token<'a>],
    /// Each `#` with its `[...]`.
    attributes: &'a [Token<'a>],
    pub is_public: bool,
    /// From the word that says what it is, such as `fn`.
    pub core: &'a [Token<'a>],
}

impl<'a> ItemTokens<'a> {
    /// The item that `tokens` start with. It has at least one token, if there is one.
    pub fn first(tokens: &'a [Token<'a>]) -> ItemTokens<'a> {
        let text_at = |place: usize| tokens.get(place).map_or("", |token| token.text);
        let mut place = 0;
        while text_at(place) == "#" && text_at(place + 1) == "[" {
            place += 2;
        }
        let attributes = &tokens[..place];
        let is_public = text_at(place) == "pub";

        loop {
            place += match (text_at(place), text_at(place + 1)) {
                ("pub", "(") => 2,
                ("extern", _) if text_at(place + 2) == "fn" => 2,
                ("pub" | "unsafe" | "async", _) => 1,
                ("const" | "extern", "fn" | "unsafe" | "extern") => 1,
                _ => break,
            };
        }

        let needs_semicolon = matches!(text_at(place), "const" | "static" | "type" | "use");
        // Braces before `>` or `,` hold a constant among generic arguments.
        let is_body = |at: usize| text_at(at) == "{" && !matches!(text_at(at + 1), ">" | ",");
        let is_last = |&at: &usize| text_at(at) == ";" || (is_body(at) && !needs_semicolon);
        let length = (place..tokens.len()).find(is_last).map_or(tokens.len(), |last| last + 1);
        ItemTokens { all: &tokens[..length], attributes, is_public, core: &tokens[place..length] }
    }

    /// Empty for a call of a macro, and for what is no item.
    pub fn kind(&self) -> &'a str {
        self.core.first().map(|first| first.text).filter(|word| KINDS.contains(word)).unwrap_or("")
    }

    pub fn name(&self) -> Option<&'a str> {
        match (self.kind(), &texts(self.core)[..]) {
            ("" | "extern" | "impl" | "use", _) => None,
            (_, [_, "mut" | "!", name, ..] | [_, name, ..]) => Some(name),
            _ => None,
        }
    }

    /// The `Drop for Out<T>` of `impl<T: Write> Drop for Out<T> where ... { ... }`. Empty for another item.
    pub fn subject_of_impl(&self) -> &'a [Token<'a>] {
        if self.kind() != "impl" {
            return &[];
        }
        let [_, head @ .., _] = self.core else { return &[] };
        let words = texts(head);
        let end = words.iter().position(|&word| word == "where").unwrap_or(head.len());

        let mut depth = 0;
        let mut start = 0;
        while start < end && (depth > 0 || words[start] == "<") {
            match words[..=start] {
                [.., "<"] => depth += 1,
                [.., "-", ">"] => {}
                [.., ">"] => depth -= 1,
                _ => {}
            }
            start += 1;
        }
        &head[start..end]
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.attributes.iter().any(|group| texts(&group.inner).first() == Some(&name))
    }
}

/// The source without its `#[cfg(test)]` and `#[test]` items, at any depth.
pub fn without_tests(source: &str, tokens: &[Token]) -> String {
    let mut cuts = Vec::new();
    find_tests(source, tokens, 0, &mut cuts);

    let mut kept = String::new();
    let mut start = 0;
    for cut in cuts {
        kept += &source[start..cut.start];
        start = cut.end;
    }
    kept + &source[start..]
}

/// `start` is the offset where the text of `tokens` starts, with the comments above them.
fn find_tests(source: &str, mut tokens: &[Token], mut start: usize, cuts: &mut Vec<Range<usize>>) {
    while let [first, .., last] | [first @ last] = tokens {
        let mut taken = 1;
        match texts(&tokens[..tokens.len().min(4)])[..] {
            ["#", "!", "[", ..] if is_for_tests(&tokens[2]) => return cuts.push(start..last.end),
            ["#", "[", ..] => {
                let item = ItemTokens::first(tokens);
                if !item.kind().is_empty() && item.attributes.iter().any(is_for_tests) {
                    taken = item.all.len();
                    cuts.push(start..end_with_comment(source, tokens[taken - 1].end));
                }
            }
            // A macro's rules are no items yet, and may not be valid with a part cut out.
            ["macro_rules", "!", _, _] => taken = 4,
            _ => find_tests(source, &first.inner, first.start + 1, cuts),
        }
        start = end_with_comment(source, tokens[taken - 1].end);
        tokens = &tokens[taken..];
    }
}

fn is_for_tests(attribute: &Token) -> bool {
    match &attribute.inner[..] {
        [name] => name.text == "test",
        [name, condition] if name.text == "cfg" => match texts(&condition.inner)[..] {
            ["test"] => true,
            ["all", "("] => texts(&condition.inner[1].inner).contains(&"test"),
            _ => false,
        },
        _ => false,
    }
}

/// A plain comment at the end of a line belongs to the code before it.
pub fn end_with_comment(source: &str, end: usize) -> usize {
    let rest = source[end..].trim_start_matches([' ', '\t']);
    match rest.strip_prefix("//") {
        Some(comment) if !comment.starts_with(['/', '!']) => {
            source.len() - rest.len() + rest.lines().next().unwrap_or_default().len()
        }
        _ => end,
    }
}

#[test]
fn only_what_is_for_tests_is_cut_out() {
    let cut = |source: &str| without_tests(source, &super::tokens::tokenize(source).unwrap());
    for (source, kept) in [
        ("a(); // A\n/// Doc\n#[inline]\n#[cfg(test)]\npub(crate) mod t;\nb();", "a(); // A\nb();"),
        ("impl A { #[cfg(test)] const fn t() {} fn b() {} }", "impl A { fn b() {} }"),
        ("#[test] fn t() { '}'; } // T\nb();", "\nb();"),
        ("#[cfg(all(test, unix))] const T: A = A {}.b();", ""),
        ("#[cfg(test)] impl A<{ 1 }> for B {}", ""),
        ("mod t { #![cfg(test)] use rand; }", "mod t { }"),
    ] {
        assert_eq!(cut(source), kept);
    }
    for source in [
        "#[cfg(not(test))] fn a() {}",
        "#[cfg(any(test, unix))] fn a() {}",
        "struct A { #[cfg(test)] pub a: u8, b: u8 }",
        "macro_rules! m { ($($a:ident)*) => { $(#[test] fn $a() {})* } }",
    ] {
        assert_eq!(cut(source), source);
    }
}
