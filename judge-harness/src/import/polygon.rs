//! Reads a Polygon package, whose `problem.xml` names every file.
//!
//! The cases are the test set `tests`, with LF for CRLF. A standard checker such as `wcmp` or `rcmp6`
//! becomes a way to compare, and any other is the special judge. The main solution is the brute force.

use super::listing::read_manifest;
use super::manifest::folder_of;
use super::package::{Package, PackagedProgram, PYTHON_2};
use super::xml::{self, Element};
use crate::error::{fault, relative, Result};
use crate::sorting;
use crate::units::{counted, parse_memory, parse_time};
use crate::workspace::files::{file_name, read_text};
use crate::workspace::{Case, Convention, Mode, Role};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The standard checkers that do what a mode does. A mode needs no compiler and no extra process.
const CHECKER_MODES: [(&str, Mode); 7] = [
    ("std::wcmp.cpp", Mode::Tokens),
    ("std::ncmp.cpp", Mode::Tokens),
    ("std::icmp.cpp", Mode::Tokens),
    ("std::hcmp.cpp", Mode::Tokens),
    ("std::rcmp4.cpp", Mode::float(1e-4)),
    ("std::rcmp6.cpp", Mode::float(1e-6)),
    ("std::rcmp9.cpp", Mode::float(1e-9)),
];

pub fn read(package: &mut Package, manifest: &Path) -> Result<()> {
    let document = xml::parse(&read_manifest(manifest)?)
        .map_err(|cause| fault!("{} is not understood: {cause}", relative(manifest)))?;
    let lacks = |name| fault!("{} has no `{name}` element", relative(manifest));
    let problem = document.first("problem").ok_or_else(|| lacks("problem"))?;
    let judging = problem.first("judging").ok_or_else(|| lacks("judging"))?;
    if !matches!(judging.attribute("run-count").as_str(), "" | "1") {
        let file = relative(manifest);
        return Err(fault!("{file} runs a solution twice, which cannot be judged here"));
    }

    let mut test_sets = judging.all("testset");
    sorting::sort_by_key(&mut test_sets, |set| set.attribute("name") != "tests");
    let (&test_set, other_sets) = test_sets.split_first().ok_or_else(|| lacks("testset"))?;
    for other in other_sets {
        package.note(format!("the test set `{}` is left out", other.attribute("name")));
    }

    let root = folder_of(manifest);
    read_limits(package, manifest, test_set)?;
    read_judges(package, root, problem);
    read_validators(package, root, problem, test_set);
    read_cases(package, root, test_set)?;
    read_generators(package, root, problem, test_set);
    if problem.all("asset").iter().any(|asset| asset.attribute("name") == "solution") {
        package.unmet("the package compiles each solution along with files of its own, which is not done here");
    }

    let files = [judging.attribute("input-file"), judging.attribute("output-file")];
    if files.iter().any(|name| !["", "stdin", "stdout"].contains(&name.as_str())) {
        package.note(
            "the package's solutions are left out, because they use files, not stdin and stdout",
        );
    } else if !package.settings.is_interactive() {
        read_reference(package, root, problem);
    }
    Ok(())
}

fn read_limits(package: &mut Package, manifest: &Path, test_set: &Element) -> Result<()> {
    let bad = |name, value: &str| fault!("{}: `{name}` is no limit: `{value}`", relative(manifest));
    if let Some(milliseconds) = test_set.first("time-limit").map(Element::text) {
        let time = parse_time(&format!("{milliseconds} ms"));
        package
            .settings
            .set_limits(Some(time.map_err(|_| bad("time-limit", &milliseconds))?), None);
    }
    if let Some(bytes) = test_set.first("memory-limit").map(Element::text) {
        let kilobytes = bytes.parse::<u64>().unwrap_or_default() / 1024;
        let memory = parse_memory(&format!("{kilobytes} KB"));
        package.settings.set_limits(None, Some(memory.map_err(|_| bad("memory-limit", &bytes))?));
    }
    Ok(())
}

