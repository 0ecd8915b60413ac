//! Copies a problem's cases, limits and helpers from a folder that somebody else laid out.

use super::files::{create, file_name, read_text};
use super::problem::CONFIG_NAME;
use super::saving::holds;
use super::{Case, Config, HelperSource, Kept, Problem, Role, Settings, TestData};
use crate::error::{cannot, fault, relative, Result};
use crate::exec::Language;
use crate::units::{parse_memory, parse_time};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

const METADATA_NAME: &str = "metadata.yaml";
/// A path with one of these words holds solutions that are known to be wrong.
const WRONG_WORDS: [&str; 7] = ["rejected", "wrong", "incorrect", "wa", "tle", "mle", "re"];

/// A folder to import, as it was read.
pub struct Folder {
    data: TestData,
    pub settings: Settings,
    /// Whether several answers are right, if the folder says.
    needs_checker: Option<bool>,
    /// The file that the settings are from.
    settings_file: Option<PathBuf>,
}

#[derive(Default)]
pub struct Imported {
    pub cases: Vec<Case>,
    /// Cases that the problem had already.
    pub known_cases: usize,
    /// Those of them whose saved answer is not the folder's.
    pub disputed_cases: Vec<String>,
    pub programs: Vec<Copied>,
    /// The files that were not taken, by their paths in the folder.
    pub left: Vec<PathBuf>,
    /// Whether the folder says that several answers are right.
    pub needs_checker: bool,
}

pub struct Copied {
    /// Its path in the folder.
    pub from: PathBuf,
    pub to: PathBuf,
    /// A header has none.
    pub role: Option<Role>,
}

impl Folder {
    pub fn read(path: &Path) -> Result<Folder> {
        if !path.metadata().map_err(cannot("read", path))?.is_dir() {
            return Err(fault!("{} is not a folder", relative(path))
                .advising("if it is an archive, unpack it first"));
        }
        let mut folder = Folder {
            data: TestData::read(path)?,
            settings: Settings::default(),
            needs_checker: None,
            settings_file: None,
        };
        folder.read_settings()?;

        let has_helpers = Role::ALL.iter().any(|&role| !folder.candidates(role).is_empty());
        if folder.data.cases.is_empty() && !has_helpers && folder.settings_file.is_none() {
            return Err(fault!("{} has no cases, limits or helpers", relative(path))
                .advising("if they are in an archive, unpack it first"));
        }
        Ok(folder)
    }

    /// The files that are part of no case.
    fn other_files(&self) -> impl Iterator<Item = &Path> {
        self.data.leftovers.iter().map(|leftover| leftover.path()).filter(|path| path.is_file())
    }

    fn read_settings(&mut self) -> Result<()> {
        let is_named = |path: &Path, name| file_name(path).eq_ignore_ascii_case(name);
        let has_settings =
            |path: &&Path| is_named(path, METADATA_NAME) || is_named(path, CONFIG_NAME);
        let files: Vec<_> = self.other_files().filter(has_settings).map(Path::to_owned).collect();

        let path = match &files[..] {
            [] => return Ok(()),
            [one, other, ..] if one.parent() != other.parent() => {
                let folder = relative(&self.data.folder);
                let example = relative(one.parent().unwrap_or(one));
                return Err(fault!("{folder} holds several problems; name one, such as {example}"));
            }
            [first, ..] => first,
        };

        if is_named(path, CONFIG_NAME) {
            self.settings = Settings::of(&Config::load(path)?);
        } else {
            self.read_metadata(path)?;
        }
        self.settings_file = Some(path.clone());
        Ok(())
    }

    /// Only its flat keys matter, which are lines of `key: value`.
    fn read_metadata(&mut self, path: &Path) -> Result<()> {
        for line in read_text(path)?.lines() {
            let line = line.split('#').next().unwrap_or_default().to_lowercase();
            let Some((key, value)) = line.split_once(':') else { continue };
            let value = value.trim().trim_matches(&['"', '\''][..]);
            let bad = |_| fault!("{}: `{key}` is no limit: `{value}`", relative(path));
            match key.trim_end() {
                _ if matches!(value, "" | "null" | "0") => {}
                "timelimitms" => {
                    self.settings.time = Some(parse_time(&format!("{value} ms")).map_err(bad)?)
                }
                "memorylimitmb" => self.settings.memory = Some(parse_memory(value).map_err(bad)?),
                "isspecialjudge" => self.needs_checker = Some(value == "true"),
                _ => {}
            }
        }
        Ok(())
    }

    /// The programs that could have this role, the best first.
    fn candidates(&self, role: Role) -> Vec<&Path> {
        // Such a file checks something else then, and as a special judge it might accept anything.
        if role == Role::Checker && self.needs_checker == Some(false) {
            return Vec::new();
        }

        let fits = |path: &&Path| {
            let inner = self.data.inner(path).to_string_lossy().to_lowercase();
            let mut words = inner.split(|character: char| !character.is_alphabetic());
            let is_wrong = role == Role::Brute && words.any(|word| WRONG_WORDS.contains(&word));
            Role::suggested_by(path) == Some(role) && language(path).is_some() && !is_wrong
        };
        let rank = |path: &&Path| {
            let name = file_name(path).to_lowercase();
            let trust = role.common_names().iter().position(|start| name.starts_with(start));
            (trust, language(path), path.components().count())
        };

        let mut candidates: Vec<_> = self.other_files().filter(fits).collect();
        candidates.sort_by_key(rank);
        candidates
    }
}

