//! An interactor, called as `interact INPUT OUTPUT ANSWER`. The solution reads what this prints, and
//! this reads what the solution prints. Returning from `main` accepts the solution.
//!
//! This starter plays a guessing game. Put the problem's own rules in its place. A case holds the
//! largest number and the secret one, such as `100 37`. The solution may print anything at all, so
//! never `unwrap` it: a panic here is not a wrong answer.

const MAX_QUESTIONS: u32 = 30;

fn main() {
    let path = std::env::args_os().nth(1).expect("the input's path is given");
    let case = std::fs::read_to_string(path).expect("the input can be read");
    let numbers: Vec<i64> = case.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let largest = numbers[0];
    let secret = numbers[1];

    // `println!` sends its line at once, so it needs no flush.
    println!("{largest}");

    let mut questions = 0;
    loop {
        let line = read_line();
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["?", _] if questions == MAX_QUESTIONS => wrong_answer("too many questions"),
            ["?", guess] if secret <= number(guess) => println!("yes"),
            ["?", _] => println!("no"),
            ["!", guess] if secret == number(guess) => return,
            ["!", guess] => wrong_answer(&format!("the number is {secret}, not {guess}")),
            _ => wrong_answer(&format!("expected `? x` or `! x`, not {line:?}")),
        }
        questions += 1;
    }
}

fn read_line() -> String {
    match std::io::stdin().lines().next() {
        Some(Ok(line)) => line,
        Some(Err(_)) => wrong_answer("the solution printed something that is not text"),
        None => wrong_answer("the solution ended without an answer"),
    }
}

fn number(word: &str) -> i64 {
    word.parse().unwrap_or_else(|_| wrong_answer(&format!("{word:?} is not a number")))
}

fn wrong_answer(reason: &str) -> ! {
    eprintln!("{reason}");
    std::process::exit(1)
}