/// From an element that holds a `source`, whose type is such as `cpp.g++17` or `python.2`.
fn program(root: &Path, element: &Element, role: Role) -> PackagedProgram {
    let attribute =
        |name| element.first("source").map(|source| source.attribute(name)).unwrap_or_default();
    let mut program = PackagedProgram::new(&root.join(attribute("path")), role);

    let dialect = attribute("type");
    if dialect.starts_with("python") && dialect.ends_with('2') {
        program.obstacle = Some(PYTHON_2);
    }
    program.flags.extend(standard_flag(&dialect));
    program
}

/// The year ends the type, as in `cpp.msys2-mingw64-9-g++17`. `2a` is C++20 to more compilers than `20` is.
fn standard_flag(dialect: &str) -> Option<String> {
    match dialect.rsplit_once("++")?.1 {
        year @ ("11" | "14" | "17") => Some(format!("-std=gnu++{year}")),
        "20" => Some("-std=gnu++2a".to_owned()),
        _ => None,
    }
}

/// The interactor and the special judge.
fn read_judges(package: &mut Package, root: &Path, problem: &Element) {
    let interactor = problem.first("interactor");
    let mut judges =
        Vec::from_iter(interactor.map(|element| program(root, element, Role::Interactor)));

    if let Some(checker) = problem.first("checker") {
        let name = checker.attribute("name");
        match CHECKER_MODES.iter().find(|(standard, _)| *standard == name) {
            // What an interactor writes is read by a special judge, and never by a mode.
            Some(&(_, mode)) if interactor.is_none() => package.settings.set("compare", mode),
            _ => judges.push(program(root, checker, Role::Checker)),
        }
    }
    for judge in judges {
        if package.offer(judge) {
            package.settings.set("convention", Convention::Testlib.name());
        }
    }
    if interactor.is_some() {
        package.settings.set("interactive", "yes");
    }
}

/// Polygon tells a validator the test set and the group, and one that asks for them may have bounds for each.
fn read_validators(package: &mut Package, root: &Path, problem: &Element, test_set: &Element) {
    let call = |test: &&Element| match test.attribute("group").as_str() {
        "" => format!("--testset {}", test_set.attribute("name")),
        group => format!("--testset {} --group {group}", test_set.attribute("name")),
    };
    let calls = sorting::distinct(test_set.all("test").iter().map(call).collect());

    let mut validators = Vec::new();
    for element in problem.all("validator") {
        let mut validator = program(root, element, Role::Validator);
        let asks = |text: String| {
            ["group()", "testset()", "--group", "--testset"].iter().any(|sign| text.contains(sign))
        };
        if package.listing.has(&validator.source) && read_text(&validator.source).is_ok_and(asks) {
            validator.calls = calls.clone();
        }
        validators.push(validator);
    }
    package.offer_validators(validators);
}

/// The main solution, or else an accepted one that we can run.
fn read_reference(package: &mut Package, root: &Path, problem: &Element) {
    let mut solutions = problem.all("solution");
    solutions.retain(|solution| ["main", "accepted"].contains(&solution.attribute("tag").as_str()));
    sorting::sort_by_key(&mut solutions, |solution| solution.attribute("tag") != "main");
    package
        .offer_one_of(solutions.into_iter().map(|one| program(root, one, Role::Brute)).collect());
}

