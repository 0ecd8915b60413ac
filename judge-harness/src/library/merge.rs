//! Puts the needed items into the text of `main.rs`. It only ever adds whole lines.

use super::outline::{Item, ItemKind, Outline};
use super::tree::{ItemId, ModuleId, Tree, ROOT};
use crate::sorting;
use std::collections::HashSet;

/// A module is written for many problems, so no one of them uses all of it.
const UNUSED: &str = "dead_code, unused_imports, unused_macros";
/// With plain `#[rustfmt::skip]`, which clippy prefers, no path can reach an exported macro.
const SKIP_FORMATTING: &str = "#[cfg_attr(rustfmt, rustfmt::skip)]";
const SKIP_LINT: &str = "clippy::deprecated_cfg_attr";

/// A line of `main.rs` that would have to be split to make room.
#[derive(Debug, PartialEq)]
pub struct CrowdedLine {
    pub line: usize,
}

/// What `main.rs` has of this module of the library.
pub fn counterpart<'a>(tree: &Tree, module: ModuleId, main: &'a Outline) -> Option<&'a Outline> {
    let mut names = tree.modules[module].path.iter();
    names.try_fold(main, |outline, name| outline.module(name)?.body.as_ref())
}

pub fn merged(
    tree: &Tree,
    needed: &HashSet<ItemId>,
    source: &str,
    main: &Outline,
) -> Result<String, CrowdedLine> {
    let mut merger = Merger { tree, needed, additions: Vec::new() };
    merger.complete(ROOT, main);
    sorting::sort_by_key(&mut merger.additions, |addition| addition.offset);

    let is_crlf = source.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r'));
    let newline = if is_crlf { "\r\n" } else { "\n" };

    let mut text = String::new();
    let mut copied = 0;
    for addition in merger.additions {
        let offset = line_break_at(source, addition.offset)?;
        text += &source[copied..offset];
        copied = offset;

        if !text.is_empty() && !text.ends_with('\n') {
            text += newline;
        }
        let lines = addition.text.strip_prefix('\n').unwrap_or(&addition.text);
        text += &format!("{lines}\n").replace('\n', newline);
    }
    Ok(text + &source[copied..])
}

/// The start of a line, or the end of the file, with only blanks between it and `offset`.
fn line_break_at(source: &str, offset: usize) -> Result<usize, CrowdedLine> {
    let line_start = source[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line_end = source[offset..].find('\n').map_or(source.len(), |length| offset + length + 1);
    if source[offset..line_end].trim().is_empty() {
        Ok(line_end)
    } else if source[line_start..offset].trim().is_empty() {
        Ok(line_start)
    } else {
        Err(CrowdedLine { line: 1 + source[..offset].matches('\n').count() })
    }
}

struct Addition {
    offset: usize,
    text: String,
}

struct Merger<'a> {
    tree: &'a Tree,
    needed: &'a HashSet<ItemId>,
    additions: Vec<Addition>,
}

impl Merger<'_> {
    /// Adds what is missing to a module that `main.rs` has.
    fn complete(&mut self, module: ModuleId, present: &Outline) {
        let mut missing = String::new();
        let mut shares_macros = false;
        for id in self.tree.items_of(module) {
            let own = self.tree.item(id);
            let Some(twin) = twin_of(own, present) else {
                if self.needed.contains(&id) {
                    missing += &self.written(id);
                    shares_macros |= own.kind == ItemKind::Macro || own.is_macro_use;
                }
                continue;
            };
            let child = self.tree.modules[module].child_at.get(&id.place);
            let (Some(&child), Some(body)) = (child, &twin.body) else { continue };

            // A macro serves only the modules that come after it, so it must go above this one.
            if shares_macros {
                self.add(twin.start, std::mem::take(&mut missing));
                shares_macros = false;
            }
            self.complete(child, body);
        }
        self.add(present.end, missing);
    }

    fn add(&mut self, offset: usize, text: String) {
        if !text.is_empty() {
            self.additions.push(Addition { offset, text });
        }
    }

    /// Nothing is indented, since that would change a string that spans lines.
    fn written(&self, id: ItemId) -> String {
        let item = self.tree.item(id);
        let is_top = id.module == ROOT;
        let Some(&child) = self.tree.modules[id.module].child_at.get(&id.place) else {
            return match item.kind {
                _ if !is_top && item.text.starts_with('\n') => item.text.clone(),
                // What stands before it now may end in a comment.
                _ if !is_top => format!("\n{}", item.text.trim_start()),
                // A call of a macro takes no attribute.
                ItemKind::MacroCall => format!("\n\n{}", item.text.trim_start()),
                _ => format!("\n\n#[allow({UNUSED})]\n{}", item.text.trim_start()),
            };
        };

        let module = &self.tree.modules[child];
        let mut body = module.outline.header.clone();
        for id in self.tree.items_of(child).filter(|id| self.needed.contains(id)) {
            body += &self.written(id);
        }
        body += &module.outline.footer;

        let lead = item.text.trim_start();
        let name = module.name();
        let body = body.trim_start_matches('\n').trim_end();
        if is_top {
            let allow = format!("#[allow({UNUSED}, {SKIP_LINT})]");
            format!("\n\n{SKIP_FORMATTING}\n{allow}\n{lead}mod {name} {{\n{body}\n}}")
        } else {
            // `main` must reach whichever module is asked for, now or later.
            format!("\n\n{lead}pub mod {name} {{\n{body}\n}}")
        }
    }
}

/// The item of `main.rs` that makes a copy of this one needless.
fn twin_of<'a>(own: &Item, present: &'a Outline) -> Option<&'a Item> {
    match (own.kind, &own.name) {
        (ItemKind::Module, Some(name)) => present.module(name),
        _ => present.items.iter().find(|other| other.spelling == own.spelling),
    }
}
