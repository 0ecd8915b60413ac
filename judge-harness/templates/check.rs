//! A special judge, called as `check INPUT OUTPUT ANSWER`. Returning from `main` accepts the output.
//!
//! This starter accepts the answer's words in any order. Put the problem's own rule in its place.
//! The output may be anything at all, so never `unwrap` it: a panic here is not a wrong answer.

fn main() {
    let _input = read_words(1);
    let mut output = read_words(2);
    let mut answer = read_words(3);

    output.sort();
    answer.sort();
    if output != answer {
        wrong_answer("these are not the answer's words");
    }
}

fn read_words(argument: usize) -> Vec<String> {
    let path = std::env::args_os().nth(argument).expect("three paths are given");
    let bytes = std::fs::read(path).expect("the file can be read");
    String::from_utf8_lossy(&bytes).split_whitespace().map(String::from).collect()
}

fn wrong_answer(reason: &str) -> ! {
    eprintln!("{reason}");
    std::process::exit(1)
}