fn read_cases(package: &mut Package, root: &Path, test_set: &Element) -> Result<()> {
    let pattern = |name| test_set.first(name).map(Element::text).unwrap_or_default();
    let input_pattern = pattern("input-path-pattern");
    let answer_pattern = pattern("answer-path-pattern");
    let shown_answers = answers_in_statements(package, root)?;

    let tests = test_set.all("test");
    for (number, test) in (1..).zip(&tests) {
        let if_present = |pattern| {
            Some(root.join(filled(pattern, number))).filter(|file| package.listing.has(file))
        };
        let Some(input) = if_present(&input_pattern) else { continue };
        let answer = if_present(&answer_pattern);

        let case = if test.attribute("sample") == "true" {
            let answer = answer.or(shown_answers.get(&read_text(&input)?).cloned());
            Case { name: format!("sample-{number:02}"), input, answer }
        } else {
            Case { name: format!("test-{number:02}"), input, answer }
        };
        package.cases.push(case);
    }
    package.drops_carriage_returns = true;

    let absent = tests.len() - package.cases.len();
    if absent > 0 {
        package.note(format!(
            "the folder lacks {absent} of the package's {}, so `judge` does not run those; \
             `stress` makes the ones that have a generator",
            counted(tests.len(), "test")
        ));
    }
    Ok(())
}

/// `tests/%02d` and 7 give `tests/07`.
fn filled(pattern: &str, number: usize) -> String {
    let (before, rest) = pattern.split_once('%').unwrap_or_default();
    let (width, after) = rest.split_once('d').unwrap_or_default();
    let width = usize::from(width.parse::<u8>().unwrap_or_default());
    format!("{before}{number:0width$}{after}")
}

/// A package that Polygon calls standard has no answers, except those that its statement shows. They are
/// given by their inputs' texts.
fn answers_in_statements(package: &Package, root: &Path) -> Result<HashMap<String, PathBuf>> {
    let mut answers = HashMap::new();
    if package.settings.is_interactive() {
        return Ok(answers);
    }
    for folder in ["statements", "statement-sections"] {
        for answer in package.listing.under(&root.join(folder))? {
            let name = file_name(&answer);
            let input = answer.with_extension("");
            if name.starts_with("example.") && name.ends_with(".a") && package.listing.has(&input) {
                answers.entry(read_text(&input)?).or_insert(answer);
            }
        }
    }
    Ok(answers)
}

/// Each test that is generated has a command: a program's name, and its arguments.
fn read_generators(package: &mut Package, root: &Path, problem: &Element, test_set: &Element) {
    let mut generators = HashMap::new();
    for element in problem.all("executable") {
        let generator = program(root, element, Role::Generator);
        generators.entry(file_name(&generator.source.with_extension(""))).or_insert(generator);
    }

    let mut unusable = Vec::new();
    for test in test_set.all("test") {
        let command = test.attribute("cmd");
        let words: Vec<_> = command.split_whitespace().collect();
        let Some((&name, arguments)) = words.split_first() else { continue };

        let writes_files = !test.attribute("from-file").is_empty();
        let is_plain = !writes_files && !command.contains(['"', '\'']) && !command.contains("&#");
        let name = if generators.contains_key(name) {
            name.to_owned()
        } else {
            file_name(&Path::new(name).with_extension(""))
        };
        match generators.get_mut(&name).filter(|_| is_plain) {
            Some(generator) => generator.calls.push(arguments.join(" ")),
            None => unusable.push(command.clone()),
        }
    }

    let mut generators: Vec<_> = generators.into_values().collect();
    sorting::sort_by_key(&mut generators, |generator| generator.source.clone());
    for generator in generators.into_iter().filter(|generator| !generator.calls.is_empty()) {
        package.offer(generator);
    }
    if let Some(first) = unusable.first() {
        package.note(format!(
            "`stress` cannot make {}, such as `{first}`: the generator writes files, \
             has an argument in quotes, or is not listed",
            counted(unusable.len(), "generated test")
        ));
    }
}

#[test]
fn a_type_gives_its_standard_whichever_compiler_it_names() {
    assert_eq!(standard_flag("cpp.g++14").unwrap(), "-std=gnu++14");
    assert_eq!(standard_flag("cpp.msys2-mingw64-9-g++17").unwrap(), "-std=gnu++17");
    assert_eq!(standard_flag("cpp.gcc13-64-winlibs-g++20").unwrap(), "-std=gnu++2a");
    assert_eq!(standard_flag("python.3"), None);
}
