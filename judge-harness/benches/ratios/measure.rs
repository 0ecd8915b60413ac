//! Times two things in turn, so that a change in the machine's load falls on both.

use crate::site::{source, Ran, Site};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs::File, time::Instant};

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn row(label: &str, figure: &str) {
    println!("  {label:68}{figure}");
}

/// Prints the median ratio of `pairs` pairs, after one pair that warms both up.
pub fn ratio(label: &str, pairs: usize, mut subject: impl FnMut(), mut baseline: impl FnMut()) {
    subject();
    baseline();

    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for pair in 0..pairs {
        if pair % 2 == 0 {
            theirs.push(seconds(&mut baseline));
            ours.push(seconds(&mut subject));
        } else {
            ours.push(seconds(&mut subject));
            theirs.push(seconds(&mut baseline));
        }
    }

    let ratio = median(ours.iter().zip(&theirs).map(|(ours, theirs)| ours / theirs).collect());
    let times = format!("{:.2} ms, {:.2} ms", median(ours) * 1e3, median(theirs) * 1e3);
    row(label, &format!("{ratio:.2}x  ({times})"));
}

pub fn baseline(name: &str) -> String {
    source(&format!("judge-harness/benches/programs/{name}.rs"))
}

/// Compiles with the judge's command.
pub fn compile(site: &Site, name: &str, text: &str) -> PathBuf {
    site.write("Main.rs", text);
    Ran::from(site.tool("rustc").args(["--edition", "2021", "-O", "-o", name, "Main.rs"]))
        .check(0, &[]);
    site.root.join(name)
}

/// A bare spawn, read and wait.
pub fn output(program: &Path, input: &Path) -> Vec<u8> {
    let mut command = Command::new(program);
    let ended =
        command.stdin(File::open(input).unwrap()).stderr(Stdio::inherit()).output().unwrap();
    assert!(ended.status.success());
    ended.stdout
}

pub fn succeed(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().unwrap().success(), "{command:?}");
}

/// Seeded numbers below `bound`.
pub fn random(bound: u64) -> impl Iterator<Item = u64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(2342), next)
        .map(move |state| ((u128::from(state) * u128::from(bound)) >> 64) as u64)
}
