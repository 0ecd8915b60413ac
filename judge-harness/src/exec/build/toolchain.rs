//! Finds each language's compiler or interpreter, and tells one version of it from another.

use super::{Language, Workbench};
use crate::error::{fault, relative, Result};
use crate::exec::{Ending, Program};
use crate::os;
use crate::random::fingerprint;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{env, sync::Mutex};

#[derive(Clone)]
pub struct Tool {
    pub program: Program,
    /// Those that the user gave in `CXX` or `CC`.
    pub flags: Vec<String>,
    /// It changes when the tool does.
    pub identity: u64,
}

/// The tools that have been looked for so far.
#[derive(Default)]
pub struct Toolchains(Mutex<HashMap<Language, Tool>>);

pub(super) fn find(workbench: &mut Workbench) -> Result<Tool> {
    let language = workbench.build.language;
    let mut known = workbench.builder.toolchains.0.lock().expect("no build panics");
    if let Some(tool) = known.get(&language) {
        return Ok(tool.clone());
    }

    let tool = match language {
        Language::Rust => rustc(workbench)?,
        Language::Cpp => c_compiler(workbench, "CXX", "g++")?,
        Language::C => c_compiler(workbench, "CC", "cc")?,
        Language::Python => python(workbench)?,
    };
    known.insert(language, tool.clone());
    Ok(tool)
}

fn rustc(workbench: &mut Workbench) -> Result<Tool> {
    let name = env::var_os("RUSTC").unwrap_or("rustc".into());
    let program = locate(workbench, name.as_ref())?;

    // Asking for the version takes longer than judging most problems, so files answer if they can.
    let identity = match rustc_stamps(&program.executable, &workbench.builder.root) {
        Some(stamps) => stamps,
        None => fingerprint(ask(workbench, &program, &["-vV"])?),
    };
    Ok(Tool { program, flags: Vec::new(), identity })
}

/// The variable may hold flags or a wrapper too, as in `CXX='ccache g++'`.
fn c_compiler(workbench: &mut Workbench, variable: &str, default: &str) -> Result<Tool> {
    let setting = env::var(variable).unwrap_or_default();
    let (command, flags) = setting.split_at(setting.find(" -").unwrap_or(setting.len()));
    let flags = flags.split_whitespace().map(String::from).collect();
    let mut words = command.split_whitespace();
    let mut program = locate(workbench, words.next().unwrap_or(default).as_ref())
        .map_err(|error| error.advising(format!("install it, or name another in `{variable}`")))?;
    program.arguments.extend(words.map(Into::into));

    let version = ask(workbench, &program, &["--version"])?;
    Ok(Tool { program, flags, identity: fingerprint((version, &setting)) })
}

/// `python3` is often a version manager's script, which would start anew for every input.
fn python(workbench: &mut Workbench) -> Result<Tool> {
    let launcher = locate(workbench, "python3".as_ref())?;
    let real = ask(workbench, &launcher, &["-c", "import sys; print(sys.executable)"])?;
    let program = Program::binary(real.trim_end());
    Ok(Tool { program, flags: Vec::new(), identity: fingerprint(&real) })
}

fn locate(workbench: &Workbench, name: &Path) -> Result<Program> {
    let Some(path) = os::find_program(name) else {
        let source = relative(workbench.build.source);
        return Err(fault!("cannot run {}, which {source} needs: not found", name.display()));
    };
    Ok(Program::binary(env::current_dir().unwrap_or_default().join(path)))
}

fn ask(workbench: &mut Workbench, tool: &Program, question: &[&str]) -> Result<String> {
    let mut invocation = workbench.invocation(tool);
    invocation.program.arguments.extend(question.iter().map(Into::into));
    let answer = workbench.call(&invocation)?;

    if answer.run.ending != Ending::SUCCESS {
        let name = relative(&tool.executable);
        return Err(fault!("{name} does not work: it {}", answer.run.ending)
            .quoting("stderr", answer.run.stderr.tail()));
    }
    Ok(String::from_utf8_lossy(&answer.stdout).into_owned())
}

/// A fingerprint of all that decides which compiler `executable` is, if it is rustc itself or
/// rustup. Of a script or another launcher, nobody can tell.
fn rustc_stamps(executable: &Path, root: &Path) -> Option<u64> {
    let real = executable.canonicalize().ok()?;
    let mut start = [0; 2];
    File::open(&real).ok()?.read_exact(&mut start).ok()?;
    if start == *b"#!" || !(real.ends_with("rustc") || real.ends_with("rustup")) {
        return None;
    }

    let default_home = || Some(Path::new(&env::var_os("HOME")?).join(".rustup"));
    let rustup = env::var_os("RUSTUP_HOME").map(PathBuf::from).or_else(default_home)?;
    let mut files = vec![real, rustup.join("settings.toml")];
    for toolchain in fs::read_dir(rustup.join("toolchains")).into_iter().flatten().flatten() {
        files.push(toolchain.path().join("bin/rustc"));
    }
    for folder in root.ancestors() {
        files.push(folder.join("rust-toolchain"));
        files.push(folder.join("rust-toolchain.toml"));
    }

    let existing = files.iter().filter_map(|path| path.metadata().ok());
    let stamps: Vec<_> =
        existing.map(|file| (file.ino(), file.ctime(), file.ctime_nsec())).collect();
    Some(fingerprint((stamps, env::var_os("RUSTUP_TOOLCHAIN"))))
}
