//! Works out the arguments that a Kattis package's programs get for each case.
//!
//! A group of cases has them in a YAML file, and passes them down to the groups and cases in it.

use crate::error::Result;
use crate::import::listing::has_extension;
use crate::import::manifest::folder_of;
use crate::import::package::Package;
use crate::import::yaml::Map;
use crate::sorting;
use crate::workspace::files::read_text;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// In the old format and in the new.
const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const OUTPUT_KEYS: [&str; 2] = ["output_validator_flags", "output_validator_args"];
const INPUT_KEYS: [&str; 2] = ["input_validator_flags", "input_validator_args"];

/// Of one case.
#[derive(Clone, Default)]
struct GroupArguments {
    output_validator: Vec<String>,
    input_validators: InputArguments,
    solution: Vec<String>,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct InputArguments {
    for_all: Vec<String>,
    /// By a validator's name.
    for_one: Vec<(String, Vec<String>)>,
}

pub struct Flags {
    /// Of the secret cases, if they differ.
    pub of_output_validator: Vec<String>,
    /// One for each kind of secret case. `None` if they are not known.
    of_input_validators: Option<Vec<InputArguments>>,
}

pub fn read(package: &mut Package, root: &Path, manifest: &Map) -> Result<Flags> {
    let data = root.join("data");
    let secret = data.join("secret");
    let mut groups = Groups { package, data: &data, known: HashMap::new() };

    let mut all = Vec::new();
    let mut secret_ones = Vec::new();
    for case in &package.cases {
        let mut arguments = groups.arguments_in(folder_of(&case.input))?;
        groups.apply(&case.input.with_extension("yaml"), &mut arguments)?;
        secret_ones.extend(case.input.starts_with(&secret).then(|| arguments.clone()));
        all.push(arguments);
    }
    if secret_ones.is_empty() {
        secret_ones.push(groups.arguments_in(&secret)?);
    }

    let of_secret = &secret_ones[0].output_validator;
    if all.iter().any(|arguments| arguments.output_validator != *of_secret) {
        package.unmet("the package checks its groups of cases in different ways, and one way is set here for all");
    }
    let has_files = package.listing.files.iter().any(|file| {
        folder_of(file)
            .ancestors()
            .any(|folder| folder.starts_with(&data) && has_extension(folder, "files"))
    });
    if has_files || all.iter().any(|arguments| !arguments.solution.is_empty()) {
        package.unmet(
            "some cases give the solution arguments or files, and here it gets only its stdin",
        );
    }

    let mut flags = Flags {
        of_output_validator: [&manifest.words("validator_flags")?[..], of_secret].concat(),
        of_input_validators: Some(sorting::distinct(
            secret_ones.into_iter().map(|arguments| arguments.input_validators).collect(),
        )),
    };
    if flags.of_output_validator.iter().any(|word| word.contains("{{")) {
        package.unmet(
            "the output validator's arguments have a constant of the package, such as `{{NAME}}`",
        );
    }
    flags.allow_for_ungenerated_data(package, root)?;
    Ok(flags)
}

impl Flags {
    /// BAPCtools keeps the groups' files inside generators.yaml until it makes the data.
    fn allow_for_ungenerated_data(&mut self, package: &mut Package, root: &Path) -> Result<()> {
        let plan = root.join("generators/generators.yaml");
        let is_generated = package
            .listing
            .files
            .iter()
            .any(|file| file.starts_with(root.join("data")) && has_extension(file, "yaml"));
        if is_generated || !package.listing.has(&plan) {
            return Ok(());
        }

        let text = read_text(&plan)?;
        let states = |keys: [&str; 2]| {
            text.lines().any(|line| {
                keys.iter().any(|key| line.split('#').next().unwrap_or_default().contains(key))
            })
        };
        if states(OUTPUT_KEYS) {
            package.unmet("generators/generators.yaml has arguments for the output validator, and they are not read");
        }
        if states(INPUT_KEYS) {
            self.of_input_validators = None;
        }
        Ok(())
    }

    /// The lines of its `.args` file, one for each group. `None` if they cannot be written there.
    pub fn calls_of_input_validator(&self, name: &str) -> Option<Vec<String>> {
        let groups = self.of_input_validators.as_ref()?;
        // A group with no arguments has the problem's own bounds.
        if groups.contains(&InputArguments::default()) {
            return Some(Vec::new());
        }

        let call = |group: &InputArguments| {
            let own = group.for_one.iter().find(|(validator, _)| validator == name);
            own.map_or(&group.for_all, |(_, words)| words).join(" ")
        };
        let calls: Vec<String> = groups.iter().map(call).collect();
        if calls.iter().all(String::is_empty) {
            return Some(Vec::new());
        }
        calls.iter().all(|call| !call.is_empty() && !call.contains("{{")).then_some(calls)
    }
}

struct Groups<'a> {
    package: &'a Package,
    data: &'a Path,
    known: HashMap<PathBuf, GroupArguments>,
}

impl Groups<'_> {
    fn arguments_in(&mut self, folder: &Path) -> Result<GroupArguments> {
        if let Some(known) = self.known.get(folder) {
            return Ok(known.clone());
        }
        let mut arguments = match folder.parent() {
            Some(parent) if folder != self.data => self.arguments_in(parent)?,
            _ => GroupArguments::default(),
        };
        for name in GROUP_FILES {
            self.apply(&folder.join(name), &mut arguments)?;
        }
        self.known.insert(folder.to_owned(), arguments.clone());
        Ok(arguments)
    }

    /// Puts what `file` states, if there is such a file, in place of what is inherited.
    fn apply(&self, file: &Path, arguments: &mut GroupArguments) -> Result<()> {
        if file.symlink_metadata().is_err() {
            return Ok(());
        }
        self.package.listing.require(file)?;
        let stated = Map::read(file)?;

        for key in OUTPUT_KEYS.into_iter().filter(|key| stated.states(key)) {
            arguments.output_validator = stated.words(key)?;
        }
        for key in INPUT_KEYS.into_iter().filter(|key| stated.states(key)) {
            arguments.input_validators = input_arguments(&stated, key)?;
        }
        if stated.states("args") {
            arguments.solution = stated.words("args")?;
        }
        Ok(())
    }
}

fn input_arguments(stated: &Map, key: &str) -> Result<InputArguments> {
    if !stated.is_map(key) {
        return Ok(InputArguments { for_all: stated.words(key)?, ..InputArguments::default() });
    }

    let map = stated.map(key)?;
    let mut for_one = Vec::new();
    if map.has("name") {
        for_one.push((map.text("name")?, map.words("flags")?));
    } else {
        for name in map.keys() {
            for_one.push((name.to_owned(), map.words(name)?));
        }
    }
    Ok(InputArguments { for_all: Vec::new(), for_one })
}
