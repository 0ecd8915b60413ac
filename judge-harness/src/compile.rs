//! Compiles a lone copy of a source as BOJ does, and keeps the latest binary of each source.

use crate::boj;
use crate::error::{cannot, fault, Result};
use crate::process::LINK_FLAGS;
use crate::text::shown;
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, ffi::OsString, fs, io};

const DEBUG_FLAGS: [&str; 2] = ["-Coverflow-checks=on", "-Cdebug-assertions=on"];
/// How the errors start that are the machine's fault and not the source's.
const SET_UP_ERRORS: [&str; 5] = [
    "error: linker `",
    "error: could not write",
    "error: argument for `--edition`",
    "error: edition ",
    "error: the crate requires edition",
];
/// The errors of a missing module file or crate.
const LONE_FILE_ERRORS: [&str; 4] = ["E0583", "E0463", "unlinked crate", "undeclared crate"];

/// The compiler's messages, from the first error on.
pub struct Diagnostics(pub String);

/// A program that is private to this harness, or why there is none.
pub type Compiled<Program = PathBuf> = std::result::Result<Program, Diagnostics>;

pub struct Compiler {
    root: PathBuf,
    cache: PathBuf,
    scratch: PathBuf,
    version: Vec<u8>,
    builds: AtomicUsize,
}

impl Compiler {
    pub fn new(root: &Path, cache: PathBuf, scratch: &Path) -> Result<Compiler> {
        let asked = rustc(root, |command| command.arg("-vV"))?;
        if !asked.status.success() {
            return Err(fault!("rustc does not work: {}", String::from_utf8_lossy(&asked.stderr)));
        }
        let (root, scratch) = (root.to_owned(), scratch.to_owned());
        Ok(Compiler { root, cache, scratch, version: asked.stdout, builds: AtomicUsize::new(0) })
    }

    pub fn compile(&self, source: &Path, edition: &str, debug: bool) -> Result<Compiled> {
        let text = fs::read(source).map_err(cannot("read", source))?;
        let name = source.strip_prefix(&self.root).unwrap_or(source);
        if text.len() > boj::MAX_SOURCE_BYTES {
            let (name, size, most) = (name.display(), text.len(), boj::MAX_SOURCE_BYTES / 1024);
            let message =
                format!("error: {name} has {size} bytes, and BOJ takes {most} KB at most");
            return Ok(Err(Diagnostics(message)));
        }
        let mut flags = boj::compile_flags(edition);
        flags.extend(LINK_FLAGS.iter().chain(DEBUG_FLAGS.iter().filter(|_| debug)));

        // Content names the binary, not time: an older file moved over the source is a change too.
        let mut hasher = DefaultHasher::new();
        (&text, &flags, &self.version).hash(&mut hasher);
        let shelf = self.cache.join(if debug { "debug" } else { "release" }).join(name);
        let cached = shelf.join(format!("{:016x}", hasher.finish()));
        let folder = self.scratch.join(format!("build-{}", self.builds.fetch_add(1, Relaxed)));
        fs::create_dir(&folder).map_err(cannot("create", &folder))?;
        let program = folder.join(boj::PROGRAM_NAME);
        if share(&cached, &program).is_ok() {
            return Ok(Ok(program));
        }

        let copy = folder.join(boj::SOURCE_NAME);
        fs::write(&copy, text).map_err(cannot("write", &copy))?;
        let mut remap = OsString::from("--remap-path-prefix=");
        remap.extend([copy.as_os_str(), "=".as_ref(), name.as_os_str()]);
        let built = rustc(&self.root, |rustc| {
            rustc.args(flags).arg(remap).arg("-o").arg(&program).arg(&copy)
        })?;
        if !built.status.success() {
            return diagnose(source, &built, &folder).map(Err);
        }
        // The cache only saves time, so losing a race for it with another harness is no error.
        let _ = keep(&program, &shelf, &cached);
        Ok(Ok(program))
    }
}

/// Runs in the workspace, so that its `rust-toolchain` file counts, and without the variables
/// that Cargo would let `env!` see.
fn rustc(root: &Path, arguments: impl FnOnce(&mut Command) -> &mut Command) -> Result<Output> {
    let program = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let mut command = Command::new(&program);
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("CARGO") && name != "CARGO_HOME" {
            command.env_remove(name);
        }
    }
    let output = arguments(command.current_dir(root)).output();
    output.map_err(cannot("run", &program))
}

fn diagnose(source: &Path, built: &Output, folder: &Path) -> Result<Diagnostics> {
    let messages =
        String::from_utf8_lossy(&built.stderr).replace(&format!("{}/", folder.display()), "");
    let lines = messages.split_inclusive('\n');
    let mut errors: String = lines.skip_while(|line| !line.starts_with("error")).collect();
    let is_set_up = SET_UP_ERRORS.iter().any(|start| errors.starts_with(start))
        || errors.contains("No space left on device");
    if is_set_up || errors.is_empty() || built.status.code() != Some(1) {
        let (source, status) = (shown(source), built.status);
        return Err(fault!("rustc failed on {source} ({status}): {}", messages.trim()));
    }
    if LONE_FILE_ERRORS.iter().any(|sign| errors.contains(sign)) {
        errors.insert_str(0, "note: BOJ compiles this file alone, with no other files or crates\n");
    }
    Ok(Diagnostics(errors))
}

/// A link keeps a program for this harness even if another replaces it in the cache.
fn share(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))
}

fn keep(program: &Path, shelf: &Path, cached: &Path) -> io::Result<()> {
    let spare = program.with_extension("spare");
    share(program, &spare)?;
    let _ = fs::remove_dir_all(shelf);
    fs::create_dir_all(shelf)?;
    fs::rename(spare, cached)
}
