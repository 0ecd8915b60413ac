//! An interactor whose case is its own style and then a deed for talk.rs. It sends the deed, answers
//! each `ping` with `pong`, and accepts the line `right`.

use std::{env, fs, hint::black_box, io, process, thread, time::Duration};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    let case = fs::read_to_string(&arguments[1])?;
    let (style, deed) = case.trim().split_once(' ').unwrap();

    // `println!` panics at a closed pipe, much as a testlib interactor dies of SIGPIPE.
    println!("{deed}");
    let mut last = None;
    for line in io::stdin().lines() {
        match line?.as_str() {
            "ping" => println!("pong"),
            other => {
                last = Some(other.to_owned());
                break;
            }
        }
    }

    match style {
        "slow" => thread::sleep(Duration::from_millis(400)),
        "large" => _ = black_box(vec![1_u8; 64 << 20]),
        "talkative" => print!("{}", "goodbye\n".repeat(100_000)),
        "rude" => println!("-1"),
        "broken" => panic!("the interactor is broken"),
        "points" => {
            eprintln!("points 5");
            process::exit(7)
        }
        "partial" => {
            eprintln!("partially correct (0) too many questions");
            process::exit(0)
        }
        "first-step" => fs::write(&arguments[2], "reporting right")?,
        "reporting" => fs::write(&arguments[2], "3 4\n")?,
        _ => {}
    }

    let is_right = last.as_deref() == Some("right");
    let reason = format!("a line of the log\nthe last line was {last:?}\n");
    if style == "kattis" {
        fs::write(arguments[3].clone() + "judgemessage.txt", reason)?;
        process::exit(if is_right { 42 } else { 43 });
    }
    eprint!("{reason}");
    process::exit(i32::from(!is_right))
}
