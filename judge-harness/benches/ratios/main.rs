//! `make bench`: each figure is a ratio to a baseline in the same run, so that machines compare.
//! `ARGS=judge` runs one part alone.

mod judge;
mod measure;
mod ordinary;
mod rate;
mod reach;
#[path = "../../tests/harness/support/shared_builds.rs"]
mod shared_builds;
#[allow(dead_code)] // What only the tests use.
#[path = "../../tests/harness/support/site.rs"]
mod site;
mod solutions;
mod stress;

struct Part {
    name: &'static str,
    run: fn(),
}

const PARTS: [Part; 7] = [
    Part { name: "submissions", run: solutions::submissions },
    Part { name: "template", run: solutions::template },
    Part { name: "judge", run: judge::run },
    Part { name: "rate", run: rate::run },
    Part { name: "stress", run: stress::run },
    Part { name: "reach", run: reach::run },
    Part { name: "ordinary", run: ordinary::run },
];

fn main() {
    // These would slow the baselines, and flatter the ratios. Cargo sets the first.
    std::env::remove_var("LD_LIBRARY_PATH");
    std::env::remove_var("PYTHONUNBUFFERED");

    let names = PARTS.map(|part| part.name);
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let Some(unknown) = asked.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("unknown part {unknown:?}; the parts are {names:?}");
        std::process::exit(2);
    }

    for part in PARTS {
        if asked.is_empty() || asked.iter().any(|word| word == part.name) {
            println!("{}", part.name);
            (part.run)();
        }
    }
}
