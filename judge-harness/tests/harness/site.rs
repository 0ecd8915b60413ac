//! A temporary workspace, and what the harness did in it. The benchmarks use this too.

use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Output, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{fs, thread};

pub const HARNESS: &str = env!("CARGO_BIN_EXE_judge-harness");

/// A path in this repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A source of this repository as one file, with the dice in place of the line that includes them.
pub fn source(path: &str) -> String {
    let read = |path| fs::read_to_string(repository(path)).unwrap();
    read(path).replace(
        "include!(\"../../../templates/dice.rs\");\n",
        &read("judge-harness/templates/dice.rs"),
    )
}

pub fn program(name: &str) -> String {
    source(&format!("judge-harness/tests/programs/{name}.rs"))
}

pub struct Site {
    pub root: PathBuf,
}

impl Site {
    /// An empty folder in `parent`, with a name that is awkward on purpose.
    pub fn folder_in(parent: &Path) -> Site {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let root = parent.join(format!("백준 {}-{}", process::id(), COUNT.fetch_add(1, Relaxed)));
        fs::create_dir_all(&root).unwrap();
        Site { root }
    }

    pub fn new() -> Site {
        let site = Site::folder_in(Path::new(env!("CARGO_TARGET_TMPDIR")));
        site.write("Cargo.toml", source("judge-harness/templates/workspace.toml"));
        site
    }

    /// A workspace whose problem 1 has this submission and `judge.conf`.
    pub fn with(submission: &str, config: &str) -> Site {
        let site = Site::new();
        site.write("boj-1/src/main.rs", submission).write("testdata/boj-1/judge.conf", config);
        site
    }

    /// Problem 1 does what its input says.
    pub fn misbehaving(config: &str) -> Site {
        // Compiling it for each test would take most of the suite's time, so they share a binary.
        const SHELF: &str = "target/judge/cache/release/boj-1/src/main.rs";
        static FIRST: OnceLock<Site> = OnceLock::new();
        let first = FIRST.get_or_init(|| {
            let first = Site { root: Path::new(env!("CARGO_TARGET_TMPDIR")).join("misbehaving") };
            first.write("boj-1/src/main.rs", program("judged/misbehave"));
            first.case("a", "nothing", "ok").run("judge").check(0, &[]);
            first
        });
        let site = Site::with(&first.read("boj-1/src/main.rs"), config);
        let binary = Path::new(SHELF).join(&first.list(SHELF)[0]);
        fs::create_dir_all(site.root.join(SHELF)).unwrap();
        fs::hard_link(first.root.join(&binary), site.root.join(&binary)).unwrap();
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
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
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
        for end in ["in", "out"] {
            fs::remove_file(self.root.join(format!("testdata/boj-1/found-1.{end}"))).unwrap();
        }
        Some(input)
    }

    /// Any program, run here as if from a plain shell.
    pub fn tool(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        for name in ["CARGO_TARGET_DIR", "MAKELEVEL", "MAKEFLAGS", "NO_COLOR", "LD_LIBRARY_PATH"] {
            command.env_remove(name);
        }
        command.current_dir(&self.root).stdin(Stdio::null());
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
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
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: status.code().unwrap(), out, err }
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

/// The deadline only turns a hang into a failure.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}
