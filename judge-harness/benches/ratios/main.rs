//! `make bench`: each figure is a ratio to a baseline in the same run, so that machines compare.
//! `ARGS=judge` runs one part alone.

mod judge;
mod measure;
#[allow(dead_code)] // What only the tests use.
#[path = "../../tests/harness/site.rs"]
mod site;
mod solutions;
mod stress;

fn main() {
    // Cargo's library path would slow the start of every baseline, and flatter the ratios.
    std::env::remove_var("LD_LIBRARY_PATH");
    let parts: [(&str, fn()); 4] = [
        ("submissions", solutions::submissions),
        ("template", solutions::template),
        ("judge", judge::run),
        ("stress", stress::run),
    ];
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let Some(unknown) = asked.iter().find(|word| parts.iter().all(|(name, _)| name != word)) {
        eprintln!("unknown part {unknown:?}; the parts are {:?}", parts.map(|(name, _)| name));
        std::process::exit(2);
    }
    for (name, run) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            println!("{name}");
            run();
        }
    }
}
