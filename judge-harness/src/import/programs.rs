//! Copies a package's programs into a problem's `tests`, with the headers and modules that they need.
//!
//! Files from many folders meet in one there. So a header may find its name taken, and a module may
//! be named like a helper. Such a file gets another name, and the lines that name it are changed.

use super::listing::{language, stem};
use super::manifest::folder_of;
use super::names::FIXED_GENERATOR;
use super::needs::{mentions, TESTLIB};
use super::package::{Package, PackagedProgram};
use super::{Copied, Imported, UsedAs};
use crate::error::{cannot, fault, relative, Result};
use crate::exec::Language;
use crate::workspace::files::{create, file_name, visible_entries};
use crate::workspace::saving::{holds, numbered};
use crate::workspace::{Helpers, Problem, Role};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Compilers stop there too.
const MOST_INCLUDE_DEPTH: usize = 200;

/// Returns the package's files that the problem has now.
pub fn copy(problem: &Problem, package: &Package, imported: &mut Imported) -> Result<Vec<PathBuf>> {
    let own = problem.helpers()?;
    let mut copier = Copier { problem, package, imported, part_names: HashMap::new(), depth: 0 };
    let mut used = Vec::new();
    for program in &package.programs {
        if program.role == Role::Generator || !own.has(program.role) {
            copier.copy_program(program, &own)?;
            used.push(program.source.clone());
        }
    }
    used.extend(copier.part_names.into_keys());
    Ok(used)
}

struct Copier<'a> {
    problem: &'a Problem,
    package: &'a Package,
    imported: &'a mut Imported,
    /// The name in `tests` of each header and module that was needed so far.
    part_names: HashMap<PathBuf, String>,
    /// How many files wait for the one in hand, which they include.
    depth: usize,
}

impl Copier<'_> {
    /// The program itself is written last, so that it is never there without what it needs.
    fn copy_program(&mut self, program: &PackagedProgram, own: &Helpers) -> Result<()> {
        let source = &program.source;
        let text = self.text_with_parts(source)?;
        let same =
            own.sources.iter().find(|own| own.role == program.role && holds(&own.path, &text));
        let name = match same {
            Some(same) => file_name(&same.path.with_extension("")),
            None if program.role == Role::Generator => self.free_stem(&generator_stem(program))?,
            None if program.role.may_be_several() => self.free_stem(program.role.stem())?,
            None => program.role.stem().to_owned(),
        };

        if !program.calls.is_empty() {
            let lines = program.calls.join("\n") + "\n";
            let used_as = UsedAs::Arguments { calls: program.calls.len() };
            self.write(source, &format!("{name}.args"), lines.as_bytes(), used_as)?;
        }

        let mut flags = program.flags.clone();
        for other in &program.other_sources {
            flags.push(self.copy_part(other)?);
        }
        if !flags.is_empty() {
            let line = flags.join(" ") + "\n";
            self.write(source, &format!("{name}.flags"), line.as_bytes(), UsedAs::CompilerFlags)?;
        }
        self.write(source, &with_extension_of(&name, source), &text, UsedAs::Helper(program.role))
    }

    /// With a number added if a program in `tests` has this stem.
    fn free_stem(&self, wanted: &str) -> Result<String> {
        let files = visible_entries(&self.problem.tests())?;
        let taken: Vec<_> =
            files.iter().filter(|path| language(path).is_some()).map(|path| stem(path)).collect();
        let mut stems = [wanted.to_owned()].into_iter().chain(numbered(wanted).skip(1));
        Ok(stems.find(|stem| !taken.contains(stem)).unwrap_or_default())
    }

    /// Copies what `source` needs, and returns its text as it must be beside those copies.
    fn text_with_parts(&mut self, source: &Path) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        let original = fs::read(source).map_err(cannot("read", source))?;
        for bytes in original.split_inclusive(|&byte| byte == b'\n') {
            let line = String::from_utf8_lossy(bytes);
            let mut redirected = self.line_with_parts(source, &line)?;
            if language(source) != Some(Language::Python) && !source.ends_with(TESTLIB) {
                redirected = with_standard_formats(&redirected);
            }
            text.extend(if redirected == line { bytes } else { redirected.as_bytes() });
        }
        Ok(text)
    }

    fn line_with_parts(&mut self, source: &Path, line: &str) -> Result<String> {
        let mut redirected = line.to_owned();
        // From the right, so that a change does not move the places that are still to come.
        for mention in mentions(source, line).iter().rev() {
            let Some(part) = mention.target(&self.package.listing, source) else { continue };
            match mention.is_in_python_package(&part) {
                true => self.copy_python_package(source, mention.name)?,
                false => mention.redirect(&mut redirected, &self.copy_part(&part)?),
            }
        }
        Ok(redirected)
    }

    /// Returns its name in `tests`.
    fn copy_part(&mut self, part: &Path) -> Result<String> {
        if let Some(name) = self.part_names.get(part) {
            return Ok(name.clone());
        }
        if self.depth == MOST_INCLUDE_DEPTH {
            let file = relative(part);
            return Err(fault!("{file} is included at a depth of over {MOST_INCLUDE_DEPTH}"));
        }
        let mut wanted = file_name(part).replace(char::is_whitespace, "_");
        if language(part).is_some() && Role::suggested_by(part).is_some() {
            wanted = format!("lib_{wanted}");
        }
        // Two files may need each other.
        self.part_names.insert(part.to_owned(), wanted.clone());
        self.depth += 1;
        let text = self.text_with_parts(part)?;
        self.depth -= 1;

        let fits = |name: &String| {
            let path = self.problem.tests().join(name);
            path.symlink_metadata().is_err() || holds(&path, &text)
        };
        let others = (2..).map(|number| format!("lib{number}_{}", file_name(part)));
        let name = [wanted].into_iter().chain(others).find(fits).unwrap_or_default();
        self.write(part, &name, &text, UsedAs::PartOfHelper)?;
        self.part_names.insert(part.to_owned(), name.clone());
        Ok(name)
    }

    /// The folder of a module such as `tools.graphs` is copied whole, since its files name each other.
    fn copy_python_package(&mut self, source: &Path, module: &str) -> Result<()> {
        let beside = folder_of(source);
        let top = beside.join(module.split('.').next().unwrap_or_default());
        for file in &self.package.listing.under(&top)? {
            if language(file) == Some(Language::Python) {
                let name = file.strip_prefix(beside).unwrap_or(file).to_string_lossy();
                let text = fs::read(file).map_err(cannot("read", file))?;
                self.write(file, &name, &text, UsedAs::PartOfHelper)?;
                self.part_names.insert(file.to_owned(), name.into_owned());
            }
        }
        Ok(())
    }

    /// A file that has this name already is kept.
    fn write(&mut self, from: &Path, name: &str, text: &[u8], used_as: UsedAs) -> Result<()> {
        let to = self.problem.tests().join(name);
        if to.symlink_metadata().is_err() {
            create(&to, text)?;
            let from = self.package.listing.inner(from).to_owned();
            self.imported.copied.push(Copied { from, to, used_as });
        }
        Ok(())
    }
}

