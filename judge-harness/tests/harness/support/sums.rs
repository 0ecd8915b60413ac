//! A problem for the tests of helpers: a count, that many numbers, and their sum as the answer.

use crate::support::site::Site;

/// Every saved input is tried, however short the time is. So no test rests on the machine's speed.
pub const SAVED_INPUTS_ONLY: &str = "stress 1 --jobs 1 --seconds 0.000001";
pub const SUM: &str = "values.iter().sum::<i64>()";

/// A program that prints `expression` on its line 4, given the `values`.
pub fn printing(expression: &str) -> String {
    format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let values: Vec<i64> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
            println!(\"{{}}\", {expression});
        }}"
    )
}

/// An input of `count` equal values.
pub fn repeated(count: usize, value: i64) -> String {
    format!("{count}\n{}\n", vec![value.to_string(); count].join(" "))
}

/// The solution prints `expression`. There is a generator, and these inputs with no answer.
pub fn with_inputs(expression: &str, inputs: &[&str]) -> Site {
    let site = Site::with(&printing(expression), "");
    site.write("boj-1/tests/generate.rs", "fn main() { println!(\"1\\n1\") }");
    for (number, input) in inputs.iter().enumerate() {
        site.write(&format!("testdata/boj-1/{number}.in"), input);
    }
    site
}
