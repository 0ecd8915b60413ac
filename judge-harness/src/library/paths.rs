//! Finds the paths that a piece of code writes, such as `crate::graph::Edge`.

use super::tokens::{texts, Token};

/// The name under which `use PATH::*` is kept.
pub const GLOB: &str = "*";

/// One name that a `use` brings in. `use a::{b, c as d}` has two.
pub struct Import {
    pub name: String,
    pub path: Vec<String>,
}

impl Import {
    /// What follows the word `use`.
    pub fn written(&self) -> String {
        let path = self.path.join("::");
        match self.path.last() {
            _ if self.name == GLOB => format!("{path}::*"),
            Some(last) if *last == self.name => path,
            _ => format!("{path} as {}", self.name),
        }
    }
}

/// A path outside a `use`. A lone word is one too.
pub struct CodePath {
    pub path: Vec<String>,
    pub is_macro_call: bool,
}

#[derive(Default)]
pub struct Paths {
    pub imports: Vec<Import>,
    pub mentions: Vec<CodePath>,
}

impl Paths {
    /// At any depth, and so in functions and in the rules of macros too.
    pub fn of(tokens: &[Token]) -> Paths {
        let mut paths = Paths::default();
        paths.read_code(tokens);
        paths
    }

    fn read_code(&mut self, tokens: &[Token]) {
        let words = texts(tokens);
        let mut place = 0;
        while let Some(token) = tokens.get(place) {
            let is_member = matches!(words[..place], [.., "." | "::"]);
            place += 1;

            // `use<'a>` in a type imports nothing.
            if token.text == "use" && words.get(place) != Some(&"<") {
                let length = words[place..].iter().take_while(|&&word| word != ";").count();
                self.read_use(&tokens[place..place + length], Vec::new());
                place += length;
            } else if token.is_word() && !is_member {
                let mut path = vec![token.text.to_owned()];
                while let ["::", name, ..] = words[place..] {
                    if !tokens[place + 1].is_word() {
                        break;
                    }
                    path.push(name.to_owned());
                    place += 2;
                }
                let is_macro_call = matches!(words[place..], ["!", "(" | "[" | "{", ..]);
                self.mentions.push(CodePath { path, is_macro_call });
            } else {
                self.read_code(&token.inner);
            }
        }
    }

    fn read_use(&mut self, tokens: &[Token], mut path: Vec<String>) {
        let mut new_name = None;
        for (place, token) in tokens.iter().enumerate() {
            match token.text {
                "{" => {
                    let branches = token.inner.split(|token| token.text == ",");
                    for branch in branches.filter(|branch| !branch.is_empty()) {
                        self.read_use(branch, path.clone());
                    }
                    return;
                }
                "as" | GLOB => {
                    new_name = tokens.last().map(|last| last.text.to_owned());
                    break;
                }
                "::" if place == 0 => path.push(String::new()),
                "::" | "$" => {}
                "self" if !path.is_empty() => {}
                name => path.push(name.to_owned()),
            }
        }
        if let Some(name) = new_name.or(path.last().cloned()) {
            self.imports.push(Import { name, path });
        }
    }
}

#[test]
fn paths_are_found_in_lists_and_in_code() {
    let source = "use crate::{a::{self, x as y, z::*}, b,}; use ::c; // crate::no
        m!(d.e, 0..super::f::<G>::h, \"crate::no\", $crate::i);";
    let paths = Paths::of(&super::tokens::tokenize(source).unwrap());

    let imports: Vec<_> = paths.imports.iter().map(Import::written).collect();
    assert_eq!(imports, ["crate::a", "crate::a::x as y", "crate::a::z::*", "crate::b", "::c"]);
    let mentions: Vec<_> = paths.mentions.iter().map(|mention| mention.path.join("::")).collect();
    assert_eq!(mentions, ["m", "d", "super::f", "G", "crate::i"]);
}
