//! Takes a generator whose call no manifest describes, but only if that takes no guess.

use super::package::{Package, PackagedProgram};
use crate::error::Result;
use crate::units::counted;
use crate::workspace::files::read_text;

/// How a line reads a program's arguments, only counts them, or makes a seed of them. In lower case.
const ARGUMENT_SIGNS: [&str; 6] = ["argv", "argparse", "opt<", "opt(", "env::args", "click."];
const COUNT_SIGNS: [&str; 2] = ["len(sys.argv)", "len(argv)"];
const SEED_SIGNS: [&str; 6] =
    ["seed", "srand", "registergen", "mt19937", "random(int(", "random(sys."];

/// What a generator does with its arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArgumentUse {
    Ignored,
    OnlyASeed,
    Other,
}

/// Takes those whose use of arguments is among the `safe` ones. A seed that is read as a size would give
/// an input that is not valid.
pub(super) fn offer(
    package: &mut Package,
    generators: Vec<PackagedProgram>,
    safe: &[ArgumentUse],
) -> Result<()> {
    let mut left = Vec::new();
    for generator in generators {
        if safe.contains(&arguments_of(&read_text(&generator.source)?)) {
            package.offer(generator);
        } else {
            left.push(package.listing.shown(&generator.source));
        }
    }

    if let Some(first) = left.first() {
        package.note(format!(
            "left out {}, such as {first}, since the folder does not say which arguments to give; to use one, \
             copy it into tests/ as generate-NAME, and list its calls in generate-NAME.args",
            counted(left.len(), "generator")
        ));
    }
    Ok(())
}

fn arguments_of(source: &str) -> ArgumentUse {
    let has_any = |line: &str, signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    let source =
        COUNT_SIGNS.iter().fold(source.to_lowercase(), |text, sign| text.replace(sign, ""));
    let source = match name_of_arguments(&source) {
        Some(name) => source.replace(&format!("({name}["), "(argv["),
        None => source,
    };
    let statements = source.split(['\n', ';', '{']).filter(|line| !line.contains("main("));
    let uses: Vec<_> = statements.filter(|line| has_any(line, &ARGUMENT_SIGNS)).collect();

    if uses.is_empty() {
        ArgumentUse::Ignored
    } else if uses.iter().all(|line| has_any(line, &SEED_SIGNS)) {
        ArgumentUse::OnlyASeed
    } else {
        ArgumentUse::Other
    }
}

/// In C and C++, what `main` calls its second parameter.
fn name_of_arguments(source: &str) -> Option<&str> {
    let (parameters, _) = source.split_once("main(")?.1.split_once(')')?;
    let (_, second) = parameters.split_once(',')?;
    second.split(|mark: char| !mark.is_alphanumeric() && mark != '_').rfind(|word| !word.is_empty())
}

#[test]
fn a_seed_is_told_from_other_arguments() {
    for (source, expected) in [
        (
            "import sys\nif len(sys.argv) > 1:\n  random.seed(int(sys.argv[1]))",
            ArgumentUse::OnlyASeed,
        ),
        ("int main(int argc, char** argv) { registerGen(argc, argv, 1); }", ArgumentUse::OnlyASeed),
        ("random.seed(1)\nopen('1.in', 'w')", ArgumentUse::Ignored),
        ("n = int(sys.argv[1])\nrandom.seed(sys.argv[2])", ArgumentUse::Other),
        ("x = random.random() * int(sys.argv[1])", ArgumentUse::Other),
        (
            "int main(int c, char** argv) { registerGen(c, argv, 1); int n = opt<int>(1); }",
            ArgumentUse::Other,
        ),
        ("int main(int c, char **v) { int n = atoi(v[1]); }", ArgumentUse::Other),
    ] {
        assert_eq!(arguments_of(source), expected, "{source}");
    }
}
