//! The submissions and the template's reader, as whole processes.

use crate::measure::{baseline, compile, output, random, ratio, row};
use crate::site::{source, Site};

pub fn submissions() {
    let site = Site::new();
    let steps = |count| {
        random(4).take(count).map(|pad| format!("{} ", pad + 1)).collect::<String>() + "0\n"
    };
    let readers =
        ["read-only", "read-to-end"].map(|name| (name, compile(&site, name, &baseline(name))));
    for (problem, what, text) in [
        ("12869", "60 60 60", "3\n60 60 60\n".to_owned()),
        ("2342", "100,000 steps", steps(100_000)),
        ("2342", "1,000,000 steps", steps(1_000_000)),
    ] {
        let submission = source(&format!("boj-{problem}/src/main.rs"));
        let program = compile(&site, problem, &submission);
        let input = site.root.join("testdata/boj-1/a.in");
        site.write("boj-1/src/main.rs", submission).case("a", text, "");
        for (name, reader) in &readers {
            let label = format!("{problem}, {what} / {name}");
            ratio(&label, 501, || _ = output(&program, &input), || _ = output(reader, &input));
        }
        let judged = site.run("judge --json");
        row(
            &format!("{problem}, {what}: peak memory"),
            &format!("{} KiB", judged.column("memory_kib")[0]),
        );
    }
}

pub fn template() {
    let site = Site::new();
    let sum =
        "writeln!(output, \"{}\", (0..count).map(|_| input.int()).fold(0, i64::wrapping_add))";
    let text =
        source("judge-harness/templates/main.rs").replace("writeln!(output, \"{count}\")", sum);
    let ours = compile(&site, "ours", &text);
    let usual = compile(&site, "usual", &baseline("split-and-parse"));

    for (low, high) in
        [(0, 99), (1, 1_000_000), (-1_000_000_000, 1_000_000_000), (0, 10i64.pow(18))]
    {
        let numbers = random((high - low + 1) as u64)
            .take(1_000_000)
            .map(|above| (low + above as i64).to_string());
        site.write("input", format!("1000000\n{}\n", numbers.collect::<Vec<_>>().join(" ")));
        let input = site.root.join("input");
        assert_eq!(output(&ours, &input), output(&usual, &input));
        let label = format!("10^6 integers, {low} to {high} / split and parse");
        ratio(&label, 41, || _ = output(&ours, &input), || _ = output(&usual, &input));
    }
}
