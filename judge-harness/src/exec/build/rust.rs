//! Compiles a lone copy of a Rust source, as BOJ does.

use super::cache::{dependencies_in, Entry, Record};
use super::{
    lacks_a_library, toolchain, Built, CompileError, Compiled, Purpose, Warning, Workbench,
};
use crate::error::{cannot, fault, relative, Result};
use crate::exec::{Captured, Ending, Program};
use crate::{boj, os};
use std::{ffi::OsString, fs};

const DEBUG_FLAGS: [&str; 2] = ["-Coverflow-checks=on", "-Cdebug-assertions=on"];
/// Symbols are nine tenths of a binary, and change nothing that it does.
const STRIP_FLAG: &str = "-Cstrip=symbols";
/// `sum` and `pow` overflow inside std. Line tables let a backtrace name the line that called them.
const CHECKED_FLAGS: [&str; 2] = ["-Coverflow-checks=on", "-Cdebuginfo=1"];
const STATIC_FLAG: &str = "-Ctarget-feature=+crt-static";
/// The errors of a missing module file or crate.
const OTHER_CODE_SIGNS: [&str; 6] =
    ["E0583", "E0463", "unlinked crate", "undeclared crate", "import `crate::", "the crate root"];
/// What the system says when it runs out of something.
const EXHAUSTION_SIGNS: [&str; 6] = [
    "No space left on device",
    "Disk quota exceeded",
    "File too large",
    "Too many open files",
    "Cannot allocate memory",
    "signal: ",
];

pub(super) fn build(workbench: &mut Workbench) -> Result<Compiled> {
    let is_submission = matches!(workbench.build.purpose, Purpose::Submission { .. });
    let name = workbench.name().display().to_string();
    if is_submission && workbench.text.len() > boj::MAX_SOURCE_BYTES {
        let size = workbench.text.len();
        let most = boj::MAX_SOURCE_BYTES / 1024;
        let message = format!("error: {name} has {size} bytes, and BOJ takes {most} KB at most");
        return Ok(Err(CompileError::new(message)));
    }

    let mut flags = boj::compile_flags(workbench.build.edition);
    flags.extend(os::LINK_FLAGS);
    if workbench.build.purpose == Purpose::Checked {
        flags.extend(CHECKED_FLAGS);
    } else {
        flags.push(STRIP_FLAG);
    }
    if workbench.build.purpose == (Purpose::Submission { debug: true }) {
        flags.extend(DEBUG_FLAGS);
    }

    let rustc = toolchain::find(workbench)?;
    let entry = Entry::new(workbench, rustc.identity, &flags);
    let binary = workbench.folder.join(boj::PROGRAM_NAME);
    let record = match entry.fetch(&binary) {
        Some(record) => record,
        None => match compile(workbench, &rustc.program, &flags)? {
            Ok(record) => {
                entry.store(&binary, &record);
                record
            }
            Err(error) => return Ok(Err(error)),
        },
    };

    if let Some(file) = record.files.first().filter(|_| is_submission) {
        let file = file.display();
        let message = format!("error: {name} includes {file}, and BOJ compiles this file alone");
        return Ok(Err(CompileError::new(message)));
    }
    Ok(Ok(Built {
        program: Program::binary(binary),
        warnings: warnings(&record.messages, &name),
        memo: workbench.memo(entry.ingredients(&record)),
        text: workbench.text.clone(),
    }))
}

fn compile(workbench: &mut Workbench, rustc: &Program, flags: &[&str]) -> Result<Compiled<Record>> {
    let text = workbench.text.clone();
    let linking = Vec::from_iter(workbench.prefers_static_linking().then_some(STATIC_FLAG));
    let mut compiled = call_rustc(workbench, rustc, &[flags, &linking].concat(), &text)?;
    if lacks_a_library(&compiled) {
        compiled = call_rustc(workbench, rustc, flags, &text)?;
    }
    let messages = workbench.messages(&compiled);

    if compiled.run.ending == Ending::SUCCESS {
        let copy = workbench.folder.join(boj::SOURCE_NAME);
        let mut record = dependencies_in(&compiled.stdout, &workbench.builder.root);
        record.files.retain(|file| workbench.builder.root.join(file) != copy);
        return Ok(Ok(Record { messages, ..record }));
    }

    let lines = messages.split_inclusive('\n');
    let errors: String = lines.skip_while(|line| !line.starts_with("error")).collect();
    let is_refusal = compiled.run.ending == Ending::Exited(1) && !errors.is_empty();
    if !is_refusal || is_the_machines_fault(workbench, rustc, flags, &errors)? {
        let source = relative(workbench.build.source);
        let cause = if errors.is_empty() { messages } else { errors };
        let ending = compiled.run.ending;
        return Err(fault!(
            "rustc failed on {source}, and not for the source's fault: it {ending}"
        )
        .quoting("rustc", without_linker_command(&cause)));
    }

    let wants_other_code = OTHER_CODE_SIGNS.iter().any(|sign| errors.contains(sign));
    Ok(Err(CompileError { messages: without_linker_command(&errors), wants_other_code }))
}

