use std::io::{self, Write};

/// Finds a secret number from 1 to n. The question `? x` asks whether it is at most x.
fn main() {
    let mut low: i64 = 1;
    let mut high: i64 = receive().parse().unwrap();

    while low < high {
        let middle = low + (high - low) / 2;
        send(&format!("? {middle}"));
        if receive() == "yes" {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    send(&format!("! {low}"));
}

/// Prints a line and flushes it. The judge cannot answer a line that still waits in a buffer.
fn send(line: &str) {
    let mut output = io::stdout().lock();
    writeln!(output, "{line}").unwrap();
    output.flush().unwrap();
}

/// The judge's next line. Never read to the end of the input: that comes only after your answer.
fn receive() -> String {
    let line = io::stdin().lines().next().expect("the judge sends another line");
    line.unwrap().trim().to_owned()
}
