//! Compiles a helper in C++ or C, where it lies, so that it finds the headers beside it.

use super::cache::{dependencies_in, Entry, Record};
use super::{
    lacks_a_library, toolchain, Built, CompileError, Compiled, Language, Purpose, Workbench,
};
use crate::error::{cannot, fault, relative, Result};
use crate::exec::{Ending, Program};
use std::{ffi::OsString, fs, path::PathBuf};

/// How GCC and Clang end the line that names a header which they cannot find.
const MISSING_HEADER_SIGNS: [&str; 2] = [": No such file or directory", " file not found"];
const CHECKED_FLAG: &str = "-fsanitize=undefined";
/// For machines that lack the sanitizer's library. A trap tells no line.
const TRAP_FLAG: &str = "-fsanitize-undefined-trap-on-error";
/// GCC then skips what a header defines and the program never calls. Clang ignores it.
const ONE_SOURCE_FLAG: &str = "-fwhole-program";

pub(super) fn build(workbench: &mut Workbench) -> Result<Compiled> {
    let build = workbench.build;
    // `2b` is C++23 to more compilers than `23` is.
    let standard = if build.language == Language::Cpp { "-std=gnu++2b" } else { "-std=gnu11" };
    let effort = match build.purpose {
        Purpose::LightHelper => "-O0",
        Purpose::Validator => "-O1",
        _ => "-O2",
    };
    let mut flags = vec![standard, effort, "-DONLINE_JUDGE", "-w", "-s"];
    if build.purpose == Purpose::Checked {
        flags.push(CHECKED_FLAG);
    }

    // Of two flags the later wins, so the user's come after ours.
    let compiler = toolchain::find(workbench)?;
    let (other_sources, own_flags) = read_flags_file(workbench)?;
    flags.extend(other_sources.is_empty().then_some(ONE_SOURCE_FLAG));
    flags.extend(compiler.flags.iter().chain(&own_flags).chain(&other_sources).map(String::as_str));
    let entry = Entry::new(workbench, compiler.identity, &flags);
    let binary = workbench.folder.join("helper");
    let built = |workbench: &Workbench, record: &Record| Built {
        program: Program::binary(&binary),
        warnings: Vec::new(),
        memo: workbench.memo(entry.ingredients(record)),
        text: workbench.text.clone(),
    };
    if let Some(record) = entry.fetch(&binary) {
        return Ok(Ok(built(workbench, &record)));
    }

    let listing = binary.with_extension("d");
    let mut invocation = workbench.invocation(&compiler.program);
    invocation.program.arguments.extend(flags.iter().map(OsString::from));
    invocation = invocation.argument("-I").argument(build.headers);
    invocation = invocation.argument("-MMD").argument("-MP").argument("-MF").argument(&listing);
    invocation = invocation.argument("-o").argument(&binary);
    invocation = invocation.argument(workbench.name()).argument("-lm");

    let is_sanitized = flags.iter().any(|flag| flag.starts_with("-fsanitize"));
    let is_static = workbench.prefers_static_linking() && !is_sanitized;
    invocation.program.arguments.extend(is_static.then(|| "-static".into()));
    let mut compiled = workbench.call(&invocation)?;
    if lacks_a_library(&compiled) {
        invocation.program.arguments.retain(|word| word != "-static");
        if build.purpose == Purpose::Checked {
            invocation.program.arguments.push(TRAP_FLAG.into());
        }
        compiled = workbench.call(&invocation)?;
    }

    if compiled.run.ending != Ending::SUCCESS {
        let messages = workbench.messages(&compiled);
        if let Some(header) = missing_header(&messages) {
            let place = relative(&build.headers.join(header));
            return Err(fault!("{} needs the header {header}", relative(build.source))
                .advising(format!("put it at {place}")));
        }
        return Ok(Err(CompileError::new(messages)));
    }

    // Each source writes over the listing of the one before, so several need a call of their own.
    if !other_sources.is_empty() {
        let mut asking = workbench.invocation(&compiler.program);
        asking.program.arguments.extend(flags.iter().chain(&["-MM", "-MP"]).map(OsString::from));
        asking = asking.argument("-I").argument(build.headers).argument(workbench.name());
        fs::write(&listing, workbench.call(&asking)?.stdout).map_err(cannot("write", &listing))?;
    }
    let listed = fs::read(&listing).map_err(cannot("read", &listing))?;
    let mut record = dependencies_in(&listed, &workbench.builder.root);
    record.files.extend(other_sources.iter().map(PathBuf::from));
    record.files.extend(searched_places(workbench, &record.files));
    // After a save during the build, nobody knows which text the binary is of.
    if fs::read(build.source).is_ok_and(|text| text == workbench.text) {
        entry.store(&binary, &record);
    } else if build.text.is_some() {
        let source = relative(build.source);
        return Err(fault!("{source} was changed while it was in use").advising("run this again"));
    }
    Ok(Ok(built(workbench, &record)))
}

/// Where the compiler looks for each header that the source or the files that it `read` include. A
/// file that appears in such a place later may hide the one that was used.
fn searched_places(workbench: &Workbench, read: &[PathBuf]) -> Vec<PathBuf> {
    let root = &workbench.builder.root;
    let library = workbench.build.headers.strip_prefix(root).unwrap_or(workbench.build.headers);

    let mut places = Vec::new();
    for file in read.iter().map(PathBuf::as_path).chain([workbench.name()]) {
        let text = fs::read(root.join(file)).unwrap_or_default();
        for line in String::from_utf8_lossy(&text)
            .lines()
            .filter(|line| line.contains('#') && line.contains("include"))
        {
            let Some(header) = line.split(['"', '<', '>']).nth(1) else { continue };
            places.extend([file.with_file_name(header), library.join(header)]);
        }
    }
    places
}

/// The words of `NAME.flags` beside the source: first its other sources, by their paths in the workspace,
/// and then the compiler's flags.
fn read_flags_file(workbench: &Workbench) -> Result<(Vec<String>, Vec<String>)> {
    let file = workbench.build.source.with_extension("flags");
    if !file.exists() {
        return Ok((Vec::new(), Vec::new()));
    }
    let text = fs::read_to_string(&file).map_err(cannot("read", &file))?;
    let words = text.trim_start_matches('\u{feff}').split_whitespace();

    let (flags, names): (Vec<&str>, Vec<&str>) = words.partition(|word| word.starts_with('-'));
    let path = |name: &&str| workbench.name().with_file_name(name).display().to_string();
    Ok((names.iter().map(path).collect(), flags.into_iter().map(String::from).collect()))
}

fn missing_header(messages: &str) -> Option<&str> {
    let (_, complaint) = messages.lines().find_map(|line| line.split_once("fatal error: "))?;
    let header = MISSING_HEADER_SIGNS.iter().find_map(|sign| complaint.strip_suffix(sign))?;
    Some(header.trim_matches('\''))
}

#[test]
fn a_missing_header_is_read_from_either_compilers_words() {
    let gcc = "a.cpp:1:10: fatal error: testlib.h: No such file or directory\n    1 | #include";
    let clang = "a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found\n";
    assert_eq!(missing_header(gcc), Some("testlib.h"));
    assert_eq!(missing_header(clang), Some("bits/stdc++.h"));
    assert_eq!(missing_header("a.cpp:2:1: error: expected ';'"), None);
}
