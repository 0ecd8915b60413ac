//! A source as a list of items: the parts that can be copied one at a time.

use super::paths::Paths;
use super::syntax::{end_with_comment, ItemTokens};
use super::tokens::{texts, Token};

/// A file, or the inside of `mod NAME { ... }`.
#[derive(Default)]
pub struct Outline {
    /// The `//!` comments and `#![...]` attributes, which must stay at the start.
    pub header: String,
    pub items: Vec<Item>,
    /// The comments after the last item.
    pub footer: String,
    /// The offset of the closing brace, or the length of the file.
    pub end: usize,
}

pub struct Item {
    pub kind: ItemKind,
    /// With the comments and blank lines above it. Of a module, only what stands before `pub mod`.
    pub text: String,
    /// The offset where `text` starts.
    pub start: usize,
    /// Its tokens without the space between them, to know it again after `rustfmt`.
    pub spelling: String,
    /// What it defines.
    pub name: Option<String>,
    pub is_public: bool,
    pub is_macro_export: bool,
    pub is_macro_use: bool,
    pub paths: Paths,
    /// Of an `impl`, the paths in its trait and its type.
    pub subjects: Paths,
    /// Of `mod NAME { ... }`.
    pub body: Option<Outline>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    Module,
    /// One name of a `pub use`, or of any `use` at the top of a crate.
    Reexport,
    /// Any other `use`.
    Use,
    Trait,
    Macro,
    MacroCall,
    Other,
}

impl Item {
    /// A module and a re-export only show the way to code.
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, ItemKind::Module | ItemKind::Reexport)
    }

    pub fn is_module(&self, name: &str) -> bool {
        self.kind == ItemKind::Module && self.name.as_deref() == Some(name)
    }

    /// `mod NAME;`, for a file that nothing declares.
    pub fn module(name: &str) -> Item {
        let text = "\n".to_owned();
        Item { name: Some(name.to_owned()), is_public: true, ..Item::new(ItemKind::Module, text) }
    }

    fn new(kind: ItemKind, text: String) -> Item {
        Item {
            kind,
            text,
            start: 0,
            spelling: String::new(),
            name: None,
            is_public: false,
            is_macro_export: false,
            is_macro_use: false,
            paths: Paths::default(),
            subjects: Paths::default(),
            body: None,
        }
    }
}

impl Outline {
    /// `is_top` tells that it is a crate's `lib.rs` or `main.rs`.
    pub fn of_file(source: &str, tokens: &[Token], is_top: bool) -> Outline {
        Outline::read(source, tokens, 0, source.len(), is_top)
    }

    pub fn has_code(&self) -> bool {
        self.items.iter().any(Item::is_code)
    }

    /// Whether it defines names, of which none can be used from outside.
    pub fn is_all_private(&self) -> bool {
        let is_offered = |item: &Item| item.is_public || item.kind == ItemKind::Macro;
        self.items.iter().any(|item| item.name.is_some()) && !self.items.iter().any(is_offered)
    }

    pub fn module(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.is_module(name) && item.body.is_some())
    }

    fn read(source: &str, tokens: &[Token], start: usize, end: usize, is_top: bool) -> Outline {
        let (header, mut rest) = tokens.split_at(header_length(tokens));
        let mut offset = header.last().map_or(start, |last| end_with_comment(source, last.end));
        let header = source[start..offset].to_owned();

        let mut items = Vec::new();
        while !rest.is_empty() {
            let item = ItemTokens::first(rest);
            let item_end = end_with_comment(source, rest[item.all.len() - 1].end);
            items.extend(read_item(source, &item, offset, item_end, is_top));
            offset = item_end;
            rest = &rest[item.all.len()..];
        }
        Outline { header, items, footer: source[offset..end].to_owned(), end }
    }
}

fn header_length(tokens: &[Token]) -> usize {
    let words = texts(tokens);
    let mut length = 0;
    loop {
        length += match words[length..] {
            ["#", "!", "[", ..] => 3,
            [_, ..] if tokens[length].is_inner_comment() => 1,
            _ => return length,
        };
    }
}

/// A re-export gives an item for each of its names.
fn read_item(
    source: &str,
    tokens: &ItemTokens,
    start: usize,
    end: usize,
    is_top: bool,
) -> Vec<Item> {
    let new = |kind, text: &str| Item {
        start,
        name: tokens.name().map(String::from),
        is_public: tokens.is_public,
        is_macro_export: tokens.has_attribute("macro_export"),
        is_macro_use: tokens.has_attribute("macro_use"),
        ..Item::new(kind, text.to_owned())
    };

    let kind = match (tokens.kind(), tokens.core) {
        ("mod", [keyword, _, last]) => {
            let visibility = tokens.all.iter().find(|token| token.text == "pub");
            let lead = &source[start..visibility.unwrap_or(keyword).start];
            let read_body =
                || Outline::read(source, &last.inner, last.start + 1, last.end - 1, false);
            let body = (last.text == "{").then(read_body);
            return vec![Item { body, ..new(ItemKind::Module, lead) }];
        }
        ("use", [keyword, ..]) if tokens.is_public || is_top => {
            let mut items = Vec::new();
            for import in Paths::of(tokens.core).imports {
                let path = import.written();
                let text = format!("{} {path};", &source[start..keyword.end]);
                let spelling =
                    path.trim_start_matches("crate::").trim_start_matches("self::").to_owned();
                let paths = Paths { imports: vec![import], mentions: Vec::new() };
                items.push(Item { spelling, paths, ..new(ItemKind::Reexport, &text) });
            }
            return items;
        }
        ("use", _) => ItemKind::Use,
        ("trait", _) => ItemKind::Trait,
        ("macro_rules", _) => ItemKind::Macro,
        ("", _) => ItemKind::MacroCall,
        _ => ItemKind::Other,
    };
    let paths = Paths::of(tokens.all);
    let subjects = Paths::of(tokens.subject_of_impl());
    vec![Item {
        spelling: spelling(tokens.core),
        paths,
        subjects,
        ..new(kind, &source[start..end])
    }]
}

fn spelling(tokens: &[Token]) -> String {
    // `rustfmt` adds and removes commas.
    let kept = tokens.iter().filter(|token| token.text != ",");
    kept.map(|token| format!("{} {}", token.text, spelling(&token.inner))).collect()
}
