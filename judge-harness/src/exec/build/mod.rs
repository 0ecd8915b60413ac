//! From a source in Rust, C++, C or Python to a program.

mod c;
mod cache;
mod memo;
mod python;
mod rust;
mod toolchain;

pub use memo::Memo;

use super::slots::DROPPED_VARIABLES;
use super::{Captured, Ending, Invocation, Limits, Program, Slot};
use crate::error::{cannot, fault, relative, Result};
use crate::os;
use crate::units::{seconds, Bytes};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, time::Duration};
use toolchain::Toolchains;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Language {
    Cpp,
    C,
    Rust,
    Python,
}

impl Language {
    const ALL: [Language; 4] = [Language::Cpp, Language::C, Language::Rust, Language::Python];

    pub fn extension(self) -> &'static str {
        match self {
            Language::Cpp => "cpp",
            Language::C => "c",
            Language::Rust => "rs",
            Language::Python => "py",
        }
    }

    pub fn of(source: &Path) -> Option<Language> {
        let extension = source.extension()?;
        Language::ALL.into_iter().find(|language| extension == language.extension())
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It must build on BOJ too. `debug` adds overflow checks and debug assertions.
    Submission { debug: bool },
    /// A helper that does enough work to repay an optimised build.
    BusyHelper,
    /// It reads large inputs, but with `testlib.h` full optimising takes twice as long as a little.
    Validator,
    /// A helper that does little work. With `testlib.h`, optimising C++ more than doubles the wait.
    LightHelper,
    /// A second build of a solution or a brute force, which tells of an overflow. In C and C++ it
    /// tells of other undefined behaviour too.
    Checked,
}

pub struct Build<'a> {
    pub source: &'a Path,
    /// What to build in place of the text that is in `source` now.
    pub text: Option<&'a [u8]>,
    pub language: Language,
    pub purpose: Purpose,
    /// Rust's.
    pub edition: &'a str,
    /// Where C and C++ find the user's headers.
    pub headers: &'a Path,
    pub time_limit: Duration,
}

pub struct Built {
    /// It is private to this harness.
    pub program: Program,
    pub warnings: Vec<Warning>,
    pub memo: Memo,
    /// The source, as it was built.
    pub text: Vec<u8>,
}

pub struct Warning {
    /// Its name, with no folder.
    pub file: String,
    pub line: usize,
    pub message: String,
}

/// The source's fault. A build that fails for any other reason is an `Error`.
pub struct CompileError {
    /// The compiler's, from the first error on.
    pub messages: String,
    /// Whether the source wants a module file or a crate.
    pub wants_other_code: bool,
}

impl CompileError {
    fn new(messages: impl Into<String>) -> CompileError {
        CompileError { messages: messages.into(), wants_other_code: false }
    }
}

pub type Compiled<T = Built> = std::result::Result<T, CompileError>;

pub struct Builder {
    root: PathBuf,
    cache: PathBuf,
    scratch: PathBuf,
    folders_made: AtomicUsize,
    toolchains: Toolchains,
}

impl Builder {
    pub(super) fn new(root: &Path, cache: PathBuf, scratch: &Path) -> Builder {
        Builder {
            root: root.to_owned(),
            cache,
            scratch: scratch.to_owned(),
            folders_made: AtomicUsize::new(0),
            toolchains: Toolchains::default(),
        }
    }

    pub fn build(&self, slot: &mut Slot, build: &Build) -> Result<Compiled> {
        let text = match build.text {
            Some(text) => text.to_vec(),
            None => fs::read(build.source).map_err(cannot("read", build.source))?,
        };
        let number = self.folders_made.fetch_add(1, Relaxed);
        let folder = self.scratch.join(format!("build-{number}"));
        fs::create_dir(&folder).map_err(cannot("create", &folder))?;

        let mut workbench = Workbench { builder: self, slot, build, text, folder };
        match build.language {
            Language::Rust => rust::build(&mut workbench),
            Language::Cpp | Language::C => c::build(&mut workbench),
            Language::Python => python::build(&mut workbench),
        }
    }
}

/// Whether a build failed for lack of a library that only its preferred flags need.
fn lacks_a_library(compiled: &Captured) -> bool {
    const SIGNS: [&str; 4] =
        ["cannot find -l", "cannot find /", "unable to find library", "library not found"];
    let messages = String::from_utf8_lossy(compiled.run.stderr.kept());
    compiled.run.ending != Ending::SUCCESS && SIGNS.iter().any(|sign| messages.contains(sign))
}

/// All that one build works with.
struct Workbench<'a> {
    builder: &'a Builder,
    slot: &'a mut Slot,
    build: &'a Build<'a>,
    text: Vec<u8>,
    /// An empty folder of its own.
    folder: PathBuf,
}

impl Workbench<'_> {
    /// The source's path in the workspace.
    fn name(&self) -> &Path {
        self.build.source.strip_prefix(&self.builder.root).unwrap_or(self.build.source)
    }

    /// The same for a place in the cache, where the path of a source outside the workspace must not lead out.
    fn name_in_cache(&self) -> &Path {
        self.name().strip_prefix("/").unwrap_or(self.name())
    }

    /// A static helper starts sooner.
    fn prefers_static_linking(&self) -> bool {
        let is_plain_helper =
            !matches!(self.build.purpose, Purpose::Submission { .. } | Purpose::Checked);
        is_plain_helper && os::can_link_statically()
    }

    fn memo(&self, program: u64) -> Memo {
        Memo { path: self.builder.cache.join("memo").join(self.name_in_cache()), program }
    }

    /// A call of a compiler. It runs in the workspace, so that a `rust-toolchain` file there
    /// counts, and with the user's environment, less what Cargo would let `env!` see.
    fn invocation(&self, tool: &Program) -> Invocation {
        let limits = Limits {
            time: self.build.time_limit,
            memory: Bytes::megabytes(8192),
            counts_allocations: false,
            stack: Bytes::megabytes(16),
            output: Bytes::megabytes(16),
        };
        let mut invocation = Invocation::new(tool, limits);
        invocation.folder = Some(self.builder.root.clone());

        for name in DROPPED_VARIABLES {
            invocation = invocation.variable(name, env::var_os(name));
        }
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("CARGO") && name != "CARGO_HOME" {
                invocation = invocation.variable(name, None);
            }
        }
        // A compiler that is killed leaves its temporary files, and here they get cleared.
        invocation.variable("TMPDIR", Some(self.folder.clone().into()))
    }

    /// Runs a compiler as any other program, so that it is bounded and ends with the harness.
    fn call(&mut self, invocation: &Invocation) -> Result<Captured> {
        let captured = self.slot.capture(invocation)?;
        if captured.run.ending.is_over_time() {
            let source = relative(self.build.source);
            let limit = seconds(self.build.time_limit);
            return Err(fault!("the build of {source} did not end within {limit}")
                .advising("`build-time` in judge.conf sets that limit"));
        }
        Ok(captured)
    }

    /// A compiler's stderr, without the harness's own paths.
    fn messages(&self, captured: &Captured) -> String {
        let messages = String::from_utf8_lossy(captured.run.stderr.kept());
        messages.replace(&format!("{}/", self.folder.display()), "")
    }
}
