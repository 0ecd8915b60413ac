//! Reads a Polygon package, whose `problem.xml` names every file.

use super::listing::language;
use super::manifest::folder_of;
use super::package::{GeneratorCalls, Package, POINTS_NOTE};
use super::xml::{without_comments, Element};
use crate::error::{fault, relative, Result};
use crate::units::{counted, parse_memory, parse_time};
use crate::workspace::files::{file_name, read_text};
use crate::workspace::{Case, Convention, Mode, Role};
use std::collections::BTreeMap;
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
    let text = without_comments(&read_text(manifest)?);
    let lacks = |name| fault!("{} has no whole `{name}` element", relative(manifest));
    let problem = Element::document(&text).first("problem").ok_or_else(|| lacks("problem"))?;
    let judging = problem.first("judging").ok_or_else(|| lacks("judging"))?;
    if !matches!(judging.attribute("run-count").as_str(), "" | "1") {
        return Err(fault!(
            "{} runs a solution twice, which cannot be judged here",
            relative(manifest)
        ));
    }

    let mut test_sets = judging.all("testset");
    test_sets.sort_by_key(|set| set.attribute("name") != "tests");
    let (&test_set, other_sets) = test_sets.split_first().ok_or_else(|| lacks("testset"))?;
    for other in other_sets {
        package.note(format!("the test set `{}` is left out", other.attribute("name")));
    }

    let root = folder_of(manifest);
    read_limits(package, manifest, test_set)?;
    read_judges(package, root, problem);
    read_validator(package, root, problem);
    read_cases(package, root, test_set);
    read_generators(package, root, problem, test_set);
    note_points(package, test_set)?;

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

