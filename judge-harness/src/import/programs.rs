//! Copies a package's programs into a problem's `tests`, with the headers and modules that they need.
//!
//! Files from many folders meet in one there. So a header may find its name taken, and a module may
//! be named like a helper. Such a file gets another name, and the lines that name it are changed.

use super::listing::{language, stem};
use super::manifest::folder_of;
use super::names::FIXED_GENERATOR;
use super::needs::{mentions, TESTLIB};
use super::package::{GeneratorCalls, Package, PackagedProgram};
use super::{stop_if_interrupted, Copied, Imported, UsedAs};
use crate::error::{cannot, Result};
use crate::exec::Language;
use crate::workspace::files::{create, file_name, visible_entries};
use crate::workspace::saving::{holds, numbered};
use crate::workspace::{Helpers, Problem, Role};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Returns the package's files that the problem has now.
pub fn copy(problem: &Problem, package: &Package, imported: &mut Imported) -> Result<Vec<PathBuf>> {
    let own = problem.helpers()?;
    let mut copier = Copier { problem, package, imported, part_names: HashMap::new() };
    let mut used = Vec::new();
    for program in &package.programs {
        stop_if_interrupted()?;
        if program.role == Role::Generator {
            copier.copy_generator(program, &own)?;
        } else if own.has(program.role) {
            continue;
        } else {
            let text = copier.text_with_parts(&program.source)?;
            let name = with_extension_of(program.role.stem(), &program.source);
            copier.write(&program.source, &name, &text, UsedAs::Helper(program.role))?;
        }
        used.push(program.source.clone());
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
}

impl Copier<'_> {
    fn copy_generator(&mut self, generator: &PackagedProgram, own: &Helpers) -> Result<()> {
        let source = &generator.source;
        let text = self.text_with_parts(source)?;
        let mut own_generators = own.sources.iter().filter(|own| own.role == Role::Generator);
        let name = match own_generators.find(|own| holds(&own.path, &text)) {
            Some(same) => file_name(&same.path),
            None => {
                let name = with_extension_of(&self.free_stem(&generator_stem(generator))?, source);
                self.write(source, &name, &text, UsedAs::Helper(Role::Generator))?;
                name
            }
        };

        if let GeneratorCalls::With(lines) = &generator.calls {
            let name = file_name(&Path::new(&name).with_extension("args"));
            let text = lines.join("\n") + "\n";
            self.write(source, &name, text.as_bytes(), UsedAs::Arguments { calls: lines.len() })?;
        }
        Ok(())
    }

    /// With a number added if any file in `tests` has this stem.
    fn free_stem(&self, wanted: &str) -> Result<String> {
        let taken: Vec<_> =
            visible_entries(&self.problem.tests())?.iter().map(|path| stem(path)).collect();
        let mut stems = [wanted.to_owned()].into_iter().chain(numbered(wanted).skip(1));
        Ok(stems.find(|stem| !taken.contains(stem)).unwrap_or_default())
    }

    /// Copies what `source` needs, and returns its text as it must be beside those copies.
    fn text_with_parts(&mut self, source: &Path) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        let original = fs::read(source).map_err(cannot("read", source))?;
        for bytes in original.split_inclusive(|&byte| byte == b'\n') {
            let line = String::from_utf8_lossy(bytes);
            let redirected = self.line_with_parts(source, &line)?;
            text.extend(if redirected == line { bytes } else { redirected.as_bytes() });
        }
        Ok(text)
    }

    fn line_with_parts(&mut self, source: &Path, line: &str) -> Result<String> {
        let mut redirected = line.to_owned();
        // From the right, so that a change does not move the places that are still to come.
        for mention in mentions(source, line).iter().rev() {
            match mention.target(&self.package.listing, source) {
                Some(part) if mention.is_in_python_package(&part) => {
                    self.copy_python_package(source, mention.name)?
                }
                Some(part) => mention.redirect(&mut redirected, &self.copy_part(&part)?),
                None if mention.name == TESTLIB => {
                    let places = [&self.problem.library, &self.problem.tests()];
                    self.imported.lacks_testlib =
                        !places.iter().any(|place| place.join(TESTLIB).exists());
                }
                None => {}
            }
        }
        Ok(redirected)
    }

    /// Returns its name in `tests`.
    fn copy_part(&mut self, part: &Path) -> Result<String> {
        if let Some(name) = self.part_names.get(part) {
            return Ok(name.clone());
        }
        let mut wanted = file_name(part);
        if language(part).is_some() && Role::suggested_by(part).is_some() {
            wanted = format!("lib_{wanted}");
        }
        // Two files may need each other.
        self.part_names.insert(part.to_owned(), wanted.clone());
        let text = self.text_with_parts(part)?;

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
        for file in self.package.listing.under(&top) {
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

    match generator.calls {
        GeneratorCalls::Once if words.is_empty() => words = vec!["once", "1"],
        GeneratorCalls::Once => words.insert(0, "once"),
        // `stress` would run it only once.
        _ if words.first() == Some(&"once") => words.insert(0, "seeded"),
        _ => {}
    }
    words.insert(0, Role::Generator.stem());
    words.join("-")
}
