//! Finds the programs of a Kattis package. Each is a file, or a folder of files.

use crate::error::Result;
use crate::exec::Language;
use crate::import::listing::{language, stem};
use crate::import::package::{GeneratorCalls, Package};
use crate::units::counted;
use crate::workspace::files::{file_name, head_of, read_text, visible_entries};
use crate::workspace::{Convention, Role};
use std::path::{Path, PathBuf};

/// How a line reads a program's arguments, and how it makes a seed of them. In lower case.
const ARGUMENT_SIGNS: [&str; 5] = ["argv", "argparse", "opt<", "opt(", "env::args"];
const SEED_SIGNS: [&str; 5] = ["seed", "srand", "registergen", "mt19937", "random("];

pub fn read(package: &mut Package, root: &Path) -> Result<()> {
    if package.needs_checker || package.settings.is_interactive() {
        read_output_validator(package, root)?;
    }

    let mut validators = programs_in(package, &root.join("input_validators"))?;
    validators.extend(programs_in(package, &root.join("input_format_validators"))?);
    validators.sort_by_key(|source| !stem(source).contains("valid"));
    package.offer_validators(validators);

    if !package.settings.is_interactive() {
        let accepted = programs_in(package, &root.join("submissions/accepted"))?;
        let rank =
            |source: &&PathBuf| (language(source).is_none(), is_python_2(source), language(source));
        if let Some(best) = accepted.iter().min_by_key(rank) {
            package.offer(best, Role::Brute, GeneratorCalls::Usual);
        }
    }
    read_generators(package, root)
}

fn read_output_validator(package: &mut Package, root: &Path) -> Result<()> {
    let mut sources = programs_in(package, &root.join("output_validators"))?;
    sources.extend(main_source(package, &root.join("output_validator")));
    sources.sort_by_key(|source| language(source).is_none());
    let Some((best, others)) = sources.split_first() else { return Ok(()) };

    let role = if package.settings.is_interactive() { Role::Interactor } else { Role::Checker };
    if !package.offer(best, role, GeneratorCalls::Usual) {
        return Ok(());
    }
    package.settings.set("convention", Convention::Kattis.name());

    if best.with_file_name("run").is_file() {
        let source = package.listing.shown(best);
        package.note(format!(
            "{source} will be called directly, and not by the package's `run` script"
        ));
    }
    for other in others.iter().filter(|source| language(source).is_some()) {
        let source = package.listing.shown(other);
        package.note(format!("{source} is left out: there can be only one {}", role.title()));
    }
    Ok(())
}

/// The format does not say how a generator is called, so only one that wants just a seed is safe.
fn read_generators(package: &mut Package, root: &Path) -> Result<()> {
    let mut left = Vec::new();
    for source in programs_in(package, &root.join("generators"))? {
        if language(&source).is_none() {
            continue;
        }
        if takes_only_a_seed(&read_text(&source)?) {
            package.offer(&source, Role::Generator, GeneratorCalls::Usual);
        } else {
            left.push(package.listing.shown(&source));
        }
    }

    if let Some(first) = left.first() {
        package.note(format!(
            "left out {}, such as {first}: the package does not say which arguments to give",
            counted(left.len(), "generator")
        ));
    }
    Ok(())
}

fn takes_only_a_seed(source: &str) -> bool {
    let has_any = |line: &str, signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    let source = source.to_lowercase();
    let statements = source.split(['\n', ';', '{']).filter(|line| !line.contains("main("));
    let uses: Vec<_> = statements.filter(|line| has_any(line, &ARGUMENT_SIGNS)).collect();
    !uses.is_empty() && uses.iter().all(|line| has_any(line, &SEED_SIGNS))
}

fn programs_in(package: &Package, folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(visible_entries(folder)?.iter().filter_map(|entry| main_source(package, entry)).collect())
}

/// The file where a program starts. It may be in a language that we cannot run.
fn main_source(package: &Package, program: &Path) -> Option<PathBuf> {
    let rank = |source: &&Path| {
        let has_main = read_text(source).is_ok_and(|text| {
            ["main(", "main (", "__main__"].iter().any(|sign| text.contains(sign))
        });
        let is_named_main = stem(source).trim_matches('_') == "main";
        (language(source).is_none(), !is_named_main, !has_main, !stem(source).contains("valid"))
    };
    package.listing.under(program).into_iter().min_by_key(rank).map(Path::to_owned)
}

fn is_python_2(source: &Path) -> bool {
    let head = head_of(source);
    let first_line = String::from_utf8_lossy(&head).lines().next().unwrap_or_default().to_owned();
    let says_so = first_line.contains("python2") || file_name(source).contains("py2");
    language(source) == Some(Language::Python) && says_so
}

#[test]
fn a_generator_is_safe_only_if_all_that_it_reads_is_a_seed() {
    for source in [
        "import sys\nrandom.seed(int(sys.argv[1]))",
        "int main(int argc, char** argv) { registerGen(argc, argv, 1); }",
    ] {
        assert!(takes_only_a_seed(source), "{source}");
    }
    for source in [
        "random.seed(1)\nopen('1.in', 'w')",
        "n = int(sys.argv[1])\nrandom.seed(sys.argv[2])",
        "int main(int argc, char** argv) { registerGen(argc, argv, 1); int n = opt<int>(1); }",
    ] {
        assert!(!takes_only_a_seed(source), "{source}");
    }
}