/// On Windows `%I64d` reads and prints 64 bits. Elsewhere it is a 32-bit number, 64 columns wide.
fn with_standard_formats(line: &str) -> String {
    let mut pieces = line.split("I64");
    let mut mended = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let follows_percent = mended
            .trim_end_matches(|mark: char| mark.is_ascii_digit() || mark == '-')
            .ends_with('%');
        mended += if follows_percent && piece.starts_with(['d', 'i', 'u', 'x', 'X']) {
            "ll"
        } else {
            "I64"
        };
        mended += piece;
    }
    mended
}

fn with_extension_of(stem: &str, source: &Path) -> String {
    format!("{stem}.{}", language(source).map_or("", Language::extension))
}

/// `generator_small` becomes `generate-small`, and `singlegen_max` becomes `generate-once-max`.
fn generator_stem(generator: &PackagedProgram) -> String {
    let original = stem(&generator.source);
    let starts = [FIXED_GENERATOR, "generator", "generate", "gen"];
    let kind = starts.iter().find_map(|start| original.strip_prefix(start)).unwrap_or(&original);
    let mut words: Vec<_> = kind.split(|character: char| !character.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());

    match generator.runs_once {
        true if words.is_empty() => words = vec!["once", "1"],
        true => words.insert(0, "once"),
        // `stress` would run it only once.
        _ if words.first() == Some(&"once") => words.insert(0, "seeded"),
        _ => {}
    }
    words.insert(0, Role::Generator.stem());
    words.join("-")
}

#[test]
fn the_formats_of_windows_become_standard_ones() {
    let line = r#"printf("%I64d %-20I64u", I64d, x % I64);"#;
    assert_eq!(with_standard_formats(line), r#"printf("%lld %-20llu", I64d, x % I64);"#);
}
