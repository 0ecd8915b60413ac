//! A special judge that takes the answer in any letter case, and misbehaves on some outputs.
//! It is called as `check INPUT OUTPUT ANSWER`.

use std::{env, fs, process::exit, thread, time::Duration};

fn main() {
    let texts: Vec<_> = env::args().skip(1).map(|path| fs::read_to_string(path).unwrap()).collect();
    let [input, output, answer] = &texts[..] else { exit(9) };
    assert!(input.starts_with("echo"));
    match output.trim() {
        "hang" => thread::sleep(Duration::MAX),
        "crash" => panic!("the checker is broken"),
        "untidy" => exit(2),
        same if same.eq_ignore_ascii_case(answer.trim()) => {}
        other => {
            eprintln!("{other} is not {}", answer.trim());
            exit(1)
        }
    }
}