/// With the spellings that others use.
fn language(path: &Path) -> Option<Language> {
    match path.extension()?.to_str()?.to_lowercase().as_str() {
        "cc" | "cxx" => Some(Language::Cpp),
        other => Language::of(&path.with_extension(other)),
    }
}

impl Problem {
    /// Adds what this problem lacks, and changes nothing that it has.
    pub fn import(&self, folder: &Folder) -> Result<Imported> {
        let mut imported =
            Imported { needs_checker: folder.needs_checker == Some(true), ..Imported::default() };
        self.import_cases(folder, &mut imported)?;
        self.import_programs(folder, &mut imported)?;

        for leftover in &folder.data.leftovers {
            let inner = folder.data.inner(leftover.path());
            let is_copied = imported.programs.iter().any(|copied| copied.from == inner);
            if !is_copied && folder.settings_file.as_deref() != Some(leftover.path()) {
                imported.left.push(inner.to_owned());
            }
        }
        Ok(imported)
    }

    fn import_cases(&self, folder: &Folder, imported: &mut Imported) -> Result<()> {
        let read = |path: &PathBuf| fs::read(path).map_err(cannot("read", path));
        let own_cases = TestData::read(&self.data)?.cases;
        let mut taken = self.taken_names()?;

        for case in &folder.data.cases {
            let input = read(&case.input)?;
            let answer = case.answer.as_ref().map(read).transpose()?;

            let name_is_free = taken.insert(case.name.to_lowercase());
            let input_is_new = !own_cases.iter().any(|own| holds(&own.input, &input));
            if name_is_free && input_is_new {
                let written = self.write_case(&case.name, &input, answer.as_deref());
                imported.cases.push(written.map_err(cannot("write a case in", &self.data))?);
                continue;
            }
            match self.keep_case(&case.name, &input, answer.as_deref())? {
                Kept::New(case) | Kept::Answered(case) => {
                    taken.insert(case.name.to_lowercase());
                    imported.cases.push(case);
                }
                Kept::Already(own) => {
                    imported.known_cases += 1;
                    if own.has_another_answer_than(answer.as_deref()) {
                        imported.disputed_cases.push(own.name);
                    }
                }
            }
        }
        Ok(())
    }

    fn import_programs(&self, folder: &Folder, imported: &mut Imported) -> Result<()> {
        let own = self.helpers()?;
        let mut copy = |from: &Path, name: String, role| {
            let to = self.tests().join(name);
            if to.symlink_metadata().is_err() {
                create(&to, File::open(from).map_err(cannot("read", from))?)?;
                imported.programs.push(Copied {
                    from: folder.data.inner(from).to_owned(),
                    to,
                    role,
                });
            }
            Result::Ok(())
        };

        for role in [Role::Brute, Role::Validator, Role::Checker] {
            if let Some(best) = folder.candidates(role).first().filter(|_| !own.has(role)) {
                copy(best, with_extension_of(role.stem(), best), Some(role))?;
            }
        }

        let mut stems: Vec<_> = own.sources.iter().map(|source| stem(&source.path)).collect();
        for generator in folder.candidates(Role::Generator) {
            let text = fs::read(generator).map_err(cannot("read", generator))?;
            if own.sources.iter().any(|HelperSource { path, .. }| holds(path, &text)) {
                continue;
            }
            let name = generator_name(&stem(generator), &stems);
            copy(generator, with_extension_of(&name, generator), Some(Role::Generator))?;
            stems.push(name);
        }

        let is_header =
            |path: &&Path| path.extension().is_some_and(|end| end == "h" || end == "hpp");
        for header in folder.other_files().filter(is_header) {
            copy(header, file_name(header), None)?;
        }
        Ok(())
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn with_extension_of(stem: &str, source: &Path) -> String {
    format!("{stem}.{}", language(source).map_or("", Language::extension))
}

/// `generator_small` becomes `generate-small`, with a number added if that is taken.
fn generator_name(original: &str, taken: &[String]) -> String {
    let lower = original.to_lowercase();
    let kind = ["generator", "generate", "gen"].iter().find_map(|word| lower.strip_prefix(word));
    let words = kind.unwrap_or_default().split(|character: char| !character.is_alphanumeric());

    let mut name = Role::Generator.stem().to_owned();
    for word in words.filter(|word| !word.is_empty()) {
        name = format!("{name}-{word}");
    }
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    [name.clone()]
        .into_iter()
        .chain(numbered)
        .find(|name| !taken.contains(name))
        .unwrap_or_default()
}
