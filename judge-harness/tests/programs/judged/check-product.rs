//! A special judge in the style that the input's first line names. An output is a count, which must
//! be the answer's, and then that many numbers whose product is 12. It logs each call if it is told
//! where.

use std::io::{self, Write};
use std::{env, fs, process};

fn numbers(text: &str) -> Option<Vec<i64>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

fn is_right(output: &str, answer: &str) -> bool {
    let count = answer.split_whitespace().next().and_then(|word| word.parse().ok());
    let Some(numbers) = numbers(output) else { return false };
    let Some((&own_count, factors)) = numbers.split_first() else { return false };
    Some(own_count) == count
        && factors.len() as i64 == own_count
        && factors.iter().product::<i64>() == 12
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    let read = |place: usize| fs::read_to_string(&arguments[place]);
    if let Some(log) = env::var_os("CALL_LOG") {
        fs::File::options().append(true).open(log)?.write_all(b"call\n")?;
    }

    let input = read(1)?;
    let status = match input.split_whitespace().nth(1).unwrap() {
        "testlib" if numbers(&read(3)?).is_none() => 3,
        "testlib" => i32::from(!is_right(&read(2)?, &read(3)?)),
        "boj-exit" => i32::from(!is_right(&read(3)?, &read(2)?)),
        "boj-assert" if is_right(&read(3)?, &read(2)?) => 0,
        "boj-assert" => process::abort(),
        "boj-count" => i32::from(arguments.len() != 4 || !is_right(&read(3)?, &read(2)?)),
        "boj-gives-up" => i32::from(arguments.len() == 4 && !is_right(&read(3)?, &read(2)?)),
        "boj-number" if arguments[4].parse::<u32>().is_err() => 9,
        "boj-number" => -i32::from(!is_right(&read(3)?, &read(2)?)),
        "kattis" => {
            let mut message = fs::File::create(arguments[3].clone() + "judgemessage.txt")?;
            let output = io::read_to_string(io::stdin())?;
            if output.contains("crash") {
                process::exit(1);
            }
            if is_right(&output, &read(2)?) {
                42
            } else {
                writeln!(message, "the product is not 12")?;
                43
            }
        }
        "boj-at-most" => {
            let [answer, output] = [read(2)?, read(3)?];
            let count = |text: &str| text.split_whitespace().count();
            let are_valid = is_right(&answer, &answer) && is_right(&output, &output);
            i32::from(!are_valid || count(&output) > count(&answer))
        }
        "lenient" => 0,
        _ => {
            eprintln!("nothing pleases me");
            1
        }
    };
    if input.contains("vandal") {
        arguments[1..4].iter().try_for_each(|path| fs::write(path, "spoilt"))?;
    }
    process::exit(status)
}