fn call_rustc(
    workbench: &mut Workbench,
    rustc: &Program,
    flags: &[&str],
    text: &[u8],
) -> Result<Captured> {
    let copy = workbench.folder.join(boj::SOURCE_NAME);
    fs::write(&copy, text).map_err(cannot("write", &copy))?;

    // Messages and panics then name the user's file, not the copy.
    let mut remap = OsString::from("--remap-path-prefix=");
    remap.extend([copy.as_os_str(), "=".as_ref(), workbench.name().as_os_str()]);

    let mut invocation = workbench.invocation(rustc);
    invocation.program.arguments.extend(flags.iter().map(OsString::from));
    if matches!(workbench.build.purpose, Purpose::Submission { .. }) {
        // BOJ's compiler is a stable one, and this makes a nightly one refuse `#![feature]` too.
        invocation = invocation.variable("RUSTC_BOOTSTRAP", Some("-1".into()));
    }
    // The files that it read are listed on stdout, since with two outputs of its own `-o` is only a hint.
    invocation = invocation.argument(remap).argument("--emit=link,dep-info=/dev/stdout");

    // With BOJ's `-o Main`, even a `cdylib` gets that name, and is run as a program.
    let binary = workbench.folder.join(boj::PROGRAM_NAME);
    invocation = invocation.argument("-o").argument(binary).argument(copy);
    workbench.call(&invocation)
}

/// An error that points into the source is the source's. One that points nowhere, as the linker's
/// do, may be an undefined symbol or a broken `cc`. An empty program tells which: it builds on any
/// sound machine.
fn is_the_machines_fault(
    workbench: &mut Workbench,
    rustc: &Program,
    flags: &[&str],
    errors: &str,
) -> Result<bool> {
    let place = format!("--> {}:", workbench.name().display());
    if errors.contains(&place) {
        return Ok(false);
    }
    if EXHAUSTION_SIGNS.iter().any(|sign| errors.contains(sign)) {
        return Ok(true);
    }
    let empty_program = call_rustc(workbench, rustc, flags, b"fn main() {}")?;
    Ok(empty_program.run.ending != Ending::SUCCESS)
}

/// rustc quotes the linker's whole command line, which buries what the linker said.
fn without_linker_command(errors: &str) -> String {
    let is_noise = |line: &&str| line.contains("\"-o\"") || line.contains("arguments are omitted");
    errors.split_inclusive('\n').filter(|line| !is_noise(line)).collect()
}

/// A warning is a line `warning: MESSAGE` or `warning[CODE]: MESSAGE`, and under it
/// `--> NAME:LINE:COLUMN`.
fn warnings(messages: &str, name: &str) -> Vec<Warning> {
    let place_start = format!("--> {name}:");
    let parse = |pair: &[&str]| {
        let (_code, message) = pair[0].strip_prefix("warning")?.split_once(": ")?;
        let line = pair[1].trim_start().strip_prefix(&place_start)?.split(':').next()?;
        let file = name.rsplit('/').next()?.to_owned();
        Some(Warning { file, line: line.parse().ok()?, message: message.to_owned() })
    };
    messages.lines().collect::<Vec<_>>().windows(2).filter_map(parse).collect()
}

#[test]
fn a_warning_is_kept_with_or_without_a_code() {
    let messages = "warning: unused variable: `x`\n --> a.rs:2:9\n\n\
                    warning[E0133]: this call is unsafe\n  --> a.rs:14:5\n\n\
                    warning: 2 warnings emitted\n\n";
    let found = warnings(messages, "a.rs");
    let found: Vec<_> = found.iter().map(|one| (one.line, one.message.as_str())).collect();
    assert_eq!(found, [(2, "unused variable: `x`"), (14, "this call is unsafe")]);
}
