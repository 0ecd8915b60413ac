//! A temporary workspace, and what the harness did in it. The benchmarks use this too.

use super::shared_builds::SharedBuilds;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

pub const HARNESS: &str = env!("CARGO_BIN_EXE_judge-harness");

/// A path in this repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A source of this repository as one file, with what it includes in place of those lines.
pub fn source(path: &str) -> String {
    inlined(&repository(path))
}

fn inlined(path: &Path) -> String {
    let mut text = String::new();
    for line in fs::read_to_string(path).unwrap().split_inclusive('\n') {
        match line.strip_prefix("include!(\"").and_then(|rest| rest.strip_suffix("\");\n")) {
            Some(included) => text += &inlined(&path.with_file_name(included)),
            None => text += line,
        }
    }
    text
}

/// A file of `tests/programs/planted` as the `generator`, the `brute`, or a `faulty` or `right` solution.
pub fn planted(name: &str, role: &str) -> String {
    let line = |role| format!("const ROLE: &str = \"{role}\";");
    program(&format!("planted/{name}")).replace(&line("generator"), &line(role))
}

pub fn program(name: &str) -> String {
    source(&format!("judge-harness/tests/programs/{name}.rs"))
}

/// The names in a folder, sorted.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

pub struct Site {
    pub root: PathBuf,
    shares_builds: bool,
    builds: Mutex<SharedBuilds>,
}

impl Site {
    /// An empty folder in `parent`, with a name that is awkward on purpose. It is longer than a line of a
    /// report, so that no test passes only where the repository's path is short.
    pub fn folder_in(parent: &Path) -> Site {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let number = COUNT.fetch_add(1, Relaxed);
        let root = parent.join(format!("백준 {}-{number}-{}", process::id(), "x".repeat(100)));
        fs::create_dir_all(&root).unwrap();
        Site { root, shares_builds: true, builds: Mutex::default() }
    }

    pub fn new() -> Site {
        let site = Site::folder_in(Path::new(env!("CARGO_TARGET_TMPDIR")));
        site.write("Cargo.toml", source("judge-harness/templates/workspace.toml"));
        site
    }

    /// The same, for tests of building itself: nothing comes from another test's cache.
    pub fn building_alone() -> Site {
        Site::new().without_shared_builds()
    }

    pub fn without_shared_builds(mut self) -> Site {
        self.shares_builds = false;
        self
    }

    /// A workspace whose problem 1 has this submission and `judge.conf`.
    pub fn with(submission: &str, config: &str) -> Site {
        let site = Site::new();
        site.write("boj-1/src/main.rs", submission).write("testdata/boj-1/judge.conf", config);
        site
    }

    /// Problem 1 does what its input says.
    pub fn misbehaving(config: &str) -> Site {
        Site::with(&program("judged/misbehave"), config)
    }

    /// Problem 1 is a file of `tests/programs/planted`, with its `faulty` or `right` solution.
    pub fn planted(name: &str, solution: &str) -> Site {
        let site = Site::with(&planted(name, solution), "");
        site.write("boj-1/tests/generate.rs", planted(name, "generator"));
        site.write("boj-1/tests/brute.rs", planted(name, "brute"));
        site
    }

    /// Problem 1 has this submission, and the generator and the brute force in `folder`.
    pub fn stressing(submission: &str, folder: &str) -> Site {
        let site = Site::with(submission, "");
        for helper in ["generate", "brute"] {
            site.write(
                &format!("boj-1/tests/{helper}.rs"),
                source(&format!("{folder}/{helper}.rs")),
            );
        }
        site
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Site {
        let file = self.root.join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, content).unwrap();
        if path.starts_with("boj-") {
            self.share_builds();
        }
        self
    }

    fn share_builds(&self) {
        if self.shares_builds {
            self.builds.lock().unwrap().offer(&self.root);
        }
    }

    pub fn write_script(&self, path: &str, lines: &str) -> PathBuf {
        // A shell writes it, since a file that this process has had open for writing may be held
        // by another test's child, and then cannot be run.
        let file = self.root.join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        let script = "printf '#!/bin/sh\\n%s\\n' \"$1\" >\"$0\" && chmod +x \"$0\"";
        Ran::from(self.tool("sh").args(["-c", script]).arg(&file).arg(lines)).check(0, &[]);
        file
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        names_in(&self.root.join(folder))
    }

