//! How fast `stress` tries inputs, finds a rare fault, and shrinks.

use crate::measure::{compile, median, output, random, row, seconds};
use crate::site::{program, source, Site};
use std::{fs, thread, time::Instant};

const SEEDS: u64 = 20;
const SECONDS_A_PAIR: f64 = 5.0;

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
    report_finds(what, &Site::stressing(submission, helpers), SEEDS);
}

/// Runs `stress` with its defaults from each seed, and tells what it found. Gives the seeds that
/// found something.
pub fn report_finds(what: &str, site: &Site, seeds: u64) -> Vec<u64> {
    // This builds the programs, which is not to be timed.
    site.found_from(seeds, "--seconds 0.001");

    let mut finders = Vec::new();
    let mut times = Vec::new();
    let mut lengths = Vec::new();
    for seed in 0..seeds {
        let mut input = None;
        times.push(seconds(|| input = site.found_from(seed, "")));
        finders.extend(input.is_some().then_some(seed));
        lengths.extend(input.map(|input| input.split_whitespace().count()));
    }

    lengths.sort();
    let mut figures = format!("{} of {seeds} seeds, median {:.1} s", lengths.len(), median(times));
    if let Some(longest) = lengths.last() {
        let shortest = lengths.iter().filter(|&&length| length == lengths[0]).count();
        figures += &format!("; tokens: {} from {shortest}, {longest} at most", lengths[0]);
    }
    row(&format!("{what}: found and shrunk"), &figures);
    finders
}

fn rate() {
    let site = Site::stressing(&source("boj-2342/src/main.rs"), "boj-2342/tests");
    let small = site.read("boj-1/tests/generate.rs").replace("0..=100_000", "0..=100");
    site.write("boj-1/tests/generate.rs", small);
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
        let start = Instant::now();
        let input = site.root.join(format!("input-{job}"));
        let mut tried = 0;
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
        let before_unit = out.split(" a second").next().unwrap();
        let ours: f64 = before_unit.rsplit(' ').next().unwrap().parse().unwrap();
        let bare: f64 = thread::scope(|scope| {
            let threads: Vec<_> = (0..jobs).map(|job| scope.spawn(move || bare_job(job))).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).sum()
        });
        ours / bare
    };
    let ratio = median((0..5).map(pair).collect());
    row(
        &format!("inputs a second, {jobs} jobs / a bare loop (higher is better)"),
        &format!("{ratio:.2}x"),
    );
}
