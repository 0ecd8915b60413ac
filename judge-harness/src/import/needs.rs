//! Finds the headers and Python modules that a source needs, and can give them other names in it.

use super::listing::{language, Listing};
use super::manifest::folder_of;
use crate::error::Result;
use crate::exec::Language;
use crate::workspace::files::read_text;
use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub const TESTLIB: &str = "testlib.h";

/// A place in a line that names another file.
pub struct Mention<'a> {
    /// A header's path, or a module's name.
    pub name: &'a str,
    place: Range<usize>,
    form: MentionForm,
}

#[derive(Clone, Copy, PartialEq)]
enum MentionForm {
    /// Its place has the quotes too.
    Include,
    /// `import x`, after which the source says `x`.
    PlainImport,
    /// `import x as y` or `from x import y`.
    OtherImport,
}

pub fn mentions<'a>(source: &Path, line: &'a str) -> Vec<Mention<'a>> {
    match language(source) {
        Some(Language::Python) => imports(line),
        Some(Language::Rust) => Vec::new(),
        _ => Vec::from_iter(include(line)),
    }
}

fn include(line: &str) -> Option<Mention<'_>> {
    let directive = line.trim_start_matches('\u{feff}').trim_start().strip_prefix('#')?;
    let quoted = directive.trim_start().strip_prefix("include")?.trim_start();
    let (name, _) = quoted.strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
    let start = line.len() - quoted.len();

    let is_the_systems = quoted.starts_with('<') && name != TESTLIB;
    let place = start..start + name.len() + 2;
    (!is_the_systems).then_some(Mention { name, place, form: MentionForm::Include })
}

fn imports(line: &str) -> Vec<Mention<'_>> {
    let statement = line.trim_start_matches('\u{feff}').trim_start();
    let (is_from, list) = match statement.split_once(' ') {
        Some(("from", rest)) => (true, rest),
        Some(("import", rest)) => (false, rest),
        _ => return Vec::new(),
    };

    let mut found = Vec::new();
    let mut item_start = line.len() - list.len();
    let items = list.split(['#', ';']).next().unwrap_or_default().split(',');
    for item in items.take(if is_from { 1 } else { usize::MAX }) {
        let mut words = item.split_whitespace();
        let name = words.next().unwrap_or_default();
        let form = if words.next().is_some() {
            MentionForm::OtherImport
        } else {
            MentionForm::PlainImport
        };
        let start = item_start + item.len() - item.trim_start().len();
        found.push(Mention { name, place: start..start + name.len(), form });
        item_start += item.len() + 1;
    }
    found
}

impl Mention<'_> {
    /// The file that `source` means, if the folder has it.
    pub fn target(&self, listing: &Listing, source: &Path) -> Option<PathBuf> {
        if self.form != MentionForm::Include {
            let module = folder_of(source).join(self.name.replace('.', "/"));
            let files = [module.with_extension("py"), module.join("__init__.py")];
            return files.into_iter().find(|file| listing.has(file) && file != source);
        }

        // A judge puts shared headers beside each source, so the nearest one of that name is meant.
        let meant = folder_of(source).join(self.name);
        if listing.has(&meant) {
            return meant.canonicalize().ok().and_then(|real| listing.by_real_path(&real));
        }
        let nearness = |file: &&PathBuf| {
            let shared = file.iter().zip(&meant).take_while(|(own, other)| own == other).count();
            (shared, std::cmp::Reverse(file.iter().count()))
        };
        let namesakes = listing.files.iter().filter(|file| file.file_name() == meant.file_name());
        namesakes.max_by_key(nearness).cloned()
    }

    /// Makes `line` name this file, which lies beside the source.
    pub fn redirect(&self, line: &mut String, file_name: &str) {
        let module = file_name.trim_end_matches(".py");
        let text = match self.form {
            MentionForm::Include => format!("\"{file_name}\""),
            MentionForm::PlainImport if module != self.name => format!("{module} as {}", self.name),
            _ => module.to_owned(),
        };
        line.replace_range(self.place.clone(), &text);
    }

    /// Whether `target` is one of a folder of Python modules.
    pub fn is_in_python_package(&self, target: &Path) -> bool {
        self.form != MentionForm::Include
            && (self.name.contains('.') || target.ends_with("__init__.py"))
    }
}

/// The Python files that only serve others, whatever their names suggest.
pub fn imported_modules(listing: &Listing, sources: &[&PathBuf]) -> Result<HashSet<PathBuf>> {
    let mut modules = HashSet::new();
    for source in sources.iter().filter(|source| language(source) == Some(Language::Python)) {
        for mention in read_text(source)?.lines().flat_map(imports) {
            modules.extend(mention.target(listing, source));
        }
    }
    modules.retain(|module| read_text(module).is_ok_and(|text| !text.contains("__main__")));
    Ok(modules)
}

#[test]
fn a_line_can_be_pointed_at_another_file() {
    for [source, line, file, expected] in [
        ["a.cpp", " # include \"../lib/x.h\" // 가\r\n", "x.h", " # include \"x.h\" // 가\r\n"],
        ["a.h", "\u{feff}#include<testlib.h>", "testlib.h", "\u{feff}#include\"testlib.h\""],
        ["a.py", "import sys,  gen # x, y", "lib_gen.py", "import sys,  lib_gen as gen # x, y"],
        ["a.py", "  import gen as g", "lib_gen.py", "  import lib_gen as g"],
        ["a.py", "from gen import a, b", "lib_gen.py", "from lib_gen import a, b"],
        ["a.py", "import tools\n", "tools.py", "import tools\n"],
    ] {
        let mut changed = line.to_owned();
        mentions(Path::new(source), line).last().unwrap().redirect(&mut changed, file);
        assert_eq!(changed, expected);
    }
    assert!(mentions(Path::new("a.cpp"), "#include <vector>").is_empty());
}