    /// Adds a case to problem 1.
    pub fn case(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> &Site {
        self.write(&format!("testdata/boj-1/{name}.in"), input);
        self.write(&format!("testdata/boj-1/{name}.out"), answer)
    }

    /// The input that `stress` finds from `seed`, if any. It is taken out of the test data again.
    pub fn found_from(&self, seed: u64, flags: &str) -> Option<String> {
        let ran = self.run(&format!("stress 1 --seed {seed} {flags}"));
        assert!(ran.status < 2, "{}", ran.err);
        let input = (ran.status == 1).then(|| self.read("testdata/boj-1/found-1.in"))?;
        fs::remove_file(self.root.join("testdata/boj-1/found-1.in")).unwrap();
        for ending in ["out", "overflow"] {
            let _ =
                fs::remove_file(self.root.join("testdata/boj-1/found-1").with_extension(ending));
        }
        Some(input)
    }

    /// Any program, run here as if from a plain shell.
    pub fn tool(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        for name in [
            "CARGO_TARGET_DIR",
            "MAKELEVEL",
            "MAKEFLAGS",
            "P",
            "ARGS",
            "NO_COLOR",
            "LD_LIBRARY_PATH",
        ] {
            command.env_remove(name);
        }
        command.current_dir(&self.root).stdin(Stdio::null()).env("PATH", quick_path());
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        // The harness writes sources too.
        self.share_builds();
        let mut command = self.tool(HARNESS);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::from(&mut self.command(arguments))
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        if let Ok(builds) = self.builds.get_mut() {
            builds.collect();
        }
        let _ = fs::remove_dir_all(&self.root);
    }
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn from(command: &mut Command) -> Ran {
        let Output { status, stdout, stderr } = command.output().unwrap();
        Ran {
            status: status.code().unwrap(),
            out: String::from_utf8(stdout).unwrap(),
            err: String::from_utf8(stderr).unwrap(),
        }
    }

    /// Asserts the exit status, and that each of `phrases` was printed on either stream.
    #[track_caller]
    pub fn check(&self, status: i32, phrases: &[&str]) -> &Ran {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, status, "{all}");
        for phrase in phrases {
            assert!(all.contains(phrase), "no {phrase:?} in:\n{all}");
        }
        self
    }

    #[track_caller]
    pub fn lacks(&self, phrase: &str) -> &Ran {
        let all = format!("{}{}", self.out, self.err);
        assert!(!all.contains(phrase), "{phrase:?} in:\n{all}");
        self
    }

    /// A key's value in each line of JSON, for values with no comma or quote.
    pub fn column(&self, key: &str) -> Vec<&str> {
        let after =
            self.out.lines().map(|line| line.split_once(&format!("\"{key}\":")).expect(line).1);
        after.map(|rest| rest.split([',', '}']).next().unwrap().trim_matches('"')).collect()
    }
}

/// Is killed when dropped, so that a failing test leaves nothing running.
pub struct Background(pub Child);

impl Drop for Background {
    fn drop(&mut self) {
        let _ = self.0.kill().and(self.0.wait());
    }
}

pub fn signal(name: &str, pid: &str) -> bool {
    let kill = Command::new("sh").args(["-c", "kill -s $0 $1", name, pid]).output();
    kill.unwrap().status.success()
}

pub fn is_running(pid: &str) -> bool {
    // An orphan may stay a zombie where nothing reaps, as in a container.
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    signal("0", pid) && !stat.contains(") Z ")
}

/// `PATH`, with the real Python first. A version manager's `python3` takes longer than most tests.
fn quick_path() -> &'static OsString {
    static PATH: OnceLock<OsString> = OnceLock::new();
    PATH.get_or_init(|| {
        let mut path = OsString::new();
        let question = ["-c", "import sys; print(sys.executable, end='')"];
        if let Ok(real) = Command::new("python3").args(question).output() {
            let real = String::from_utf8(real.stdout).unwrap();
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(real.replace('/', "-"));
            fs::create_dir_all(&folder).unwrap();
            let _ = std::os::unix::fs::symlink(real, folder.join("python3"));
            path.push(folder);
            path.push(":");
        }
        path.push(env::var_os("PATH").unwrap());
        path
    })
}

/// Whether the tests that need this tool can run. If not, that is said, or in CI is a failure.
pub fn has_tool(name: &str) -> bool {
    let is_there = env::split_paths(quick_path()).any(|folder| folder.join(name).is_file());
    if !is_there {
        assert!(env::var_os("REQUIRE_ALL_TOOLS").is_none(), "{name} is not installed");
        // Not `eprintln!`, which the test runner would hide.
        io::stderr().write_all(format!("skipped a test that needs {name}\n").as_bytes()).unwrap();
    }
    is_there
}

/// The deadline only turns a hang into a failure.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}