fn read_limits(package: &mut Package, manifest: &Path, test_set: Element) -> Result<()> {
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

fn source_of(root: &Path, program: Element) -> PathBuf {
    root.join(program.first("source").unwrap_or_default().attribute("path"))
}

/// The interactor and the special judge.
fn read_judges(package: &mut Package, root: &Path, problem: Element) {
    let mut take = |program: Element, role| {
        if package.offer(&source_of(root, program), role, GeneratorCalls::Usual) {
            package.settings.set("convention", Convention::Testlib.name());
        }
    };
    let interactor = problem.first("interactor");
    if let Some(interactor) = interactor {
        take(interactor, Role::Interactor);
    }

    if let Some(checker) = problem.first("checker") {
        let name = checker.attribute("name");
        match CHECKER_MODES.iter().find(|(standard, _)| *standard == name) {
            // What an interactor writes is read by a special judge, and never by a mode.
            Some(&(_, mode)) if interactor.is_none() => package.settings.set("compare", mode),
            _ => {
                take(checker, Role::Checker);
                package.needs_checker = true;
            }
        }
    }
    package.set_interactive(interactor.is_some());
}

fn note_points(package: &mut Package, test_set: Element) -> Result<()> {
    if test_set.all("test").iter().any(|test| !test.attribute("points").is_empty()) {
        package.note(POINTS_NOTE);
    }

    let mut gives_points = false;
    for program in &package.programs {
        let is_judge = matches!(program.role, Role::Checker | Role::Interactor);
        gives_points |= is_judge && read_text(&program.source)?.contains("quitp(");
    }
    if gives_points {
        package.note(
            "the package's judge gives a score with `quitp`, which is neither AC nor WA; \
             change that in tests/ to `quitf` with `_ok` or `_wa`",
        );
    }
    Ok(())
}

fn read_validator(package: &mut Package, root: &Path, problem: Element) {
    let sources = problem.all("validator").into_iter().map(|one| source_of(root, one));
    package.offer_validators(sources.collect());
}

/// The main solution, or else an accepted one in a language that we can run.
fn read_reference(package: &mut Package, root: &Path, problem: Element) {
    let mut solutions = problem.all("solution");
    solutions.retain(|solution| ["main", "accepted"].contains(&solution.attribute("tag").as_str()));

    let rank = |solution: &Element| {
        let source = source_of(root, *solution);
        let is_usable = language(&source).is_some() && package.listing.files.contains(&source);
        let dialect = solution.first("source").unwrap_or_default().attribute("type");
        let is_python_2 = dialect.starts_with("python") && dialect.ends_with('2');
        (!is_usable, is_python_2, solution.attribute("tag") != "main")
    };
    if let Some(best) = solutions.into_iter().min_by_key(rank) {
        package.offer(&source_of(root, best), Role::Brute, GeneratorCalls::Usual);
    }
}

fn read_cases(package: &mut Package, root: &Path, test_set: Element) {
    let pattern = |name| test_set.first(name).unwrap_or_default().text();
    let input_pattern = pattern("input-path-pattern");
    let answer_pattern = pattern("answer-path-pattern");

    let tests = test_set.all("test");
    for (number, test) in (1..).zip(&tests) {
        let if_present = |pattern| package.listing.files.get(&root.join(filled(pattern, number)));
        let Some(input) = if_present(&input_pattern).cloned() else { continue };
        let answer = if_present(&answer_pattern).cloned();

        let case = if test.attribute("sample") == "true" {
            let answer = answer.or_else(|| answer_in_statement(package, root, &input));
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
}

/// `tests/%02d` and 7 give `tests/07`.
fn filled(pattern: &str, number: usize) -> String {
    let (before, rest) = pattern.split_once('%').unwrap_or_default();
    let (width, after) = rest.split_once('d').unwrap_or_default();
    let width = usize::from(width.parse::<u8>().unwrap_or_default());
    format!("{before}{number:0width$}{after}")
}

/// A package that Polygon calls standard has no answers, except those that its statement shows.
fn answer_in_statement(package: &Package, root: &Path, input: &Path) -> Option<PathBuf> {
    if package.settings.is_interactive() {
        return None;
    }
    let text = read_text(input).ok()?;
    let shows_it = |answer: &&Path| {
        let name = file_name(answer);
        let is_example = name.starts_with("example.") && name.ends_with(".a");
        is_example && read_text(&answer.with_extension("")).is_ok_and(|shown| shown == text)
    };
    let statements =
        ["statements", "statement-sections"].map(|name| package.listing.under(&root.join(name)));
    statements.concat().into_iter().find(shows_it).map(Path::to_owned)
}

/// Each test that is generated has a command: a program's name, and its arguments.
fn read_generators(package: &mut Package, root: &Path, problem: Element, test_set: Element) {
    let programs = problem.all("executable");
    let sources: Vec<_> = programs.into_iter().map(|one| source_of(root, one)).collect();

    let mut calls = BTreeMap::<&Path, Vec<String>>::new();
    let mut unusable = Vec::new();
    for test in test_set.all("test") {
        let command = test.attribute("cmd");
        let words: Vec<_> = command.split_whitespace().collect();
        let Some((&name, arguments)) = words.split_first() else { continue };

        let is_named = |source: &&PathBuf| {
            source.file_stem().is_some_and(|stem| stem == name) || source.ends_with(name)
        };
        let writes_files = !test.attribute("from-file").is_empty();
        let is_plain = !writes_files && !command.contains(['"', '\'']);
        match sources.iter().find(is_named).filter(|_| is_plain) {
            Some(source) => calls.entry(source).or_default().push(arguments.join(" ")),
            None => unusable.push(command.clone()),
        }
    }

    for (source, lines) in calls {
        package.offer(source, Role::Generator, GeneratorCalls::With(lines));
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
fn a_path_pattern_is_filled_as_printf_would() {
    assert_eq!(filled("tests/%02d.a", 7), "tests/07.a");
    assert_eq!(filled("tests/%02d", 123), "tests/123");
    assert_eq!(filled("data/%d.dat", 7), "data/7.dat");
}
