//! Finds the programs of a Kattis package. Each is a file, or a folder of files.

use super::flags::Flags;
use crate::error::Result;
use crate::exec::Language;
use crate::import::generators::{self, ArgumentUse};
use crate::import::listing::{language, stem};
use crate::import::package::{Package, PackagedProgram};
use crate::sorting;
use crate::workspace::files::{file_name, read_text, visible_entries};
use crate::workspace::{Convention, Role};
use std::path::{Path, PathBuf};

/// An output validator that writes to a file of such a name gives part of the points.
const SCORE_FILES: [&str; 2] = ["score.txt", "score_multiplier.txt"];
const VALID_STATUS: i32 = 42;

pub struct ProgramFinder<'a> {
    pub package: &'a mut Package,
    pub root: &'a Path,
    /// The names that a judge replaces in each program, where they stand as `{{NAME}}`.
    pub constants: Vec<String>,
}

impl ProgramFinder<'_> {
    /// `role` is that of the special judge or of the interactor.
    pub fn read_output_validator(&mut self, role: Role, arguments: &[String]) -> Result<()> {
        let mut validators = self.programs_in("output_validators", role)?;
        validators.extend(self.program(&self.root.join("output_validator"), role)?);
        if validators.len() > 1 {
            self.package.unmet(
                "the package has several output validators, and all must accept; only one is taken",
            );
        }
        let Some((_, mut validator)) = validators.into_iter().next() else {
            if role == Role::Checker {
                self.package.lacking_checker =
                    Some("the package's output validator is not in the folder".to_owned());
            }
            return Ok(());
        };

        if self.mentions(&validator, |text| SCORE_FILES.iter().any(|name| text.contains(name))) {
            self.package.unmet(
                "the output validator can give part of the points, and that would count as AC",
            );
        }
        validator.calls.extend((!arguments.is_empty()).then(|| arguments.join(" ")));
        if self.package.offer(validator) {
            self.package.settings.set("convention", Convention::Kattis.name());
        }
        Ok(())
    }

    pub fn read_input_validators(&mut self, flags: &Flags) -> Result<()> {
        let mut named = self.programs_in("input_validators", Role::Validator)?;
        named.extend(self.programs_in("input_format_validators", Role::Validator)?);

        let mut validators = Vec::new();
        for (name, mut validator) in named {
            match flags.calls_of_input_validator(&name) {
                Some(calls) => validator.calls = calls,
                None => validator.obstacle = Some("has arguments that cannot be given here"),
            }
            validators.push(validator);
        }
        if self.package.offer_validators(validators) {
            self.package.settings.set("valid-status", VALID_STATUS);
        }
        Ok(())
    }

    pub fn read_reference(&mut self) -> Result<()> {
        let named = self.programs_in("submissions/accepted", Role::Brute)?;
        let mut accepted: Vec<_> = named.into_iter().map(|(_, program)| program).collect();
        sorting::sort_by_key(&mut accepted, |program| {
            (file_name(&program.source).contains("py2"), language(&program.source))
        });
        self.package.offer_one_of(accepted);
        Ok(())
    }

    /// The format does not say how a generator is called. One that takes no argument often writes files.
    pub fn read_generators(&mut self) -> Result<()> {
        let programs = self
            .programs_in("generators", Role::Generator)?
            .into_iter()
            .map(|(_, program)| program);
        let runnable = programs.filter(|program| language(&program.source).is_some()).collect();
        generators::offer(self.package, runnable, &[ArgumentUse::OnlyASeed])
    }

    /// Each with its name.
    fn programs_in(&self, folder: &str, role: Role) -> Result<Vec<(String, PackagedProgram)>> {
        let mut programs = Vec::new();
        for entry in visible_entries(&self.root.join(folder))? {
            programs.extend(self.program(&entry, role)?);
        }
        Ok(programs)
    }

    /// `None` for what is no program, such as a header or a README. It may be in any language.
    fn program(&self, place: &Path, role: Role) -> Result<Option<(String, PackagedProgram)>> {
        let mut files = self.package.listing.under(place)?;
        if files.is_empty() && place.is_symlink() {
            // It must not be forgotten, since its rule would be lost.
            files.push(place.to_owned());
        }
        files.retain(|file| !is_beside_programs(file));
        let Some(main) = files.iter().min_by_key(|file| rank_as_main(file)) else {
            return Ok(None);
        };

        let mut program = PackagedProgram::new(main, role);
        let is_compiled =
            |file: &&PathBuf| matches!(language(file), Some(Language::Cpp | Language::C));
        if is_compiled(&main) {
            program.other_sources =
                files.iter().filter(is_compiled).filter(|&file| file != main).cloned().collect();
        }

        let is_rust = |file: &&PathBuf| language(file) == Some(Language::Rust);
        let has_constant =
            |text: &str| self.constants.iter().any(|name| text.contains(&format!("{{{{{name}")));
        if ["run", "build"].iter().any(|script| place.join(script).is_file()) {
            program.obstacle = Some("is started by a script");
        } else if files.iter().filter(is_rust).count() > 1 {
            program.obstacle = Some("has several Rust files");
        } else if self.mentions(&program, |text| has_constant(&text.to_lowercase())) {
            program.obstacle = Some("has a constant of the package, such as `{{NAME}}`");
        }
        Ok(Some((stem(place), program)))
    }

    fn mentions(&self, program: &PackagedProgram, is_in: impl Fn(&str) -> bool) -> bool {
        let sources = program.other_sources.iter().chain([&program.source]);
        sources
            .filter(|source| self.package.listing.has(source))
            .any(|source| read_text(source).is_ok_and(|text| is_in(&text)))
    }
}

fn is_beside_programs(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ["h", "hpp", "hh", "md", "txt", "yaml", "pyc"].contains(&&*extension)
        || ["readme", "license", "makefile"].contains(&&*stem(file))
}

fn rank_as_main(source: &Path) -> impl Ord {
    let has_main =
        |text: String| ["main(", "main (", "__main__"].iter().any(|sign| text.contains(sign));
    let is_known = language(source).is_some();
    let is_named_main = stem(source).trim_matches('_') == "main";
    (
        !is_known,
        !is_named_main,
        !(is_known && read_text(source).is_ok_and(has_main)),
        !stem(source).contains("valid"),
    )
}
