//! How fast `stress` tries inputs, finds a rare fault, and shrinks.

use crate::measure::{compile, median, output, random, row, seconds};
use crate::site::{program, source, Site};
use std::{fs, thread, time::Instant};

const SEEDS: u64 = 20;
const SECONDS_A_PAIR: f64 = 1.5;

pub fn run() {
    rate();
    for shape in ["array", "string", "tree"] {
        let folder = format!("judge-harness/tests/programs/{shape}");
        catch(&format!("the planted {shape} fault"), &program(&format!("{shape}/main")), &folder);
    }
    catch("2342's greedy", &source("boj-2342/tests/wrong/wa-greedy.rs"), "boj-2342/tests");
    catch(
        "12869's visited-once search",
        &source("boj-12869/tests/wrong/wa-visited-once.rs"),
        "boj-12869/tests",
    );
}

fn catch(what: &str, submission: &str, helpers: &str) {
    let site = Site::stressing(submission, helpers);
    site.found_from(SEEDS, "--seconds 0.01");
    let (mut times, mut inputs) = (Vec::new(), Vec::new());
    for seed in 0..SEEDS {
        times.push(seconds(|| inputs.extend(site.found_from(seed, ""))));
    }
    let lengths = inputs.iter().map(|input| input.split_whitespace().count());
    let (fewest, most) = (lengths.clone().min().unwrap_or(0), lengths.max().unwrap_or(0));
    let caught = inputs.len();
    inputs.sort();
    inputs.dedup();
    let figures = format!(
        "{caught} of {SEEDS} seeds, median {:.2} s; {fewest} to {most} words, {} distinct",
        median(times),
        inputs.len()
    );
    row(&format!("{what}: found and shrunk"), &figures);
}

fn rate() {
    let site = Site::stressing(&source("boj-2342/src/main.rs"), "boj-2342/tests");
    let [generator, brute, solution] = ["tests/generate", "tests/brute", "src/main"].map(|path| {
        compile(&site, &path.replace('/', "-"), &site.read(&format!("boj-1/{path}.rs")))
    });
    // The loop does not even make new choices: 50 steps, the generator's mean.
    site.write(
        "choices",
        random(1 << 63)
            .take(50)
            .fold("50\n".to_owned(), |text, choice| format!("{text}{choice}\n")),
    );
    let bare_job = |job: usize| {
        let (start, input, mut tried) = (Instant::now(), site.root.join(format!("input-{job}")), 0);
        while start.elapsed().as_secs_f64() < SECONDS_A_PAIR {
            let _ = fs::remove_file(&input);
            fs::write(&input, output(&generator, &site.root.join("choices"))).unwrap();
            assert_eq!(output(&brute, &input), output(&solution, &input));
            tried += 1;
        }
        f64::from(tried) / start.elapsed().as_secs_f64()
    };
    let jobs = thread::available_parallelism().unwrap().get();
    let pair = |seed| {
        let out = site.run(&format!("stress 1 --seed {seed} --seconds {SECONDS_A_PAIR}")).out;
        let ours: f64 = out.split_whitespace().nth_back(2).unwrap().parse().unwrap();
        let bare: f64 = thread::scope(|scope| {
            let threads: Vec<_> = (0..jobs).map(|job| scope.spawn(move || bare_job(job))).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).sum()
        });
        ours / bare
    };
    let ratio = median((0..7).map(pair).collect());
    row(
        &format!("inputs a second, {jobs} jobs / a bare loop (higher is better)"),
        &format!("{ratio:.2}x"),
    );
}
