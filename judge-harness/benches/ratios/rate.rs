//! How many different small inputs `stress` tries in a second, against a bare loop over the same three
//! programs with as many jobs.

use crate::measure::{compile, median, random, row};
use crate::site::{source, Site};
use std::collections::HashSet;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::{ffi::OsString, sync::Mutex, thread, time::Instant};

const PAIRS: u64 = 3;
const SECONDS_A_PAIR: f64 = 4.0;

const GENERATOR_IN_PYTHON: &str = "import random
print(*[random.randint(1, 4) for _ in range(random.randint(0, 100))], 0)";
const BRUTE_IN_PYTHON: &str =
    "def cost(a, b): return 1 if a == b else 2 if a == 0 else 4 if abs(a - b) == 2 else 3
best = {(0, 0): 0}
for pad in map(int, input().split()[:-1]):
    moves = [((pad, other), total + cost(foot, pad)) for (left, right), total in best.items()
             for foot, other in [(left, right), (right, left)] if other != pad]
    best = dict(sorted(moves, reverse=True))
print(min(best.values()))";

/// A program and its arguments.
type Words = Vec<OsString>;

pub fn run() {
    let site = Site::stressing(&source("boj-2342/src/main.rs"), "boj-2342/tests");
    let small = site.read("boj-1/tests/generate.rs").replace("0..=100_000", "0..=100");
    site.write("boj-1/tests/generate.rs", small);
    let [generator, brute, solution] =
        ["tests/generate", "tests/brute", "src/main"].map(|path| {
            vec![compile(&site, &path.replace('/', "-"), &site.read(&format!("boj-1/{path}.rs")))
                .into()]
        });
    compare("compiled helpers", &site, [&generator, &brute, &solution]);

    // `python3` may be a version manager's script, which would flatter the ratio.
    let python =
        Command::new("python3").args(["-c", "import sys; print(end=sys.executable)"]).output();
    let python = String::from_utf8(python.unwrap().stdout).unwrap();
    fs::remove_dir_all(site.root.join("boj-1/tests")).unwrap();
    let [generator, brute] =
        [("generate", GENERATOR_IN_PYTHON), ("brute", BRUTE_IN_PYTHON)].map(|(name, text)| {
            let path = format!("boj-1/tests/{name}.py");
            site.write(&path, text);
            vec![python.clone().into(), site.root.join(path).into()]
        });
    compare("Python helpers", &site, [&generator, &brute, &solution]);
}

fn compare(what: &str, site: &Site, programs: [&Words; 3]) {
    let jobs = thread::available_parallelism().unwrap().get();
    let pair = |seed| {
        let out = site.run(&format!("stress 1 --seed {seed} --seconds {SECONDS_A_PAIR}")).out;
        let count = out.split("no failure in ").nth(1).unwrap().split(' ').next().unwrap();
        let ours = count.replace(',', "").parse::<f64>().unwrap() / SECONDS_A_PAIR;
        ours / bare_rate(site, programs, jobs)
    };
    let ratio = median((0..PAIRS).map(pair).collect());
    let label = format!("{what}, {jobs} jobs / a bare loop (higher is better)");
    row(&label, &format!("{ratio:.2}x"));
}

fn bare_rate(site: &Site, [generator, brute, solution]: [&Words; 3], jobs: usize) -> f64 {
    let choices = Mutex::new(random(1 << 63));
    let seen = Mutex::new(HashSet::new());
    let start = Instant::now();

    let work = |job: usize| {
        let file = site.root.join(format!("input-{job}"));
        while start.elapsed().as_secs_f64() < SECONDS_A_PAIR {
            let lines: Vec<String> = choices
                .lock()
                .unwrap()
                .by_ref()
                .take(101)
                .map(|choice| format!("{choice}\n"))
                .collect();
            replace(&file, lines.concat().as_bytes());
            let input = output(generator, &file);
            replace(&file, &input);
            assert_eq!(output(brute, &file), output(solution, &file));
            seen.lock().unwrap().insert(input);
        }
    };
    thread::scope(|scope| (0..jobs).for_each(|job| _ = scope.spawn(move || work(job))));
    seen.into_inner().unwrap().len() as f64 / start.elapsed().as_secs_f64()
}

/// Emptying a file makes some file systems write it out first.
fn replace(file: &Path, content: &[u8]) {
    let _ = fs::remove_file(file);
    fs::write(file, content).unwrap();
}

fn output(words: &Words, input: &Path) -> Vec<u8> {
    Command::new(&words[0])
        .args(&words[1..])
        .stdin(File::open(input).unwrap())
        .output()
        .unwrap()
        .stdout
}
